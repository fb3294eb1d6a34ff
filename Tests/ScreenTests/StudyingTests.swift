import Foundation
import TestSupport
import Testing
import TouchCanvas
import TouchFiles
import TouchStudy
import TouchTrace

@testable import TouchWorkbench

@MainActor struct StudyingTests {
  @Test func aWrongClickOpensTheJourneyWhereItWentOtherwiseAndProgressIsKept() throws {
    let scratch = try Scratch()
    let driver = try Driver("welcome", scratch: scratch)
    try driver.click("Lessons", "A child outside its parent")
    let button = try #require(driver.model.study.prediction?.fingers.first?.landing)
    try driver.tap(button.x, button.y)
    #expect(driver.picture.words(in: "lesson").contains("You chose “post”, and it is “feed”."))
    #expect(driver.session.selectedCall.map { driver.session.player.calls[$0].line } == "tabBar.pointInside -> false")
    try driver.click("Next", "post")
    #expect(driver.picture.words(in: "lesson").contains("Right."))
    let later = try Driver("welcome", scratch: scratch)
    try later.click("Lessons")
    #expect(later.texts.contains("1/2"))
    try later.click("Reset", "Forget all my answers")
    #expect(!later.texts.contains("1/2") && later.screens.preferences.progress.isEmpty)
  }

  @Test func anExerciseGivesTwoHintsAndThenItsSolution() throws {
    let driver = try Driver("mend-the-coupon")
    try driver.click("Hint", "Another hint")
    #expect(driver.picture.words(in: "lesson").contains("Hint 2:"))
    try driver.click("Solution", "Apply it")
    #expect(driver.picture.words(in: "lesson").contains("It works."))
    #expect(driver.screens.preferences.progress.tally(of: Course.builtIn.lessons[11]).right == 0)
  }

  @Test func practiceGoesOnAndKeepsTheScore() throws {
    let driver = try Driver("welcome")
    driver.model.study.practise(chapter: nil, seed: 7)
    for number in 1...8 {
      driver.wait(0)
      #expect(driver.picture.faults == [] && driver.picture.cutText(in: ["lesson"]) == [])
      try driver.click(try #require(driver.model.study.prediction?.answer.en))
      #expect(driver.picture.words(in: "lesson").contains("Right. \(number) of \(number) so far."))
      try driver.click("Next")
    }
  }

  @Test(arguments: Language.allCases) func everyQuestionAndWrongAnswerFitsASmallWindow(language: Language) throws {
    let driver = try Driver("welcome", size: CGSize(width: 1024, height: 768), language: language)
    for lesson in Course.builtIn.lessons {
      driver.model.files.study(lesson.name)
      for number in lesson.scene.lesson.indices {
        driver.model.study.ask(number)
        driver.wait(0)
        #expect(driver.picture.faults + driver.picture.cutText(in: ["lesson"]) == [], "\(lesson.name) \(number)")
        driver.model.study.answer(driver.model.study.prediction?.choices.first { !$0.isRight })
        driver.wait(0)
        #expect(driver.picture.faults + driver.picture.cutText(in: ["lesson"]) == [], "\(lesson.name) \(number)")
      }
    }
  }
}
