import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// A card for each recognizer that has the touch, arrows between them, and below them what the view has heard.
@MainActor struct ContestExhibit {
  /// One way of fitting the cards into an area.
  private struct Plan {
    let cards: [RecognizerCard]
    var rows: [RecognizerCard.Rows] = []
    var gutter: CGFloat = 0
    var size = CGSize.zero
  }

  private static let gap: CGFloat = 10
  private static let font = Font(.bold, 18)
  private static let noteHeight: CGFloat = 28
  private static let mostCards = 12
  private static let mostArrows = 6

  private let session: Session
  private let canvas: Canvas
  private let all: [RecognizerCard]
  private let total: Int
  private let strip: DeliveryStrip

  init(_ session: Session, views: TouchedViews, on canvas: Canvas) {
    (self.session, self.canvas) = (session, canvas)
    let (digest, index) = (session.digest, views.index)
    strip = DeliveryStrip(digest.delivery, on: canvas)
    if digest.delivery.landing == nil, digest.contest.cards.isEmpty {
      let idle = index.views.lazy.filter { !$0.view.recognizers.isEmpty }.flatMap { placed in
        placed.view.recognizers.map { (placed.view, $0) }
      }
      (all, total) = (idle.prefix(Self.mostCards).map { RecognizerCard(idle: $1, on: $0, canvas) }, idle.count)
    } else {
      let cards = digest.contest.cards
      let chosen = Set(
        (cards.filter { $0.state != .failed } + cards.filter { $0.state == .failed }).prefix(Self.mostCards).map(
          \.subject.id))
      all = cards.filter { chosen.contains($0.subject.id) }.map { card in
        RecognizerCard(card, on: index[card.subject.id].map { index.views[$0].view.id }, in: session, canvas)
      }
      total = cards.count
    }
  }

  private func relations(among cards: [RecognizerCard]) -> [Contest.Relation] {
    let ids = Set(cards.map(\.id))
    return Array(
      session.digest.contest.relations.filter { ids.contains($0.from) && ids.contains($0.to) }.prefix(Self.mostArrows))
  }

  private func words(for relation: Contest.Relation) -> (text: String, color: Color) {
    let (say, theme) = (canvas.say, canvas.theme)
    let isOver = session.digest.contest.cards.first { $0.subject.id == relation.from }?.state != .possible
    return switch relation.kind {
    case .waitsFor: (isOver ? say("waited for", "曾等待") : say("waits for", "等待"), theme.purple)
    case .prevents: (say("prevents", "阻止了"), theme.red)
    case .runsWith: (say("runs with", "同时识别"), theme.green)
    }
  }

  private func plan(count: Int, isBrief: Bool, width: CGFloat) -> Plan {
    let kept = Set((all.filter(\.isTelling) + all.filter { !$0.isTelling }).prefix(count).map(\.id))
    var plan = Plan(cards: all.filter { kept.contains($0.id) })
    let arrows = relations(among: plan.cards)
    if let widest = arrows.map({ canvas.width(of: words(for: $0).text, Self.font) }).max() {
      plan.gutter = 24 + 12 * CGFloat(arrows.count) + widest
    }
    let least = max(
      (plan.cards.map { $0.leastWidth(on: canvas) }.max() ?? 0) + plan.gutter, strip.leastWidth(on: canvas), 300)
    plan.size.width = max(width, least)
    plan.rows = plan.cards.map { $0.rows(on: canvas, width: plan.size.width - plan.gutter, isBrief: isBrief) }
    plan.size.height =
      plan.rows.reduce(0) { $0 + $1.height + Self.gap }
      + (plan.cards.count < total || total == 0 ? Self.noteHeight + Self.gap : 0)
      + strip.height(on: canvas, width: plan.size.width) + 8
    return plan
  }

  /// The least height at which nothing is left out.
  func height(forWidth width: CGFloat) -> CGFloat {
    (plan(count: all.count, isBrief: false, width: width / canvas.leastZoom - 10).size.height + 10) * canvas.leastZoom
  }

  func show(in frame: CGRect) {
    let least = canvas.leastZoom
    let choices =
      canvas.zooms.map { (zoom: $0, count: all.count, isBrief: false) }
      + (1...max(all.count, 1)).reversed().flatMap { count in
        (count <= 3 ? [false, true] : [true]).map { (least, count, $0) }
      }
    var chosen: (plan: Plan, zoom: CGFloat)?
    for (zoom, count, isBrief) in choices {
      let plan = plan(count: count, isBrief: isBrief, width: frame.width / zoom - 10)
      let fit = min(frame.width / (plan.size.width + 10), frame.height / (plan.size.height + 10)) + 1e-9
      if min(fit, zoom) > chosen?.zoom ?? 0 || fit >= zoom { chosen = (plan, min(fit, zoom)) }
      if fit >= zoom { break }
    }
    guard let (plan, zoom) = chosen else { return }
    canvas.zoomed(frame, by: zoom) {
      draw(plan, in: CGRect(center: $0.middle, width: plan.size.width, height: $0.height - 10))
    }
  }

  private func draw(_ plan: Plan, in frame: CGRect) {
    let (theme, say) = (canvas.theme, canvas.say)
    let extra = ((frame.height - plan.size.height) / CGFloat(plan.cards.count + 1)).clamped(0, 56)
    var area = frame.with(height: plan.size.height + extra * CGFloat(plan.cards.count + 1))
    strip.show(on: canvas, in: area.cut(.bottom, strip.height(on: canvas, width: area.width) + extra, gap: 7))
    canvas.fill(.rect(area.cut(.bottom, 1)), theme.line)
    let current = session.selectedCall.map { session.player.calls[$0].object }
    var frames: [ObjectID: CGRect] = [:]
    for (card, rows) in zip(plan.cards, plan.rows) {
      var place = area.cut(.top, rows.height + extra * 0.8, gap: Self.gap + extra * 0.2)
      place.size.width -= plan.gutter
      place.origin = canvas.glide("card \(card.id.path)", to: place).origin
      card.show(rows, on: canvas, in: place, isCurrent: card.id == current)
      frames[card.id] = place
    }
    if plan.cards.count < total || total == 0 {
      let note =
        total > 0
        ? say("+\(total - plan.cards.count) more", "另有 \(total - plan.cards.count) 个")
        : session.digest.delivery.landing == nil
          ? say("No view has a recognizer.", "没有视图带识别器。") : say("No recognizer has this touch.", "没有识别器收到这次触摸。")
      canvas.label(note, in: area.cut(.top, Self.noteHeight), Font(.medium, 18), theme.muted, .left)
    }
    drawArrows(
      relations(among: plan.cards), between: frames, in: frame.divided(atDistance: plan.gutter, from: .right).slice)
  }

  private func drawArrows(_ relations: [Contest.Relation], between frames: [ObjectID: CGRect], in gutter: CGRect) {
    let span = { (relation: Contest.Relation) in
      abs((frames[relation.from]?.midY ?? 0) - (frames[relation.to]?.midY ?? 0))
    }
    let labelEdge = gutter.minX + 20 + 12 * CGFloat(relations.count)
    var placer = LabelPlacer(
      in: CGRect(x: labelEdge, y: gutter.minY, width: max(gutter.maxX + 4 - labelEdge, 0), height: gutter.height))
    var ends: [ObjectID: CGFloat] = [:]
    var labelled: [Contest.Relation] = []
    // The shortest arrows go innermost, so that none crosses another needlessly.
    for (lane, relation) in relations.sorted(by: { span($0) < span($1) }).enumerated() {
      guard let from = frames[relation.from], let to = frames[relation.to] else { continue }
      let end = { (id: ObjectID, card: CGRect, other: CGRect) in
        defer { ends[id, default: 0] += 13 }
        let inward = min(14 + ends[id, default: 0], card.height - 8)
        return CGPoint(x: card.maxX + 3, y: other.midY > card.midY ? card.maxY - inward : card.minY + inward)
      }
      let (start, tip, x) = (
        end(relation.from, from, to), end(relation.to, to, from), gutter.minX + 24 + 12 * CGFloat(lane)
      )
      let (text, color) = words(for: relation)
      let line = [start, CGPoint(x: x, y: start.y), CGPoint(x: x, y: tip.y), tip]
      canvas.arrow(along: line, color, width: 3, share: canvas.entrance("\(relation)"))
      if relation.kind == .runsWith { canvas.arrow(along: [line[1], start], color, width: 3) }
      guard !labelled.contains(where: { $0.from == relation.from && $0.kind == relation.kind }) else { continue }
      labelled.append(relation)
      let wanted = CGRect(
        x: labelEdge, y: (start.y + tip.y) / 2 - 12, width: canvas.width(of: text, Self.font), height: 24)
      if let place = placer.place(near: wanted, reach: 2) { canvas.label(text, in: place, Self.font, color, .left) }
    }
  }
}
