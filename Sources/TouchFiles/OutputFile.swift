import Foundation
import TouchCatalog
import TouchImport
import TouchScenes

/// A file to be written. All writing goes through here, so that nothing replaces work that it was not meant for.
///
/// A file is written whole or not at all, and keeps its mode and owner.
package struct OutputFile {
  /// What may be in the way, and still be replaced.
  package enum Replacing {
    /// Anything but a scene, storyboard, xib or view dump: for reports and pictures.
    case report
    /// That, or what an earlier import or saved session wrote in place of this scene.
    case earlierCopy(of: Scene)
    /// Only this text of a scene, which is the one that was read. Nil if none was.
    case version([UInt8]?)
    /// Any scene, since the user has agreed.
    case anyScene
    /// What a report may, and a file that has this text near its start.
    case earlier(marked: String)
    /// Only a file that has this text near its start: for Swift, where anything else is someone's code.
    case onlyEarlier(marked: String)
    /// Anything: for the settings and drafts in touchlab's own folders.
    case anything
  }

  /// The first line of a saved session, by which the next one knows that it may replace the file.
  package static let sessionMark = "// Written by touchlab --save-session, which may replace it while this line stays."

  package let path: String
  private let replacing: Replacing
  private let inputs: [String]

  /// Checks the file at once, so that a command can stop before it does its work.
  /// - Parameter inputs: The files that the run reads, with `-` for standard input. None is replaced, under any name.
  package init(_ path: String, replacing: Replacing, inputs: [String] = []) throws(WriteError) {
    self.path = path == "-" ? "./-" : path
    self.replacing = replacing
    self.inputs = inputs
    try check()
  }

  package func write(_ bytes: [UInt8]) throws(WriteError) {
    try check()
    let old = Self.status(of: path)
    // A device or a pipe cannot be replaced, only written to.
    let isReplaced = old?.isRegular ?? true
    let target = isReplaced ? URL(filePath: path).resolvingSymlinksInPath() : URL(filePath: path)
    let temporary = target.deletingLastPathComponent().appending(path: ".touchlab-\(UUID().uuidString).tmp").path
    let descriptor = isReplaced ? open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0o666) : open(path, O_WRONLY)
    guard descriptor >= 0 else { throw systemError }
    defer { close(descriptor) }
    if let old, isReplaced {
      // Only root can give a file away, but anyone may keep a group that they are in.
      if fchown(descriptor, old.st_uid, old.st_gid) != 0 { _ = fchown(descriptor, .max, old.st_gid) }
      fchmod(descriptor, old.st_mode & 0o7777)
    }
    guard OpenFile.write(bytes, to: descriptor),
      !isReplaced || (fsync(descriptor) == 0 && rename(temporary, target.path) == 0)
    else {
      let error = systemError
      unlink(temporary)
      throw error
    }
  }

  private var systemError: WriteError { WriteError(path: path, cause: .system(SceneFile.systemMessage)) }

  private func check() throws(WriteError) {
    guard let old = Self.status(of: path) else {
      guard access(URL(filePath: path).deletingLastPathComponent().path, W_OK) == 0 else { throw systemError }
      return
    }
    guard access(path, W_OK) == 0 else { throw systemError }
    guard !SceneFile.isFolder(path) else {
      throw WriteError(path: path, cause: .system(String(cString: strerror(EISDIR))))
    }
    guard old.isRegular else { return }
    if inputs.compactMap(Self.status).contains(where: { $0.st_dev == old.st_dev && $0.st_ino == old.st_ino }) {
      throw WriteError(path: path, cause: .isInput)
    }
    if old.st_size > 0, let cause = objection(to: try? SceneFile.source(path)) {
      throw WriteError(path: path, cause: cause)
    }
  }

  /// - Parameter old: What the file holds now, if that is text.
  private func objection(to old: SourceText?) -> WriteError.Cause? {
    let format = { old.flatMap(Importer.confirmedFormat) ?? Importer.format(ofName: path) }
    switch replacing {
    case .anything: return nil
    case .report: return format().map(WriteError.Cause.holds)
    case .earlier(let mark):
      return old.map { String(decoding: $0.bytes.prefix(200), as: UTF8.self).contains(mark) } == true
        ? nil : format().map(WriteError.Cause.holds)
    case .onlyEarlier(let mark):
      return old?.bytes.starts(with: mark.utf8) == true ? nil : format().map(WriteError.Cause.holds) ?? .notExported
    case .version(let read) where old != nil && old?.bytes == read: return nil
    case .version: return .changedOnDisk
    case .anyScene: return format().flatMap { $0 == .scene ? nil : .holds($0) }
    case .earlierCopy(let scene):
      return old.map { Self.isEarlierCopy($0, of: scene) } == true ? nil : format().map(WriteError.Cause.holds)
    }
  }

  /// Whether replacing a file loses nothing that a person has put into it.
  private static func isEarlierCopy(_ source: SourceText, of new: Scene) -> Bool {
    if source.bytes == new.source.bytes || source.bytes.starts(with: sessionMark.utf8) { return true }
    guard let old = try? Scene(source: source) else { return false }
    let scripts = old.json["scripts"]?.elements ?? []
    if old.imported != nil, new.imported != nil, scripts.isEmpty, old.lesson.isEmpty, old.question == nil {
      return true
    }
    // A session in plain JSON, or from an older touchlab, has no mark. It differs only in what was recorded.
    let kept = { (scene: Scene) in
      JSON.object(
        (scene.json.entries ?? []).filter { $0.key != "scripts" }.map { ($0.key, $0.value) } + [
          ("scripts", .array(scene.json["scripts"]?.elements?.filter { !Scene.isRecording($0) } ?? []))
        ])
    }
    return kept(old).matches(kept(new))
  }

  private static func status(of path: String) -> stat? {
    var status = stat()
    return (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path, &status)) == 0 ? status : nil
  }
}

extension stat {
  fileprivate var isRegular: Bool { st_mode & S_IFMT == S_IFREG }
}
