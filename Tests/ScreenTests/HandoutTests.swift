import Foundation
import TestSupport
import Testing
import TouchCanvas
import TouchClassroom
import TouchDesktop
import TouchExhibits
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchStudy
import TouchTrace

@MainActor struct HandoutTests {
  private let typesetter = Typesetter()

  private func pictures(of export: Export, in language: Language) throws -> some Sequence<DrawList> {
    let exporter = Exporter(export, language: language, typesetter: typesetter)
    return try exporter.makePages().lazy.map { exporter.picture(of: $0) }
  }

  /// Who a trace says has had the touch, read as a person would read `run`.
  private func answer(in lines: [String], isAboutChain: Bool, recognizers: [String]) -> String {
    let objects = { (member: String) in
      lines.filter { $0.drop { $0 != "." }.hasPrefix("." + member) }.map { String($0.prefix { $0 != "." }) }
    }
    // A student cannot see the private view in a bar, so the answer is the bar, to which that passes the touch.
    let heard = objects("touchesBegan").filter {
      !recognizers.contains($0) && !$0.hasSuffix("/pan") && !$0.hasSuffix("/delay") && $0 != "nav/bar/content"
    }
    if isAboutChain { return heard.last ?? "nobody" }
    let row = lines.first { $0.hasPrefix("list.didSelect") }.map { "list/" + $0.filter(\.isNumber) }
    return row ?? objects("willBeginDragging").first ?? objects("action").first(where: recognizers.contains)
      ?? objects("touchUpInside").first ?? heard.first ?? "nobody"
  }

  @Test func aQuizPrintsWhatRunDoesAndNoNamesOverlap() throws {
    let (count, seed) = (Dice.seeds(usually: 1000).count, Dice.seeds(usually: 1).lowerBound)
    let practice = Practice(chapter: nil, seed: seed)
    let sheet = try Worksheet(quiz: practice, count: count, language: .en)
    for (number, item) in sheet.items.enumerated() {
      let scene = try Scene(text: practice.question(number).scene.source.text)
      let player = Player(scene)
      try player.play(scene.scripts[0].steps)
      let expected = answer(
        in: player.calls.map(\.line), isAboutChain: scene.lesson[0].exhibit == .chain,
        recognizers: scene.objects.filter { $0.objectClass.isKind(of: .recognizer) }.map(\.id) + ["nav/pop"])
      #expect(sheet.answer(to: item).first?.text == expected, "Question \(number + 1)")
    }
    for (number, page) in try pictures(of: .quiz(practice, count: count), in: .en).enumerated() {
      let names = page.regions.filter { $0.name == "stage" }.flatMap { $0.visibleText(by: typesetter) }
      let clashes = names.indices.flatMap { first in
        names[..<first].filter { $0.ink.intersects(names[first].ink) }.map { "\($0.run.text) \(names[first].run.text)" }
      }
      #expect(clashes + page.faults(by: typesetter) + page.cutText() == [], "Page \(number + 1)")
    }
  }

  @Test(arguments: Language.allCases) func noPageOfTheWorksheetIsCutOrCrowded(language: Language) throws {
    for (number, page) in try pictures(of: .worksheet(.builtIn), in: language).enumerated() {
      #expect(
        page.faults(by: typesetter) + page.cutText(in: ["question", "answers", "margins"]) == [], "Page \(number + 1)")
      #expect(page.size == CGSize(width: 595, height: 842))
    }
  }

  @Test func theSameSeedGivesTheSameQuiz() async throws {
    let scratch = try Scratch()
    for (name, seed) in [("a", "5"), ("b", "5"), ("c", "6")] {
      _ = try await touchlab(
        "quiz", "--chapter", "2", "--count", "4", "--seed", seed, "-o", "\(scratch.path)/\(name).pdf", in: scratch)
    }
    let files = try ["a", "b", "c"].map { try Data(contentsOf: URL(filePath: "\(scratch.path)/\($0).pdf")) }
    #expect(files[0] == files[1] && files[0] != files[2])
    #expect(try await touchlab("quiz", "--chapter", "99", "-o", scratch.path + "/d.pdf", in: scratch).status == 2)
  }

  @Test func slidesHaveAPageForEachQuestionAndAnswerWithTheirChineseAsText() async throws {
    let scratch = try Scratch()
    _ = try await touchlab("lessons", "hit-order", "--lang", "zh", "-o", scratch.path + "/a.pdf", in: scratch)
    let pages = try await Shell(["pdftotext", scratch.path + "/a.pdf", "-"], in: scratch).finished().output.split(
      separator: "\u{C}")
    #expect(pages.count == 4 && !pages[0].contains("根本没有被问到") && pages[1].contains("根本没有被问到"))
  }
}
