import Foundation
import TestSupport
import Testing
import TouchCanvas
import TouchGraphics

@testable import TouchWorkbench

/// The real program in a real window under Xvfb, worked by xdotool.
@MainActor final class RealWindow {
  let scratch: Scratch
  let program: Shell
  /// How many clicks, drags, keys and typed lines there have been.
  private(set) var actions = 0
  private let server: Shell
  private let display: [String: String]
  /// Lays the window out as the program does, to find where the phone is.
  private let twin: Driver

  init(_ scene: String, in scratch: Scratch) async throws {
    self.scratch = scratch
    twin = try Driver(scene, scratch: Scratch())
    let server = try Shell(
      ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"], in: scratch)
    self.server = server
    try await eventually("Xvfb") { server.output.hasSuffix("\n") }
    display = ["DISPLAY": ":" + server.output.dropLast()]
    program = try Shell(
      [Project.program, scene, "--trace", "text", "--save-session", "session.json5"], in: scratch, environment: display)
    try await xdotool("search --sync --onlyvisible --name touchlab")
  }

  func pixel(_ x: CGFloat, _ y: CGFloat) throws -> String {
    let point = try twin.pixel(x, y)
    return "\(Int(point.x)) \(Int(point.y))"
  }

  func xdotool(_ words: String) async throws { try await run("xdotool " + words) }

  /// Runs a program on the same display, and returns what it printed.
  @discardableResult
  func run(_ words: String, then last: String? = nil) async throws -> String {
    try await Shell(
      words.split(separator: " ").map(String.init) + [last].compactMap(\.self), in: scratch,
      environment: display.merging(["LC_ALL": "C.UTF-8"]) { $1 }
    ).finished().output
  }

  // MARK: Actions, which the twin does too, so that it knows where the next button is

  func click(_ labels: String...) async throws {
    for label in labels {
      let point = try twin.place(of: label)
      try twin.click(label)
      try await act("mousemove \(Int(point.x)) \(Int(point.y)) click 1")
    }
  }

  func tap(_ x: CGFloat, _ y: CGFloat) async throws {
    try await act("mousemove \(pixel(x, y)) click 1")
    try twin.tap(x, y)
  }

  func drag(from start: CGPoint, to end: CGPoint) async throws {
    try await act(
      "mousemove \(pixel(start.x, start.y)) mousedown 1 sleep 0.1 mousemove \(pixel(end.x, end.y)) sleep 0.1 mouseup 1")
    twin.drag(from: try twin.pixel(start.x, start.y), to: try twin.pixel(end.x, end.y))
  }

  /// Types a line and ends it with Enter.
  func enter(_ text: String) async throws {
    try await run("xdotool type --delay 2", then: text)
    try await act("key Return")
    twin.send(.text(text), .key(.enter))
  }

  func press(_ name: String, _ event: WindowEvent) async throws {
    try await act("key " + name)
    twin.send(event)
  }

  private func act(_ words: String) async throws {
    actions += 1
    try await xdotool(words + " sleep 0.1")
    // Both must have finished the work that they spread over frames, or a button could stand elsewhere.
    for _ in 0..<10 { twin.wait(0.01) }
  }

  /// Ends the program once it has traced so many lifts, and returns the lines of its trace.
  func quit(afterLifts count: Int) async throws -> [String] {
    let program = program
    try await eventually("\(count) lifts") { program.output.ranges(of: ".lifted").count >= count }
    program.stop(SIGTERM)
    #expect(try await program.finished().status == 0)
    return program.output.split(separator: "\n").map {
      $0.dropFirst(9).split(separator: " // ")[0].trimmingCharacters(in: .whitespaces)
    }
  }

  func close() {
    program.stop()
    server.stop(SIGTERM)
  }
}
