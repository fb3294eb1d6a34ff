import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchTrace

extension Option {
  fileprivate static let onlyScript = Option(
    "--script", "NAME", en: "Export this script alone. By default, all.", zh: "只导出这个脚本。默认导出全部。")
}

extension Command {
  static let export = Command(
    name: "export", operands: ["FILE"],
    summary: Phrase(en: "Write a scene as a Swift file, to run on an iPhone.", zh: "把场景写成 Swift 文件，以便在 iPhone 上运行。"),
    options: [.output, .onlyScript, .scene, .set]
  ) { invocation in
    let output = try invocation[.output].map {
      try OutputFile($0, replacing: .onlyEarlier(marked: SceneExport.mark), inputs: invocation.inputs)
    }
    let scene = try invocation.loadScene(invocation.operands[0])
    let stem = URL(filePath: invocation[.output] ?? "Scene").deletingPathExtension().lastPathComponent
    let export = try SceneExport(
      scene, scripts: try invocation[.onlyScript].map { [try scene.script(named: $0)] } ?? scene.scripts,
      name: "Exported" + SwiftSpelling.typeName(stem))
    if let output {
      try output.write(Array(export.text.utf8))
    } else {
      Console.print(export.text.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(String.init))
    }
    for note in export.notes { invocation.tell(note, about: scene.source.name) }
    return .fine
  }
}
