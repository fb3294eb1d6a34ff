import Foundation

/// A spring that is given by its physics, and that takes as long as it needs.
package struct Spring: Sendable {
  private static let tolerance = 0.001

  private let frequency: Double
  /// Core Animation treats an overdamped spring as critically damped.
  private let dampingRatio: Double
  /// In whole distances per second.
  private let velocity: Double

  package init(mass: Double, stiffness: Double, damping: Double, velocity: Double) {
    let (mass, stiffness) = (max(mass, 1e-6), max(stiffness, 1e-6))
    frequency = (stiffness / mass).squareRoot()
    dampingRatio = (damping / (2 * (stiffness * mass).squareRoot())).clamped(1e-6, 1)
    self.velocity = velocity.isFinite ? velocity : 0
  }

  /// The time after which it stays within a thousandth of the distance from its end.
  package var settlingDuration: TimeInterval {
    guard dampingRatio < 1 else {
      let left = { (time: Double) in (1 + abs(frequency - velocity) * time) * exp(-frequency * time) }
      return Double((1...10_000).first { left(Double($0) / 10) < Self.tolerance } ?? 10_000) / 10
    }
    let (decay, swing) = (dampingRatio * frequency, frequency * (1 - dampingRatio * dampingRatio).squareRoot())
    return log((1 + abs(decay - velocity) / swing) / Self.tolerance) / decay
  }

  package func curve(over duration: TimeInterval) -> TimingCurve {
    .spring(dampingRatio: dampingRatio, frequency: frequency * duration, velocity: velocity * duration)
  }
}
