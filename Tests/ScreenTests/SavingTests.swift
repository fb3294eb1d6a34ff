import Foundation
import TestSupport
import Testing
import TouchFiles
import TouchScenes

@testable import TouchWorkbench

@MainActor struct SavingTests {
  private let scratch: Scratch
  private let scene = """
    // Kept.
    {
      root: { subviews: [{ id: "go", class: "UIButton", frame: [60, 200, 270, 300] }] },
      scripts: [{ name: "session", steps: [{ tap: "go", reaches: "go" }] }],
    }

    """

  init() throws {
    scratch = try Scratch()
  }

  private var drafts: [String] {
    SceneFile.expand(UserFolders(environment: scratch.environment).draftFolder).filter(SceneFile.exists)
  }

  private func open(_ text: String? = nil, as name: String = "a.json5") throws -> Driver {
    try Driver(scratch.write(text ?? scene, to: name), scratch: scratch)
  }

  @Test(arguments: [("{ root: ", true), ("{ root: ", false), ("{ title: 'sound' }", false)])
  func saveAsksBeforeItReplacesAVersionThatWasNotLoaded(outside: String, isNoticed: Bool) throws {
    let driver = try open()
    try scratch.write(outside, to: "a.json5")
    if isNoticed { #expect(driver.screens.active.reloadIfChanged()) }
    try driver.tap(100, 300)
    try driver.click("Save", "Cancel", "Save as test")
    #expect(scratch.read("a.json5") == outside)
    try driver.click("Replace")
    #expect(scratch.read("a.json5").hasPrefix("// Kept."))
  }

  @Test func aDraftOutlastsAReloadAndItsRestoredTextDoesNotSilentlyWin() throws {
    let driver = try open()
    try driver.click("go", "isHidden")
    try scratch.write("{ title: 'outside' }", to: "a.json5")
    #expect(driver.screens.active.reloadIfChanged() && drafts.count == 1)
    let next = try Driver("welcome", scratch: scratch)
    try next.click("Restore", "Save")
    #expect(scratch.read("a.json5") == "{ title: 'outside' }" && drafts.count == 1)
    try next.click("Replace")
    #expect(scratch.read("a.json5").contains("isHidden: true") && drafts == [])
  }

  @Test func aRecordingReplacesOnlyItsOwnEarlierPart() throws {
    let driver = try open()
    for _ in 0..<2 {
      try driver.tap(100, 300)
      try driver.click("Save")
    }
    try driver.click("Menu", "Restart the scene")
    try driver.tap(10, 10)
    try driver.click("Save")
    let scripts = try Scene(text: scratch.read("a.json5")).scripts
    #expect(scripts.map(\.name) == ["session", "session 2", "session 3"] && scripts[0].steps.count == 1)
  }

  @Test func aSavedSessionRenamesTheScriptThatHadItsName() throws {
    let scene = try Scene(text: scene.replacing("scripts:", with: "lesson: [{ script: 'session' }], scripts:"))
      .withSession([])
    #expect(scene.scripts.map(\.name) == ["session 2", "session"] && scene.lesson[0].script?.name == "session 2")
  }

  @Test func setValuesStayOutOfTheFileAndEditsGoIn() throws {
    var document = Document(try SceneFile.load(scratch.write(scene, to: "a.json5")), path: scratch.path + "/a.json5")
    try document.override(with: ["go.alpha=0.5", "root.recognizers=[{ class: 'UIPanGestureRecognizer' }]"])
    let driver = Driver(document)
    #expect(!driver.model.document.isEdited)
    try driver.click("go", "isHidden", "Save")
    #expect(scratch.read("a.json5") == scene.replacing("300] }", with: "300], isHidden: true }"))
    #expect(driver.model.scene.written(.alpha, of: "go")?.number == 0.5)
  }

  @Test func aJSONFileStaysJSONWithItsLineEndsAndMode() throws {
    let driver = try open("{\r\n  \"root\": { \"subviews\": [{ \"id\": \"go\" }] }\r\n}\r\n", as: "a.json")
    chmod(scratch.path + "/a.json", 0o666)
    try driver.click("go", "isHidden")
    for _ in 0..<4 { try driver.tap(100, 300) }
    try driver.click("Save", "Save")
    let text = scratch.read("a.json")
    struct Saved: Decodable {
      let scripts: [Named]
      struct Named: Decodable { let name: String }
    }
    #expect(try JSONDecoder().decode(Saved.self, from: Data(text.utf8)).scripts.map(\.name) == ["session"])
    #expect(text.firstMatch(of: /,\s*[\]}]/) == nil && !text.contains("\n" as Character))
    #expect(
      try FileManager.default.attributesOfItem(atPath: scratch.path + "/a.json")[.posixPermissions] as? Int == 0o666)
  }

  @Test func anyJSON5BecomesPlainJSON() throws {
    let scene = try Scene(
      text: "{ // a\n  title: 'it\\'s', /* b */ screen: [0x100, +.5e3,], root: { 'text': \"null\", }, }")
    #expect(
      String(decoding: scene.bytes(forFile: "a.JSON"), as: UTF8.self)
        == "{\n  \"title\": \"it's\", \"screen\": [256, 500], \"root\": { \"text\": \"null\" } }")
  }

  @Test(arguments: ["{ theme: 'light', textsize: 2 }", "{ theme: 'light' "])
  func settingsThatCannotBeReadAreToldAndKept(text: String) throws {
    try UserFolders.write(text, to: UserFolders(environment: scratch.environment).settingsFile)
    let driver = try Driver("welcome", scratch: scratch)
    guard case .caution(let sentence) = driver.model.notice else { throw GaveUpWaiting(what: "a caution") }
    driver.send(.key(.character("n")))
    #expect(sentence.en.contains("settings.json5") && scratch.read("config/touchlab/settings.json5") == text)
  }

  @Test func undoingAReloadDoesNotSilentlyUndoTheOtherEditorsWork() throws {
    let driver = try open()
    try driver.click("go", "isHidden")
    try scratch.write("{ title: 'outside' }", to: "a.json5")
    #expect(driver.screens.active.reloadIfChanged())
    try driver.click("Undo", "Save")
    #expect(scratch.read("a.json5") == "{ title: 'outside' }")
    try driver.click("Replace")
    #expect(drafts == [])
  }

  @Test func savingKeepsRedoAndUndoKeepsASavedScript() throws {
    let driver = try open()
    try driver.tap(100, 300)
    try driver.click("go", "isHidden", "Undo", "Save", "Redo", "alpha")
    driver.send(.text("0.7"), .key(.character("s"), .control))
    #expect(["isHidden: true", "alpha: 0.7", "session 2"].allSatisfy(scratch.read("a.json5").contains))
  }
}
