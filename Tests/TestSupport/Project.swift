import Foundation
import TouchFiles

/// Where the project's own files are.
package enum Project {
  package static let root = URL(filePath: #filePath).appending(path: "../../..").standardized.path
  package static let conformanceFiles = SceneFile.expand(root + "/Tests/Conformance")
  /// SwiftPM puts the program beside the test runner.
  package static let program =
    URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path + "/touchlab"
}

/// A folder that is removed when the test is done with it.
package final class Scratch: Sendable {
  package let path = NSTemporaryDirectory() + "touchlab-test-" + UUID().uuidString

  package init() throws {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(atPath: path)
  }

  /// Points the XDG folders into this one.
  package var environment: [String: String] {
    ["XDG_CONFIG_HOME": path + "/config", "XDG_STATE_HOME": path + "/state"]
  }

  @discardableResult
  package func write(_ text: String, to name: String) throws -> String {
    try text.write(toFile: "\(path)/\(name)", atomically: true, encoding: .utf8)
    return "\(path)/\(name)"
  }

  package func read(_ name: String) -> String {
    (try? String(contentsOfFile: "\(path)/\(name)", encoding: .utf8)) ?? ""
  }
}
