import TestSupport
import Testing
import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A target of some kind at the end of a line of ancestors, which works until it is broken.
private struct BreakableScene {
  let dice: Dice
  let ancestors: [String]
  let kind: String
  var view: String { kind == "row" ? "target/1" : "target" }

  init(seed: Int) {
    let dice = Dice(seed: seed)
    self.dice = dice
    ancestors = (0..<dice.number(1...3)).map { "level\($0)" }
    kind = dice.pick(["button", "control", "view", "tap", "row"])
  }

  func working() throws -> Scene {
    let keys = [
      "button": "class: 'UIButton', actions: [{ action: 'act' }]",
      "control": "class: 'UIControl', actions: [{ action: 'act' }]", "view": "",
      "tap": "recognizers: [{ id: 'own', class: 'UITapGestureRecognizer' }]",
      "row": "class: 'UITableView', rows: 3, rowHeight: 20",
    ]
    let target =
      "{ id: 'target', frame: [\(dice.number(60...90)), \(dice.number(60...90)), 80, 60], \(keys[kind] ?? "") }"
    let tree = ancestors.reversed().reduce(target) {
      "{ id: '\($1)', frame: [\(dice.number(5...20)), \(dice.number(5...60)), 300, 400], subviews: [\($0)] }"
    }
    return try Scene(text: "{ root: { subviews: [\(tree)] } }")
  }

  /// - Parameter number: Keeps the ids of several breakages apart.
  func broken(_ scene: Scene, number: Int) throws -> Scene {
    let (ancestor, anyone) = (dice.pick(ancestors), dice.pick(ancestors + ["target"]))
    let add = { (text: String, key: String, owner: String?) in
      try scene.adding(JSON(typed: text), toList: [key], of: owner.flatMap { scene.referent(of: $0)?.index })
    }
    switch dice.number(0...11) {
    case 0: return try scene.setting("\(anyone).isHidden=true")
    case 1: return try scene.setting("\(anyone).isUserInteractionEnabled=false")
    case 2: return try scene.setting("\(anyone).alpha=\(dice.pick([0, 0.005, 0.01]))")
    case 3: return try scene.setting("\(ancestor).frame=[10, 10, 30, 30]")
    case 4:
      return try add(
        "{ id: 'cover\(number)', frame: [0, 0, 390, 844], subviews: [\(dice.pick(["", "{ frame: [0, 0, 390, 844] }"]))] }",
        "subviews", ancestor)
    case 5: return try add("{ id: 'window\(number)' }", "windows", nil)
    case 6:
      return try scene.setting(
        "\(ancestor).overrides.\(dice.pick(["hitTest=self", "hitTest=nil", "hitTest=unchecked", "pointInside=false"]))")
    case 7:
      return try add(
        "{ id: 'fade\(number)', view: '\(anyone)', to: { transform: { scale: 1.01 } } }", "animations", nil)
    case 8 where kind != "button":
      return try add(
        "{ id: 'thief\(number)', class: 'UITapGestureRecognizer' }", "recognizers", kind == "tap" ? "target" : ancestor)
    default:
      let own = [
        "button": [
          "target.isEnabled=false", "target.overrides.touches=stop", "target.actions=[{ action: 'act', target: null }]",
          "target.actions=[]",
        ],
        "control": [
          "target.isEnabled=false", "target.overrides.beginTracking=false", "target.overrides.touchesEnded=stop",
        ],
        "view": ["target.overrides.pointInside=false", "target.overrides.hitTest=passThrough"],
        "tap": [
          "own.isEnabled=false", "own.delegate.shouldBegin=false", "own.delegate.shouldReceiveTouch=false",
          "target.overrides.gestureRecognizerShouldBegin=false",
        ],
        "row": ["target.overrides.touches=stop", "target.overrides.touchesShouldBegin=false"],
      ]
      return try scene.setting(dice.pick(own[kind] ?? []))
    }
  }
}

@MainActor struct BrokenSceneTests {
  @Test func whyFindsTheBlockersAndItsFixesMakeTheTapArrive() throws {
    var brokenCount = 0
    let seeds = Dice.seeds(usually: 300)
    for seed in seeds {
      let breakable = BreakableScene(seed: seed)
      let blockers = { (scene: Scene) in Why(view: ObjectID(breakable.view), Trial.Setting(Player(scene)))?.blockers
      }
      var scene = try breakable.working()
      try #require(blockers(scene)?.isEmpty == true && Audit(scene).findings.isEmpty, "Seed \(seed)")
      for number in 1...breakable.dice.number(1...3) { scene = try breakable.broken(scene, number: number) }
      let (broken, found) = (scene.source.text, try #require(blockers(scene)))
      brokenCount += found.isEmpty ? 0 : 1
      for blocker in found {
        scene = try #require(blocker.fix, "Seed \(seed), \(blocker.sentence.en) \(broken)").applied(to: scene)
      }

      // Judged by the trace itself, and not by asking why again.
      let player = Player(scene)
      let calls = player.tapAndSettle(at: try player.point(of: .view(breakable.view)))
      let arrivals = [
        "button": "application.sendAction", "control": "controller.act", "view": "target.touchesEnded",
        "tap": "*.action", "row": "target.didSelect",
      ]
      try #require(!calls.lines(arrivals[breakable.kind] ?? "").isEmpty, "Seed \(seed): \(broken)")
    }
    #expect(brokenCount > seeds.count * 8 / 10)
  }

  @Test func aFixThatWouldCostAnotherViewItsTapIsPassedOverOrSaysSo() throws {
    let text = """
      { root: { subviews: [{ id: 'under', class: 'UIButton', frame: [0, 0, 100, 100], actions: [{ action: 'a' }] },
        { id: 'sheet', frame: [0, 0, 390, 400], subviews: [{ id: 'over', class: 'UIButton', frame: [200, 200, 100, 100], actions: [{ action: 'b' }] }] }] } }
      """
    let fix = { (scene: Scene) in Why(view: "under", Trial.Setting(Player(scene)))?.blockers.first?.fix }
    #expect(fix(try Scene(text: text))?.swift == "view.bringSubviewToFront(under)")
    let clear = try Scene(text: text).setting("sheet.backgroundColor=clear")
    #expect(fix(clear)?.assignments.map(\.text) == [#"sheet.overrides.hitTest="passThrough""#])
    #expect(fix(try Scene(text: text).setting("over.frame=[0, 0, 100, 100]"))?.takesTapFrom == ["over"])
  }

  @Test(arguments: ["welcome", "gestures", "inbox"]) func auditFindsOnlyWhatABuiltInSceneBreaksOnPurpose(name: String)
    throws
  {
    #expect(Audit(try SceneFile.load(name)).findings.map(\.object).filter { $0 != "runner" } == [])
  }
}
