import Foundation
import TouchTrace

extension UIView {
  /// Sets the model values at once, and animates the picture to them.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval = 0, options: AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    let curve = CATransaction.animationTimingFunction()?.curve ?? options.curve
    animate(AnimationRequest(duration: duration, delay: delay, curve: curve, options: options), animations, completion)
  }

  /// The same along a spring. The velocity is in whole distances per second.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
    initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let curve = TimingCurve.spring(dampingRatio: dampingRatio, initialVelocity: velocity * duration)
    animate(AnimationRequest(duration: duration, delay: delay, curve: curve, options: options), animations, completion)
  }

  /// The same in stages, which the block gives with `addKeyframe`.
  public static func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    let options = AnimationOptions(rawValue: options.rawValue)
    var request = AnimationRequest(duration: duration, delay: delay, curve: options.curve, options: options)
    request.rule = .animateKeyframes
    animate(request, animations, completion)
  }

  /// Makes changes that take a share of the enclosing animation. Outside one they are made at once.
  public static func addKeyframe(
    withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double, animations: () -> Void
  ) {
    guard let block = World.current.animations.block, (frameStartTime + frameDuration).isFinite else {
      return animations()
    }
    let start = frameStartTime.clamped(0, 1)
    block.keyframe(start...(start + frameDuration).clamped(start, 1), animations)
  }

  /// Makes the block's changes at once, and keeps touches from the view and its subviews for the duration.
  public static func transition(
    with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
    completion: ((Bool) -> Void)? = nil
  ) {
    var request = AnimationRequest(duration: duration, delay: 0, curve: options.curve, options: options)
    request.container = view
    animate(request, animations ?? {}, completion)
  }

  /// Puts one view in another's place, in a transition of their superview.
  public static func transition(
    from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
    completion: ((Bool) -> Void)? = nil
  ) {
    let container = fromView.superview ?? fromView
    let swap = {
      guard !options.contains(.showHideTransitionViews) else {
        (fromView.isHidden, toView.isHidden) = (true, false)
        return
      }
      fromView.superview?.addSubview(toView)
      fromView.removeFromSuperview()
    }
    transition(with: container, duration: duration, options: options, animations: swap, completion: completion)
  }

  /// Inside an animation block, has the whole of that animation play a number of times.
  public static func modifyAnimations(withRepeatCount count: CGFloat, autoreverses: Bool, animations: () -> Void) {
    World.current.animations.block?.animation.changeTiming { $0.autoreverses = autoreverses }
    setAnimationRepeatCount(Float(count))
    animations()
  }

  /// The older form of the same.
  public static func setAnimationRepeatCount(_ repeatCount: Float) {
    World.current.animations.block?.animation.changeTiming {
      $0.repeatCount = repeatCount >= .greatestFiniteMagnitude ? .infinity : repeatCount > 0 ? Double(repeatCount) : 1
    }
  }

  /// While off, animation blocks make their changes at once.
  public static var areAnimationsEnabled: Bool { World.current.animations.areEnabled }

  /// Sets that.
  public static func setAnimationsEnabled(_ enabled: Bool) {
    World.current.animations.areEnabled = enabled
  }

  /// The duration of the enclosing animation block, or 0.
  public static var inheritedAnimationDuration: TimeInterval {
    World.current.animations.block?.animation.playhead.timing.duration ?? 0
  }

  /// Makes changes that do not animate, inside an animation block.
  public static func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    let wereEnabled = areAnimationsEnabled
    setAnimationsEnabled(false)
    World.current.animations.withoutAnimation(actionsWithoutAnimation)
    setAnimationsEnabled(wereEnabled)
  }

  /// Nil inside an animator's block, since the changes then become the animator's own.
  @discardableResult
  package static func animate(_ request: AnimationRequest, _ changes: () -> Void, _ completion: ((Bool) -> Void)?)
    -> RunningAnimation?
  {
    let (world, options) = (World.current, request.options)
    let (system, outer) = (world.animations, world.animations.block?.animation)
    if let animator = outer?.animator {
      changes()
      if let completion { animator.addCompletion { completion($0 != .current) } }
      return nil
    }
    outer?.hasNested = true
    let subject = Subject(id: request.id ?? world.makeID(forClass: "Animation"), className: "UIView", kind: .animation)
    let isInteractive = options.contains(.allowUserInteraction) || outer?.style == .interactive
    let rule = request.container != nil ? .animateTransition : outer != nil ? .animateNested : request.rule
    return system.start(
      subject, style: isInteractive ? .interactive : .blocking, timing: request.timing(inside: outer), rule: rule
    ) {
      $0.completion = completion
      guard system.areEnabled else { return system.withoutAnimation(changes) }
      if let container = request.container {
        $0.addTrack(to: container.layer, key: "transition", ramps: [], isAdditive: false)
        guard options.contains(.allowAnimatedContent) else { return system.withoutAnimation(changes) }
      }
      system.animate(
        {
          changes()
          if options.contains(.layoutSubviews) { system.block?.needsLayout = true }
        }, in: $0, fromCurrentState: options.contains(.beginFromCurrentState))
    }
  }
}

/// What one of `UIView`'s animation methods has been asked for.
@MainActor package struct AnimationRequest {
  package var id: ObjectID?
  /// The view of a transition.
  package var container: UIView?
  /// What the trace cites, if not the rule of its style.
  package var rule: Rule?
  package var timing: AnimationTiming
  let options: UIView.AnimationOptions

  package init(duration: TimeInterval, delay: TimeInterval, curve: TimingCurve, options: UIView.AnimationOptions) {
    timing = AnimationTiming(
      duration: duration, delay: delay, curve: curve, repeatCount: options.contains(.repeat) ? .infinity : 1,
      autoreverses: options.contains(.autoreverse))
    self.options = options
  }

  /// `animate.nested`.
  fileprivate func timing(inside outer: RunningAnimation?) -> AnimationTiming {
    guard let inherited = outer?.playhead.timing else { return timing }
    var own = timing
    own.delay = inherited.delay
    if !options.contains(.overrideInheritedDuration) { own.duration = inherited.duration }
    if !options.contains(.overrideInheritedCurve) { own.curve = inherited.curve }
    return own
  }
}
