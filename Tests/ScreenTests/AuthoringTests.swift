import Foundation
import TestSupport
import Testing
import TouchCanvas
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchTrace

@testable import TouchWorkbench

@MainActor struct AuthoringTests {
  @Test func aTeacherMakesALessonWithMouseAndKeysAlone() async throws {
    let scratch = try Scratch()
    let driver = try Driver("welcome", scratch: scratch)
    let enter = { (text: String) in driver.send(.text(text), .key(.enter)) }
    try driver.click("New", "Blank", "Draw", "UIView")
    driver.drag(from: try driver.pixel(2, 490), to: try driver.pixel(318, 566))
    enter("tabBar")
    try driver.click("Draw", "UIButton")
    driver.drag(from: try driver.pixel(200, 530), to: try driver.pixel(120, 450))
    enter("post")
    try driver.tap(160, 466)
    try driver.click("Make this a slide")
    enter("Who gets a tap on the raised half?")
    enter("root: the point is outside the bar.")
    try driver.click("Title")
    enter("A raised tab button")
    try driver.click("Views", "tabBar", "Behave", "Override a method", "point(inside:with:)", "also where a subview is")
    try driver.tap(160, 466)
    try driver.click("Make this a slide")
    enter("And with the override?")
    try driver.click("Way down", "Done")

    driver.send(.key(.function(5)))
    var captions = Set<String>()
    for _ in 0..<30 {
      captions.insert(driver.picture.words(in: "caption"))
      driver.send(.key(.pageDown))
    }
    #expect(
      captions.contains { $0.contains("the point is outside the bar") }
        && captions.contains { $0.contains("post fired") })
    driver.send(.key(.escape), .key(.character("s"), .control))
    enter(scratch.path + "/raised")
    try driver.click("Menu", "Export", "Slides…")
    enter(scratch.path + "/raised")
    while driver.screens.active.isBusy { driver.wait(0) }

    let scene = try SceneFile.load(scratch.path + "/raised.json5")
    #expect(scene.title?.en == "A raised tab button" && scene.lesson.map(\.exhibit) == [.journey, .tree])
    #expect(scene.source.text == scene.tidied.source.text && scene.written(.overrides, of: "tabBar") == nil)
    #expect(
      scene.json["scripts"]?.elements?.map { $0["steps"]?.text } == [
        "[{ tap: [160, 466] }]",
        #"[{ set: "tabBar.overrides.pointInside", to: "includeSubviews" }, { tap: [160, 466] }]"#,
      ])
    #expect(try await touchlab("test", scratch.path + "/raised.json5", in: scratch).status == 0)
    let pdf = try await Shell(["pdftotext", scratch.path + "/raised.pdf", "-"], in: scratch).finished().output
    #expect(pdf.count { $0 == "\u{C}" } == 4 && pdf.contains("And with the override?"))

    while driver.model.document.canUndo { driver.send(.key(.character("z"), .control)) }
    #expect(driver.model.scene.objects.count == Scene.builtInIDs.count && driver.model.scene.lesson.isEmpty)
  }

  @Test func aRowDraggedOntoAnotherMovesTheViewThereAndLeavesItInPlace() throws {
    let driver = try Driver("welcome")
    try driver.click("New", "A page with a tab bar", "page")
    driver.send(.key(.character("d"), .control))
    driver.drag(from: try driver.place(of: "page2"), to: try driver.place(of: "tabBar"))
    let scene = driver.model.scene
    #expect(try scene.objects[scene.index(of: "page2")].parent == scene.index(of: "tabBar"))
    #expect(scene.written(.frame, of: "page2")?.text == "[20, -468, 320, 488]")
  }

  @Test func aNewRecognizerIsSwitchedOnOnlyForTheSlideThatItIsIn() throws {
    let driver = try Driver("welcome")
    try driver.click("New", "A list")
    try driver.tap(160, 200)
    try driver.click("Make this a slide", "Done", "Views", "root", "Add", "UITapGestureRecognizer")
    try driver.tap(160, 200)
    try driver.click("Make this a slide", "Done")
    let scene = driver.model.scene
    #expect(scene.passes(scene.scripts) && scene.written(.isEnabled, of: "tap")?.bool == false)
    try driver.click("Earlier")
    #expect(driver.model.scene.lesson.map(\.script?.name) == ["slide 2", "slide 1"])
    try driver.click("Delete")
    #expect(driver.model.scene.scripts.map(\.name) == ["slide 1"])
  }

  @Test func aSlideThatAnEditHasSpoiltSaysSoAndCanBeAccepted() throws {
    let driver = try Driver("welcome")
    try driver.click("New", "A card with a button")
    try driver.tap(160, 330)
    try driver.click("Make this a slide", "Done")
    driver.screens.workbench.set("button.isEnabled=false")
    driver.wait(0)
    #expect(driver.texts.contains("changed"))
    try driver.click("Accept what happens now")
    #expect(driver.model.scene.scripts[0].expect?.map(\.name) == ["card.touchesBegan", "card.touchesEnded"])
  }

  @Test func everyChoiceOfEveryBehaviourMenuMakesAValidScene() throws {
    func leaves(_ items: [Button]) -> [Button] { items.flatMap { $0.menu.map { leaves($0()) } ?? [$0] } }
    for (template, id) in [(7, "button"), (5, "open"), (5, "nav"), (3, "tap"), (4, "list"), (0, "controller")] {
      let driver = try Driver("welcome")
      driver.model.files.new(from: SceneTemplate.all[template])
      driver.model.select(ObjectID(id))
      for item in leaves(Behaviours(model: driver.model).menuItems) {
        driver.model.select(ObjectID(id))
        item.action?()
        #expect(driver.model.notice == nil, "\(id): \(item.title)")
        driver.model.editor.undo()
      }
    }
  }
}
