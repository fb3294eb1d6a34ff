import Foundation
import TestSupport
import Testing
import TouchFiles
import TouchTrace

@testable import TouchClassroom
@testable import TouchWorkbench

@MainActor struct CourseTests {
  private let course = Course.builtIn

  @Test func everyLessonIsWholeAndInBothLanguages() {
    #expect(course.lessons.count == BuiltInScene.all.count - BuiltInScene.samples.count)
    #expect(course.chapters.count == 7)
    for lesson in course.lessons {
      for beat in lesson.scene.lesson {
        for phrase in [beat.ask, beat.answer, lesson.scene.chapter] + beat.diagram {
          #expect(phrase?.zh.unicodeScalars.contains(where: \.isWide) == true, "\(lesson.name)")
          #expect(phrase?.en.isEmpty == false, "\(lesson.name)")
        }
        #expect(lesson.scene.recap != nil || lesson.scene.exercise != nil, "\(lesson.name)")
        // The scripts themselves are checked with the conformance cases.
        #expect(!beat.diagram.isEmpty || (beat.script?.expect != nil && beat.rule != nil), "\(lesson.name)")
      }
    }
  }

  @Test func everyLaterChapterEndsWithASceneThatIsBrokenUntilMended() throws {
    for chapter in course.chapters.dropFirst() {
      let lesson = course.lessons[chapter.lessons.upperBound - 1]
      let driver = try Driver(lesson.name)
      for case .set(let object, let setting) in try #require(lesson.scene.exercise).openingSets.map(\.action) {
        #expect(driver.model.study.judgement == .unsolved, "\(lesson.name)")
        driver.model.select(ObjectID(object))
        driver.model.editor.set(setting.property, toTyped: setting.json.text)
        driver.wait(0)
      }
      #expect(driver.texts.contains { $0.hasPrefix("It works.") }, "\(lesson.name)")
    }
  }

  @Test(arguments: [CGSize(width: 1280, height: 720), CGSize(width: 1024, height: 768)], Language.allCases)
  func aClickerGoesThroughTheCourseAndBack(size: CGSize, language: Language) throws {
    let driver = try Driver("welcome", size: size, language: language)
    driver.send(.key(.function(5)))
    let place = {
      driver.screens.presenter.map {
        ["\($0.lessonIndex)", "\($0.beat)", $0.interlude.map { "\($0)" } ?? "\($0.slide.page)"]
      } ?? []
    }
    var (visited, faults): ([[String]], Set<String>) = ([], [])
    while visited.last != place() {
      visited.append(place())
      faults.formUnion(self.faults(in: driver).map { "\(driver.screens.active.name) \(place()): \($0)" })
      driver.send(.key(.pageDown))
    }
    #expect(Set(visited.map { $0.prefix(2) }).count == course.lessons.map(\.scene.lesson.count).reduce(0, +))
    #expect(visited.first?.last == "title" && visited.count { $0.last == "recap" } == course.chapters.count)
    for expected in visited.reversed() {
      #expect(place() == expected)
      driver.send(.key(.pageUp))
    }
    driver.send(.key(.character("c")))
    #expect(faults.union(self.faults(in: driver)).sorted() == [])
  }

  @Test func theKeysOfTheClassroom() throws {
    let driver = try Driver("hit-order")
    driver.send(.key(.function(5)), .key(.character("b")))
    #expect(driver.picture.regions.map(\.name) == ["blank"])
    driver.send(.key(.pageDown))
    #expect(driver.screens.presenter?.slide.page == .question)
    try driver.tap(160, 110)
    #expect(driver.screens.presenter?.slide.ownTouch != nil)
    #expect(driver.session.digest.summary.hitView == "A")
    driver.send(.key(.character("c")))
    try driver.click("Show the short course", "Who wins")
    #expect(driver.screens.active.name == "who-wins")
    #expect(driver.screens.presenter?.course.lessons.count == course.short.lessons.count)
    driver.send(.key(.escape))
    #expect(driver.screens.presenter == nil && driver.model.document.name == "who-wins")
  }

  @Test func theSideBarFindsALessonByItsWords() throws {
    let driver = try Driver("welcome")
    try driver.click("Lessons", "Search the lessons")
    driver.send(.text("ROUTEREVENT"))
    #expect(!driver.widgets.hotspots.contains { $0.label == "Four kinds of event" })
    try driver.click("routerEvent from a cell")
    #expect(driver.model.document.name == "router-event")
  }

  @Test func aStudentGoesThroughALessonInTheWorkbench() throws {
    let driver = try Driver("cancels-touches")
    let play = { () throws -> [String] in
      try driver.click(driver.model.study.isAnswered ? "Next" : "I don't know")
      driver.wait(1)
      return driver.session.player.calls.lines("box.touches*")
    }
    #expect(try play() == ["box.touchesBegan(1)", "box.touchesCancelled(1)"])
    #expect(try play() == [])
    #expect(try play() == ["box.touchesBegan(1)", "box.touchesEnded(1)"])
    try driver.click("Next lesson")
    #expect(
      driver.model.document.name == "delays-began" && driver.model.study.number == 0 && driver.model.study.isAsking)
  }

  @Test func aWorksheetKeepsTheAnswersApartAndTheTeachersTextAsText() async throws {
    let scratch = try Scratch()
    let file = try scratch.write(
      """
      { title: "<b>Mine</b>", root: { subviews: [{ id: "box", frame: [0, 0, 99, 99] }] },
        scripts: [{ name: "go", steps: [{ tap: "box" }], watch: ["box.touchesBegan"], expect: ["box.touchesBegan"] }],
        lesson: [{ ask: "[Who](x)?", script: "go", answer: "The box.", code: "```", rule: "hit.order" }] }
      """, to: "mine.json5")
    _ = try await touchlab("lessons", file, "--export", scratch.path + "/out", "--worksheet", in: scratch)
    let (questions, answers) = (scratch.read("out/worksheet.md"), scratch.read("out/answers.md"))
    #expect(questions.contains(#"\<b\>Mine"#) && questions.contains(#"\[Who\](x)?"#))
    #expect(questions.contains("````swift\n```\n````") && !questions.contains("The box."))
    #expect(answers.contains("The box. *(hit.order, measured)*") && answers.contains("box.touchesBegan(1)"))
    #expect(SceneFile.exists(scratch.path + "/out/1-1.png") && SceneFile.exists(scratch.path + "/out/1-1-answer.png"))
  }

  @Test func theExportOfTheWholeCourseHasEveryPictureThatItLinks() throws {
    let handout = try Handout(course, language: .zh, isWorksheet: true)
    let links = handout.pages.flatMap(\.lines).filter { $0.hasPrefix("![") }.compactMap {
      $0.dropLast().split(separator: "(").last
    }
    #expect(links.map(String.init).sorted() == handout.pictures.map(\.file).sorted())
    // The phone and the exhibit, for the question and for the answer.
    #expect(Set(links).count == 4 * course.lessons.map(\.scene.lesson.count).reduce(0, +))
  }

  /// Adds text that is cut short or too small, the phone's included.
  private func faults(in driver: Driver) -> [String] {
    let picture = driver.picture
    var faults = picture.faults + picture.cutText() + picture.smallText
    if let now = driver.screens.presenter, now.slide.page == .answer, !now.showsContents, now.interlude == nil,
      now.slide.exhibit == .calls
    {
      let shown = driver.texts.joined().filter { $0 != " " }
      faults += now.slide.played.lines.map { $0.text(in: now.preferences.language) }.filter {
        !shown.contains($0.filter { $0 != " " })
      }.map { "no room for \($0)" }
    }
    return faults
  }
}
