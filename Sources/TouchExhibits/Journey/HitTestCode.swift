import Foundation
import TouchCanvas
import TouchCatalog
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchTrace

/// The Swift that a view's hit test amounts to, with the line that it has come to and the values there.
@MainActor struct HitTestCode {
  private enum Part { case eligibility, inside, loop, end }

  static let width: CGFloat = 404
  private static let font = Font(.mono, 18)
  private static let stock: [(part: Part, lines: [String])] = [
    (.eligibility, ["guard isUserInteractionEnabled,", "  !isHidden, alpha >= 0.01", "else { return nil }"]),
    (.inside, ["guard self.point(inside: point,", "  with: event) else { return nil }"]),
    (.loop, ["for child in subviews.reversed() {", "  if let hit = child.hitTest(…) {", "    return hit } }"]),
    (.end, ["return self"]),
  ]

  private var title = ""
  private var lines: [(text: String, isCurrent: Bool)] = []
  private var values: [(name: String, value: String)] = []

  /// Nil if no view has been asked.
  init?(_ session: Session, _ index: ViewIndex, language: Language) {
    guard let (ask, part, child) = Self.place(in: session) else { return nil }
    let (id, hasReturned) = (ask.entry.object, session.hasReturned(ask.entry.index))
    let view = index[id].map { index.views[$0].view }
    title = "\(id).hitTest(point, with: event)"
    lines = Self.stock.flatMap { group in group.lines.map { ($0, group.part == part) } }
    if view?.content.control?.isEnabled == false { lines[1].text = "  isEnabled, !isHidden, alpha >= 0.01" }
    if let own = Self.override(.overrideHitTest, of: id, in: session) {
      show(own, of: id)
    } else if part == .inside || (part == .end && hasReturned) || (hasReturned && part == .loop),
      let own = Self.override(.overridePointInside, of: id, in: session)
    {
      show(own, of: id)
    } else if view?.overridesHitTest == true || ask.entry.call.omittedSuper
      || ask.entry.reason == .hit(.overrideAnswered)
    {
      lines = [(language.say("// Its class overrides this method.", "// 它的类重写了这个方法。"), true)]
    }
    if part == .eligibility, let view {
      values = [
        ("isUserInteractionEnabled", String(view.isUserInteractionEnabled)), ("isHidden", String(view.isHidden)),
        view.content.control?.isEnabled == false
          ? ("isEnabled", "false") : ("alpha", Double(view.model.opacity).trimmed(4)),
      ]
    } else {
      let list = { (numbers: [CGFloat]) in "(" + numbers.map { Double($0).trimmed(1) }.joined(separator: ", ") + ")" }
      if let point = (ask.inside ?? ask.entry).call.input.point { values.append(("point", list([point.x, point.y]))) }
      if let child {
        values.append(("child", child.name))
      } else if let bounds = index[id].map({ index.views[$0] }).map({
        $0.view.tracks.isHitWhereDrawn ? $0.drawn : $0.view.model
      })?.bounds {
        values.append(("bounds", list([bounds.minX, bounds.minY, bounds.width, bounds.height])))
      }
      if child == nil, let inside = ask.inside, session.hasReturned(inside.index) {
        values.append(("inside", inside.call.output.text))
      }
    }
    if hasReturned { values.append((language.say("returns", "返回"), ask.entry.call.output.text)) }
  }

  private mutating func show(_ method: [String], of id: ObjectID) {
    title = "// \(id)"
    lines = method.enumerated().map { ($1, $0 > 0 && $0 + 1 < method.count) }
  }

  /// While stepping, the innermost view that is being asked. At rest, the one whose answer says most.
  private static func place(in session: Session) -> (ask: Journey.Ask, part: Part, child: ObjectID?)? {
    let (journey, open) = (session.digest.journey, session.digest.openCalls)
    if session.selectedCall != nil, let ask = open.reversed().lazy.compactMap({ journey.ask(at: $0.index) }).first {
      if session.hasReturned(ask.entry.index) { return (ask, last(of: ask), nil) }
      guard ask.entry.index == session.selectedCall else { return (ask, .inside, nil) }
      return ask.parent.map { (journey.asks[$0], .loop, ask.entry.object) } ?? (ask, .eligibility, nil)
    }
    let isTelling = { (ask: Journey.Ask) in
      let reason = ask.entry.reason?.ofHitTest
      return reason?.isNotable == true && reason?.remark != nil
        || override(.overridePointInside, of: ask.entry.object, in: session) != nil
          && ask.entry.call.output.object != nil
        || reason == .outside && ask.parent != nil
          && override(.overridePointInside, of: ask.entry.object, in: session) != nil
    }
    let telling = session.selectedCall == nil ? journey.asks.suffix(200).last(where: isTelling) : nil
    return (telling ?? journey.asks.last { $0.entry.object == journey.hitView } ?? journey.asks.first).map {
      ($0, last(of: $0), nil)
    }
  }

  /// The line from which it returned.
  private static func last(of ask: Journey.Ask) -> Part {
    switch ask.entry.reason?.ofHitTest {
    case .ineligible: .eligibility
    case .subviewAnswered: .loop
    default: ask.entry.call.output.object == nil ? .inside : .end
    }
  }

  /// A scene's override as Swift. Nil too if a later step changes it, since only the latest is known.
  private static func override(_ property: Property, of id: ObjectID, in session: Session) -> [String]? {
    let player = session.player
    guard let value = player.live.object(id)?[property], let asked = session.digest.journey.asks.first?.entry.call.time
    else { return nil }
    let isChangedLater = player.inputs.reversed().prefix { $0.time > asked }.contains {
      if case .effect(let step) = $0.input, case .set(id.path, let setting) = step.action {
        (setting.property.group ?? setting.property) == .overrides
      } else {
        false
      }
    }
    return isChangedLater
      ? nil : SwiftCode(for: id.path, in: player.scene).lines(for: Setting(property, value, json: .null))
  }

  // MARK: Drawing

  /// Lines that do not fit give way, from those furthest from the current one.
  func show(on canvas: Canvas, in frame: CGRect, name: String) {
    let theme = canvas.theme
    var area = frame
    let heading = canvas.wrappedCode([title], Self.font, width: area.width)
    let rows = lines.flatMap { line in
      canvas.wrappedCode([line.text], Self.font, width: area.width).map { (text: $0, isCurrent: line.isCurrent) }
    }
    let nameWidth = (values.map { canvas.width(of: $0.name, Self.font) }.max() ?? 0) + 16
    let cells = values.flatMap { pair in
      canvas.wrappedCode([pair.value], Self.font, width: area.width - nameWidth).enumerated().map {
        (name: $0 == 0 ? pair.name : "", value: $1)
      }
    }
    let pitch = ((area.height - 22) / CGFloat(heading.count + rows.count + cells.count)).rounded(.down).clamped(22, 30)
    for line in heading where area.height >= pitch {
      canvas.label(line, in: area.cut(.top, pitch), Self.font, theme.blue, .left)
    }
    area.cut(.top, 6)
    for cell in cells.reversed() where area.height >= 2 * pitch {
      var row = area.cut(.bottom, pitch)
      canvas.label(cell.name, in: row.cut(.left, nameWidth), Self.font, theme.muted, .left)
      canvas.label(
        cell.value, in: row, Self.font,
        ["true": theme.green, "false": theme.red, "nil": theme.red][cell.value] ?? theme.text, .left)
    }
    canvas.fill(.rect(area.cut(.bottom, 14).with(height: 1)), theme.line)
    let room = Int(area.height / pitch)
    let last = rows.lastIndex(where: \.isCurrent) ?? 0
    let start = min(max(last + 1 - room, 0), rows.firstIndex(where: \.isCurrent) ?? 0)
    let shown = Array(rows.dropFirst(start).prefix(room))
    if let first = shown.firstIndex(where: \.isCurrent) {
      let band = CGRect(
        x: area.minX - 8, y: area.minY + CGFloat(first) * pitch, width: area.width + 12,
        height: CGFloat(shown.count(where: \.isCurrent)) * pitch)
      canvas.fill(.rect(canvas.glide("\(name) line", to: band), radius: 6), theme.tint(theme.amber))
    }
    for row in shown {
      canvas.label(row.text, in: area.cut(.top, pitch), Self.font, row.isCurrent ? theme.text : theme.muted, .left)
    }
  }

  /// For a picture with no room beside the tree: the current line and the values, as lines of text.
  func brief(on canvas: Canvas, width: CGFloat) -> [(text: String, isCode: Bool)] {
    let current = lines.filter(\.isCurrent).map { $0.text.trimmingCharacters(in: .whitespaces) }.joined(separator: " ")
    let facts = values.map { "\($0.name): \($0.value)" }.joined(separator: "  ")
    return canvas.wrappedCode([current], Self.font, width: width).map { ($0, true) }
      + canvas.wrappedCode([facts], Self.font, width: width).map { ($0, false) }
  }
}
