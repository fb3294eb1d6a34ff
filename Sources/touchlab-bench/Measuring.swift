import Foundation

struct Failure: Error, CustomStringConvertible {
  let description: String
}

/// In milliseconds, by the wall clock.
func time(_ work: () throws -> Void) rethrows -> Double {
  try ContinuousClock().measure(work) / .milliseconds(1)
}

extension [Double] {
  func percentile(_ share: Double) -> Double {
    isEmpty ? .nan : sorted()[Int((Double(count - 1) * share).rounded(.up))]
  }
  var median: Double { percentile(0.5) }
}

func report(_ what: String, _ value: Double, _ unit: String, limit: Double? = nil) {
  let verdict = limit.map { "  \(value <= $0 ? "within" : "MISSES") \($0.trimmed())" } ?? ""
  let line =
    what.padded(to: 66) + value.fixed(value < 100 ? 1 : 0).leftPadded(to: 7) + " " + unit.padded(to: 2) + verdict
  FileHandle.standardOutput.write(Data(line.utf8 + [10]))
}

/// A figure of this process from the kernel, such as its peak resident size, in megabytes.
func megabytes(_ field: String) -> Double {
  let lines = ((try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? "").split(separator: "\n")
  return lines.first { $0.hasPrefix(field) }.flatMap { Double($0.filter(\.isNumber)) }.map { $0 / 1024 } ?? .nan
}

/// Runs a program that lies beside this one, and returns what it printed and how many milliseconds it took.
@discardableResult
func launch(_ name: String, _ arguments: [String], statuses: Set<Int32> = [0]) throws -> (output: String, time: Double)
{
  let folder = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent()
  let (process, pipe) = (Process(), Pipe())
  (process.executableURL, process.arguments, process.standardOutput) = (folder.appending(path: name), arguments, pipe)
  var output = Data()
  let elapsed = try time {
    try process.run()
    output = pipe.fileHandleForReading.readDataToEndOfFile()
  }
  process.waitUntilExit()
  guard statuses.contains(process.terminationStatus) else { throw Failure(description: "\(name) \(arguments) failed.") }
  return (String(decoding: output, as: UTF8.self), elapsed)
}
