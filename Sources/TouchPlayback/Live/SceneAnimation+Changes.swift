import TouchCatalog
import TouchKit
import TouchTrace

extension SceneAnimation {
  /// The animation's block.
  func makeChanges() {
    guard let live, let object, let view else { return }
    for property in [
      Property.toFrame, .toBounds, .toCenter, .toTransform, .toAlpha, .toBackgroundColor, .toCornerRadius,
    ] {
      if let value = object[property] { Self.set(property, of: view, to: value) }
    }
    for keyframe in object[.keyframes]?.keyframes ?? [] {
      UIView.addKeyframe(withRelativeStartTime: keyframe.start, relativeDuration: keyframe.duration) {
        // As for `to`, the frame comes before the centre.
        for target in keyframe.targets.sorted(by: { $0.property == .toFrame && $1.property != .toFrame }) {
          Self.set(target.property, of: view, to: target.value)
        }
      }
    }
    if let constants = object[.constraints]?.constants {
      for (id, constant) in constants {
        (live.named(id, by: object)?.instance as? NSLayoutConstraint)?.constant = constant
      }
      view.layoutIfNeeded()
    }
    live.runFromCallback(object[.steps]?.steps ?? [], in: object.scope)
    for inner in live.animations(whose: .inside, names: object) { inner.start() }
  }

  private static func set(_ target: Property, of view: UIView, to value: Value) {
    switch target {
    case .toFrame: view.frame = value.rect ?? view.frame
    case .toBounds: view.bounds = value.rect ?? view.bounds
    case .toCenter: view.center = value.point ?? view.center
    case .toTransform: view.transform = value.transform ?? view.transform
    case .toAlpha: view.alpha = value.number ?? view.alpha
    case .toBackgroundColor: view.backgroundColor = value.color.map(UIColor.init)
    default: view.layer.cornerRadius = value.number ?? 0
    }
  }
}
