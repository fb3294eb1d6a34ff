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

/// What a teacher does on a slide that was not prepared.
@MainActor struct ImprovisingTests {
  private func present(_ name: String, at page: Slide.Page = .question, edit: String? = nil) throws -> (
    Driver, Presenter
  ) {
    let driver = try Driver(name, size: CGSize(width: 1280, height: 720))
    if let edit { driver.screens.workbench.set(edit) }
    driver.send(.key(.function(5)))
    let presenter = try #require(driver.screens.presenter)
    presenter.slide.show(page)
    driver.wait(0)
    return (driver, presenter)
  }

  @Test func anOwnTouchIsSteppedThroughAndThenTheLessonGoesOn() throws {
    let (driver, presenter) = try present("hit-order")
    try driver.tap(160, 110)
    #expect(driver.picture.words(in: "caption").hasPrefix("Your touch"))
    var stops: [String] = []
    repeat {
      driver.send(.key(.pageDown))
      stops += [driver.session.selectedCall].compactMap { $0.map { driver.session.player.calls[$0].name } }
    } while driver.session.selectedCall != nil
    #expect(stops.filter { $0.hasSuffix("pointInside") } == ["window", "root", "B", "A"].map { $0 + ".pointInside" })
    #expect(stops.contains("A.touchesBegan") && driver.picture.words(in: "caption").hasPrefix("Your touch"))
    driver.send(.key(.pageDown))
    #expect(presenter.slide.ownTouch == nil && presenter.slide.page == .question)
  }

  @Test(arguments: [Slide.Page.question, .gesture, .answer]) func aTouchAfterALongTalkStillMeetsTheAnimation(
    page: Slide.Page
  ) throws {
    let (driver, _) = try present("swallowed", at: page)
    for _ in 0..<61 { driver.wait(0.5) }
    let buy = try #require(Placement(driver.session.snapshot, at: driver.session.time)["buy"])
    try driver.tap(160, CGRect(around: buy.outline).midY)
    #expect(driver.session.digest.summary.landing?.reason?.rule == .animateBlocked)
  }

  @Test func whatIfChangesTheSceneAndOneKeyGoesBack() throws {
    let (driver, presenter) = try present("cancels-touches", at: .answer)
    let prepared = driver.picture.words(in: "caption")
    driver.send(.key(.character("w")))
    try driver.click("tap.cancelsTouchesInView = false")
    #expect(driver.session.player.calls.lines("box.touches*") == ["box.touchesBegan(1)", "box.touchesEnded(1)"])
    #expect(driver.picture.words(in: "caption").hasPrefix("What if: tap.cancelsTouchesInView = false"))
    #expect(!driver.picture.words(in: "caption").contains("cancelled in place of ended"))
    driver.send(.key(.character("r")))
    #expect(driver.picture.words(in: "caption") == prepared && presenter.slide.variations.isEmpty)
  }

  @Test func whatIfReplaysTheTeachersOwnTouch() throws {
    let (driver, _) = try present("hit-order")
    try driver.tap(160, 110)
    driver.send(.key(.character("w")))
    try driver.click("A.isHidden = true")
    #expect(driver.session.digest.summary.hitView == .root)
    try driver.click("A.isHidden = true")
    #expect(driver.session.digest.summary.hitView == "A")
  }

  @Test func everySwitchOfEveryLessonFitsAndTheExercisesCanBeTried() throws {
    let (driver, presenter) = try present("hit-order")
    var faults: [String] = []
    for (index, lesson) in presenter.course.lessons.enumerated() where lesson.beats[0].script != nil {
      presenter.present(lesson: index)
      driver.send(.key(.character("w")))
      driver.wait(0)
      if lesson.scene.exercise != nil, presenter.slide.switches.isEmpty {
        faults.append("\(lesson.name) has no switch")
      }
      driver.send(.key(.character("1")))
      faults += (driver.picture.faults + driver.picture.cutText()).map { "\(lesson.name): \($0)" }
    }
    #expect(faults == [])
  }

  @Test func anEditedSceneGetsTheEnginesVerdictAndNotThePreparedAnswer() throws {
    let (driver, _) = try present("hit-order", at: .answer, edit: "B.isHidden=true")
    let words = driver.picture.words(in: "caption")
    #expect(words.hasPrefix("The scene has changed") && words.contains("root") && !words.contains("A is never asked"))
    driver.send(.key(.character("r")))
    #expect(driver.picture.words(in: "caption").contains("A is never asked"))
    driver.send(.key(.escape))
    try driver.click("I don't know")
    #expect(driver.picture.words(in: "lesson").contains("The scene has changed"))
  }

  @Test func anEditThatChangesNoCallKeepsThePreparedAnswer() throws {
    let (driver, _) = try present("hit-order", at: .answer, edit: "B.backgroundColor=red")
    #expect(driver.picture.words(in: "caption").contains("A is never asked"))
  }

  @Test func f5PresentsTheUsersOwnScene() throws {
    let scratch = try Scratch()
    let file = try scratch.write(#"{ root: { subviews: [{ id: "mine", frame: [0, 0, 200, 200] }] } }"#, to: "own.json5")
    let (driver, _) = try present(file)
    try driver.tap(50, 50)
    #expect(driver.picture.words(in: "exhibit").contains("mine hit view"))
    driver.send(.key(.escape))
    #expect(driver.screens.presenter == nil && driver.model.document.path == file)
  }

  @Test func aChangeIsShownAsSwift() throws {
    let scene = try SceneFile.load("property-animator")
    let lines = try #require(scene.lesson[1].script).changesInSwift(of: scene)
    #expect(
      lines.contains { $0.hasSuffix(".isManualHitTestingEnabled = true") } && !lines.contains { $0.contains(".api") })
    for lesson in Course.builtIn.lessons {
      let code = lesson.scene.scripts.flatMap { $0.changesInSwift(of: lesson.scene) }
      #expect(!code.contains { $0.contains("overrides.") || $0.contains("delegate.should") }, "\(lesson.name)")
    }
  }

  @Test func theCouponIsBlamedOnTheShineAndItsTaskOutlastsANotice() throws {
    let driver = try Driver("mend-the-coupon")
    let claim = CGRect(around: try #require(Placement(driver.session.snapshot, at: .zero)["claim"]).outline)
    try driver.tap(claim.midX, claim.midY)
    #expect(driver.session.digest.verdict?.victim == "claim" && driver.session.digest.verdict?.subject == "shine")
    driver.model.notice = .caution(Phrase(verbatim: "Unsaved."))
    driver.wait(0)
    #expect(
      driver.model.study.judgement == .unsolved && driver.picture.words(in: "notice").contains("Unsaved.")
    )
  }

  @Test func theWorkbenchDrawsAnIllustrationWithItsAnswer() throws {
    let driver = try Driver("finger-to-app")
    try driver.click("Answer")
    #expect(driver.picture.words(in: "exhibit").contains("SpringBoard") && driver.picture.faults == [])
  }

  @Test func theSweepsWordsAreAboutTheInstantThatItsChartMarks() throws {
    let (missed, _) = try present("allow-user-interaction", at: .answer)
    let (fired, _) = try present("property-animator", at: .answer)
    for driver in [missed, fired] { while driver.screens.active.isBusy { driver.wait(0) } }
    #expect(missed.picture.words(in: "exhibit").contains("At 1 s a tap fires on 0% of buy."))
    #expect(fired.picture.words(in: "exhibit").contains("At 1 s a tap fires on 100% of buy."))
  }

  @Test func anExercisePlaysBrokenAndItsSwitchesMendIt() throws {
    let (driver, presenter) = try present("mend-the-coupon", at: .gesture)
    driver.wait(1)
    #expect(driver.session.digest.summary.hitView == "shine")
    driver.send(.key(.character("w")), .key(.character("1")), .key(.character("2")))
    #expect(driver.headline == "claim fired, and controller.claimTapped ran.")
    driver.send(.key(.character("r")))
    presenter.slide.ask(about: "claim")
    #expect(presenter.slide.page == .answer && presenter.slide.advice?.why?.blockers.isEmpty == true)
  }
}
