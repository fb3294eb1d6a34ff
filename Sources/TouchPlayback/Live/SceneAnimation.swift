import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// An entry of `animations`. Each start makes a fresh animation, by the API that it names.
@MainActor final class SceneAnimation: CAAnimationDelegate {
  weak var object: LiveObject?
  private weak var live: LiveScene?
  private var animator: UIViewPropertyAnimator?
  private weak var running: RunningAnimation?
  /// Where it stood when it last ended.
  private var finalFraction = 0.0
  private var hasStarted = false
  /// The first key that a script has set since the last start, and that only another start would read.
  private(set) var unusedSetting: Problem?

  init(live: LiveScene) {
    self.live = live
  }

  var startsByItself: Bool { object?[.autostart]?.bool ?? true }
  var isReversed: Bool { animator?.isReversed ?? running?.playhead.isReversed ?? false }

  var fractionComplete: Double {
    if let animator, animator.state == .active { return animator.fractionComplete }
    return running.flatMap { $0.isActive ? $0.progress : nil } ?? finalFraction
  }

  /// Nil for a key that reads as it was set.
  func read(_ property: Property) -> JSON? {
    property == .fractionComplete ? .number(fractionComplete) : property == .isReversed ? .bool(isReversed) : nil
  }

  func apply(_ setting: Setting) {
    let flag = setting.value.bool ?? false
    switch setting.property {
    case .isUserInteractionEnabled: animator?.isUserInteractionEnabled = flag
    case .isManualHitTestingEnabled: animator?.isManualHitTestingEnabled = flag
    case .isReversed:
      if let animator = currentAnimator() { animator.isReversed = flag } else { running?.setReversed(flag) }
    case .fractionComplete:
      let fraction = setting.value.number ?? 0
      if let animator = currentAnimator() { animator.fractionComplete = fraction } else { running?.scrub(to: fraction) }
    default: break
    }
  }

  /// Told of a script's `set`, to find one that comes too late to have any effect.
  func noteSet(of property: Property, at offset: Int?) {
    let actsAtOnce: [Property] = [
      .isUserInteractionEnabled, .isManualHitTestingEnabled, .isReversed, .fractionComplete, .completion,
    ]
    guard hasStarted, !actsAtOnce.contains(property), let object else { return }
    unusedSetting = unusedSetting ?? Problem(.setTooLate(animation: object.id, key: property.name), at: offset)
  }

  func start() {
    guard let object, let view else { return }
    if let animator = currentAnimator() { return animator.startAnimation(afterDelay: delay) }
    if let running, running.isActive, running.playhead.isPaused { return running.setPaused(false) }
    (hasStarted, unusedSetting) = (true, nil)
    guard api == .viewAnimate else { return startLayerAnimation(on: view.layer, id: object.id) }
    running = UIView.animate(
      id: ObjectID(object.id), duration: duration, delay: delay, curve: curve, options: options,
      animations: { setTargets(on: view) }, completion: { [weak self] _ in self?.complete() })
  }

  func pause() {
    if let animator = currentAnimator() { animator.pauseAnimation() } else { running?.setPaused(true) }
  }

  func stop() {
    finalFraction = fractionComplete
    if let animator { animator.stopAnimation(true) } else { running?.remove() }
    animator = nil
  }

  func animationDidStop(_: CAAnimation, finished _: Bool) { complete() }

  private var view: UIView? { object.flatMap { live?.named($0[.view]?.name, by: $0)?.view } }
  private var api: AnimationAPI { object?[.api]?.name.flatMap(AnimationAPI.init) ?? .viewAnimate }
  private var duration: Double { object?[.duration]?.number ?? 1 }
  private var delay: Double { object?[.delay]?.number ?? 0 }

  private var options: UIView.AnimationOptions {
    object?[.options]?.options([
      "allowUserInteraction": .allowUserInteraction, "repeat": .repeat, "autoreverse": .autoreverse,
    ]) ?? []
  }

  private var curve: TimingCurve {
    switch object?[.curve] {
    case .spring(let ratio): .spring(dampingRatio: ratio)
    case .name("linear"): .linear
    case .name("easeIn"): .easeIn
    case .name("easeOut"): .easeOut
    default: .easeInOut
    }
  }

  /// The animator that is under way, or a new one; nil for the other APIs.
  private func currentAnimator() -> UIViewPropertyAnimator? {
    guard api == .propertyAnimator, animator == nil, let object else { return animator }
    (hasStarted, unusedSetting) = (true, nil)
    let made = UIViewPropertyAnimator(
      duration: duration, timing: curve, repeats: options.contains(.repeat),
      autoreverses: options.contains(.autoreverse)
    ) { [weak self] in if let view = self?.view { self?.setTargets(on: view) } }
    made.identity = Identity(id: ObjectID(object.id), className: api.rawValue)
    made.isUserInteractionEnabled = object[.isUserInteractionEnabled]?.bool ?? true
    made.isManualHitTestingEnabled = object[.isManualHitTestingEnabled]?.bool ?? false
    made.addCompletion { [weak self] _ in self?.complete() }
    animator = made
    return made
  }

  private func setTargets(on view: UIView) {
    if let frame = object?[.toFrame]?.rect { view.frame = frame }
    if let center = object?[.toCenter]?.point { view.center = center }
    if let transform = object?[.toTransform]?.transform { view.transform = transform }
    if let alpha = object?[.toAlpha]?.number { view.alpha = alpha }
  }

  private func startLayerAnimation(on layer: CALayer, id: String) {
    var end = layer.geometry
    let frame = object?[.toFrame]?.rect
    if let frame { end.untransformedFrame = frame }
    let targets: [(keyPath: String, value: (any Sendable)?)] = [
      ("position", object?[.toCenter]?.point ?? frame.map { _ in end.position }), ("bounds.size", frame?.size),
      ("transform", object?[.toTransform]?.transform), ("opacity", object?[.toAlpha]?.number),
    ]
    let group = CAAnimationGroup()
    group.traceName = (ObjectID(id), api.rawValue)
    group.animations = targets.filter { $0.value != nil }.map { keyPath, value in
      let animation = CABasicAnimation(keyPath: keyPath)
      animation.toValue = value
      return animation
    }
    group.duration = duration
    group.beginTime = delay > 0 ? CACurrentMediaTime() + delay : 0
    group.timingFunction = CAMediaTimingFunction(curve)
    group.repeatCount = options.contains(.repeat) ? .infinity : 0
    group.autoreverses = options.contains(.autoreverse)
    group.fillMode = object?[.fillMode]?.name.flatMap(CAMediaTimingFillMode.init) ?? .removed
    group.isRemovedOnCompletion = object?[.isRemovedOnCompletion]?.bool ?? true
    group.delegate = self
    layer.add(group, forKey: id)
    running = group.running as? RunningAnimation
  }

  private func complete() {
    (animator, finalFraction) = (nil, 1)
    if let object { live?.runFromCallback(object[.completion]?.steps ?? [], in: object.scope) }
  }
}
