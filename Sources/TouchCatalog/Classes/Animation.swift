import TouchKit

extension ClassDescriptor {
  /// An entry of `animations`, which may stand for any of several APIs. A live scene reads its keys when it starts.
  package static let animation = ClassDescriptor(
    RunningAnimation.self, name: "Animation", parent: nil,
    keys: [
      .flag("isUserInteractionEnabled", default: true), .key("view", .reference(.view)),
      .key("api", .choice(AnimationAPI.allCases.map(\.rawValue)), default: #""UIView.animate""#),
      .key("to", .group), .key("to.center", .point), .key("to.frame", .rect), .key("to.transform", .transform),
      .key("to.alpha", .number(0...1)), .key("to.bounds", .rect), .key("to.backgroundColor", .color),
      .key("to.cornerRadius", .length), .key("constraints", .constants), .key("keyframes", .keyframes),
      .key("do", .steps, default: "[]"),
      .key("duration", .duration, default: "1"), .key("delay", .duration, default: "0"),
      .key("curve", .curve, default: #""easeInOut""#),
      .key("options", .choices(UIView.AnimationOptions.named.map(\.name)), default: "[]"),
      .key("repeatCount", .number(0.001...1_000_000)), .key("inside", .reference(.animation)),
      .key("scrubbedBy", .reference(.pan)),
      .flag("isManualHitTestingEnabled", default: false),
      .key("fillMode", .choice(["removed", "forwards", "backwards", "both"]), default: #""removed""#),
      .flag("isRemovedOnCompletion", default: true), .key("completion", .steps, default: "[]"),
      .flag("autostart", default: true),
      .key("fractionComplete", .number(0...1)).only(.stepOnly), .key("isReversed", .bool).only(.stepOnly),
    ])
}

extension UIView.AnimationOptions {
  /// Those that a scene can name.
  package static let named: [(name: String, option: Self)] = [
    ("allowUserInteraction", .allowUserInteraction), ("repeat", .repeat), ("autoreverse", .autoreverse),
    ("beginFromCurrentState", .beginFromCurrentState), ("overrideInheritedDuration", .overrideInheritedDuration),
    ("overrideInheritedCurve", .overrideInheritedCurve),
  ]
}

extension KeyOf<RunningAnimation> {
  fileprivate static func flag(_ name: String, default isOn: Bool) -> Self { key(name, .bool, default: String(isOn)) }
}
