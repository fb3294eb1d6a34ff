import TouchKit
import TouchScenes
import TouchTrace

/// An entry of `animations`. Each start makes a fresh animation, by the API that it names.
@MainActor final class SceneAnimation: CAAnimationDelegate {
  weak var part: Part?
  private weak var cast: Cast?
  private var animator: UIViewPropertyAnimator?
  private weak var running: RunningAnimation?
  /// Where it stood when it last ended.
  private var finalFraction = 0.0
  private var hasStarted = false
  /// The first key that a script has set since the last start, and that only another start would read.
  private(set) var unusedSetting: Problem?

  init(cast: Cast) {
    self.cast = cast
  }

  var startsByItself: Bool { part?[.autostart]?.bool ?? true }
  var isReversed: Bool { animator?.isReversed ?? running?.playhead.isReversed ?? false }

  var fractionComplete: Double {
    if let animator, animator.state == .active { return animator.fractionComplete }
    return running.flatMap { $0.isActive ? $0.progress : nil } ?? finalFraction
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
    guard hasStarted, !actsAtOnce.contains(property), let part else { return }
    unusedSetting = unusedSetting ?? Problem(.setTooLate(animation: part.id, key: property.rawValue), at: offset)
  }

  func start() {
    guard let part, let view else { return }
    if let animator = currentAnimator() { return animator.startAnimation(afterDelay: delay) }
    if let running, running.isActive, running.playhead.isPaused { return running.setPaused(false) }
    (hasStarted, unusedSetting) = (true, nil)
    guard api == .viewAnimate else { return startLayerAnimation(on: view.layer, id: part.id) }
    running = UIView.animate(
      id: part.id, duration: duration, delay: delay, curve: curve, options: options,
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

  private var view: UIView? { part.flatMap { cast?.named($0[.view]?.name, by: $0)?.view } }
  private var api: AnimationAPI { part?[.api]?.name.flatMap(AnimationAPI.init) ?? .viewAnimate }
  private var duration: Double { part?[.duration]?.number ?? 1 }
  private var delay: Double { part?[.delay]?.number ?? 0 }

  private var options: UIView.AnimationOptions {
    part?[.options]?.options([
      "allowUserInteraction": .allowUserInteraction, "repeat": .repeat, "autoreverse": .autoreverse,
    ]) ?? []
  }

  private var curve: TimingCurve {
    switch part?[.curve] {
    case .spring(let ratio): .spring(dampingRatio: ratio)
    case .name("linear"): .linear
    case .name("easeIn"): .easeIn
    case .name("easeOut"): .easeOut
    default: .easeInOut
    }
  }

  /// The animator that is under way, or a new one; nil for the other APIs.
  private func currentAnimator() -> UIViewPropertyAnimator? {
    guard api == .propertyAnimator, animator == nil, let part else { return animator }
    (hasStarted, unusedSetting) = (true, nil)
    let made = UIViewPropertyAnimator(
      duration: duration, timing: curve, repeats: options.contains(.repeat),
      autoreverses: options.contains(.autoreverse)
    ) { [weak self] in if let view = self?.view { self?.setTargets(on: view) } }
    made.identity = Identity(id: part.id, className: api.rawValue)
    made.isUserInteractionEnabled = part[.isUserInteractionEnabled]?.bool ?? true
    made.isManualHitTestingEnabled = part[.isManualHitTestingEnabled]?.bool ?? false
    made.addCompletion { [weak self] _ in self?.complete() }
    animator = made
    return made
  }

  private func setTargets(on view: UIView) {
    if let frame = part?[.toFrame]?.rect { view.frame = frame }
    if let center = part?[.toCenter]?.point { view.center = center }
    if let transform = part?[.toTransform]?.transform { view.transform = transform }
    if let alpha = part?[.toAlpha]?.number { view.alpha = alpha }
  }

  private func startLayerAnimation(on layer: CALayer, id: String) {
    var end = layer.geometry
    let frame = part?[.toFrame]?.rect
    if let frame { end.untransformedFrame = frame }
    let targets: [(keyPath: String, value: (any Sendable)?)] = [
      ("position", part?[.toCenter]?.point ?? frame.map { _ in end.position }), ("bounds.size", frame?.size),
      ("transform", part?[.toTransform]?.transform), ("opacity", part?[.toAlpha]?.number),
    ]
    let group = CAAnimationGroup()
    group.identity = Identity(id: id, className: api.rawValue)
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
    group.fillMode = part?[.fillMode]?.name.flatMap(CAMediaTimingFillMode.init) ?? .removed
    group.isRemovedOnCompletion = part?[.isRemovedOnCompletion]?.bool ?? true
    group.delegate = self
    layer.add(group, forKey: id)
    running = group.running
  }

  private func complete() {
    (animator, finalFraction) = (nil, 1)
    if let part { cast?.runFromCallback(part[.completion]?.steps ?? [], in: part.scope) }
  }
}
