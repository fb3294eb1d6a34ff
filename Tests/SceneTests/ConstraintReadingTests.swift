import Foundation
import TestSupport
import Testing
import TouchCatalog
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes

@MainActor struct ConstraintReadingTests {
  private func scene(_ constraint: String) throws(SceneError) -> Scene {
    try Scene(text: "{ root: { subviews: [{ id: 'a', constraints: ['\(constraint)'] }, { id: '2nd-b' }] } }")
  }

  private func frame(_ id: String, in scene: Scene) -> [Double]? {
    let player = Player(scene)
    return player.live.object(id)?.view?.frame.json.elements?.compactMap(\.number)
  }

  @Test(arguments: [
    ("a.width==root.width/2-8@750", "a.width = 0.5 * root.width - 8 @750"),
    (" gap : a.top ≥ 2nd-b.bottom + -4", "gap: a.top >= 2nd-b.bottom - 4"),
    ("a.height <= root.safeArea.height * 2", "a.height <= 2 * root.safeArea.height"), ("a.width = 44", "a.width = 44"),
  ])
  func aConstraintReadsAsItWasMeant(written: String, plain: String) throws {
    #expect(try scene(written).initial(.constraints, of: "a")?.value.constraints.map(\.text) == [plain])
  }

  @Test(arguments: [
    ("a.top = 20", Fault.badPairing("a.top = 20")), ("a.top = root.left", .badPairing("a.top = root.left")),
    ("a.top > root.top", .badConstraint("a.top > root.top")), ("a.width = 5 pt", .badConstraint("a.width = 5 pt")),
    ("a.width = root.width / 0", .badConstraint("a.width = root.width / 0")),
    ("a.width = 5 @1001", .outOfRange(1001, least: 1, most: 1000)),
    ("a.top = rot.top", .unknownID("rot", suggestion: "root")), ("a: a.width = 5", .repeatedID("a")),
  ])
  func aBadConstraintIsRefusedWithItsReason(text: String, fault: Fault) {
    #expect(#expect(throws: SceneError.self) { try scene(text) }?.problems.map(\.fault).first == fault)
  }

  @Test func editsKeepConstraintsInStep() throws {
    let start = try scene("gap: a.top = 2nd-b.bottom")
    let renamed = try start.renaming([start.index(of: "2nd-b"): "b"])
    #expect(renamed.written(.constraints, of: "a")?.text == #"["gap: a.top = b.bottom"]"#)
    #expect(
      try renamed.duplicating(renamed.index(of: "a"))?.scene.written(.constraints, of: "a2")?.text
        == #"["gap2: a2.top = b.bottom"]"#)
    #expect(try renamed.removing(renamed.index(of: "b")).written(.constraints, of: "a")?.text == "[]")
  }

  @Test func aStoryboardKeepsItsStackSizeClassesMasksAndCells() throws {
    let imported = try SceneFile.load(Project.root + "/Tests/Samples/Adaptive.storyboard")
    let scene = try Scene(text: imported.source.text)
    #expect(frame("second", in: scene) == [0, 40, 335, 30])
    let turned = try scene.setting("device=iPhone 13 landscape")
    #expect(frame("row", in: turned) == [67, 10, 710, 30])
    #expect(frame("second", in: turned) == [360, 0, 350, 30])
    #expect(frame("corner", in: turned) == [804, 350, 30, 30])
    let player = Player(turned)
    try player.play([Step(.tap(.view("lastCell")))])
    #expect(player.calls.contains { $0.line.hasPrefix("list.didSelect(1)") })
    #expect(frame("lastCell", in: turned) == [0, 44, 844, 60])
  }
}
