import TouchFiles
import TouchTrace

extension Command {
  static let `import` = Command(
    name: "import", operands: ["FILE"],
    summary: Phrase(en: "Write a view dump, storyboard or xib as a scene.", zh: "把视图转储、storyboard 或 xib 写成场景。"),
    options: [.output, .scene, .set]
  ) { invocation in
    let scene = try invocation.loadScene(invocation.operands[0])
    let source = scene.source
    guard let path = invocation[.output] else {
      Console.print(
        source.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).dropLast(
          source.text.last?.isNewline == true ? 1 : 0
        ).map { $0.replacing("\t", with: " ") }.map(String.init))
      return .fine
    }
    try OutputFile(path, replacing: .earlierCopy(of: scene), inputs: invocation.inputs).write(
      scene.bytes(forFile: path))
    return .fine
  }
}
