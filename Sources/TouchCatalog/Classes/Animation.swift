import TouchKit

extension ClassDescriptor {
  /// An entry of `animations`, which may stand for any of three APIs. A live scene reads its keys when it starts.
  package static let animation = ClassDescriptor(
    RunningAnimation.self, name: "Animation", parent: nil,
    keys: [
      .flag("isUserInteractionEnabled", default: true), .key("view", .reference(.view)),
      .key("api", .choice(AnimationAPI.allCases.map(\.rawValue)), default: #""UIView.animate""#),
      .key("to", .group), .key("to.center", .point), .key("to.frame", .rect), .key("to.transform", .transform),
      .key("to.alpha", .number(0...1)),
      .key("duration", .duration, default: "1"), .key("delay", .duration, default: "0"),
      .key("curve", .curve, default: #""easeInOut""#),
      .key("options", .choices(["allowUserInteraction", "repeat", "autoreverse"]), default: "[]"),
      .flag("isManualHitTestingEnabled", default: false),
      .key("fillMode", .choice(["removed", "forwards", "backwards", "both"]), default: #""removed""#),
      .flag("isRemovedOnCompletion", default: true), .key("completion", .steps, default: "[]"),
      .flag("autostart", default: true),
      .key("fractionComplete", .number(0...1)).only(.stepOnly), .key("isReversed", .bool).only(.stepOnly),
    ])
}

extension KeyOf<RunningAnimation> {
  fileprivate static func flag(_ name: String, default isOn: Bool) -> Self { key(name, .bool, default: String(isOn)) }
}
