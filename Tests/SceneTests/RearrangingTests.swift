import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchScenes

@MainActor struct RearrangingTests {
  private let text = """
    { root: { subviews: [
      { id: "card", frame: [10, 10, 200, 200], subviews: [
        { id: "stop", frame: [0, 0, 50, 50], overrides: { touches: "stop" },  // on purpose
          recognizers: [
            { id: "one", class: "UITapGestureRecognizer", requireToFail: ["two"] },
            { id: "two", class: "UITapGestureRecognizer", numberOfTapsRequired: 2 }] },
      ] },
      { id: "bar", frame: [0, 300, 200, 50] },
    ] } }
    """

  @Test func renamingEveryObjectOfEveryLessonKeepsItsScriptsPassing() throws {
    for lesson in Course.builtIn.lessons where lesson.scene.animations.isEmpty {
      let scene = lesson.scene
      let ids = scene.objects.indices.filter { scene.canRemove($0) && scene.objects[$0].json?["id"] != nil }
      let renamed = try scene.renaming(Dictionary(uniqueKeysWithValues: ids.map { ($0, scene.objects[$0].id + "X") }))
      for script in renamed.scripts {
        #expect(try ScriptCheck(script, of: renamed).failures.isEmpty, "\(lesson.name): \(script.name)")
      }
    }
  }

  @Test func aValueThatIsSpeltLikeTheIDStaysAsItIs() throws {
    let scene = try Scene(text: text)
    let renamed = try scene.renaming([scene.index(of: "stop"): "halt"]).source.text
    #expect(renamed == text.replacing(#"id: "stop""#, with: #"id: "halt""#))
    #expect(throws: SceneError.self) { try scene.renaming([scene.index(of: "stop"): "bar"]) }
  }

  @Test func aCopysPartsReferToEachOther() throws {
    let scene = try Scene(text: text)
    let (edited, id) = try #require(try scene.duplicating(scene.index(of: "stop")))
    #expect(id == "stop2" && edited.written(.requireToFail, of: "one2")?.text == #"["two2"]"#)
    #expect(edited.written(.requireToFail, of: "one")?.text == #"["two"]"#)
  }

  @Test func aMovedViewKeepsItsCommentsAndCannotGoIntoItself() throws {
    let scene = try Scene(text: text)
    let moved = try #require(
      try scene.moving(scene.index(of: "stop"), toList: ["subviews"], of: scene.index(of: "bar")))
    #expect(try moved.objects[moved.index(of: "stop")].parent == moved.index(of: "bar"))
    #expect(moved.source.text.contains("// on purpose"))
    #expect(try scene.moving(scene.index(of: "card"), toList: ["subviews"], of: scene.index(of: "stop")) == nil)
  }
}
