import Foundation
import TouchFiles

/// The state of the dialog that picks a file.
struct FileChooser {
  enum Purpose: Equatable { case open, save, saveTest }

  let purpose: Purpose
  private(set) var folder: String
  /// Folders first, each with a slash after it.
  private(set) var entries: [String] = []
  var name: String
  /// A file that is in the way, and that a second confirmation replaces.
  var conflict: String?

  init(_ purpose: Purpose, folder: String, name: String) {
    self.purpose = purpose
    self.folder = folder
    self.name = name
    enter(folder)
  }

  /// The name may be a path of its own.
  var path: String { resolved(name) }

  func resolved(_ name: String) -> String {
    let expanded = name.hasPrefix("~/") ? NSHomeDirectory() + name.dropFirst() : name
    return URL(filePath: expanded.hasPrefix("/") ? expanded : "\(folder)/\(expanded)").standardized.path
  }

  mutating func enter(_ path: String) {
    folder = path
    conflict = nil
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).filter { !$0.hasPrefix(".") }
      .sorted()
    let folders = names.filter { SceneFile.isFolder("\(path)/\($0)") }
    entries =
      ((path == "/" ? [] : [".."]) + folders).map { $0 + "/" }
      + names.filter { SceneFile.canOpen($0) && !folders.contains($0) }
  }
}
