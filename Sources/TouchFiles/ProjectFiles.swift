import Foundation

/// The screens and the source files that an audit's paths stand for.
package struct ProjectFiles {
  /// Where dependency managers keep other people's projects.
  private static let vendorFolders = ["Pods", "Carthage"]
  private static let codeExtensions = ["swift", "m", "mm", "h"]

  /// Each with the path under which it was found.
  package private(set) var screens: [(file: String, top: String)] = []
  /// The files and folders that were left out.
  package private(set) var excluded: [String] = []
  /// The patterns that matched nothing.
  package private(set) var idlePatterns: [String]

  private var code: [String: [String]] = [:]

  /// - Parameter patterns: Each a name or a path, with wildcards or not.
  package init(paths: [String], excluding patterns: [String]) {
    idlePatterns = patterns
    for path in paths {
      guard SceneFile.isFolder(path) else {
        screens.append((path, path))
        continue
      }
      let folder = path.hasSuffix("/") ? path : path + "/"
      let files = SceneFile.files(under: path) { inner in
        let matching = (Self.vendorFolders + patterns).filter { Self.matches($0, inner, in: folder) }
        idlePatterns.removeAll(where: matching.contains)
        if !matching.isEmpty { excluded.append(folder + inner) }
        return !matching.isEmpty
      }
      screens += SceneFile.readable(among: files, withImports: true).map { ($0, path) }
      code[path] = files
    }
  }

  /// The Swift and Objective-C under a folder, or beside a file and the `.lproj` folder that it is in.
  package func codeFiles(for top: String) -> [[UInt8]] {
    var folder = URL(filePath: top).deletingLastPathComponent()
    if folder.pathExtension == "lproj" { folder.deleteLastPathComponent() }
    let files = code[top] ?? SceneFile.files(under: folder.path) { $0.contains("/") }
    return files.filter { Self.codeExtensions.contains(URL(filePath: $0).pathExtension.lowercased()) }.compactMap {
      file in
      // A file that is not Unicode still has its names in ASCII.
      (try? SceneFile.source(file))?.bytes ?? FileManager.default.contents(atPath: file).map(Array.init)
    }
  }

  private static func matches(_ pattern: String, _ inner: String, in folder: String) -> Bool {
    let plain = pattern.split(separator: "/").filter { $0 != "." && $0 != "**" }.joined(separator: "/")
    let whole = (folder + inner).split(separator: "/").filter { $0 != "." }.joined(separator: "/")
    return fnmatch(plain, inner, 0) == 0 || fnmatch("*/" + plain, inner, 0) == 0
      || (plain.contains("/") && fnmatch(plain, whole, 0) == 0)
  }
}
