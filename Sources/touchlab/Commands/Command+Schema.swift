import TouchScenes
import TouchTrace

extension Command {
  static let schema = Command(
    name: "schema", operands: [],
    summary: Phrase(
      en: "Print a JSON Schema of scene files, for an editor's completion.", zh: "打印场景文件的 JSON Schema，供编辑器补全。"),
    options: []
  ) { _ in
    Console.print(SceneSchema.json.strictText.split(separator: "\n").map(String.init))
    return .fine
  }
}
