import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

extension Option {
  static let junit = Option(
    "--junit", "OUT", en: "Also write a JUnit XML report.", zh: "同时写出 JUnit XML 报告。")
}

extension Command {
  static let test = Command(
    name: "test", operands: ["PATH…"],
    summary: Phrase(en: "Check every script's expectations.", zh: "检查每个脚本的期望。"), options: [.junit, .set]
  ) { invocation in
    let language = invocation.language
    let junit = try invocation[.junit].map { try OutputFile($0, replacing: .report, inputs: invocation.inputs) }
    var report = TestReport(language: language)
    for file in invocation.operands.flatMap({ SceneFile.expand($0) }) {
      let cases = report.add(file: file) { () throws(SceneError) in try invocation.loadScene(file) }
      for testCase in cases {
        if testCase.isCutShort { invocation.tell(Player.cutShortNote, about: "\(file): \(testCase.name)") }
        switch testCase.outcome {
        case .passed: Console.print(["ok    \(file): \(testCase.name)"])
        case .unchecked: break
        case .failed(let lines): Console.print(["FAIL  \(file): \(testCase.name)"] + lines.map { "      " + $0 })
        case .broken(let message): Console.tell(message)
        }
      }
    }
    Console.print([report.summary])
    try junit?.write(Array(report.junitXML.utf8))
    guard report.brokenCount == 0 else { return .badInput }
    guard report.passedCount + report.failedCount > 0 else {
      throw UsageError(
        en: "Nothing was checked. A script needs watch and expect, or a step with is, reaches or sweep.",
        zh: "没有任何检查。脚本需要 watch 和 expect，或带 is、reaches、sweep 的步骤。")
    }
    return report.failedCount == 0 ? .fine : .checkFailed
  }
}
