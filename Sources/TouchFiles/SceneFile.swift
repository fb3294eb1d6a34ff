import Foundation
import TouchImport
import TouchScenes
import TouchTrace

/// Finds and reads what the command line and the window call a FILE.
package enum SceneFile {
  private static let extensions = ["json5", "json"]
  private static let dumpExtensions = ["txt", "md", "log"]

  /// Reads a path, a built-in scene's name, or with `-` standard input.
  package static func load(_ name: String, choice: String? = nil) throws(SceneError) -> Scene {
    try scene(from: source(name), choice: choice)
  }

  /// Every screen of a file, with the name by which it can be chosen.
  package static func loadAll(_ name: String, only: String? = nil) throws(SceneError) -> [LoadedScreen] {
    try Importer.scenes(in: source(name), only: only)
  }

  /// A scene as it is, or a view dump, storyboard or xib as a scene.
  package static func scene(from source: SourceText, choice: String? = nil) throws(SceneError) -> Scene {
    try Importer.scene(from: source, choice: choice)
  }

  /// Whether the file is one that is only ever read, and that saving must not replace.
  package static func isImported(_ path: String) -> Bool {
    (try? source(path)).map { Importer.format(of: $0) != .scene } ?? false
  }

  package static func source(_ name: String) throws(SceneError) -> SourceText {
    if name == "-" { return try SourceText(name: "<stdin>", data: read(descriptor: STDIN_FILENO, name: name)) }
    if !exists(name) || isFolder(name), let builtIn = BuiltInScene.all.first(where: { $0.name == name }) {
      return builtIn.source
    }
    let descriptor = open(name, O_RDONLY)
    guard descriptor >= 0 else {
      throw SceneError(
        file: name, errno == ENOENT ? .noSuchFile(suggestion: neighbour(of: name)) : .unreadable(systemMessage))
    }
    defer { close(descriptor) }
    return try SourceText(name: name, data: read(descriptor: descriptor, name: name))
  }

  /// The scene files under a folder, in order of name; anything else stands for itself.
  /// - Parameter withImports: Also storyboards, xibs, and text files that hold a view dump.
  package static func expand(_ path: String, withImports: Bool = false) -> [String] {
    isFolder(path) ? readable(among: files(under: path), withImports: withImports) : [path]
  }

  /// All that is under a folder and not hidden, in order of name.
  /// - Parameter isSkipped: Asked of each file and folder, with its path from the top.
  package static func files(under path: String, skipping isSkipped: (String) -> Bool = { _ in false }) -> [String] {
    let folder = path.hasSuffix("/") ? path : path + "/"
    var (found, pending) = ([String](), [""])
    while let inner = pending.popLast() {
      for name in ((try? FileManager.default.contentsOfDirectory(atPath: folder + inner)) ?? []).sorted()
      where !name.hasPrefix(".") && !isSkipped(inner + name) {
        // A link to a folder is not followed, since it may lead in a circle.
        var status = stat()
        if lstat(folder + inner + name, &status) == 0, status.st_mode & S_IFMT == S_IFDIR {
          pending.append(inner + name + "/")
        } else {
          found.append(folder + inner + name)
        }
      }
    }
    return found.sorted()
  }

  package static func readable(among files: [String], withImports: Bool) -> [String] {
    files.filter { file in
      let kind = pathExtension(of: file)
      guard canOpen(file), withImports || isScene(file), !isFolder(file) else { return false }
      // A project's folder is full of JSON and text that is about other things.
      return kind == "json"
        ? holds("root", in: file) && holds("subviews", in: file)
          || holds("scripts", in: file) && holds("steps", in: file)
        : !dumpExtensions.contains(kind) || holds("frame = (", in: file)
    }
  }

  private static func pathExtension(of path: String) -> String { URL(filePath: path).pathExtension.lowercased() }
  private static func holds(_ text: StaticString, in file: String) -> Bool {
    (try? source(file))?.bytes[...].place(of: text) != nil
  }

  package static func isScene(_ path: String) -> Bool { extensions.contains(pathExtension(of: path)) }
  package static func canOpen(_ path: String) -> Bool {
    (extensions + dumpExtensions + ["storyboard", "xib"]).contains(pathExtension(of: path))
  }
  package static func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: path) }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  static var systemMessage: String { String(cString: strerror(errno)) }

  /// Stops just past the limit, so that an endless stream is refused and not swallowed.
  private static func read(descriptor: Int32, name: String) throws(SceneError) -> [UInt8] {
    var data: [UInt8] = []
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    while data.count <= Limits.fileBytes {
      let count = Foundation.read(descriptor, &buffer, buffer.count)
      if count == 0 { break }
      guard count > 0 || errno == EINTR else { throw SceneError(file: name, .unreadable(systemMessage)) }
      data += buffer.prefix(max(count, 0))
    }
    return data
  }

  private static func neighbour(of path: String) -> String? {
    let name = path.split(separator: "/").last.map(String.init) ?? path
    let folder = String(path.dropLast(name.count))
    let siblings = ((try? FileManager.default.contentsOfDirectory(atPath: folder.isEmpty ? "." : folder)) ?? [])
      .sorted()
    return siblings.closest(to: name).map { folder + $0 } ?? BuiltInScene.all.map(\.name).closest(to: path)
  }
}
