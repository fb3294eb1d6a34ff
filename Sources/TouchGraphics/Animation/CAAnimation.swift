import Foundation
import TouchTrace

/// Which ends of a layer animation are drawn outside its active time.
public enum CAMediaTimingFillMode: String, Sendable {
  /// Neither end, the last, the first, or both.
  case removed, forwards, backwards, both
}

/// The names of the stock timing functions.
public enum CAMediaTimingFunctionName: Sendable {
  /// Slow nowhere, at the start, at the end, or at both ends.
  case linear, easeIn, easeOut, easeInEaseOut

  /// The fifth name. It has a type of its own, since one more case would break a switch over the other four.
  public enum Default: Sendable {
    /// Core Animation's own curve, which a layer's implicit animations use.
    case `default`
  }

  /// Core Animation's own curve, which a layer's implicit animations use.
  public static let `default` = Default.default
}

/// The curve of a layer animation.
public struct CAMediaTimingFunction: Sendable {
  package let curve: TimingCurve

  package init(_ curve: TimingCurve) {
    self.curve = curve
  }

  /// One of the stock curves.
  public init(name: CAMediaTimingFunctionName) {
    curve =
      switch name {
      case .linear: .linear
      case .easeIn: .easeIn
      case .easeOut: .easeOut
      case .easeInEaseOut: .easeInOut
      }
  }

  /// Core Animation's own curve.
  public init(name: CAMediaTimingFunctionName.Default) {
    curve = .bezier(x1: 0.25, y1: 0.1, x2: 0.25, y2: 1)
  }

  /// A cubic curve from its two control points.
  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    curve = .bezier(x1: Double(x1), y1: Double(y1), x2: Double(x2), y2: Double(y2))
  }
}

/// Hears when a layer animation has ended or was removed.
@preconcurrency @MainActor public protocol CAAnimationDelegate: AnyObject {
  /// Called as it is added to a layer.
  func animationDidStart(_ anim: CAAnimation)
  /// The flag is false if it was removed before its end.
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
  /// Does nothing.
  public func animationDidStart(_: CAAnimation) {}
  /// Does nothing.
  public func animationDidStop(_: CAAnimation, finished _: Bool) {}
}

/// An animation of a layer's picture, which changes neither the model nor where the view can be touched.
@preconcurrency @MainActor open class CAAnimation: NSObject, CAAction {
  /// The length of one run, in seconds. Until it is set, that of its group or transaction is used.
  open var duration: TimeInterval = 0.25 { didSet { hasOwnDuration = duration > 0 } }
  /// On the clock of `CACurrentMediaTime`, or in a group from its start. Zero means at once.
  open var beginTime: TimeInterval = 0
  /// How many times it runs. Zero means once.
  open var repeatCount: Float = 0
  /// Whether each run is followed by one backwards.
  open var autoreverses = false
  /// Which ends are drawn outside its active time.
  open var fillMode = CAMediaTimingFillMode.removed
  /// Must be off for a forwards fill to last.
  open var isRemovedOnCompletion = true
  /// Nil is linear.
  open var timingFunction: CAMediaTimingFunction?
  /// Held strongly, as on iOS.
  open var delegate: (any CAAnimationDelegate)?

  /// What the trace calls it, once it has been named or started.
  package final var traceName: (id: ObjectID, className: String)?
  /// Its host's record of its latest start.
  package final weak var running: AnyObject?

  private var hasOwnDuration = false
  private var notes: [String: Any] = [:]

  /// Keeps a value of your own with it.
  open func setValue(_ value: Any?, forKey key: String) {
    notes[key] = value
  }

  /// What `setValue` has kept.
  open func value(forKey key: String) -> Any? { notes[key] }

  package func ramps(for layer: CALayer) -> [Ramp] { [] }

  func curve(over duration: TimeInterval) -> TimingCurve { timingFunction?.curve ?? .linear }

  /// A value that is not of its property's type.
  package var unusableValue: (keyPath: String, type: String)? { nil }

  package final func timing(startingAt now: Ticks, usualDuration: TimeInterval) -> AnimationTiming {
    let duration = hasOwnDuration ? duration : usualDuration
    return AnimationTiming(
      duration: duration, delay: beginTime > 0 ? beginTime - now.seconds : 0, curve: curve(over: duration),
      repeatCount: repeatCount >= .greatestFiniteMagnitude ? .infinity : repeatCount > 0 ? Double(repeatCount) : 1,
      autoreverses: autoreverses, fillsBackwards: fillMode == .backwards || fillMode == .both,
      fillsForwards: !isRemovedOnCompletion && (fillMode == .forwards || fillMode == .both))

  }
}

/// Several layer animations, each on its own schedule within the group's. One that is longer than the group is cut off.
open class CAAnimationGroup: CAAnimation {
  /// The animations that run together.
  open var animations: [CAAnimation]?

  package override var unusableValue: (keyPath: String, type: String)? {
    animations?.lazy.compactMap(\.unusableValue).first
  }

  package override func ramps(for layer: CALayer) -> [Ramp] {
    let whole = duration > 0 ? duration : 0.25
    return (animations ?? []).flatMap { animation in
      var schedule = animation.timing(startingAt: .zero, usualDuration: whole)
      schedule.duration /= whole
      schedule.delay /= whole
      schedule.fillsForwards = animation.fillMode == .forwards || animation.fillMode == .both
      // One that fills the group evenly is left with no schedule, so that the group's spring can overshoot.
      let isWhole = schedule.delay == 0 && schedule.cycle == 1 && !schedule.autoreverses && schedule.curve == .linear
      return animation.ramps(for: layer).map { ramp in
        var ramp = ramp
        if !isWhole { ramp.schedules.insert(schedule, at: 0) }
        return ramp
      }
    }
  }
}
