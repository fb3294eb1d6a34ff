import Foundation
import TestSupport
import Testing

struct ExportTests {
  private static let scene = """
    { title: "a */ \\"b\\"\\nlet c", application: { overrides: { touches: "super" } },
      root: { subviews: [{ id: "next", frame: [0, 0, 100, 100], text: "\\\\(x)", recognizers: [{ id: "tap", class: "UITapGestureRecognizer" }] }] },
      scripts: [{ name: "a tap", steps: [{ tap: "next" }], watch: ["next.touches*", "tap.action", "application.touchesBegan"],
        expect: ["@0 next.touchesBegan(1)", "application.touchesBegan", "@0.05 tap.action(ended)", "next.touchesCancelled"] }] }
    """
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(Self.scene, to: "scene.json5")
  }

  private func run(_ arguments: String...) async throws -> Shell {
    try await Shell([Project.program] + arguments, in: scratch).finished()
  }

  private func check(_ lines: [String], separator: String = "\n") async throws -> Shell {
    try scratch.write(lines.joined(separator: separator), to: "console.txt")
    return try await run("test", "scene.json5", "--script", "a tap", "--log", "console.txt")
  }

  @Test func whatCannotBeExportedIsACommentAndANoteAndTextStaysText() async throws {
    let export = try await run("export", "scene.json5")
    #expect(export.status == 0 && export.errors.contains("application.overrides is left out"))
    #expect(export.output.contains("// application.overrides is left out"))
    #expect(!export.output.split(separator: "\n").contains { $0.hasPrefix("let c") })
  }

  @Test func anExportReplacesOnlyAnEarlierOne() async throws {
    try scratch.write("import UIKit\n", to: "Mine.swift")
    #expect(try await run("export", "scene.json5", "-o", "Mine.swift").status == 2)
    #expect(try String(contentsOfFile: scratch.path + "/Mine.swift", encoding: .utf8) == "import UIKit\n")
    for _ in 0..<2 { #expect(try await run("export", "scene.json5", "-o", "Scene.swift").status == 0) }
  }

  @Test(arguments: ["\n", "\r\n"]) func aLogPassesWhateverXcodeHasMixedIntoIt(separator: String) async throws {
    let result = try await check(
      [
        "2024-05-01 10:00:00.123 App[41:99] [Gesture] tap.action(began) was seen", "", "  next.touchesBegan(1)",
        "com.apple.UIKit",
        "root.touchesBegan(1)", "tap.action(ended)", "next.touchesCancelled(1)", "Message from debugger: killed",
      ], separator: separator)
    #expect(result.status == 0 && result.errors.contains("application.touchesBegan"))
  }

  @Test func aCallThatShouldNotHaveComeNamesTheRuleThatKeepsItAway() async throws {
    try scratch.write("single.action(ended)\ndouble.action(ended)\n", to: "console.txt")
    let result = try await run("test", "single-and-double", "--script", "single waits", "--log", "console.txt")
    #expect(result.status == 1 && result.output.contains("[gesture.require"), "\(result.output)")
  }

  @Test(arguments: [
    (["simultaneous", "--script", "both", "--log", "empty.txt"], "Nothing was checked"),
    (["scene.json5", "--log", "missing.txt"], "no log file called missing.txt"),
    (["bare.json5", "--log", "empty.txt"], "has no script"),
  ])
  func aLogThatCanShowNothingDoesNotPass(arguments: [String], message: String) async throws {
    try scratch.write("", to: "empty.txt")
    try scratch.write("{ root: {} }", to: "bare.json5")
    let result = try await Shell([Project.program, "test"] + arguments, in: scratch).finished()
    #expect(result.status == 2 && result.errors.contains(message), "\(result.errors)")
  }

  @Test func aSegmentIsSelectedOnlyOnceItIsThere() async throws {
    try scratch.write(
      "{ root: { subviews: [{ id: 's', class: 'UISegmentedControl', frame: [0, 0, 90, 30], value: 1, segments: ['a', 'b'] }] } }",
      to: "segments.json5")
    let lines = try await run("export", "segments.json5").output.split(separator: "\n")
    let inserted = try #require(lines.lastIndex { $0.contains("insertSegment") })
    #expect(try #require(lines.firstIndex { $0.contains("selectedSegmentIndex = 1") }) > inserted)
  }

  @Test(arguments: [
    (

      ["next.touchesBegan(1)", "noise", "tap.action(ended)", "next.touchesEnded(1)"],
      "Line 4 of the log has next.touchesEnded(1)", "deliver.cancel"
    ),
    (["next.touchesBegan(1)"], "The log ends where the script expects tap.action(ended)", "gesture.actions"),
  ])
  func theFirstDifferenceNamesItsRule(lines: [String], sentence: String, rule: String) async throws {
    let result = try await check(lines)
    #expect(
      result.status == 1 && result.output.contains(sentence) && result.output.contains("[" + rule), "\(result.output)")
  }
}
