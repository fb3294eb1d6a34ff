import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics
import TouchTrace

/// The part of a slide that shows what happened.
@MainActor struct SlideExhibit {
  private static let leastRowHeight: CGFloat = 24

  unowned let presenter: Presenter

  private var session: Session { presenter.session }
  private var digest: GestureDigest { session.digest }

  func show(on canvas: Canvas, in frame: CGRect) {
    guard frame.height >= Self.leastRowHeight + 20 else { return }
    let (played, slide, theme) = (presenter.played, presenter.slide, canvas.theme)
    canvas.card("exhibit", frame) { area in
      if let error = presenter.problem {
        return canvas.paragraph(error.message(in: canvas.language), in: &area, .slideCode, theme.red)
      }
      // A script that watches nothing has no calls to show, so the verdict speaks for it.
      let watchesNothing = played.beat.exhibit == .calls && played.beat.script?.watch.isEmpty == true
      if presenter.isTouched || (watchesNothing && slide == .answer), let verdict = digest.verdict {
        if presenter.isTouched {
          canvas.paragraph(canvas.say("Your touch", "你的触摸"), in: &area, .slideNote, theme.muted)
        }
        canvas.paragraph(
          verdict.headline[canvas.language], in: &area, .slideBody, verdict.tone == .failure ? theme.red : theme.green)
        return canvas.paragraph(verdict.cause?[canvas.language] ?? "", in: &area, .slideNote, theme.muted)
      }
      let current: Int? =
        switch slide {
        case .line(let number), .box(let number): number
        default: nil
        }
      guard played.beat.diagram.isEmpty || (played.beat.script != nil && slide != .box(current ?? 0)) else {
        return drawDiagram(
          played.beat.diagram, upTo: slide == .question ? -1 : current ?? .max, on: canvas, in: area)
      }
      guard slide != .question || played.beat.exhibit == .tree else {
        let prompt =
          presenter.scene.isExercise(played.beat)
          ? canvas.say("Press Esc to mend it in the workbench, which says when it works.", "按 Esc 到工作台里修复，修好了会有提示。")
          : canvas.say("Predict first. The phone is live, so you can try it.", "先预测。手机可以直接操作，不妨试一试。")
        return canvas.paragraph(prompt, in: &area, .slideBody, theme.muted)
      }
      switch played.beat.exhibit {
      case .tree: drawViewTree(on: canvas, in: area)
      case .chain where !session.responderChain().isEmpty: drawResponders(on: canvas, in: area)
      case .sweep where slide == .answer && played.sweep != nil: drawShares(of: played, on: canvas, in: area)
      default:
        let count = slide == .answer ? played.lines.count : current.map { $0 + 1 } ?? 0
        drawLines(of: played, count: count, current: current, on: canvas, in: area)
      }
    }
  }

  /// Even rows from the top. If they do not all fit, those up to `last` are kept in sight.
  private func rows(_ count: Int, last: Int, in frame: CGRect, draw: (Int, CGRect) -> Void) {
    var area = frame
    let height = (area.height / CGFloat(max(count, 1))).rounded(.down).clamped(Self.leastRowHeight, 40)
    let room = Int(area.height / height)
    for index in (0..<count).dropFirst(max(min(last, count - 1) + 1 - room, 0)).prefix(room) {
      draw(index, area.cut(.top, height))
    }
  }

  private func drawLines(of played: PlayedBeat, count: Int, current: Int?, on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    var area = frame
    guard played.beat.script != nil else { return }
    guard count > 0 else {
      let isSilent =
        played.lines.isEmpty && played.beat.script?.watch.isEmpty == false && presenter.slide == .answer
      let note =
        isSilent
        ? canvas.say("None of the watched calls is made.", "关注的调用一个也没有发生。") : canvas.say("Watch the phone.", "请看手机。")
      return canvas.paragraph(note, in: &area, .slideBody, theme.muted)
    }
    area.size.height = min(area.height, CGFloat(played.lines.count) * 40 + Self.leastRowHeight)
    let isTimed = played.beat.exhibit == .timeline
    let trackWidth = isTimed ? area.width * 0.24 : 0
    let span = max(played.end.seconds, 0.01)
    let x = { (time: Ticks) in frame.maxX - 8 - (trackWidth - 16) * (1 - time.seconds / span) }
    if isTimed {
      let header = area.cut(.top, Self.leastRowHeight)
      canvas.text(canvas.say("shaded: finger down", "阴影：手指按着"), in: header, .slideNote, theme.muted, .right)
      let bands = played.contacts.map {
        CGRect(
          x: x($0.lowerBound).rounded(), y: area.minY, width: x($0.upperBound).rounded() - x($0.lowerBound).rounded(),
          height: area.height)
      }
      for box in bands { canvas.fill(.rect(box.integral), theme.tint(theme.blue)) }
    }
    rows(played.lines.count, last: count - 1, in: area) { index, frame in
      guard index < count else { return }
      let line = played.lines[index]
      var row = frame
      if isTimed {
        canvas.fill(.rect(row.cut(.right, trackWidth, gap: 6).with(height: 1)), theme.line)
        canvas.fill(.circle(CGPoint(x: x(line.call.time), y: row.midY), radius: 6), theme.blue)
        canvas.text(line.call.time.seconds.trimmed() + " s", in: row.cut(.left, 70, gap: 4), .slideNote, theme.muted)
      }
      if index == current { canvas.fill(.rect(row.insetBy(dx: -6, dy: 0), radius: 6), theme.tint(theme.amber)) }
      let isRoomy =
        row.height >= 30 && played.lines.allSatisfy { canvas.width(of: $0.text, Font(.mono, 22)) <= row.width }
      let color =
        line.call.member == .touchesCancelled
        ? theme.red : line.call.subject.kind == .recognizer ? theme.purple : theme.text
      canvas.text(line.text, in: row, isRoomy ? Font(.mono, 22) : .slideCode, color)
    }
  }

  private func drawViewTree(on canvas: Canvas, in area: CGRect) {
    let theme = canvas.theme
    let views = Placement(session.snapshot, at: session.time).views
    let asked = digest.summary.askedViews
    rows(views.count, last: views.lastIndex { $0.view.id == asked.last?.object } ?? 0, in: area) { index, frame in
      let id = views[index].view.id
      var row = frame
      if let order = asked.firstIndex(where: { $0.object == id }) {
        let call = asked[order].call
        // While the test is being stepped through, its answers are still to come.
        let result = digest.summary.isHitTesting ? "" : " → " + (call.result ?? "")
        let color = result.isEmpty ? theme.blue : call.output.object == nil ? theme.muted : theme.green
        let words = canvas.say("asked \(order + 1)", "第 \(order + 1) 个被问") + result
        canvas.text(words, in: row.cut(.right, row.width * 0.5), .slideNote, color)
      }
      row.cut(.left, min(CGFloat(views[index].depth) * 24, row.width / 2))
      canvas.text(id.name, in: row, .slideCode)
    }
  }

  private func drawResponders(on canvas: Canvas, in area: CGRect) {
    let theme = canvas.theme
    let (chain, receivers) = (session.responderChain(), digest.summary.receivers)
    // Two columns, since a chain is long and its names are short.
    let half = (chain.count + 1) / 2
    rows(half, last: 0, in: area) { line, frame in
      var both = frame
      for index in [line, line + half] where index < chain.count {
        var row = both.cut(.left, frame.width / 2)
        let isReached = receivers.contains { $0.object == chain[index] }
        let color = isReached ? theme.blue : theme.muted
        canvas.text(String(index + 1), in: row.cut(.left, 26), .slideNote, color)
        canvas.icon(isReached ? .tick : .cross, at: row.cut(.left, 16, gap: 10).middle, radius: 6, color)
        canvas.text(chain[index].name, in: row, .slideCode, color)
      }
    }
  }

  private func drawDiagram(_ boxes: [Phrase], upTo current: Int, on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    var area = frame
    let caution = canvas.say("An illustration: touchlab does not run these steps.", "示意图：touchlab 并不模拟这些步骤。")
    canvas.text(caution, in: area.cut(.top, 26, gap: 4), .slideNote, theme.amber)
    rows(boxes.count, last: current, in: area) { index, row in
      let box = row.inset(0, 4)
      guard index <= current else { return canvas.stroke(.rect(box, radius: 8), theme.line, dash: [5, 4]) }
      canvas.fill(.rect(box, radius: 8), theme.tint(index == current ? theme.amber : theme.blue))
      if index > 0 { canvas.icon(.down, at: CGPoint(x: box.minX + 20, y: row.minY), radius: 6, theme.blue) }
      canvas.text("\(index + 1)  " + boxes[index][canvas.language], in: box.inset(14, 0), .slideNote)
    }
  }

  private func drawShares(of played: PlayedBeat, on canvas: Canvas, in frame: CGRect) {
    guard let sweep = played.sweep else { return }
    let theme = canvas.theme
    var area = frame
    canvas.text(sweep.title[canvas.language], in: area.cut(.top, 25, gap: 6), .slideNote, theme.muted)
    guard area.height >= 70 else { return }
    var ruler = area.cut(.bottom, 25)
    var axis = area.cut(.left, 54, gap: 10)
    ruler.cut(.left, 64)
    canvas.text("100%", in: axis.cut(.top, 20), .slideNote, theme.muted, .right)
    canvas.text("0", in: axis.cut(.bottom, 20), .slideNote, theme.muted, .right)
    canvas.text(sweep.span.lowerBound.seconds.trimmed() + " s", from: .left, of: &ruler, .slideNote, theme.muted)
    canvas.text(sweep.span.upperBound.seconds.trimmed() + " s", from: .right, of: &ruler, .slideNote, theme.muted)
    canvas.stroke(.rect(area), theme.line)
    SweepExhibit(sweep, playhead: played.contacts.last?.lowerBound).showCurves(on: canvas, in: area)
  }
}
