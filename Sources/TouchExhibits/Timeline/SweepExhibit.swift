import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchGraphics
import TouchTrace

/// How much of a moving view can be tapped, over time.
@MainActor package struct SweepExhibit {
  private static let dash: [CGFloat] = [4, 5]

  private let sweep: Sweep
  private let playhead: Ticks?

  package init(_ sweep: Sweep, playhead: Ticks?) {
    self.sweep = sweep
    self.playhead = playhead
  }

  /// - Parameter seek: Nil for a picture that takes no input.
  package func show(on canvas: Canvas, in frame: CGRect, seek: (@MainActor (Ticks) -> Void)?) {
    let (theme, say) = (canvas.theme, canvas.say)
    var area = frame
    canvas.paragraph(sweep.title[canvas.language], in: &area, .label, gap: 0)
    var key = area.cut(.top, 18, gap: 8)
    for (name, color, dash) in [
      (say("a tap fires", "点按能触发"), theme.green, []), (say("touch-down reaches it", "按下能命中"), theme.blue, Self.dash),
    ] {
      let sample = key.cut(.left, 22, gap: 6)
      canvas.stroke(
        .line([CGPoint(x: sample.minX + 1, y: sample.midY), CGPoint(x: sample.maxX, y: sample.midY)]), color,
        width: dash.isEmpty ? 2.5 : 1.5, dash: dash)
      canvas.text(name, from: .left, of: &key, .small, color, gap: 16)
    }
    if !sweep.ghosts.isEmpty, sweep.isFinished, key.width > 20 + canvas.width(of: say("ghost", "幽灵"), .small) {
      canvas.fill(.rect(key.cut(.left, 14, gap: 6).with(height: 10), radius: 2), theme.purple.opacity(0.5))
      let names = [say("a tap elsewhere fires it", "点别处也会触发"), say("ghost", "幽灵")]
      canvas.text(firstThatFits: names, in: key, .small, theme.purple)
    }
    if !sweep.isFinished {
      canvas.text(say("tapping… ", "正在点按… ") + Sweep.percent(sweep.progress), in: key, .small, theme.muted, .right)
    }
    if seek == nil, playhead == nil, area.height > 300, sweep.isFinished {
      showStretches(on: canvas, in: &area)
    } else if area.height > 110, sweep.isFinished {
      let (sentence, isWhole) = sweep.sentence(at: playhead)
      let count = min(canvas.wrapped(sentence[canvas.language], .label, width: area.width).count, 4)
      var words = area.cut(.bottom, CGFloat(max(count, 2)) * Font.label.lineHeight, gap: 2)
      canvas.paragraph(sentence[canvas.language], in: &words, .label, isWhole ? theme.green : theme.red)
    }
    var ruler = area.cut(.bottom, 20)
    let axis = area.cut(.left, 38, gap: 8)
    area.cut(.right, 22)
    ruler = CGRect(x: area.minX, y: ruler.minY, width: area.width, height: ruler.height)
    canvas.text(
      "100%", in: CGRect(x: axis.minX, y: axis.minY - 4, width: axis.width, height: 14), .small, theme.muted, .right)
    canvas.text(
      "0", in: CGRect(x: axis.minX, y: axis.maxY - 12, width: axis.width, height: 14), .small, theme.muted, .right)
    let scrubber = Scrubber(sweep, across: area)
    for quarter in 0...4 {
      let x = area.minX + area.width * CGFloat(quarter) / 4
      canvas.fill(.rect(CGRect(x: x.rounded(), y: area.minY, width: 1, height: area.height)), theme.raised)
      canvas.text(
        scrubber.time(atX: x).seconds.trimmed() + " s",
        in: CGRect(center: CGPoint(x: x, y: ruler.midY), width: 50, height: 16), .small, theme.muted, .center)
    }
    showCurves(on: canvas, in: area)
    if let seek { canvas.hotspot(area, .track { seek(scrubber.time(atX: $0.x)) }, label: "sweep") }
  }

  /// For a picture, which cannot be scrubbed: every stretch with its cause, as far as there is room.
  private func showStretches(on canvas: Canvas, in area: inout CGRect) {
    let lines = sweep.intervalLines(in: canvas.language).flatMap { line in
      canvas.wrapped(String(line.drop { $0 == " " }), .small, width: area.width - 16).map {
        (text: $0, isCause: line.hasPrefix(" "))
      }
    }
    let shown = lines.prefix(Int(area.height * 0.55 / Font.small.lineHeight))
    var words = area.cut(.bottom, CGFloat(shown.count) * Font.small.lineHeight, gap: 4)
    for (index, line) in shown.enumerated() {
      var row = words.cut(.top, Font.small.lineHeight)
      row.cut(.left, line.isCause ? 16 : 0)
      let isCut = index == shown.count - 1 && shown.count < lines.count
      canvas.text(isCut ? "…" : line.text, in: row, .small, line.isCause ? canvas.theme.muted : canvas.theme.text)
    }
  }

  private func showCurves(on canvas: Canvas, in area: CGRect) {
    let theme = canvas.theme
    let scrubber = Scrubber(sweep, across: area)
    for ghost in sweep.ghosts {
      let (left, right) = (scrubber.x(at: ghost.start), scrubber.x(at: ghost.end))
      canvas.fill(
        .rect(CGRect(x: left, y: area.maxY - 9, width: right - left, height: 6), radius: 2), theme.purple.opacity(0.5))
    }
    // While the view is out of sight there are no samples, and so no curve.
    let runs = sweep.samples.reduce(into: [[Sweep.Sample]]()) { runs, sample in
      if runs.last?.last?.time == sample.time - sweep.stride {
        runs[runs.count - 1].append(sample)
      } else {
        runs.append([sample])
      }
    }
    for run in runs {
      guard let first = run.first, let last = run.last else { continue }
      let (left, right) = (scrubber.x(at: first.time), scrubber.x(at: last.time + sweep.stride))
      let curve = { (share: KeyPath<Sweep.Sample, Double>) in
        run.map { CGPoint(x: scrubber.x(at: $0.time), y: area.maxY - area.height * $0[keyPath: share]) }
          + [CGPoint(x: right, y: area.maxY - area.height * last[keyPath: share])]
      }
      canvas.fill(
        .polygon([CGPoint(x: left, y: area.maxY)] + curve(\.fires) + [CGPoint(x: right, y: area.maxY)]),
        theme.green.opacity(0.22))
      canvas.stroke(.line(curve(\.fires)), theme.green, width: 2.5)
      canvas.stroke(.line(curve(\.reachable)), theme.blue, width: 1.5, dash: Self.dash)
    }
    if let playhead, sweep.span.contains(playhead) {
      canvas.fill(
        .rect(CGRect(x: scrubber.x(at: playhead) - 1, y: area.minY - 3, width: 2, height: area.height + 3)), theme.text)
    }
  }
}

extension Scrubber {
  @MainActor fileprivate init(_ sweep: Sweep, across area: CGRect) {
    self.init(stops: [(area.minX, sweep.span.lowerBound), (area.maxX, sweep.span.upperBound)])
  }
}
