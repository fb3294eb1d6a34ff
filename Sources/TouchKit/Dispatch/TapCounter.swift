import Foundation
import TouchTrace

/// Works out `UITouch.tapCount`.
@MainActor struct TapCounter {
  private var lastLifts: [UITouch.Sample] = []

  func count(landingAt point: CGPoint, time: Ticks) -> Int {
    let near = lastLifts.filter {
      time - $0.time <= Ticks(seconds: TapLimits.gap) && !TapLimits.isTooFar($0.location.distance(to: point))
    }
    return (near.map(\.tapCount).max() ?? 0) + 1
  }

  /// Brings the count of a touch up to date after a move or lift.
  mutating func update(_ touch: UITouch) {
    let held = touch.sample.time - touch.landing.time
    if TapLimits.isTooFar(touch.travel) || held > Ticks(seconds: TapLimits.hold) { touch.sample.tapCount = 0 }
    guard touch.phase == .ended else { return }
    lastLifts.removeAll { $0.time != touch.sample.time }
    lastLifts.append(touch.sample)
  }
}

/// What still counts as a tap.
enum TapLimits {
  static let radius: CGFloat = 45
  static let hold: TimeInterval = 1.5
  static let gap: TimeInterval = 0.35

  static func isTooFar(_ distance: CGFloat) -> Bool { distance > radius + lengthTolerance }
}
