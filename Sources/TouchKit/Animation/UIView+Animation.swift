import Foundation
import TouchTrace

extension UIView {
  /// The options of `UIView.animate`.
  public struct AnimationOptions: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// Lets touches through while it runs. They go by the model frame.
    public static let allowUserInteraction = AnimationOptions(rawValue: 1 << 1)
    /// Where it replaces another animation, starts from what is drawn.
    public static let beginFromCurrentState = AnimationOptions(rawValue: 1 << 2)
    /// Repeats for ever.
    public static let `repeat` = AnimationOptions(rawValue: 1 << 3)
    /// Follows each run with one backwards.
    public static let autoreverse = AnimationOptions(rawValue: 1 << 4)
    /// Slow at both ends, which is the default.
    public static let curveEaseInOut: AnimationOptions = []
    /// Slow at the start.
    public static let curveEaseIn = AnimationOptions(rawValue: 1 << 16)
    /// Slow at the end.
    public static let curveEaseOut = AnimationOptions(rawValue: 2 << 16)
    /// At an even speed.
    public static let curveLinear = AnimationOptions(rawValue: 3 << 16)

    var curve: TimingCurve { (AnimationCurve(rawValue: Int(rawValue >> 16 & 3)) ?? .easeInOut).timing }
  }

  /// The four stock curves.
  public enum AnimationCurve: Int, Sendable {
    /// Slow at both ends, at the start, at the end, or nowhere.
    case easeInOut, easeIn, easeOut, linear

    var timing: TimingCurve { [.easeInOut, .easeIn, .easeOut, .linear][rawValue] }
  }

  /// Sets the model values at once, and animates the picture to them.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval = 0, options: AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    animate(
      id: nil, duration: duration, delay: delay, curve: options.curve, options: options, animations: animations,
      completion: completion)
  }

  /// The same along a spring. The velocity is in whole distances per second.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
    initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let curve = TimingCurve.spring(dampingRatio: dampingRatio, initialVelocity: velocity * duration)
    animate(
      id: nil, duration: duration, delay: delay, curve: curve, options: options, animations: animations,
      completion: completion)
  }

  /// Makes changes that do not animate, inside an animation block.
  public static func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    World.current.animations.withoutAnimation(actionsWithoutAnimation)
  }

  @discardableResult
  package static func animate(
    id: ObjectID?, duration: TimeInterval, delay: TimeInterval, curve: TimingCurve, options: AnimationOptions,
    animations: () -> Void, completion: ((Bool) -> Void)?
  ) -> RunningAnimation {
    let world = World.current
    let subject = Subject(id: id ?? world.makeID(forClass: "Animation"), className: "UIView", kind: .animation)
    let timing = AnimationTiming(
      duration: duration, delay: delay, curve: curve, repeatCount: options.contains(.repeat) ? .infinity : 1,
      autoreverses: options.contains(.autoreverse))
    let style: AnimationStyle = options.contains(.allowUserInteraction) ? .interactive : .blocking
    return world.animations.start(subject, style: style, timing: timing) { animation in
      animation.completion = completion
      world.animations.animate(animations, in: animation, fromCurrentState: options.contains(.beginFromCurrentState))
    }
  }
}
