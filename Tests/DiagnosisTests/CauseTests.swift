import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct CauseTests {
  private static nonisolated let button =
    "id: 'go', class: 'UIButton', frame: [20, 10, 200, 50], actions: [{ action: 'a' }]"

  @Test(arguments: [
    (
      "{ \(button), recognizers: [{ id: 'own', class: 'UITapGestureRecognizer' }] }", "own", Rule.deliverCancel,
      "own.cancelsTouchesInView=false"
    ),
    (
      "{ id: 'flat', frame: [0, 600, 390, 0], subviews: [{ \(button) }] }", "flat", .hitParent,
      "flat.frame=[0, 600, 390, 60]"
    ),
    ("{ \(button), zPosition: 1 }, { id: 'map', frame: [0, 0, 390, 400] }", "map", .hitZPosition, ""),
    (
      "{ id: 'go', class: 'UITableView', frame: [0, 0, 390, 88], rows: 2, allowsSelection: false }", "go",
      .listAllowsSelection, "go.allowsSelection=true"
    ),
  ])
  func theCauseIsNamed(views: String, object: String, rule: Rule, fix: String) throws {
    let player = Player(try Scene(text: "{ root: { subviews: [\(views)] } }"))
    let blocker = try #require(Why(view: "go", Trial.Setting(player))?.blockers.first)
    #expect(blocker.object.name == object && blocker.rule == rule)
    if !fix.isEmpty { #expect(blocker.fix?.assignments.map(\.text) == [fix]) }
  }

  @Test func aPrototypeCellOfAListThatSelectsNothingIsBlocked() throws {
    let text = """
      <document><objects><tableView allowsSelection="NO" id="t"><rect key="frame" width="375" height="667"/><prototypes>
      <tableViewCell id="c"><rect key="frame" width="375" height="60"/></tableViewCell></prototypes></tableView></objects></document>
      """
    let player = Player(try SceneFile.scene(from: SourceText(name: "a.xib", text: text)))
    #expect(Why(view: "tableViewCell1", Trial.Setting(player))?.blockers.map(\.rule) == [.listAllowsSelection])
  }

  @Test(arguments: ["pan", "delay", "hold"])
  func anIDChangesNoFinding(id: String) throws {
    let scene = try Scene(
      text: """
        { root: { subviews: [{ id: 'list', class: 'UITableView', frame: [0, 0, 390, 400], rows: 1, rowHeight: 80, cell: {
          recognizers: [{ id: '\(id)', class: 'UILongPressGestureRecognizer', minimumPressDuration: 0 }],
          subviews: [{ \(Self.button) }] } }] } }
        """)
    #expect(Audit(scene).findings.map(\.object) == ["list/0/go"])
  }

  @Test(arguments: [("{ wait: 1 }", 0), ("{ hit: [1, 1] }", 0), ("{ set: 'box.isHidden', to: true }", 1)])
  func aTapThatWaitsForAnotherRecognizerIsJudgedOnceItHasSettled(between: String, failures: Int) throws {
    let scene = try Scene(
      text: """
        { root: { subviews: [{ id: 'box', frame: [0, 0, 99, 99], recognizers: [
            { id: 'two', class: 'UITapGestureRecognizer', numberOfTapsRequired: 2 },
            { class: 'UITapGestureRecognizer', requireToFail: 'two' }] }] },
          scripts: [{ steps: [{ tap: 'box', reaches: 'box' }, \(between), { wait: 1 }, { tap: 'box', reaches: 'box' }] }] }
        """)
    let check = try ScriptCheck(scene.scripts[0], of: scene)
    #expect(check.checkCount == 2 && check.failures.count == failures)
  }
}
