import Foundation

/// Recognizes two fingers turning about each other.
open class UIRotationGestureRecognizer: UIGestureRecognizer {
  private static let threshold = CGFloat(10).radians

  /// In radians, clockwise. Setting it starts the count again from there.
  open var rotation: CGFloat = 0
  /// In radians per second.
  open var velocity: CGFloat { tracker.velocity.x }

  private var lastAngle: CGFloat = 0
  private var totalTurn: CGFloat = 0
  private var tracker = VelocityTracker()

  private var angle: CGFloat? { fingerAxis.map { atan2($0.y, $0.x) } }

  override var followsFingers: Bool { true }
  override var progress: GestureProgress? {
    missingFingers(of: 2) ?? .turn(degrees: abs(totalTurn).degrees, needed: Self.threshold.degrees)
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    ignoreFingersAfterTheSecond()
    guard let angle else { return }
    lastAngle = angle
    tracker.add(CGPoint(x: totalTurn, y: 0), at: world.clock.now)
  }

  override func fingersDidMove() {
    if let angle {
      // Summing small turns lets the rotation pass a half turn without wrapping round.
      let turn = (angle - lastAngle).shortestTurn
      lastAngle = angle
      rotation += turn
      totalTurn += turn
      tracker.add(CGPoint(x: totalTurn, y: 0), at: world.clock.now)
    }
    guard isUnderWay || abs(totalTurn) >= Self.threshold - lengthTolerance else { return }
    request(isUnderWay ? .changed : .began, because: .gesture(.turned(degrees: abs(totalTurn).degrees)))
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    endIfAllFingersAreUp(rule: .rotationBegin)
  }

  override func clearReadings() {
    (rotation, totalTurn, tracker) = (0, 0, VelocityTracker())
  }
}
