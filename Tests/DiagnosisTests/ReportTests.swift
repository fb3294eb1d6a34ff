import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

/// Public bug reports, each with the kinds of fix that its thread settled on in a line `// accepted: REGEX`.
@MainActor struct ReportTests {
  nonisolated static let files = Project.conformanceFiles.filter {
    (try? SceneFile.source($0).text.hasPrefix("// accepted: ")) == true
  }

  @Test func thereAreSome() { #expect(Self.files.count >= 19) }

  @Test(arguments: files) func theFirstFixIsOneThatWasShippedAndEveryFixWorks(file: String) throws {
    let scene = try SceneFile.load(file)
    let accepted = try Regex(String(scene.source.text.dropFirst("// accepted: ".count).prefix { !$0.isNewline }))
    let inquiry = try #require(scene.question.flatMap(Inquiry.init))
    let blockers = try #require(Why(inquiry, Trial.Setting(Player(scene)))).blockers
    #expect(blockers.compactMap(\.fix).contains { JSON.array($0.steps).text.contains(accepted) })

    for (index, blocker) in blockers.enumerated() {
      for fix in blocker.fixes {
        let steps = blockers.indices.flatMap { $0 == index ? fix.steps : blockers[$0].fix?.steps ?? [] }
        let player = Player(try steps.reduce(scene) { try $0.adding($1, toList: ["setup"], of: nil) })
        try player.play(try #require(scene.question?.script).steps)
        let came = { (line: TouchScenes.Expectation) in player.calls.contains { line.matches($0) } }
        #expect(
          scene.question?.wanted.allSatisfy(came) == true && scene.question?.unwanted.contains(where: came) == false,
          "\(fix.swift)")
      }
    }
  }
}
