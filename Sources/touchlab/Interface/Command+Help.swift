import TouchFiles
import TouchTrace

extension Command {
  var usage: String {
    ([title] + operands + options.map { "[\($0.synopsis)]" }).joined(separator: " ")
  }

  func help(in language: Language) -> [String] {
    let say = { (en: String, zh: String) in Phrase(en: en, zh: zh)[language] }
    let width = (allOptions.map(\.synopsis.count).max() ?? 0) + 2
    var lines = [summary[language], "", say("Usage: ", "用法：") + usage, ""]
    lines += allOptions.map { "  " + $0.synopsis.padded(to: width) + $0.help[language] }
    guard name.isEmpty else { return lines }
    lines += ["", say("Commands, which need no display (each takes --help):", "命令（不需要显示器，都支持 --help）：")]
    lines += Self.all.dropFirst().map {
      "  " + ([$0.name] + $0.operands).joined(separator: " ").padded(to: 20) + $0.summary[language]
    }
    let names = Phrase.list(BuiltInScene.samples.map(\.name))[language]
    return lines + [
      "",
      say(
        "A FILE is a scene, a view dump, a storyboard, a xib, - for standard input, a lesson's name, or a built-in scene:",
        "FILE 可以是场景、视图转储、storyboard、xib、表示标准输入的 -、课程名，或内置场景："),
      "  " + names,
      say("A PATH is a FILE or a folder.", "PATH 是 FILE 或文件夹。"),
      say("Exit status: 0 fine, 1 a check failed, 2 bad usage or bad input.", "退出状态：0 正常，1 检查未通过，2 用法或输入有误。"),
    ]
  }
}

extension Option {
  fileprivate var synopsis: String { [name, valueName].compactMap(\.self).joined(separator: " ") }
}
