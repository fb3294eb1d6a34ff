import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchDesktop
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

@testable import TouchCanvas
@testable import TouchClassroom
@testable import TouchWorkbench

@MainActor struct ExhibitTests {
  private func camera(_ kind: Beat.Exhibit, _ player: Player, _ language: Language = .en) -> ExhibitCamera {
    ExhibitCamera(
      kind, of: player, size: CGSize(width: 1280, height: 720), theme: .light, language: language,
      typesetter: Driver.typesetter)
  }

  private func played(_ text: String, tapping view: String? = nil) throws -> Player {
    let scene = try Scene(source: SourceText(name: "test", text: text))
    let player = Player(scene, recording: .traceAndPictures)
    try player.play(view.map { [Step(.tap(.view($0)))] } ?? scene.scripts[0].steps)
    return player
  }

  /// At the end, and at two calls on the way.
  private func faults(of player: Player, _ language: Language) -> [String] {
    Beat.Exhibit.tabs.flatMap { kind in
      let (camera, count) = (camera(kind, player, language), player.calls.count)
      return [count, min(7, count), (count + 1) / 2].flatMap { calls in
        let picture = camera.picture(afterCalls: calls)
        let empty = picture.words(in: "exhibit").isEmpty ? ["nothing is drawn"] : []
        return (picture.faults + picture.cutText(in: ["exhibit", "caption", "legend"]) + empty).map {
          "\(kind) at \(calls): \($0)"
        }
      }
    }
  }

  @Test(arguments: Language.allCases) func everyExhibitOfEveryLessonFits(language: Language) throws {
    let driver = try Driver("welcome", size: CGSize(width: 1280, height: 720), language: language)
    driver.send(.key(.function(5)))
    let presenter = try #require(driver.screens.presenter)
    var faults: [String] = []
    for (index, lesson) in presenter.course.lessons.enumerated() {
      for beat in lesson.beats.indices {
        presenter.present(lesson: index, beat: beat, page: .answer)
        for kind in presenter.exhibitChoices {
          presenter.slide.chosenExhibit = kind
          driver.wait(0)
          faults += (driver.picture.faults + driver.picture.cutText()).map { "\(lesson.name) \(beat) \(kind): \($0)" }
        }
      }
    }
    #expect(faults == [])
  }

  @Test(arguments: 1...40) func everyExhibitOfARandomSceneFits(seed: Int) throws {
    // Some random scripts ask for the impossible, such as a view inside itself.
    guard let player = try? played(RandomScene(seed: seed).text()) else { return }
    #expect(faults(of: player, seed.isMultiple(of: 2) ? .en : .zh) == [])
  }

  @Test(arguments: [(2000, 1), (1, 300), (12, 30)]) func aLargeTreeFolds(width: Int, depth: Int) throws {
    let views = (0..<depth).reversed().reduce("") { inner, level in
      (0..<width).map { place in
        let id = place > 0 ? "aViewWithALongName\(level)x\(place)" : level + 1 == depth ? "target" : "level\(level)"
        return
          "{ id: '\(id)', frame: \(place > 0 ? "[0, 0, 9, 9]" : "[0, 0, 300, 600]"), subviews: [\(place > 0 ? "" : inner)] }"
      }.joined(separator: ",")
    }
    let player = try played("{ root: { subviews: [\(views)] } }", tapping: "target")
    #expect(faults(of: player, .en) == [])
    let picture = camera(.journey, player).picture(afterCalls: player.calls.count)
    #expect(picture.words(in: "exhibit").contains("target hit view") && picture.words(in: "exhibit").contains("+"))
    #expect(
      picture.regions.first { $0.name == "exhibit" }?.visibleText(by: Driver.typesetter).allSatisfy {
        $0.run.font.size * $0.scale >= 17.99
      } == true)
  }

  @Test func aStepNamesTheViewThatIsAskedAndKeepsItsAnswerUntilItReturns() throws {
    let player = try played(
      """
      { root: { subviews: [{ id: "back", frame: [0, 0, 200, 200], subviews: [{ id: "inner", frame: [50, 50, 100, 100] }] },
        { id: "front", frame: [0, 400, 100, 100] }] } }
      """, tapping: "inner")
    let index = try #require(player.calls.firstIndex { $0.name == "back.hitTest" })
    let journey = camera(.journey, player).picture(afterCalls: index + 1)
    #expect(journey.words(in: "caption") == "front returned nil, so root asks back, the one behind it.")
    #expect(
      journey.words(in: "exhibit").contains("back asking now")
        && journey.words(in: "exhibit").contains("inner not asked yet"))
    #expect(!journey.words(in: "exhibit").contains("hit view") && !journey.words(in: "overlays").contains("hit"))
    #expect(!camera(.calls, player).picture(afterCalls: index + 1).words(in: "exhibit").contains("-> inner"))
    #expect(camera(.calls, player).picture(afterCalls: player.calls.count).words(in: "exhibit").contains("-> inner"))
  }

  @Test func theContestSaysWhoWaitsAndWhatIsHeldBack() throws {
    let player = try played(
      """
      { root: { subviews: [{ id: "box", frame: [0, 0, 200, 200], recognizers: [
        { id: "single", class: "UITapGestureRecognizer", requireToFail: ["double"] },
        { id: "double", class: "UITapGestureRecognizer", numberOfTapsRequired: 2 }] }] } }
      """, tapping: "box")
    let held = try #require(player.calls.firstIndex { $0.member == .endedHeld })
    let words = camera(.contest, player).picture(afterCalls: held + 1).words(in: "exhibit")
    for part in ["waits for", "1 of 2 taps", "box has heard touchesBegan touchesEnded is held back"] {
      #expect(words.contains(part))
    }
  }

  @Test func theLayersShowAClearViewAndTheButtonBehindIt() throws {
    let player = try played(
      """
      { root: { subviews: [{ id: "buy", class: "UIButton", frame: [50, 50, 100, 60] },
        { id: "glass", frame: [0, 0, 300, 300], backgroundColor: "clear" }] } }
      """, tapping: "buy")
    let words = camera(.layers, player).picture(afterCalls: player.calls.count).words(in: "exhibit")
    #expect(words.contains("buy never asked") && words.contains("glass hit view, though clear"))
  }

  @Test func aStepGlidesAndTheNextDoesNotWaitForIt() throws {
    let driver = try Driver("hit-order")
    driver.screens.glides = true
    driver.send(.key(.function(5)), .key(.pageDown), .key(.pageDown))
    let first = driver.session.selectedCall
    driver.send(.key(.pageDown), .key(.pageDown))
    #expect(driver.session.selectedCall != first && driver.widgets.glides.isMoving && driver.screens.wantsFrames)
    driver.wait(0.21)
    #expect(!driver.screens.wantsFrames)
  }

  @Test func aNewcomerSeesTheJourneyAndAFingerIsNoNumber() throws {
    let driver = try Driver("hit-order")
    try driver.tap(160, 110)
    #expect(driver.picture.words(in: "exhibit").contains("A hit view"))
    #expect(driver.picture.words(in: "overlays").split(separator: " ").count { $0 == "1" } == 1)
    #expect(
      driver.picture.words(in: "legend").contains("finger")
        && driver.picture.words(in: "legend").contains("order asked"))
  }
}
