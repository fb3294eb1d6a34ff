import Foundation

/// A process that a test has started, with its output going to files.
struct Shell: Sendable {
  let process = Process()
  private let scratch: Scratch
  private let name = UUID().uuidString

  init(_ command: [String], in scratch: Scratch, environment: [String: String] = [:]) throws {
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

  var output: String { scratch.read(name + ".out") }
  var errors: String { scratch.read(name + ".err") }
  var status: Int32 { process.terminationStatus }

  @discardableResult
  func finished() async throws -> Shell {
    try await eventually("\(process.arguments ?? []) to end") { !process.isRunning }
    return self
  }

  func stop(_ signal: Int32 = SIGKILL) {
    if process.isRunning { kill(process.processIdentifier, signal) }
  }
}

struct GaveUpWaiting: Error {
  let what: String
}

/// Waits for something outside the process. The limit only keeps a broken run from hanging.
func eventually(_ what: String, _ isSo: @Sendable () -> Bool) async throws {
  for _ in 0..<3000 {
    if isSo() { return }
    try await Task.sleep(for: .milliseconds(20))
  }
  throw GaveUpWaiting(what: what)
}

func touchlab(_ arguments: String..., in scratch: Scratch) async throws -> Shell {
  try await Shell([Project.program] + arguments, in: scratch).finished()
}
