import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchExhibits
import TouchTrace

@testable import TouchWorkbench

@MainActor struct WhatIfTests {
  private let scene =
    "{ root: { subviews: [\n  // Kept.\n  { id: 'box', frame: [100, 100, 100, 100] },\n  { id: 'ghost', frame: [100, 100, 50, 50], isHidden: true },\n] } }\n"

  @Test func aRowThatWillNotSelectIsMendedAndSavedAsATest() async throws {
    let (driver, scratch) = (try Driver("inbox"), try Scratch())
    try driver.click("root", "Add", "UITapGestureRecognizer")
    try driver.tap(100, 280, hold: 0.3)
    #expect(driver.headline == "list/2 was not selected: tap took the touch.")
    try driver.click("Go to the call")
    #expect(
      driver.session.selectedCall.map { driver.session.player.calls[$0].line } == "list/2/content.touchesCancelled(1)")

    try driver.click("cancelsTouchesInView")
    driver.wait(1)
    #expect(driver.headline == "Item 2 of list was selected.")
    let marked = { (mark: CallRow.Mark) in driver.model.calls.rows.filter { $0.mark == mark }.map(\.call.line) }
    #expect(marked(.added).contains("list.didSelect(2)"))
    #expect(marked(.removed).contains("list.touchesCancelled(1)"))

    try driver.click("Save as test")
    driver.send(.text(scratch.path + "/mended"), .key(.enter))
    #expect(try await touchlab("test", "mended.json5", in: scratch).status == 0)
    #expect(
      try await touchlab("test", "mended.json5", "--set", "tap.cancelsTouchesInView=true", in: scratch).output.contains(
        "- list.didSelect(2)"))
  }

  @Test func aFixIsOneClickAndAnImportIsNeverSavedOver() throws {
    let driver = try Driver(Project.root + "/Tests/Samples/Checkout.storyboard")
    try driver.click("payButton")
    #expect(driver.verdictPanel?.advice?.why?.blockers.map(\.object) == ["stackView1"])
    try driver.click(#require(driver.widgets.hotspots.first { $0.label.hasPrefix("Try") }).label)
    #expect(driver.verdictPanel?.advice?.why?.headline.en.hasPrefix("Nothing in this file blocks") == true)
    #expect(driver.model.document.savePath == nil)
  }

  @Test func inspectingSelectsWhatCannotBeHitThenWhatIsBehind() throws {
    let scratch = try Scratch()
    let driver = try Driver(scratch.write(scene, to: "a.json5"))
    try driver.click("Inspect")
    for expected in ["ghost", "box", "root"] {
      try driver.tap(120, 120)
      #expect(driver.model.selection?.name == expected)
    }
  }

  @Test func aViewIsMovedResizedAndPutBack() throws {
    let scratch = try Scratch()
    let driver = try Driver(scratch.write(scene, to: "a.json5"))
    let frame = { driver.model.scene.written(.frame, of: "box")?.text }
    try driver.click("Inspect")
    driver.drag(from: try driver.pixel(180, 180), to: try driver.pixel(200, 230))
    #expect(frame() == "[120, 150, 100, 100]")
    driver.drag(from: try driver.pixel(220, 250), to: try driver.pixel(260, 260))
    #expect(frame() == "[120, 150, 140, 110]")
    try driver.click("Undo", "Undo", "Redo", "Save")
    #expect(scratch.read("a.json5") == scene.replacing("100, 100, 100, 100", with: "120, 150, 100, 100"))
  }

  @Test func aRefusedValueStaysInItsField() throws {
    let driver = try Driver("welcome")
    try driver.click("inner", "alpha")
    driver.send(.text("25"), .key(.enter))
    #expect(driver.widgets.editing?.editor.text == "25")
    #expect(!driver.model.document.isEdited)
    driver.send(
      .key(.home), .paste("0."), .key(.end), .key(.left, .shift), .key(.character("x"), .control), .key(.enter))
    #expect(driver.model.scene.written(.alpha, of: "inner")?.number == 0.2)
    #expect(driver.screens.requests == [.copy("5")])
  }

  @Test func everythingInTheAddMenuCanBeAddedAndDeleted() throws {
    let driver = try Driver("inbox")
    let classes = Catalog.subviews + Catalog.recognizers + [.controller, .window, .animation]
    for owner in ["heading", "list/1/like"] {
      for addition in classes.map(SceneEditor.Addition.object) + [.inputView] {
        let before = driver.model.scene.objects.count
        driver.model.select(ObjectID(owner))
        driver.model.editor.add(addition)
        #expect(driver.model.scene.objects.count == before + 1, "\(addition) to \(owner)")
        driver.model.editor.deleteSelection()
        #expect(driver.model.scene.objects.count == before, "\(addition) from \(owner)")
      }
    }
  }

  @Test func aFileThatChangesReloadsAndOneThatBreaksLeavesTheScene() throws {
    let scratch = try Scratch()
    let driver = try Driver(scratch.write(scene, to: "a.json5"))
    try driver.tap(120, 120)
    try scratch.write(scene.replacing("true", with: "false"), to: "a.json5")
    #expect(driver.screens.active.reloadIfChanged())
    driver.wait(1)
    #expect(driver.session.digest.summary.hitView == "ghost")
    try scratch.write("{ root: ", to: "a.json5")
    #expect(driver.screens.active.reloadIfChanged())
    guard case .badScene = driver.model.notice else { throw GaveUpWaiting(what: "an error notice") }
    #expect(driver.model.scene.ids.contains("ghost"))
  }

  @Test func unsavedWorkAndSettingsComeBack() throws {
    let scratch = try Scratch()
    try Driver("welcome", scratch: scratch).click("inner", "isHidden", "Menu", "Light theme")
    let next = try Driver("inbox", scratch: scratch)
    #expect(next.screens.preferences.settings.theme == .light)
    try next.click("Restore")
    #expect(next.model.scene.written(.isHidden, of: "inner")?.bool == true)
  }

  @Test func aSceneCanBePastedDroppedOrChosen() throws {
    let (driver, scratch) = (try Driver("welcome"), try Scratch())
    driver.send(.paste(scene))
    #expect(driver.model.scene.ids.contains("ghost"))
    driver.send(.dropFile(try scratch.write("{ title: 'dropped' }", to: "a.json5")))
    #expect(driver.model.scene.title?.en == "dropped")
    try scratch.write("{ title: 'chosen' }", to: "b.json5")
    try driver.click("Open", "b.json5")
    #expect(driver.model.scene.title?.en == "chosen")
  }
}
