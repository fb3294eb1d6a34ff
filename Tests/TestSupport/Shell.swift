import Foundation

/// A process that a test has started, with its output going to files.
package struct Shell: Sendable {
  package let process = Process()
  private let scratch: Scratch
  private let name = UUID().uuidString

  package init(_ command: [String], in scratch: Scratch, environment: [String: String] = [:]) throws {
    self.scratch = scratch
    process.executableURL = URL(filePath: "/usr/bin/env")
    // A test thread has signals blocked, which a child would inherit.
    process.arguments = ["--default-signal"] + command
    process.currentDirectoryURL = URL(filePath: scratch.path)
    let inherited = ProcessInfo.processInfo.environment.filter { ["PATH", "HOME", "LD_LIBRARY_PATH"].contains($0.key) }
    process.environment = inherited.merging(scratch.environment.merging(environment) { $1 }) { $1 }
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = FileHandle(forWritingAtPath: try scratch.write("", to: name + ".out"))
    process.standardError = FileHandle(forWritingAtPath: try scratch.write("", to: name + ".err"))
    try process.run()
  }

  package var output: String { scratch.read(name + ".out") }
  package var errors: String { scratch.read(name + ".err") }
  package var status: Int32 { process.terminationStatus }

  @discardableResult
  package func finished() async throws -> Shell {
    try await eventually("\(process.arguments ?? []) to end") { !process.isRunning }
    return self
  }

  package func stop(_ signal: Int32 = SIGKILL) {
    if process.isRunning { kill(process.processIdentifier, signal) }
  }
}

package struct GaveUpWaiting: Error {
  package let what: String

  package init(what: String) {
    self.what = what
  }
}

/// Waits for something outside the process. The limit only keeps a broken run from hanging.
package func eventually(_ what: String, _ isSo: @Sendable () -> Bool) async throws {
  for _ in 0..<3000 {
    if isSo() { return }
    try await Task.sleep(for: .milliseconds(20))
  }
  throw GaveUpWaiting(what: what)
}

package func touchlab(_ arguments: String..., in scratch: Scratch) async throws -> Shell {
  try await Shell([Project.program] + arguments, in: scratch).finished()
}
