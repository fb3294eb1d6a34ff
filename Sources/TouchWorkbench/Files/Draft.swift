import Foundation
import TouchCatalog
import TouchFiles
import TouchScenes

/// Unsaved work. It is written after every edit, so that neither a crash nor a quit loses it.
struct Draft {
  let file: String
  let name: String
  let path: String?
  let text: String
  /// When it was last written, to tell it from another draft of the same file.
  let time: String
  /// The text of the file that the edits were made to.
  let base: String?

  /// The newest one that no running window is still writing.
  static func abandoned(in folders: UserFolders, except own: String?) -> Draft? {
    let files = SceneFile.expand(folders.draftFolder).filter {
      $0 != own && SceneFile.isScene($0) && !isInUseElsewhere($0)
    }
    let newestFirst = files.compactMap { file in FileStamp(file).map { (file, $0) } }.sorted { $0.1 > $1.1 }
    return newestFirst.lazy.compactMap { Draft(file: $0.0) }.first
  }

  /// Removes the drafts whose work has just been saved by way of Undo.
  static func discardAll(holding text: String, of path: String, in folders: UserFolders) {
    for draft in SceneFile.expand(folders.draftFolder).compactMap(Draft.init)
    where draft.path == path && draft.text == text {
      draft.discard()
    }
  }

  private static func time(of file: String) -> String {
    let formatter = DateFormatter()
    formatter.dateFormat = "yyyy-MM-dd HH:mm:ss"
    return (try? URL(filePath: file).resourceValues(forKeys: [.contentModificationDateKey]).contentModificationDate)
      .map(formatter.string) ?? ""
  }

  /// Writes the document's draft, or removes it if there is nothing unsaved.
  static func update(for document: inout Document, in folders: UserFolders) throws(WriteError) {
    guard document.isEdited else {
      if let file = document.draftPath { unlink(file) }
      document.draftPath = nil
      return
    }
    let file = document.draftPath ?? "\(folders.draftFolder)/\(getpid())-\(UUID().uuidString).json5"
    document.draftPath = file
    let json = JSON.object([
      ("name", .string(document.name)), ("path", .string(document.path)),
      ("text", .string(document.ownScene.source.text)),
      ("base", document.fileBytes.map { .string(String(decoding: $0, as: UTF8.self)) }),
    ])
    try UserFolders.write(json.strictText, to: file)
  }

  init?(file: String) {
    guard let source = try? SceneFile.source(file), let json = try? JSON5Parser.parse(source),
      let name = json["name"]?.string,
      let text = json["text"]?.string
    else { return nil }
    self.file = file
    self.name = name
    self.text = text
    path = json["path"]?.string
    base = json["base"]?.string
    time = Self.time(of: file)
  }

  func discard() {
    unlink(file)
  }

  private static func isInUseElsewhere(_ file: String) -> Bool {
    guard let owner = pid_t(URL(filePath: file).lastPathComponent.prefix { $0 != "-" }), owner != getpid() else {
      return false
    }
    return (try? String(contentsOfFile: "/proc/\(owner)/comm", encoding: .utf8))?.hasPrefix("touchlab\n") ?? false
  }
}
