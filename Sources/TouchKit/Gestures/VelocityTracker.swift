import Foundation
import TouchTrace

/// The velocity of `pan.velocity`: a blend of the last two moves.
struct VelocityTracker {
  private static let newestShare: CGFloat = 0.2
  private static let longestRest = Ticks(seconds: 0.1)

  private var last: (position: CGPoint, time: Ticks)?
  private var newest: CGPoint?
  private var before: CGPoint?

  var velocity: CGPoint {
    guard let newest else { return .zero }
    return newest * Self.newestShare + (before ?? newest) * (1 - Self.newestShare)
  }

  mutating func add(_ position: CGPoint, at time: Ticks) {
    if let last {
      // A move that takes no time has no velocity of its own, and counts towards the next.
      guard time > last.time else { return }
      (before, newest) = (newest, (position - last.position) * (1 / (time - last.time).seconds))
    }
    last = (position, time)
  }

  mutating func clearIfRested(until time: Ticks) {
    if let last, time - last.time >= Self.longestRest { (newest, before) = (nil, nil) }
  }
}
