import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// An entry of `animations`. Each start makes a fresh animation, by the API that it names.
@MainActor final class SceneAnimation: CAAnimationDelegate {
  weak var object: LiveObject?
  private(set) weak var live: LiveScene?
  private var animator: UIViewPropertyAnimator?
  private weak var running: RunningAnimation?
  /// Where it stood when it last ended.
  private var finalFraction = 0.0
  private var hasStarted = false
  private var isStarting = false
  /// Its progress when a pan caught it.
  private var caughtAt = 0.0
  /// The first key that a script has set since the last start, and that only another start would read.
  private(set) var unusedSetting: Problem?

  init(live: LiveScene) {
    self.live = live
  }

  var startsByItself: Bool { object?[.inside] == nil && object?[.autostart]?.bool ?? true }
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
    // A `set` can put two animations inside each other, which the reader cannot see.
    guard let object, let view, !isStarting else { return }
    isStarting = true
    defer { isStarting = false }
    if let animator = currentAnimator() { return animator.startAnimation(afterDelay: delay) }
    if let running, running.isActive, running.playhead.isPaused { return running.setPaused(false) }
    (hasStarted, unusedSetting) = (true, nil)
    if object[.constraints] != nil, UIView.inheritedAnimationDuration == 0 { live?.world.layOutIfNeeded() }
    var request = AnimationRequest(duration: duration, delay: delay, curve: curve, options: options)
    request.id = ObjectID(object.id)
    request.timing.repeatCount = repeatCount
    request.container = api == .transition ? view : nil
    request.rule = api == .keyframes ? .animateKeyframes : nil
    running =
      switch api {
      case .basicAnimation: startLayerAnimation(on: view.layer, id: object.id)
      case .displayLink:
        live?.world.animateByFrames(
          id: ObjectID(object.id), timing: request.timing, changes: makeChanges,
          completion: { [weak self] in self?.complete() })
      default: UIView.animate(request, makeChanges) { [weak self] _ in self?.complete() }
      }
  }

  func resume(durationFactor: Double) {
    animator?.continueAnimation(withTimingParameters: nil, durationFactor: durationFactor)
  }

  func finish(at position: UIViewAnimatingPosition) {
    let (stopped, fraction) = (animator, fractionComplete)
    stopped?.stopAnimation(false)
    stopped?.finishAnimation(at: position)
    if stopped != nil { finalFraction = position == .current ? fraction : position == .end ? 1 : 0 }
  }

  /// `animator.scrub`.
  func follow(_ pan: UIPanGestureRecognizer) {
    guard let view, let animator = pan.state == .began ? currentAnimator() : animator else { return }
    if pan.state == .began {
      animator.pauseAnimation()
      animator.isReversed = false
      caughtAt = animator.fractionComplete
    }
    let (path, moved) = (
      animator.animation?.distance(preferring: view.layer) ?? .zero, pan.translation(in: view.superview)
    )
    if path != .zero {
      animator.fractionComplete = caughtAt + (moved.x * path.x + moved.y * path.y) / (path.length * path.length)
    }
    guard pan.state == .ended || pan.state == .cancelled else { return }
    animator.isReversed = animator.fractionComplete < 0.5
    resume(durationFactor: 0)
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

  var view: UIView? { object.flatMap { live?.named($0[.view]?.name, by: $0)?.view } }
  private var api: AnimationAPI { object?[.api]?.name.flatMap(AnimationAPI.init) ?? .viewAnimate }
  private var duration: Double { object?[.duration]?.number ?? 1 }
  private var delay: Double { object?[.delay]?.number ?? 0 }

  private var options: UIView.AnimationOptions {
    object?[.options]?.options(Dictionary(uniqueKeysWithValues: UIView.AnimationOptions.named)) ?? []
  }

  private var repeatCount: Double { object?[.repeatCount]?.number ?? (options.contains(.repeat) ? .infinity : 1) }

  private var curve: TimingCurve {
    switch object?[.curve] {
    case .spring(let ratio, let velocity): .spring(dampingRatio: ratio, initialVelocity: velocity * duration)
    case .bezier(let parts): .bezier(x1: parts[0], y1: parts[1], x2: parts[2], y2: parts[3])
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
    if object[.constraints] != nil { live?.world.layOutIfNeeded() }
    let made = UIViewPropertyAnimator(
      duration: duration, timing: curve, repeatCount: repeatCount,
      autoreverses: options.contains(.autoreverse)
    ) { [weak self] in self?.makeChanges() }
    made.identity = Identity(id: ObjectID(object.id), className: api.rawValue)
    made.isUserInteractionEnabled = object[.isUserInteractionEnabled]?.bool ?? true
    made.isManualHitTestingEnabled = object[.isManualHitTestingEnabled]?.bool ?? false
    made.addCompletion { [weak self] _ in self?.complete() }
    animator = made
    return made
  }

  private func startLayerAnimation(on layer: CALayer, id: String) -> RunningAnimation? {
    var end = layer.geometry
    let frame = object?[.toFrame]?.rect
    if let frame { end.untransformedFrame = frame }
    let targets: [(keyPath: String, value: (any Sendable)?)] = [
      ("position", object?[.toCenter]?.point ?? frame.map { _ in end.position }), ("bounds.size", frame?.size),
      ("transform", object?[.toTransform]?.transform), ("opacity", object?[.toAlpha]?.number),
      ("bounds", object?[.toBounds]?.rect), ("backgroundColor", object?[.toBackgroundColor]?.color.map(CGColor.init)),
      ("cornerRadius", object?[.toCornerRadius]?.number),
    ]
    let group = CAAnimationGroup()
    group.traceName = (ObjectID(id), api.rawValue)
    group.animations = targets.filter { $0.value != nil }.map { keyPath, value in
      let animation = CABasicAnimation(keyPath: keyPath)
      animation.toValue = value
      return animation
    }
    // Zero would stand for the usual quarter of a second.
    group.duration = max(duration, .leastNormalMagnitude)
    group.beginTime = delay > 0 ? CACurrentMediaTime() + delay : 0
    group.timingFunction = CAMediaTimingFunction(curve)
    group.repeatCount = Float(repeatCount)
    group.autoreverses = options.contains(.autoreverse)
    group.fillMode = object?[.fillMode]?.name.flatMap(CAMediaTimingFillMode.init) ?? .removed
    group.isRemovedOnCompletion = object?[.isRemovedOnCompletion]?.bool ?? true
    group.delegate = self
    layer.add(group, forKey: id)
    return group.running as? RunningAnimation
  }

  private func complete() {
    (animator, finalFraction) = (nil, 1)
    if let object { live?.runFromCallback(object[.completion]?.steps ?? [], in: object.scope) }
  }
}
