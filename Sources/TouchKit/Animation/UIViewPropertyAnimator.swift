import Foundation
import TouchTrace

/// Where a property animator stands.
public enum UIViewAnimatingState: Int, Sendable {
  /// It has not started, or has finished.
  case inactive
  /// It is running or paused.
  case active
  /// It was stopped, and waits for `finishAnimation(at:)`.
  case stopped
}

/// Where a property animator left its views.
public enum UIViewAnimatingPosition: Int, Sendable {
  /// At the end values, at the start values, or somewhere between.
  case end, start, current
}

/// An animation that can be paused, scrubbed and reversed, and whose views are hit where they are drawn.
@preconcurrency @MainActor open class UIViewPropertyAnimator: NSObject, Traceable {
  /// The length of a run, in seconds.
  public let duration: TimeInterval
  /// Whether it has started, and whether it was stopped.
  public private(set) var state = UIViewAnimatingState.inactive
  /// If off, a touch on the animating views is swallowed.
  open var isUserInteractionEnabled = true { didSet { updateStyle() } }
  /// If on, the views are hit at their model frames.
  open var isManualHitTestingEnabled = false { didSet { updateStyle() } }
  /// Whether it runs towards the start values.
  open var isReversed = false { didSet { if state == .active { animation?.setReversed(isReversed) } } }

  /// If on, it pauses at its end and stays active, so that it can be reversed or scrubbed from there.
  open var pausesOnCompletion = false { didSet { animation?.pausesAtEnd = pausesOnCompletion } }

  package final var identity = Identity()
  package private(set) final var animation: RunningAnimation?
  private let world = World.current
  private var timing: AnimationTiming
  private var blocks: [() -> Void]
  private var completions: [(UIViewAnimatingPosition) -> Void] = []
  /// The tracks as they were at a stop, which `finishAnimation(at:)` can still go to either end of.
  private var stoppedTracks: [(layer: CALayer, ramps: [Ramp])] = []

  package convenience init(
    duration: TimeInterval, timing curve: TimingCurve, repeatCount: Double = 1, autoreverses: Bool = false,
    animations: (() -> Void)?
  ) {
    self.init(duration: duration, curve: .linear, animations: animations)
    timing = AnimationTiming(
      duration: duration, curve: curve, repeatCount: repeatCount, autoreverses: autoreverses)
  }

  /// An animator along a stock curve.
  public init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
    self.duration = duration
    timing = AnimationTiming(duration: duration, curve: curve.timing)
    blocks = animations.map { [$0] } ?? []
  }

  /// An animator with no duration and nothing to animate, to hold a place until there is a real one.
  public override convenience init() {
    self.init(duration: 0, curve: .easeInOut)
  }

  /// An animator along a cubic curve or a spring.
  public convenience init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) {
    let (duration, curve) = parameters.resolved(over: duration)
    self.init(duration: duration, timing: curve, animations: nil)
  }

  /// An animator along a spring.
  public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
    self.init(duration: duration, timing: .spring(dampingRatio: ratio), animations: animations)
  }

  /// An animator along a cubic timing curve.
  public convenience init(
    duration: TimeInterval, controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint,
    animations: (() -> Void)? = nil
  ) {
    let curve = TimingCurve.bezier(x1: point1.x, y1: point1.y, x2: point2.x, y2: point2.y)
    self.init(duration: duration, timing: curve, animations: animations)
  }

  /// Makes an animator and starts it. Of the options, only the curve counts.
  @discardableResult
  public static func runningPropertyAnimator(
    withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
  ) -> UIViewPropertyAnimator {
    let animator = UIViewPropertyAnimator(duration: duration, timing: options.curve, animations: animations)
    completion.map(animator.addCompletion)
    animator.startAnimation(afterDelay: delay)
    return animator
  }

  package final var subject: Subject { identity.subject(of: self, kind: .animation, in: world) }

  /// Gives the animator the id under which it appears in the trace.
  @discardableResult
  public final func named(_ id: String) -> Self {
    identity.take(name: id, in: world)
    return self
  }

  /// Whether it is active and not paused.
  open var isRunning: Bool { state == .active && animation?.playhead.isPaused == false }

  /// How far it has gone in its present direction: by time while it runs, by distance while paused. Setting it pauses.
  open var fractionComplete: CGFloat {
    get {
      guard state == .active, let animation else { return 0 }
      let byTime = duration > 0 ? animation.playhead.elapsed(at: world.animations.now) / duration : 1
      let forwards = (isRunning && timing.length == duration ? byTime : animation.progress).clamped(0, 1)
      return isReversed ? 1 - forwards : forwards
    }
    set {
      let fraction = newValue.clamped(0, 1)
      activate()?.scrub(to: isReversed ? 1 - fraction : fraction)
    }
  }

  /// Adds a block to those that run when it next becomes active.
  open func addAnimations(_ animation: @escaping () -> Void) {
    blocks.append(animation)
  }

  /// The same for changes that begin once that share of the way has been gone.
  open func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat) {
    blocks.append { UIView.addKeyframe(withRelativeStartTime: delayFactor, relativeDuration: 1, animations: animation) }
  }

  /// Adds a block to those that run when it ends.
  open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    completions.append(completion)
  }

  /// Starts it, or runs on from a pause.
  open func startAnimation() {
    guard state == .active, let animation else {
      activate()
      return
    }
    world.tracer.scope(subject, .startAnimation, because: .plain(.animatorStop)) { animation.setPaused(false) }
  }

  /// Starts it, with the picture held at the start values for the delay.
  open func startAnimation(afterDelay delay: TimeInterval) {
    timing.delay = delay
    startAnimation()
    timing.delay = 0
  }

  /// Runs on from a pause, with no jump. It does nothing unless it is paused.
  /// - Parameters:
  ///   - parameters: The curve for the rest of the way, or nil for its own.
  ///   - durationFactor: The share of `duration` that the rest takes, or 0 for the time that is left.
  open func continueAnimation(withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat) {
    guard state == .active, let animation, animation.playhead.isPaused else { return }
    let length = durationFactor > 0 ? duration * durationFactor : animation.playhead.timeLeft
    let rest = parameters?.resolved(over: length)
    world.tracer.scope(subject, .startAnimation, because: .plain(.animatorContinue)) {
      animation.resume(along: rest?.curve, taking: rest?.duration ?? length)
    }
  }

  /// Holds it where it is, starting it first if need be.
  open func pauseAnimation() {
    activate()?.setPaused(true)
  }

  /// Leaves the model where the views are drawn. Unless `withoutFinishing`, `finishAnimation(at:)` may follow.
  open func stopAnimation(_ withoutFinishing: Bool) {
    guard state == .active, let animation else { return }
    stoppedTracks = animation.layers.map { ($0, animation.ramps(on: $0)) }
    animation.writeIntoModel()
    world.animations.discard(animation)
    (animation.completion, animation.willComplete) = (nil, nil)
    self.animation = nil
    state = withoutFinishing ? .inactive : .stopped
    if withoutFinishing { (completions, stoppedTracks) = ([], []) }
  }

  /// Ends a stopped animator at a position, and calls its completions.
  open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
    guard state == .stopped else { return }
    for (layer, ramps) in stoppedTracks where finalPosition != .current {
      var values = layer.channelValues
      for ramp in ramps { values[ramp.channel] = finalPosition == .end ? ramp.to : ramp.from }
      layer.take(values, for: ramps.map(\.channel))
    }
    (stoppedTracks, state) = ([], .inactive)
    world.tracer.scope(subject, .completion, .flag(true), because: .plain(.animatorFinish)) {
      complete(at: finalPosition)
    }
  }

  @discardableResult
  private func activate() -> RunningAnimation? {
    guard state == .inactive else { return animation }
    state = .active
    let pending = blocks
    blocks = []
    let started = world.animations.start(subject, style: style, timing: timing) { animation in
      animation.pausesAtEnd = pausesOnCompletion
      animation.animator = self
      world.animations.animate({ for block in pending { block() } }, in: animation)
    }
    // As on iOS, an animator that is active keeps itself alive.
    started.willComplete = { self.state = .inactive }
    started.completion = { didFinish in self.complete(at: !didFinish ? .current : self.isReversed ? .start : .end) }
    animation = started
    updateStyle()
    if isReversed { started.setReversed(true) }
    return started
  }

  private func complete(at position: UIViewAnimatingPosition) {
    let due = completions
    (completions, animation, isReversed) = ([], nil, false)
    for completion in due { completion(position) }
  }

  private var style: AnimationStyle {
    !isUserInteractionEnabled ? .deafAnimator : isManualHitTestingEnabled ? .manualAnimator : .animator
  }

  private func updateStyle() {
    animation?.setStyle(style, isHitWhereDrawn: !isManualHitTestingEnabled)
  }
}
