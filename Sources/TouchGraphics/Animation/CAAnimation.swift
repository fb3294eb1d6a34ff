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
}

/// The curve of a layer animation.
public struct CAMediaTimingFunction: Sendable {
  let curve: TimingCurve

  package init(_ curve: TimingCurve) {
    self.curve = curve
  }

  /// One of the stock curves.
  public init(name: CAMediaTimingFunctionName) {
    curve = name == .linear ? .linear : name == .easeIn ? .easeIn : name == .easeOut ? .easeOut : .easeInOut
  }

  /// A cubic curve from its two control points.
  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    curve = .bezier(x1: Double(x1), y1: Double(y1), x2: Double(x2), y2: Double(y2))
  }
}

/// Hears when a layer animation has ended or was removed.
@MainActor public protocol CAAnimationDelegate: AnyObject {
  /// The flag is false if it was removed before its end.
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
  /// Does nothing.
  public func animationDidStop(_: CAAnimation, finished _: Bool) {}
}

/// An animation of a layer's picture, which changes neither the model nor where the view can be touched.
@MainActor open class CAAnimation: NSObject {
  /// The length of one run, in seconds.
  open var duration: TimeInterval = 0.25
  /// Zero means at once.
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

  package func ramps(for layer: CALayer) -> [Ramp] { [] }

  /// A value that is not of its property's type.
  package var unusableValue: (keyPath: String, type: String)? { nil }

  package final func timing(startingAt now: Ticks) -> AnimationTiming {
    AnimationTiming(
      duration: duration, delay: beginTime > 0 ? beginTime - now.seconds : 0,
      curve: timingFunction?.curve ?? .linear,
      repeatCount: repeatCount >= .greatestFiniteMagnitude ? .infinity : repeatCount > 0 ? Double(repeatCount) : 1,
      autoreverses: autoreverses, fillsBackwards: fillMode == .backwards || fillMode == .both,
      fillsForwards: !isRemovedOnCompletion && (fillMode == .forwards || fillMode == .both))

  }
}

/// Several layer animations on one schedule. Only the group's own timing counts.
open class CAAnimationGroup: CAAnimation {
  /// The animations that run together.
  open var animations: [CAAnimation]?

  package override var unusableValue: (keyPath: String, type: String)? {
    animations?.lazy.compactMap(\.unusableValue).first
  }

  package override func ramps(for layer: CALayer) -> [Ramp] { animations?.flatMap { $0.ramps(for: layer) } ?? [] }
}
