import TestSupport
import Testing
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

@MainActor struct VerdictTests {
  @Test(arguments: [
    ("moving-button", "plainButton", Verdict.Outcome.swallowed(view: "plainButton"), Rule.animateBlocked),
    ("moving-button", "allowedButton", .missed(view: "allowedButton", hit: "root"), .animateModel),
    ("moving-button", "overriddenButton", .liftedOutside(control: "overriddenButton"), .animateButton),
    (
      "moving-button", "animatorButton", .fired(control: "animatorButton", handlers: ["controller.animatorTapped"]),
      .animatorPresentation
    ),
    ("moving-button", "layerButton", .missed(view: "layerButton", hit: "root"), .layerAnimation),
    ("welcome", "buy", .fired(control: "buy", handlers: ["controller.buyTapped"]), .controlVeto),
    ("welcome", "inner", .delivered(view: "inner", upTo: "appDelegate"), .hitOrder),
    ("welcome", "heading", .delivered(view: "root", upTo: "appDelegate"), .hitDefaults),
    ("controls", "plainControl", .controlCancelled(control: "plainControl", by: "formTap"), .deliverCancel),
    ("controls", "nameField", .becameFirstResponder("nameField"), .firstTextField),
    ("inbox", "list/2", .selected(item: "2", list: "list"), .listSelect),
    ("gestures", "tapPad", .recognized(["singleTap"], hit: "tapPad", viewLostTouch: true), .gestureRequire),
    ("gestures", "holdPad", .recognizerFailed("longPress", hit: "holdPad"), .longPressLimits),
  ])
  func aTapGetsItsVerdict(scene: String, view: String, outcome: Verdict.Outcome, rule: Rule) throws {
    let player = Player(try SceneFile.load(scene))
    try player.advance(to: Ticks(seconds: 2))
    let verdict = player.verdict(on: player.tapAndSettle(at: try player.point(of: .view(view))))
    #expect(verdict?.outcome == outcome)
    #expect(verdict?.rule == rule)
  }

  @Test(arguments: [
    (["a.touchesMoved ..."], true), (["a.touchesMoved ...", "a.touchesMoved"], true),
    (["@0.1 a.touchesMoved(1) ..."], true),
    (["a.touchesMoved"], false), (["@0.2 a.touchesMoved ..."], false), (["a.touchesMoved(2) ..."], false), ([], false),
  ])
  func expectationsMatchRunsTimesAndArguments(lines: [String], passes: Bool) {
    let subject = Subject(id: "a", className: "UIView", kind: .responder)
    let calls = [0.1, 0.2, 0.3].map {
      Call(time: Ticks(seconds: $0), depth: 0, turn: 0, subject: subject, member: .touchesMoved, input: .fingers([1]))
    }
    #expect(
      (TraceComparison(expected: lines.compactMap { Expectation($0) }, actual: calls).firstDifference == nil) == passes)
  }

  @Test func swiftCodeKeepsUsersTextAsText() throws {
    let scene = try Scene(
      text:
        #"{ root: { subviews: [{ id: 'do it', class: 'UIButton', frame: [1, 2, 3, 4], text: '"\\(x)', overrides: { pointInside: true } }] } }"#
    )
    #expect(
      SwiftCode(for: "do it", in: scene).lines == [
        "class Do_itSubclass: UIButton {",
        "  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {", "    return true", "  }", "}",
        "",
        "let do_it = Do_itSubclass(frame: CGRect(x: 1, y: 2, width: 3, height: 4))",
        #"do_it.setTitle("\"\\(x)", for: .normal)"#, "root.addSubview(do_it)",
      ])
  }
}
