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

  @Test(arguments: [200, 844]) func whyNamesTheCoverAndItsFixWorks(height: Int) async throws {
    try scratch.write(scratch.read("veil.json5").replacing("390, 200", with: "390, \(height)"), to: "veil.json5")
    let run = try await touchlab("why", "veil.json5", "pay", "--json", in: scratch)
    let answer = try JSON5Parser.parse(SourceText(name: "", text: run.output))
    let blocker = try #require(answer["blockers"]?.elements?.first)
    #expect(run.status == 1)
    #expect([answer["hit"], blocker["object"], blocker["rule"]].map { $0?.string } == ["veil", "veil", "hit.content"])
    let fix = try #require(blocker["fix"]?["set"]?.elements?.first?.string)
    #expect(try await touchlab("why", "veil.json5", "pay", "--set", fix, in: scratch).status == 0)
  }

  @Test(arguments: [
    (["page", "--gesture", "drag-up", "--point", "195,500"], 1, "scrub"),
    (["page", "--gesture", "drag-up", "--point", "195,700"], 0, "works"),
    (["scrub"], 0, "as asked"), (["graph", "--gesture", "pinch"], 1, "no recognizer"),
    (
      ["--script", "broken", "--want", "page.didScroll", "--unwanted", "scrub.action"], 1,
      "abs(travel.x) > abs(travel.y)"
    ),
    (["--script", "broken", "--want", "scrub.action", "--within", "0.01"], 1, "too late"),
    (["--script", "broken", "--want", "page.didScrol"], 2, "didScroll"),
    (["page", "--gesture", "dragup"], 2, "drag-up"),
    (["--script", "broken", "--want", "scrub.action(began)", "--want", "scrub.action(ended)"], 0, "as asked"),
    (["--script", "broken"], 2, "--want"),
  ])
  func whyAnswersForAnyGesture(arguments: [String], status: Int32, words: String) async throws {
    let file = Project.root + "/Tests/Conformance/reports/graph-pan-blocks-scrolling.json5"
    let run = try await Shell([Project.program, "why", file] + arguments, in: scratch).finished()
    #expect(run.status == status && (run.output + run.errors).contains(words), "\(run.output) \(run.errors)")
  }

  @Test func auditFindsAButtonWhoseOwnRecognizerTakesItsTap() async throws {
    try scratch.write(
      scratch.read("veil.json5").replacing(
        "actions:", with: #"recognizers: [{ id: "thief", class: "UITapGestureRecognizer" }], actions:"#),
      to: "thief.json5")
    let run = try await touchlab("audit", "thief.json5", "--set", "veil.isHidden=true", in: scratch)
    #expect(run.status == 1 && run.output.contains("thief takes the touch"), "\(run.output)")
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
