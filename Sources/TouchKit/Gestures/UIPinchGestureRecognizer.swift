import Foundation

/// Recognizes two fingers moving apart or together.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
  private static let threshold: CGFloat = 8
  /// Fingers cannot share a spot on real glass, but can in a script.
  private static let leastSpan: CGFloat = 0.001

  /// The span over the span at which the pinch began. Setting it starts the count again from there.
  open var scale: CGFloat = 1
  /// In scale per second.
  open var velocity: CGFloat { tracker.velocity.x }

  /// The span at touch-down, or once begun at the last move.
  private var referenceSpan: CGFloat = 0
  private var totalScale: CGFloat = 1
  private var tracker = VelocityTracker()

  private var span: CGFloat? { fingerAxis.map { max($0.length, Self.leastSpan) } }

  override var followsFingers: Bool { true }
  override var progress: GestureProgress? {
    span.map { .span(abs($0 - referenceSpan), needed: Self.threshold) } ?? missingFingers(of: 2)
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    let hadBoth = attempt.fingers.count - landed.count >= 2
    ignoreFingersAfterTheSecond()
    guard !hadBoth, let span else { return }
    referenceSpan = span
    tracker.add(CGPoint(x: totalScale, y: 0), at: world.clock.now)
  }

  override func fingersDidMove() {
    let change = span.map { $0 - referenceSpan } ?? 0
    if !isUnderWay {
      guard abs(change) > Self.threshold + lengthTolerance else { return }
      referenceSpan += CGFloat(signOf: change, magnitudeOf: Self.threshold)
    }
    if let span {
      scale *= span / referenceSpan
      totalScale *= span / referenceSpan
      referenceSpan = span
      tracker.add(CGPoint(x: totalScale, y: 0), at: world.clock.now)
    }
    request(isUnderWay ? .changed : .began, because: .gesture(.spanChanged(abs(change))))
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    endIfAllFingersAreUp(rule: .pinchBegin)
  }

  override func clearReadings() {
    (scale, totalScale, tracker) = (1, 1, VelocityTracker())
  }
}
