import Foundation
import TestSupport
import Testing
import TouchDiagnosis
import TouchKit
import TouchScenes

struct OutputTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("{ scripts: [{ steps: [{ tap: [1, 1], count: 300 }] }] }", to: "long.json5")
  }

  private func shell(_ line: String) async throws -> Shell {
    try await Shell(["bash", "-o", "pipefail", "-c", line, Project.program], in: scratch).finished()
  }

  @Test func aClosedPipeEndsItQuietly() async throws {
    let run = try await shell("$0 run long.json5 | head -1")
    #expect(run.status == 141 && run.errors == "")
  }

  @Test func aFullDiskIsReported() async throws {
    let run = try await shell("$0 run long.json5 > /dev/full")
    #expect(run.status == 2 && run.errors.contains("No space left"))
  }

  @Test func aWriteThatFailsHalfWayLeavesTheOldFileAndNoOther() async throws {
    try scratch.write("old", to: "out.png")
    let run = try await shell("ulimit -f 4; $0 render welcome -o out.png")
    #expect(run.status == 2 && run.errors.contains("Cannot write out.png") && scratch.read("out.png") == "old")
    #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path).filter { $0.hasSuffix(".tmp") } == [])
  }

  @Test func withNoFontAPictureIsStillDrawn() async throws {
    try scratch.write("<fontconfig></fontconfig>", to: "fonts.conf")
    let run = try await shell("FONTCONFIG_FILE=$PWD/fonts.conf $0 render welcome --tap buy -o out.png")
    #expect(run.status == 0 && run.errors.contains("No font was found"))
  }

  @Test func anIDStaysTextInMermaidSwiftAndTheTerminal() async throws {
    let id = #"x\"; end\n\u001b[2J<b>\\(y)"#
    let text =
      #"{ root: { subviews: [{ id: "\#(id)", class: "UILabel", text: "\#(id)", frame: [0, 0, 9, 9], isUserInteractionEnabled: true }] } }"#
    try scratch.write(text, to: "odd.json5")
    #expect(try await !shell("$0 run odd.json5 --tap 1,1").output.contains("\u{1B}"))
    #expect(
      try await shell("$0 run odd.json5 --tap 1,1 --format mermaid").output.contains(
        " as x#34;#59; end#10;#27;#91;2J#60;b#62;#92;(y)\n"))
    let scene = try Scene(text: text)
    #expect(
      SwiftCode(for: scene.ids[6], in: scene).lines.contains(
        #"x___end___2J_b___y_.text = "x\"; end\u{a}\u{1b}[2J<b>\\(y)""#))
  }
}
