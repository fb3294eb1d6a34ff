import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchGraphics
import TouchTrace

/// How much of a moving view can be tapped, over time.
@MainActor package struct SweepExhibit {
  private let sweep: Sweep
  private let playhead: Ticks?

  package init(_ sweep: Sweep, playhead: Ticks?) {
    self.sweep = sweep
    self.playhead = playhead
  }

  package func show(on canvas: Canvas, in frame: CGRect, seek: @escaping @MainActor (Ticks) -> Void) {
    let (theme, say) = (canvas.theme, canvas.say)
    var area = frame

    var header = area.cut(.top, 24, gap: 6)
    if sweep.isFinished {
      canvas.text(say("dashed: touch-down reaches it", "虚线：按下能命中"), from: .right, of: &header, .small, theme.blue)
    } else {
      canvas.text(
        say("tapping… ", "正在点按… ") + Sweep.percent(sweep.progress), from: .right, of: &header, .small, theme.muted)
    }
    canvas.text(sweep.title[canvas.language], in: header, .label, theme.muted)

    if area.height > 110 {
      let interval = sweep.intervals.first { ($0.start..<$0.end).contains(playhead ?? sweep.span.lowerBound) }
      let line =
        interval?.cause.map { say("If tapped now: ", "若此刻点按：") + $0.sentence[canvas.language] }
        ?? (playhead == nil || !sweep.isFinished ? "" : say("All of it can be tapped now.", "此刻整个视图都可以点按。"))
      canvas.text(line, in: area.cut(.bottom, 20), .label, interval == nil ? theme.green : theme.red)
    }
    var ruler = area.cut(.bottom, 20)
    let axis = area.cut(.left, 38, gap: 8)
    area.cut(.right, 14)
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
    canvas.hotspot(area, .track { seek(scrubber.time(atX: $0.x)) }, label: "sweep")
  }

  package func showCurves(on canvas: Canvas, in area: CGRect) {
    let theme = canvas.theme
    let scrubber = Scrubber(sweep, across: area)
    let fires = sweep.samples.map { CGPoint(x: scrubber.x(at: $0.time), y: area.maxY - area.height * $0.fires) }
    let reachable = sweep.samples.map { CGPoint(x: scrubber.x(at: $0.time), y: area.maxY - area.height * $0.reachable) }
    if let first = fires.first, let last = fires.last {
      canvas.fill(
        .polygon([CGPoint(x: first.x, y: area.maxY)] + fires + [CGPoint(x: last.x, y: area.maxY)]),
        theme.green.opacity(0.22))
      canvas.stroke(.line(fires), theme.green, width: 2.5)
      canvas.stroke(.line(reachable), theme.blue, width: 1.5, dash: [4, 5])
    }
    if let playhead {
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
