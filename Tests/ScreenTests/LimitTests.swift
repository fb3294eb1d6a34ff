import Foundation
import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace
import TouchWorkbench

/// These run on the test's own thread, and so on its stack.
@MainActor struct LimitTests {
  private func nested(_ levels: Int, keys: String = "") -> String {
    let opening = (0..<levels).map { "{ id: 'v\($0)', frame: [0, 0, 300, 300], \(keys) subviews: [" }.joined()
    return "root: { subviews: [\(opening)\(String(repeating: "] }", count: levels)), { id: 'spare' }] }"
  }

  /// The first fault of reading the scene and playing its steps.
  private func fault(_ keys: String, steps: String = "") -> Fault? {
    do {
      let scene = try Scene(text: "{ \(keys), scripts: [{ steps: [\(steps)] }] }")
      try Player(scene).play(scene.scripts[0].steps)
      return nil
    } catch {
      return error.problems.first?.fault
    }
  }

  @Test func theDeepestSceneIsTappedExplainedWrittenAndDrawn() throws {
    let scene = try Scene(text: "{ \(nested(Limits.levels, keys: "controller: {},")) }")
    let player = Player(scene)
    #expect(player.tapAndSettle(at: CGPoint(x: 9, y: 9)).lines("*.touchesEnded").count == 2 * Limits.levels + 6)
    let hidden = Player(try scene.setting("v500.isHidden=true"), recording: .nothing)
    #expect(Why(view: "v999", Trial.Setting(hidden))?.blockers.map(\.object) == ["v500"])
    #expect(try Scene(text: scene.json.formatted()).json.matches(scene.json))
    let driver = Driver(Document(scene))
    try driver.tap(9, 9)
    driver.paint()
    #expect(driver.headline?.hasPrefix("v999") == true)
  }

  @Test func theDeepestDumpIsImported() throws {
    let lines = (0..<Limits.levels).map { String(repeating: "|", count: $0) + "<UIView: 0x1; frame = (0 0; 9 9)>" }
    let scene = try SceneFile.scene(from: SourceText(name: "dump", text: lines.joined(separator: "\n")))
    let player = Player(scene)
    #expect(player.world.hitTest(at: .zero)?.view.lineage.count == Limits.levels + 2 && player.now == .zero)
  }

  @Test func aStoryboardThatIsTooDeepIsRefused() {
    let text =
      "<document>" + String(repeating: "<view><subviews>", count: 20_000)
      + String(repeating: "</subviews></view>", count: 20_000) + "</document>"
    let error = #expect(throws: SceneError.self) { try SceneFile.scene(from: SourceText(name: "deep.xib", text: text)) }
    #expect(error?.problems.map(\.fault) == [.tooMany(.levels)])
  }

  @Test func whatIsOverALimitIsRefusedInTheFileOrAtTheStep() {
    let list = "class: 'UITableView', frame: [0, 0, 300, 800], rows: 1000000"
    let taps = String(repeating: "{ class: 'UITapGestureRecognizer' },", count: Limits.recognizers + 1)
    #expect(fault("root: { recognizers: [\(taps)] }", steps: "{ tap: [1, 1] }") == .tooMany(.recognizers))
    #expect(fault("root: { subviews: [\(String(repeating: "0,", count: Limits.views + 1))] }") == .tooMany(.views))
    #expect(fault(nested(Limits.levels + 1)) == .tooMany(.levels))
    #expect(fault(nested(Limits.levels), steps: "{ call: 'v999.addSubview', with: 'spare' }") == .tooMany(.levels))
    #expect(
      fault("root: { id: 'root', \(list) }", steps: "{ set: 'root.frame', to: [0, 0, 300, 1e9] }")
        == .tooMany(.visibleCells))
    #expect(
      fault("root: { \(list), rowHeight: 1, cell: { subviews: [{ \(list), rowHeight: 1 }] } }") == .tooMany(.views))
    #expect(fault("root: {}", steps: "{ tap: [1, 1], count: 500001, hold: 0, gap: 0 }") == .tooMany(.events))
    #expect(
      fault("root: { \(list) }", steps: "{ set: 'root.contentOffset', to: [0, 43999200] }, { hit: 'root/999999' }")
        == nil)
  }

  @Test(arguments: [(length: 5000, sends: 1), (length: 60, sends: 2)])
  func actionsThatFanOutWithoutRepeatingAreStopped(length: Int, sends: Int) {
    let buttons = (0..<length).map { index in
      let send = "{ call: 'b\(index + 1).sendActions', with: 'touchUpInside' },"
      return
        "{ id: 'b\(index)', class: 'UIButton', actions: [{ action: 'a\(index)', do: [\(String(repeating: send, count: sends))] }] },"
    }
    let root = "root: { subviews: [\(buttons.joined()) { id: 'b\(length)', class: 'UIButton' }] }"
    #expect(fault(root, steps: "{ call: 'b0.sendActions', with: 'touchUpInside' }") == .endlessLoop)
  }

  @Test(arguments: [3, 5000]) func aChainThatLoopsIsNamedAndOneThatGoesOnIsStopped(length: Int) throws {
    let views = (0..<length).map {
      "{ id: 'v\($0)', frame: [0, 0, \($0 == 0 ? 9 : 0), 9], overrides: { next: 'v\(($0 + 1) % length)' } },"
    }
    let player = Player(try Scene(text: "{ root: { subviews: [\(views.joined())] } }"))
    let last = player.tapAndSettle(at: .zero).last { $0.member == .touchesBegan }
    #expect(last?.reason == .touch(length == 3 ? .chainCycle(["v0", "v1", "v2"]) : .chainTooLong))
  }
}
