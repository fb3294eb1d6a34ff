import TouchImport
import TouchTrace

/// Why a file was not written. It is then as it was.
package struct WriteError: Error {
  package enum Cause: Equatable, Sendable {
    case system(String)
    case isInput
    case holds(Importer.Format)
    case changedOnDisk
    case notExported

  }

  let path: String
  package let cause: Cause

  package var sentence: Phrase {
    let advice = Phrase(en: "Name another file, or delete that one first.", zh: "请换一个文件名，或先删除该文件。")
    return switch cause {
    case .system(let message): Phrase(en: "Cannot write \(path): \(message).", zh: "无法写入 \(path)：\(message)。")
    case .isInput:
      Phrase(
        en: "\(path) is an input of this run, so it is not replaced. Name another file.",
        zh: "\(path) 是本次运行的输入，不会被覆盖。请换一个文件名。")
    case .holds(let format):
      Phrase(
        en: "\(path) holds \(Self.name(of: format).en), so it is not replaced.",
        zh: "\(path) 里是\(Self.name(of: format).zh)，不会被覆盖。"
      ).then(advice)
    case .notExported:
      Phrase(
        en: "\(path) was not written by touchlab export, so it is not replaced.",
        zh: "\(path) 不是 touchlab export 写的，不会被覆盖。"
      ).then(advice)
    case .changedOnDisk:
      Phrase(en: "\(path) has changed on disk since it was read.", zh: "\(path) 在读取之后被别处修改过。")
    }
  }

  private static func name(of format: Importer.Format) -> Phrase {
    switch format {
    case .scene: Phrase(en: "a scene", zh: "一个场景")
    case .dump: Phrase(en: "a view dump", zh: "一份视图转储")
    case .interfaceBuilder: Phrase(en: "a storyboard or xib", zh: "一个 storyboard 或 xib")
    }
  }
}
