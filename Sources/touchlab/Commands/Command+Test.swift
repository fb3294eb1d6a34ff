import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

extension Option {
  fileprivate static let log = Option(
    "--log", "LOG", en: "Check the console log of an exported scene, in place of playing it.",
    zh: "不播放场景，改为检查导出的场景在控制台的日志。")
  fileprivate static let checkedScript = Option(
    "--script", "NAME", en: "With --log: the script that was followed.", zh: "与 --log 同用：照着做的脚本。")
  static let junit = Option(
    "--junit", "OUT", en: "Also write a JUnit XML report.", zh: "同时写出 JUnit XML 报告。")
}

extension Command {
  static let test = Command(
    name: "test", operands: ["PATH…"],
    summary: Phrase(en: "Check every script's expectations.", zh: "检查每个脚本的期望。"),
    options: [.junit, .checkedScript, .log, .set]
  ) { invocation in
    let language = invocation.language
    if let log = invocation[.log] { return try invocation.check(log: log) }
    guard !invocation.has(.checkedScript) else {
      throw UsageError(en: "--script needs --log.", zh: "--script 需要与 --log 同用。")
    }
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

extension Invocation {
  fileprivate func check(log: String) throws -> ExitStatus {
    guard operands.count == 1, !has(.junit) else {
      throw UsageError(en: "--log takes one scene file, and no --junit.", zh: "--log 只能用于一个场景文件，且不能与 --junit 同用。")
    }
    let scene = try loadScene(operands[0])
    guard !scene.scripts.isEmpty else {
      throw UsageError(
        en: "\(operands[0]) has no script to hold the log to. Add one with the gesture that was made.",
        zh: "\(operands[0]) 没有可供对照的脚本。请按所做的手势添加一个。")
    }
    guard log == "-" || SceneFile.exists(log) else {
      throw UsageError(en: "There is no log file called \(log).", zh: "没有名为 \(log) 的日志文件。")
    }

    guard let script = try self[.checkedScript].map(scene.script) ?? (scene.scripts.count == 1 ? scene.scripts[0] : nil)
    else {
      throw UsageError(
        Phrase(en: "Name the script with --script.", zh: "请用 --script 指定脚本。"), details: scene.scripts.map(\.name))
    }
    let check = try LogCheck(SceneFile.source(log).text, against: script, of: scene)
    if !check.unchecked.isEmpty {
      let names = Phrase.list(check.unchecked)
      tell(
        Phrase(en: "Not checked, since an app cannot print them: \(names.en).", zh: "应用无法打印，因此未检查：\(names.zh)。"),
        about: log)
    }
    if check.isEmpty, check.difference == nil {
      throw UsageError(
        en: "Nothing was checked. Choose a script that expects a touch method, an action or a control event.",
        zh: "没有任何检查。请选择一个期望触摸方法、动作或控件事件的脚本。")
    }
    if check.lineCount == 0 {
      tell(
        Phrase(
          en: "It has no line of a watched call. Each must stand alone on its line, with no time or name before it.",
          zh: "其中没有任何被监视调用的行。每个调用须独占一行，前面不能有时间或名称。"), about: log)
    }

    Console.print(
      ["\(check.difference == nil ? "ok  " : "FAIL")  \(operands[0]): \(script.name)"]
        + (check.difference ?? []).map { "      " + $0[language] })
    return check.difference == nil ? .fine : .checkFailed
  }
}
