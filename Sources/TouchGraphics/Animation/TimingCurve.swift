import Foundation

/// How an animation's progress follows its time, both from 0 to 1.
package enum TimingCurve: Equatable, Sendable {
  case linear
  case bezier(x1: Double, y1: Double, x2: Double, y2: Double)
  /// The undamped frequency is in radians, and the initial velocity in whole distances, per duration.
  case spring(dampingRatio: Double, frequency: Double, velocity: Double)

  package static let easeIn = TimingCurve.bezier(x1: 0.42, y1: 0, x2: 1, y2: 1)
  package static let easeOut = TimingCurve.bezier(x1: 0, y1: 0, x2: 0.58, y2: 1)
  package static let easeInOut = TimingCurve.bezier(x1: 0.42, y1: 0, x2: 0.58, y2: 1)

  package func progress(at time: Double) -> Double {
    guard time > 0 else { return 0 }
    guard time < 1 else { return 1 }
    switch self {
    case .linear: return time
    case .bezier(let x1, let y1, let x2, let y2):
      return Self.cubic(y1, y2, at: Self.bisect(0, 1) { Self.cubic(x1, x2, at: $0) >= time })
    case .spring(let ratio, let frequency, let velocity):
      guard ratio < 1 else { return 1 - (1 + (frequency - velocity) * time) * exp(-frequency * time) }
      let (decay, swing) = (ratio * frequency, frequency * (1 - ratio * ratio).squareRoot())
      return 1 - exp(-decay * time) * (cos(swing * time) + (decay - velocity) / swing * sin(swing * time))
    }
  }

  /// The first time at which the progress reaches a value.
  package func time(reaching value: Double) -> Double {
    guard value > 0, self != .linear else { return value.clamped(0, 1) }
    guard value < 1 else { return 1 }
    let steps = 256
    let step = (1...steps).first { progress(at: Double($0) / Double(steps)) >= value } ?? steps
    return Self.bisect(Double(step - 1) / Double(steps), Double(step) / Double(steps)) { progress(at: $0) >= value }
  }

  private static func cubic(_ first: Double, _ second: Double, at t: Double) -> Double {
    3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
  }

  private static func bisect(_ low: Double, _ high: Double, isPast: (Double) -> Bool) -> Double {
    var (low, high) = (low, high)
    for _ in 0..<44 {
      let middle = (low + high) / 2
      if isPast(middle) { high = middle } else { low = middle }
    }
    return high
  }

  /// The spring that settles within the duration, as `animate.spring` and `animate.velocity` say.
  package static func spring(dampingRatio: Double, initialVelocity: Double = 0) -> TimingCurve {
    let velocity = initialVelocity.isFinite ? initialVelocity : 0
    guard dampingRatio < 1 else { return .spring(dampingRatio: 1, frequency: 9.23341, velocity: velocity) }
    // Below this the equation has no root, and the spring would grow.
    let ratio = max(dampingRatio, 0.002)
    let limit = 0.001 * (1 - ratio * ratio).squareRoot() / ratio
    let isSettled = { (decay: Double) in abs(1 - velocity / decay) * exp(-decay) <= limit }
    // With a forward push, what is left falls to nothing at the velocity, rises to one peak, and falls for good.
    let peak = velocity > 0 ? (velocity + (velocity * velocity + 4 * velocity).squareRoot()) / 2 : 0
    let decay =
      velocity > 0 && isSettled(peak) ? bisect(0, velocity, isPast: isSettled) : bisect(peak, 100, isPast: isSettled)
    return .spring(dampingRatio: ratio, frequency: decay / ratio, velocity: velocity)
  }
}
