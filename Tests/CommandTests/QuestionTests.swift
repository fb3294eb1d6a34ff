import Foundation
import TestSupport
import Testing
import TouchScenes

/// The commands that answer questions about a screen: `why`, `import` and `schema`.
struct QuestionTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(
      """
      { root: { subviews: [
          { id: "pay", class: "UIButton", frame: [20, 20, 100, 50], actions: [{ action: "payTapped" }] },
          { id: "veil", frame: [0, 0, 390, 200], backgroundColor: "clear" },
      ] } }
      """, to: "veil.json5")
  }

  @Test func whyNamesTheCoverAndItsFixWorks() async throws {
    let run = try await touchlab("why", "veil.json5", "pay", "--json", in: scratch)
    let answer = try JSON5Parser.parse(SourceText(name: "", text: run.output))
    let blocker = try #require(answer["blockers"]?.elements?.first)
    #expect(run.status == 1)
    #expect([answer["hit"], blocker["object"], blocker["rule"]].map { $0?.string } == ["veil", "veil", "hit.content"])
    let fix = try #require(blocker["fix"]?["set"]?.elements?.first?.string)
    #expect(try await touchlab("why", "veil.json5", "pay", "--set", fix, in: scratch).status == 0)
  }

  @Test func anImportedSceneGivesTheAnswerOfItsOriginal() async throws {
    let original = Project.root + "/Tests/Samples/checkout-dump.txt"
    #expect(try await touchlab("import", original, "-o", "checkout.json5", in: scratch).status == 0)
    var hits: [String?] = []
    for file in [original, "checkout.json5"] {
      let output = try await touchlab("why", file, "--point", "195,700", "--json", in: scratch).output
      hits.append(try JSON5Parser.parse(SourceText(name: "", text: output))["hit"]?.string)
    }
    #expect(hits[0] != nil && hits[0] == hits[1])
  }

  @Test func theSchemaIsPlainJSONThatKnowsTheCatalog() async throws {
    let output = try await touchlab("schema", in: scratch).output
    struct Schema: Decodable {
      struct Definition: Decodable {}
      let definitions: [String: Definition]
    }
    #expect(try JSONDecoder().decode(Schema.self, from: Data(output.utf8)).definitions["recognizer"] != nil)
    #expect(output.contains("\"UIPageControl\"") && output.contains("\"stepValue\""))
  }
}
