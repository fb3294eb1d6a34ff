import TouchCatalog
import TouchTrace

/// The control had the touch, and did not track it, lost it at the lift, or has no action that anyone handles.
enum ControlDeclined: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    let (view, gesture) = (recording.view, recording.gesture)
    if let refusal = gesture[.beginTracking], refusal.call.output == .flag(false) {
      let sentence = Phrase(en: "\(view) answers false to beginTracking.", zh: "\(view) 的 beginTracking 返回了 false。")
      return cause(
        view, refusal.reason?.rule ?? .controlRefuse, because: refusal.reason, sentence, variant: "tracking",
        inMethodBody: true
      ) {
        [$0.set(.overrideBeginTracking, .null)]
      }
    }
    if let reason = gesture[.touchUpOutside]?.reason { return cause(view, because: reason) }
    guard let lost = gesture.unhandledAction, let reason = lost.reason else { return nil }
    let action = lost.call.input.text
    let sentence = Phrase(en: "\(view) sends \(action), and nobody handles it.", zh: "\(view) 发送了 \(action)，但没有对象处理。")
    return cause(
      view, because: reason, sentence.then(reason.sentence), variant: "unhandled " + action, inMethodBody: true
    ) {
      [nameTarget(of: action, $0), $0.set(.overrideSendAction, .null)]
    }
  }

  /// For a button that gets its tap, to no effect.
  static func noAction(_ view: ObjectID) -> Cause {
    let sentence = Phrase(
      en: "\(view) gets the touch, but has no action for a tap.", zh: "\(view) 收到了触摸，但没有对应点按的 action。")
    return cause(view, .actionRoute, sentence, variant: "none", inMethodBody: true) { fixes in
      let actions = fixes.read(.actions).elements ?? []
      let name = actions.first?["action"]?.string ?? "tapped"
      let swift =
        "\(view.variable).addTarget(self, action: #selector(\(SwiftSpelling.name(name))), for: .touchUpInside)"
      return [fixes.set(.actions, .array(actions + [.object([("action", .string(name))])]), swift: swift)]
    }
  }

  private static func nameTarget(of action: String, _ fixes: RemedyMaker) -> Remedy {
    let handler =
      fixes.scene.objects.first { $0.template == nil && $0[.implements]?.names.contains(action) == true }?.id
      ?? fixes.scene.controllerID(near: fixes.scene.referent(of: fixes.culprit.path)?.index)
    let old = fixes.read(.actions).elements ?? []
    let actions = old.map { entry in
      entry["action"]?.string == action
        ? .object((entry.entries ?? []).map { ($0.key, $0.key == "target" ? .string(handler) : $0.value) }) : entry
    }
    let event = old.first { $0["action"]?.string == action }?["event"]?.string ?? "touchUpInside"
    let swift =
      "\(fixes.culprit.variable).addTarget(\(SwiftSpelling.name(handler)), action: #selector(\(SwiftSpelling.name(action))), for: .\(event))"
    return fixes.set(.actions, .array(actions), swift: swift)
  }
}

extension Cause {
  var isNoAction: Bool { kind == ControlDeclined.self && variant == "none" }
  var isUnhandledAction: Bool { kind == ControlDeclined.self && variant.hasPrefix("unhandled") }
}
