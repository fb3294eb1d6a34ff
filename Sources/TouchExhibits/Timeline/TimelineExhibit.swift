import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// A gesture as lanes, in which the pointer picks a time.
@MainActor package struct TimelineExhibit {
  private let session: Session
  private let seek: (@MainActor (Ticks) -> Void)?

  /// - Parameter seek: Nil for a picture that takes no input.
  package init(_ session: Session, seek: (@MainActor (Ticks) -> Void)?) {
    self.session = session
    self.seek = seek
  }

  /// A stretch in which nothing changes is drawn no longer than this.
  private static let longestGap = 0.8

  private static let touchBehaviour: [Rule: Phrase] = [
    .animateBlocked: Phrase(en: "swallows touches", zh: "吞掉触摸"),
    .animateModel: Phrase(en: "its model is at the destination", zh: "model 已在终点"),
    .animatorPresentation: Phrase(en: "hit where it is drawn", zh: "在绘制位置被命中"),
    .layerAnimation: Phrase(en: "only the picture moves", zh: "只有画面在动"),
  ]

  var leastHeight: CGFloat { 20 + 22 * CGFloat(session.digest.timeline.lanes.count) }

  package func show(on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    let timeline = session.digest.timeline
    let lanes = timeline.lanes
    var area = frame
    guard lanes.contains(where: { $0.kind != .animation }), let start = timeline.start else {
      area.cut(.top, 8)
      let hint =
        canvas.say("Each finger, recognizer and view of a touch gets a lane here.", "触摸中的每根手指、每个识别器和视图在这里各占一行。")
        + (seek == nil ? "" : canvas.say(" Drag in the lanes to go back in time.", "在其中拖动可以回到过去。"))
      return canvas.paragraph(hint, in: &area, .body, theme.muted)
    }
    let nameWidth =
      lanes.map { canvas.width(of: name(of: $0, canvas), .smallCode) + 10 }.max()?.clamped(64, area.width * 0.4) ?? 64
    var ruler = area.cut(.top, 20)
    ruler.cut(.left, nameWidth)
    ruler.cut(.right, 10)
    let contenders = session.snapshot.contenders
    let isUnderWay = session.isLive && (!session.fingersDown.isEmpty || !contenders.isEmpty)
    let end = max(timeline.end, isUnderWay ? session.time : start)
    let scrubber = timeScale(for: lanes, from: start, to: end, in: ruler)
    var labelEdge = -CGFloat.infinity
    for (index, stop) in scrubber.stops.enumerated() {
      canvas.fill(.rect(CGRect(x: stop.x.rounded(), y: area.minY, width: 1, height: area.height)), theme.raised)
      let isSqueezed = index > 0 && (stop.time - scrubber.stops[index - 1].time).seconds > Self.longestGap
      let label = (isSqueezed ? "… " : "") + (stop.time - start).seconds.trimmed(2) + " s"
      let width = canvas.width(of: label, .small)
      guard stop.x - width / 2 > labelEdge + 8 else { continue }
      canvas.text(
        label, in: CGRect(center: CGPoint(x: stop.x, y: ruler.midY - 2), width: width, height: 16), .small, theme.muted,
        .center)
      labelEdge = stop.x + width / 2
    }
    let rowHeight = (area.height / CGFloat(lanes.count)).rounded(.down).clamped(21, seek == nil ? 44 : 32)
    // A picture cannot be scrolled, so it says how many lanes it has no room for.
    let room = Int(area.height / rowHeight + 0.01)
    let count = seek != nil || lanes.count <= room ? lanes.count : max(room - 1, 0)
    if count < lanes.count {
      let more = lanes.count - count
      canvas.text(canvas.say("+\(more) more", "另有 \(more) 行"), in: area.cut(.bottom, 20), .small, theme.muted)
    }
    canvas.list("lanes", count: count, rowHeight: rowHeight, in: area) { index, frame in
      var row = frame
      canvas.text(name(of: lanes[index], canvas), in: row.cut(.left, nameWidth - 6), .smallCode)
      let band = CGRect(x: ruler.minX, y: row.minY + 2, width: ruler.width, height: row.height - 4)
      draw(lanes[index], on: canvas, in: band, scrubber, openEnd: isUnderWay ? scrubber.x(at: end) : band.maxX)
      guard let timer = contenders.first(where: { $0.id == lanes[index].id })?.timer, isUnderWay else { return }
      let due = CGRect(
        x: scrubber.x(at: end) + 18, y: band.minY, width: band.maxX - scrubber.x(at: end) - 18, height: band.height)
      canvas.icon(.clock, at: CGPoint(x: due.minX - 8, y: due.midY), theme.amber)
      canvas.text(
        firstThatFits: [(timer.deadline - session.time).seconds.fixed(2) + " s"], in: due, .small, theme.amber)
    }
    if !session.isLive, seek != nil || session.selectedCall != nil {
      let x = scrubber.x(at: session.time)
      canvas.fill(.rect(CGRect(x: x - 1, y: area.minY - 2, width: 2, height: area.height + 2)), theme.text)
      canvas.fill(.circle(CGPoint(x: x, y: area.minY - 1), radius: 4), theme.text)
    }
    guard let seek else { return }
    canvas.hotspot(
      CGRect(x: ruler.minX, y: ruler.minY, width: ruler.width - 4, height: frame.height),
      .track { seek(scrubber.time(atX: $0.x)) },
      label: "lanes")
  }

  /// A stop at every change, with idle stretches squeezed, and room after the last for the final states.
  private func timeScale(for lanes: [Timeline.Lane], from start: Ticks, to end: Ticks, in ruler: CGRect) -> Scrubber {
    let changes = lanes.flatMap(\.spans).flatMap { [$0.start, $0.end ?? end] }.filter { $0 > start && $0 < end }
    let times = Set(changes + [start, end]).sorted()
    let lengths = zip(times, times.dropFirst()).map { min(($1 - $0).seconds, Self.longestGap) }
    let unit =
      ruler.width * (lanes.contains { $0.spans.last?.kind == .state(.failed) } ? 0.52 : 0.7)
      / max(lengths.reduce(0, +), 0.001)
    let places: [CGFloat] = lengths.reduce(into: [ruler.minX]) { $0.append(($0.last ?? 0) + $1 * unit) }
    return Scrubber(stops: zip(places, times).map { (x: $0, time: $1) })
  }

  private func draw(_ lane: Timeline.Lane, on canvas: Canvas, in band: CGRect, _ scrubber: Scrubber, openEnd: CGFloat) {
    var edge = band.minX
    for (index, span) in lane.spans.enumerated() {
      let (label, color) = describe(span, canvas)
      let left = max(scrubber.x(at: span.start), edge)
      // What took no time still gets a sliver, or at the end of its lane a label's worth.
      let isInstant = span.end == span.start
      let least: CGFloat =
        isInstant && index >= lane.spans.count - 2 && lane.kind == .responder
        ? min(canvas.width(of: label, .tag) + 14, (band.maxX - left) * 0.6) : 5
      // An animation that outlasts the gesture runs on to the edge.
      let end = span.end.flatMap { $0 > scrubber.stops.last?.time ?? $0 ? nil : $0 }
      let right = min(max(end.map(scrubber.x) ?? openEnd, left + least), band.maxX)
      guard right > left else { continue }
      let box = CGRect(x: left, y: band.minY, width: right - left - 1, height: band.height)
      edge = right
      guard session.selectedCall == nil || span.index < session.callCount else {
        canvas.stroke(.rect(box, radius: min(5, box.width / 2)), canvas.theme.line, dash: [3, 4])
        continue
      }
      canvas.fill(.rect(box, radius: min(5, box.width / 2)), canvas.theme.tint(color))
      var text = box.inset(6, 0)
      if span.isTimed, text.width > 14 { canvas.icon(.clock, at: text.cut(.left, 12, gap: 4).middle, color) }
      let brief = [String(label.prefix { $0 != ":" && $0 != "：" }), span.kind.briefName(in: canvas.language)]
      canvas.text(firstThatFits: [label] + brief.compactMap(\.self), in: text, .tag, color)
    }
  }

  private func name(of lane: Timeline.Lane, _ canvas: Canvas) -> String {
    lane.finger.map { canvas.say("finger ", "手指 ") + String($0) } ?? lane.id.name
  }

  private func describe(_ span: Timeline.Span, _ canvas: Canvas) -> (String, Color) {
    let (theme, say) = (canvas.theme, canvas.say)
    return switch span.kind {
    case .down: (say("down", "按下"), theme.blue)
    case .delivered: (say("has the touch", "持有触摸"), theme.blue)
    case .beganHeld: (say("began held back", "began 被扣住"), theme.purple)
    case .endedHeld: (say("ended held back", "ended 被扣住"), theme.purple)
    case .ended: ("ended", theme.green)
    case .cancelled: ("cancelled", theme.red)
    case .withheld: (say("never told", "从未收到"), theme.red)
    case .swallowed: (say("swallowed", "被吞掉"), theme.red)
    case .animating:
      (
        say("animating", "动画中")
          + (span.reason.flatMap { Self.touchBehaviour[$0.rule] }.map { say(": ", "：") + $0[canvas.language] } ?? ""),
        theme.muted
      )
    case .waiting(let others): (say("waits for ", "等待 ") + Phrase.list(others)[canvas.language], theme.purple)
    case .state(.failed):
      ("failed" + (span.reason.map { say(": ", "：") + $0.sentence[canvas.language] } ?? ""), theme.muted)
    case .state(let state): (state.rawValue, theme.color(of: state))
    }
  }

  /// The whole session, with a mark at each gesture.
  package func showOverview(on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    var row = frame
    canvas.text(canvas.say("session", "全程"), in: row.cut(.left, 54), .small, theme.muted)
    let track = row.inset(6, 0)
    let player = session.player
    // While nothing moves the live clock still runs, which is no reason to draw again.
    let end =
      session.isMoving || !session.isLive || player.scene.mayAnimate ? player.now : player.calls.last?.time ?? .zero
    let scrubber = Scrubber(

      stops: [(track.minX, session.earliest), (track.maxX, max(end, session.earliest + Ticks(seconds: 0.001)))])
    canvas.fill(.capsule(track.with(height: 4)), theme.raised)
    for start in player.world.tracer.gestureStarts.suffix(200) where start < player.calls.count {
      canvas.fill(
        .rect(
          CGRect(x: scrubber.x(at: player.calls[start].time).rounded() - 1, y: track.midY - 4, width: 2, height: 8)),
        theme.blue)
    }
    canvas.fill(
      .circle(CGPoint(x: session.isLive ? track.maxX : scrubber.x(at: session.time), y: track.midY), radius: 5),
      theme.text)
    canvas.hotspot(row, .track { seek?(scrubber.time(atX: $0.x)) }, label: "session")
  }
}

extension Timeline.Span.Kind {
  /// For a span that is too short for its name.
  fileprivate func briefName(in language: Language) -> String? {
    switch self {
    case .beganHeld, .endedHeld: language.say("held", "扣住")
    case .delivered: "began"
    case .waiting: language.say("waits", "等待")
    default: nil
    }
  }
}
