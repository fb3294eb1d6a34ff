import TouchCatalog
import TouchDiagnosis
import TouchPlayback
import TouchTrace

extension Command {
  static let frames = Command(
    name: "frames", operands: ["FILE"],
    summary: Phrase(
      en: "Print every view's frame after layout, and any ambiguous or conflicting constraints.",
      zh: "打印布局后每个视图的 frame，以及不明确或冲突的约束。"),
    options: [.json, .scene, .set]
  ) { invocation in
    let player = Player(try invocation.loadScene(invocation.operands[0]), recording: .nothing)
    try player.play([Step(.wait(0))], runningOut: false)
    let report = FrameReport(player)
    Console.print(
      invocation.has(.json) ? [report.json(in: invocation.language).strictText] : report.lines(in: invocation.language))
    return report.problems.isEmpty ? .fine : .checkFailed
  }
}
