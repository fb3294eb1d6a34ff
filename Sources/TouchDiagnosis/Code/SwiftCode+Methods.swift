import Foundation
import TouchCatalog
import TouchKit

struct SwiftMethod {
  let head: String
  let body: [String]

  var lines: [String] { head.contains(" var ") && body.count == 1 ? ["\(head) { \(body[0]) }"] : body.braced(head) }
}

extension [String] {
  /// These lines as the body of a declaration or a closure.
  func braced(_ head: String, parameters: String = "", end: String = "}") -> [String] {
    [head + (head.hasSuffix("(") ? "{" : " {") + (parameters.isEmpty ? "" : " \(parameters) in")]
      + map { $0.isEmpty ? "" : "  " + $0 } + [end]
  }
}

/// The methods that a scene's `overrides` and `delegate` stand for.
extension SwiftCode {
  private static let eligibility = "guard isUserInteractionEnabled, !isHidden, alpha >= 0.01 else { return nil }"
  private static let subviewWalk = [
    "for subview in subviews.reversed() {",
    "  if let hit = subview.hitTest(convert(point, to: subview), with: event) { return hit }", "}",
  ]

  func override(_ setting: Setting) -> [SwiftMethod] {
    let value = setting.value
    let answer = { (terms: Condition.Terms) in value.condition?.statements(terms) ?? ["true"] }
    switch setting.property {
    case .overridePointInside:
      return method(
        "override func point(inside point: CGPoint, with event: UIEvent?) -> Bool", areaTest(value, as: "return "))
    case .overrideHitTest:
      return method("override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView?", hitTestBody(value))
    case .overrideNext: return method("override var next: UIResponder?", [value.name.map(SwiftSpelling.name) ?? "nil"])
    case .overrideCanBecomeFirstResponder:
      return method("override var canBecomeFirstResponder: Bool", answer(.init()))
    case .overrideGestureRecognizerShouldBegin:
      return method(
        "override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool",
        answer(.init(recognizer: "recognizer")))
    case .overrideBeginTracking:
      return method(
        "override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool", answer(.init(touch: "touch")))
    case .overrideTouchesShouldBegin:
      return method(
        "override func touchesShouldBegin(_ touches: Set<UITouch>, with event: UIEvent?, in view: UIView) -> Bool",
        answer(.init(touch: "touches.first!", view: "view")))
    case .overrideTouchesShouldCancel:
      return method(
        "override func touchesShouldCancel(in view: UIView) -> Bool",
        answer(.init(recognizer: "panGestureRecognizer", view: "view")))
    case .overrideSendAction:
      let call = value.actions.map {
        "super.sendAction(#selector(\(SwiftSpelling.name($0.action))), to: \($0.target.map(SwiftSpelling.name) ?? "nil"), for: event)"
      }
      return method("override func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?)", call)
    case .overrideRemoteControl:
      return eventMethod("remoteControlReceived", "with event: UIEvent?", "with: event", value)
    case .overrideMotion:
      return ["Began", "Ended", "Cancelled"].flatMap {
        eventMethod("motion" + $0, "_ motion: UIEvent.EventSubtype, with event: UIEvent?", "motion, with: event", value)
      }
    case .overridePresses:
      return ["Began", "Changed", "Ended", "Cancelled"].flatMap {
        eventMethod(
          "presses" + $0, "_ presses: Set<UIPress>, with event: UIPressesEvent?", "presses, with: event", value)
      }
    default:
      let phases: [Property] = [
        .overrideTouchesBegan, .overrideTouchesMoved, .overrideTouchesEnded, .overrideTouchesCancelled,
      ]
      let event = objectClass.isKind(of: .recognizer) ? "UIEvent" : "UIEvent?"
      return (setting.property == .overrideTouches ? phases.filter { object?[$0] == nil } : [setting.property]).flatMap
      {
        eventMethod($0.key, "_ touches: Set<UITouch>, with event: \(event)", "touches, with: event", value)
      }
    }
  }

  func delegateMethod(_ setting: Setting) -> [SwiftMethod] {
    let head = "func gestureRecognizer(_ recognizer: UIGestureRecognizer, "
    let answer = { (terms: Condition.Terms) in setting.value.condition?.statements(terms) ?? ["true"] }
    switch setting.property {
    case .delegateShouldBegin:
      return method(
        "func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool",
        answer(.init(recognizer: "recognizer")))
    case .delegateShouldReceiveTouch:
      guard case .except(let views) = setting.value, !views.isEmpty else {
        return method(head + "shouldReceive touch: UITouch) -> Bool", answer(.init(touch: "touch")))
      }
      let tests = views.map { "touch.view?.isDescendant(of: \(SwiftSpelling.name($0))) != true" }
      return method(head + "shouldReceive touch: UITouch) -> Bool", [tests.joined(separator: " && ")])
    default:
      let label =
        setting.property == .delegateShouldRecognizeSimultaneously
        ? "shouldRecognizeSimultaneouslyWith" : setting.property.key
      let isListed = { (names: [String]) in
        names.isEmpty ? "false" : names.map { "other === \(SwiftSpelling.name($0))" }.joined(separator: " || ")
      }
      var body = [isListed(setting.value.names)]
      if case .namesIf(let names, _) = setting.value {
        body = answer(.init(recognizer: "recognizer", other: "other"))
        if let names {
          body = ["guard \(isListed(names)) else { return false }"] + (body.count == 1 ? ["return " + body[0]] : body)
        }
      }
      return method(head + "\(label) other: UIGestureRecognizer) -> Bool", body)
    }
  }

  private func method(_ head: String, _ body: [String]) -> [SwiftMethod] {
    [SwiftMethod(head: head, body: body)]
  }

  private func eventMethod(_ name: String, _ parameters: String, _ arguments: String, _ value: Value) -> [SwiftMethod] {
    let callsSuper = if case .body(false, _) = value { false } else { true }
    return method(
      "override func \(name)(\(parameters))",
      [callsSuper ? "super.\(name)(\(arguments))" : "// Handled here, with no call to super."])
  }

  /// Statements whose last says, after the prefix, whether the point is in the area.
  private func areaTest(_ value: Value, as prefix: String) -> [String] {
    switch value {
    case .bool(let answer): return [prefix + String(answer)]
    case .condition(let condition): return condition.statements(.init(point: "point"))
    case .area(.inset(let top, let left, let bottom, let right)):
      let sides = zip(["top", "left", "bottom", "right"], [top, left, bottom, right]).map {
        "\($0): \(SwiftSpelling.number($1))"
      }
      return [prefix + "bounds.inset(by: UIEdgeInsets(\(sides.joined(separator: ", ")))).contains(point)"]
    case .area(.polygon(let corners)):
      let edges = corners.enumerated().map { "path.\($0 == 0 ? "move" : "addLine")(to: \(SwiftSpelling.point($1)))" }
      return ["let path = UIBezierPath()"] + edges + ["path.close()", prefix + "path.contains(point)"]
    case .name(OverrideName.PointInside.ellipse.rawValue):
      return [prefix + "UIBezierPath(ovalIn: bounds).contains(point)"]
    default:
      return [
        prefix
          + "super.point(inside: point, with: event) || subviews.contains { $0.point(inside: convert(point, to: $0), with: event) }"
      ]
    }
  }

  private func hitTestBody(_ value: Value) -> [String] {
    let found = "let hit = super.hitTest(point, with: event)"
    if case .redirect(let target) = value {
      return [found, "return hit === self ? \(SwiftSpelling.name(target)) : hit"]
    }
    return switch value.name.flatMap(OverrideName.HitTest.init) {
    case nil:
      [Self.eligibility] + areaTest(value, as: "let isInside = ") + ["guard isInside else { return nil }"]
        + Self.subviewWalk + ["return self"]
    case .passThrough: [found, "return hit === self ? nil : hit"]
    case .itself: [found, "return hit == nil ? nil : self"]
    case .nothing: ["return nil"]
    case .unchecked: ["return self.point(inside: point, with: event) ? self : nil"]
    case .subviewsFirst:
      [Self.eligibility] + Self.subviewWalk + ["return self.point(inside: point, with: event) ? self : nil"]
    case .presentation:
      [
        "guard let drawn = layer.presentation(), let superview else { return super.hitTest(point, with: event) }",
        "return super.hitTest(drawn.convert(convert(point, to: superview), from: superview.layer), with: event)",
      ]
    }
  }
}
