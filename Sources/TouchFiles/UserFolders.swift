import Foundation

/// Where settings, unsaved work and a student's progress are kept, by the XDG convention.
package struct UserFolders: Sendable {
  package let settingsFile: String
  package let draftFolder: String
  package let progressFile: String

  package init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    let folder = { (variable: String, fallback: String) in
      environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil }
        ?? "\(environment["HOME"] ?? NSHomeDirectory())/\(fallback)"
    }
    settingsFile = folder("XDG_CONFIG_HOME", ".config") + "/touchlab/settings.json5"
    draftFolder = folder("XDG_STATE_HOME", ".local/state") + "/touchlab/unsaved"
    progressFile = folder("XDG_STATE_HOME", ".local/state") + "/touchlab/progress.json5"
  }

  package static func write(_ text: String, to path: String) throws(WriteError) {
    try? FileManager.default.createDirectory(
      at: URL(filePath: path).deletingLastPathComponent(), withIntermediateDirectories: true)
    try OutputFile(path, replacing: .anything).write(Array(text.utf8))
  }
}

/// Tells one version of a file from the next.
package struct FileStamp: Equatable, Comparable, Sendable {
  private let parts: [Int]

  package init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    parts = [status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size, Int(truncatingIfNeeded: status.st_ino)]
  }

  /// Older first.
  package static func < (left: FileStamp, right: FileStamp) -> Bool {
    left.parts.lexicographicallyPrecedes(right.parts)
  }
}
