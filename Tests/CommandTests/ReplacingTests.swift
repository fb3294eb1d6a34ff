import Foundation
import TestSupport
import Testing

/// What an output may and may not take the place of.
struct ReplacingTests {
  private static let files = [
    "a.json5": "{ scripts: [{ steps: [{ hit: [1, 1], is: 'root' }] }], lesson: [{ ask: 'Who?' }] }",
    "half.json5": "{ root: ", "scene.png": "// No picture.\n{ root: {} }",
    "dump.txt": "<UIView: 0x1; frame = (0 0; 390 844)>",
    "Mac.storyboard": "<?xml version='1.0'?><document targetRuntime='MacOSX.Cocoa'/>",
  ]

  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    for (name, text) in Self.files { try scratch.write(text, to: name) }
  }

  private func shell(_ line: String) async throws -> Shell {
    try await Shell(["bash", "-c", line, Project.program], in: scratch).finished()
  }

  @Test(arguments: [
    "$0 test --junit *.json5", "$0 test a.json5 --junit half.json5", "$0 test a.json5 --junit dump.txt",
    "ln a.json5 r.xml; $0 test a.json5 --junit r.xml", "ln -s a.json5 r.png; $0 render - -o r.png < a.json5",
    "$0 render welcome -o scene.png", "$0 import -o Mac.storyboard dump.txt", "$0 import dump.txt -o a.json5",
    "$0 import - -o dump.txt < dump.txt", "$0 dump.txt --save-session ./dump.txt", "$0 welcome --save-session a.json5",
    "ln -s a.json5 course.md; $0 lessons a.json5 --export .",
  ])
  func nobodysWorkIsReplaced(line: String) async throws {
    let run = try await shell(line)
    #expect(run.status == 2 && run.errors.contains("is not replaced"))
    for (name, text) in Self.files { #expect(scratch.read(name) == text) }
  }

  @Test(arguments: [
    "$0 test a.json5 --junit out.xml", "$0 render a.json5 -o out.png",
    "$0 import dump.txt -o out.json5 --set view1.alpha=0.$RANDOM",
  ])
  func anEarlierOutputIsReplacedAndKeepsItsMode(line: String) async throws {
    let run = try await shell(
      "set -e; \(line); chmod 660 out.*; old=$(stat -c %i out.*); ln out.* old; \(line); [ $old != $(stat -c %i out.*) ]; stat -c %a out.*"
    )
    #expect(run.status == 0 && run.output.hasSuffix("660\n"))
  }
}
