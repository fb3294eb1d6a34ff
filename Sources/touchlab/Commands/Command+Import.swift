import TouchFiles
import TouchTrace

extension Command {
  static let `import` = Command(
    name: "import", operands: ["FILE"],
    summary: Phrase(en: "Write a view dump, storyboard or xib as a scene.", zh: "把视图转储、storyboard 或 xib 写成场景。"),
    options: [.output, .scene, .set]
  ) { invocation in
    let source = try invocation.loadScene(invocation.operands[0]).source
    guard let path = invocation[.output] else {
      Console.print(
        source.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).dropLast(
          source.text.last?.isNewline == true ? 1 : 0
        ).map { $0.replacing("\t", with: " ") }.map(String.init))
      return .fine
    }
    guard !SceneFile.exists(path) || FileStamp(path) != FileStamp(invocation.operands[0]) else {
      throw UsageError(
        en: "-o names the file that is being imported. Choose another name.", zh: "-o 指向的正是要导入的文件。请换一个名字。")
    }
    try SafeFile.write(source.bytes, to: path)
    return .fine
  }
}
