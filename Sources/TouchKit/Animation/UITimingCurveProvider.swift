import Foundation

/// A curve that a property animator can be given.
@preconcurrency @MainActor public protocol UITimingCurveProvider: AnyObject {
  /// Nil for a spring.
  var cubicTimingParameters: UICubicTimingParameters? { get }
  /// Nil for a cubic curve.
  var springTimingParameters: UISpringTimingParameters? { get }
}

/// A cubic timing curve.
@preconcurrency @MainActor public final class UICubicTimingParameters: NSObject, UITimingCurveProvider {
  let curve: TimingCurve

  /// Core Animation's default curve.
  public override init() {
    curve = CAMediaTimingFunction(name: .default).curve
  }

  /// One of the stock curves.
  public init(animationCurve: UIView.AnimationCurve) {
    curve = animationCurve.timing
  }

  /// A curve from its two control points.
  public init(controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint) {
    curve = .bezier(x1: point1.x, y1: point1.y, x2: point2.x, y2: point2.y)
  }

  /// Itself.
  public var cubicTimingParameters: UICubicTimingParameters? { self }
  /// Nil.
  public var springTimingParameters: UISpringTimingParameters? { nil }
}

/// A spring.
@preconcurrency @MainActor public final class UISpringTimingParameters: NSObject, UITimingCurveProvider {
  /// In whole distances per second: the finger's velocity divided by the way that is left. The larger part is used for
  /// both axes.
  public let initialVelocity: CGVector

  private var dampingRatio: CGFloat = 1
  private var physics: Spring?

  /// The spring of UIKit's own transitions.
  public override convenience init() {
    self.init(mass: 3, stiffness: 1000, damping: 500, initialVelocity: .zero)
  }

  /// A spring that settles within the animator's duration.
  public init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector = .zero) {
    dampingRatio = ratio
    initialVelocity = velocity
  }

  /// A spring that takes as long as it needs, whatever the animator's duration.
  public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
    initialVelocity = velocity
    physics = Spring(mass: mass, stiffness: stiffness, damping: damping, velocity: Self.largerPart(of: velocity))
  }

  /// Nil.
  public var cubicTimingParameters: UICubicTimingParameters? { nil }
  /// Itself.
  public var springTimingParameters: UISpringTimingParameters? { self }

  fileprivate func timing(over duration: TimeInterval) -> (duration: TimeInterval, curve: TimingCurve) {
    if let physics { return (physics.settlingDuration, physics.curve(over: physics.settlingDuration)) }
    return (
      duration, .spring(dampingRatio: dampingRatio, initialVelocity: Self.largerPart(of: initialVelocity) * duration)
    )
  }

  private static func largerPart(of velocity: CGVector) -> Double {
    abs(velocity.dx) >= abs(velocity.dy) ? velocity.dx : velocity.dy
  }
}

extension UITimingCurveProvider {
  func resolved(over duration: TimeInterval) -> (duration: TimeInterval, curve: TimingCurve) {
    springTimingParameters?.timing(over: duration) ?? (duration, cubicTimingParameters?.curve ?? .linear)
  }
}
