import Foundation
import TestSupport
import Testing

struct RenderTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(
      """
      { title: "<script>&]]>", root: { subviews: [{ id: "card", frame: [0, 0, 200, 200], text: "卡片 <b>" }] },
        scripts: [{ steps: [{ tap: "card" }] }] }
      """, to: "a.json5")
  }

  private func shell(_ line: String) async throws -> Shell {
    try await Shell(["bash", "-o", "pipefail", "-c", line, Project.program], in: scratch).finished()
  }

  @Test func anSVGIsWellFormedAndItsTextStaysText() async throws {
    let run = try await shell(
      "$0 render a.json5 --exhibit journey -o a.svg && xmllint --xpath '//*[local-name()=\"text\"]/text()' a.svg")
    #expect(run.status == 0 && run.output.contains("appDelegate") && run.output.contains("卡片 &lt;b&gt;"))
    #expect(!scratch.read("a.svg").contains("<script"))
  }

  @Test func aPDFHasTextThatCanBeSelected() async throws {
    let run = try await shell("$0 render a.json5 --exhibit journey --lang zh -o a.pdf && pdftotext a.pdf -")
    #expect(["appDelegate", "命中视图", "<script>&]]>"].allSatisfy(run.output.contains))
  }

  @Test func callCountsTheLinesOfRunFromOne() async throws {
    let lines = try await touchlab("run", "a.json5", "--format", "jsonl", in: scratch).output.split(separator: "\n")
    let began = try #require(lines.firstIndex { $0.contains("touchesBegan") }) + 1
    for number in [began - 1, began, lines.count] {
      _ = try await touchlab(
        "render", "a.json5", "--exhibit", "contest", "--call", "\(number)", "-o", "\(number).svg", in: scratch)
    }
    _ = try await touchlab("render", "a.json5", "--exhibit", "contest", "-o", "last.svg", in: scratch)
    #expect(
      !scratch.read("\(began - 1).svg").contains("touchesBegan")
        && scratch.read("\(began).svg").contains("touchesBegan"))
    #expect(scratch.read("last.svg") == scratch.read("\(lines.count).svg") && !scratch.read("last.svg").isEmpty)
    let past = try await touchlab(
      "render", "a.json5", "--exhibit", "calls", "--call", "\(lines.count + 1)", "-o", "x.svg", in: scratch)
    #expect(past.status == 2 && past.errors.contains("from 1 to \(lines.count)"))
  }

  @Test(arguments: [
    ("--call 1", "needs --exhibit"), ("--exhibit journey --call 0", "from 1 to"),
    ("--exhibit sweep", "needs an animation"),
    ("--exhibit jorney", "journey"),
  ])
  func aWrongRequestIsRefused(flags: String, words: String) async throws {
    let run = try await shell("$0 render a.json5 \(flags) -o x.png")
    #expect(run.status == 2 && run.errors.contains(words))
  }
}
