import TestSupport
import Testing
import TouchPlayback
import TouchScenes

struct EditingTests {
  private let text = """
    {
      root: {
        subviews: [
          // The first.
          { id: "a", alpha: 0.5 /* half */ },
          { id: "b" },
        ],
      },
      scripts: [{ name: "uses b", steps: [{ tap: "b" }] }],
    }
    """

  @Test func aChangeTouchesNothingElse() throws {
    let edited = try Scene(text: text).setting("a.alpha=1").setting("b.overrides.hitTest=passThrough")
    let expected = text.replacing("0.5", with: "1").replacing(
      #""b" },"#, with: #""b", overrides: { hitTest: "passThrough" } },"#)
    #expect(edited.source.text == expected)
  }

  @Test func removingAnObjectTakesWhatNamesIt() throws {
    let scene = try Scene(text: text)
    let edited = try scene.removing(try #require(scene.referent(of: "b")?.index))
    #expect(edited.scripts.isEmpty)
    #expect(edited.ids == Scene.builtInIDs + ["a"])
    #expect(edited.source.text.contains("// The first."))
  }

  @Test func swappingChangesTheOrder() throws {
    let scene = try Scene(text: text)
    let index = try #require(scene.referent(of: "a")?.index)
    #expect(try scene.swapping(index, withNeighbour: 1)?.ids.suffix(2) == ["b", "a"])
    #expect(try scene.swapping(index, withNeighbour: -1) == nil)
  }

  @MainActor @Test func oneItemOfAListCanBeSetAndKeepsItWhenScrolledAway() throws {
    let scene = try Scene(
      text:
        "{ root: { subviews: [{ id: 'list', class: 'UITableView', frame: [0, 0, 390, 440], rows: 900, cell: { subviews: [{ id: 'dot' }] } }] } }"
    )
    let player = Player(try scene.setting("list/500/dot.isHidden=true"))
    for row in 0..<900 { _ = player.live.object("list/\(row)") }
    #expect(["list/500/dot", "list/501/dot"].map { player.live.object($0)?.view?.isHidden } == [true, false])
  }

  @Test func aBadAssignmentIsBlamedOnTheFlag() throws {
    let error = #expect(throws: SceneError.self) { try Scene(text: text).setting("a.alhpa=1") }
    #expect(error?.message(in: .en) == #"--set a.alhpa=1: error: Unknown key "alhpa". Did you mean "alpha"?"#)
  }

  @MainActor
  @Test(arguments: [
    ("", true), ("{ call: 'slide.startAnimation' }", false),
  ])
  func aSetOfARunningAnimationIsTooLateUnlessItStartsAgain(next: String, isRefused: Bool) throws {
    let scene = try Scene(
      text: """
        { root: { subviews: [{ id: 'box' }] }, animations: [{ id: 'slide', view: 'box', to: { alpha: 0.5 } }],
          scripts: [{ steps: [{ set: 'slide.duration', to: 2 }, \(next)] }] }
        """)
    var faults: [Fault] = []
    do { try Player(scene).play(scene.scripts[0].steps) } catch { faults = error.problems.map(\.fault) }
    #expect(faults == (isRefused ? [.setTooLate(animation: "slide", key: "duration")] : []))
  }
}
