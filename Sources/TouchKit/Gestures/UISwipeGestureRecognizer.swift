import Foundation

/// Recognizes a quick, straight stroke, while the finger is still moving.
open class UISwipeGestureRecognizer: UIGestureRecognizer {
  /// Ways in which a swipe can go.
  public struct Direction: OptionSet, Hashable, Sendable {
    /// The bits, which are UIKit's.
    public let rawValue: UInt

    /// A set from its bits.
    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    /// To the right.
    public static let right = Direction(rawValue: 1)
    /// To the left.
    public static let left = Direction(rawValue: 2)
    /// Upwards.
    public static let up = Direction(rawValue: 4)
    /// Downwards.
    public static let down = Direction(rawValue: 8)
  }

  private static let timeLimit: TimeInterval = 0.5

  /// The ways that it accepts.
  open var direction = Direction.right
  /// How many fingers it needs.
  open var numberOfTouchesRequired = 1

  /// How far the fingers have gone on the screen.
  var travel: CGPoint { centroid - CGPoint(centroidOf: attempt.fingers.map(\.landing.location)) }

  override var followsFingers: Bool { true }
  override var progress: GestureProgress? {
    missingFingers(of: numberOfTouchesRequired) ?? .swipe(furthestOnCourse ?? 0, needed: limits.along)
  }

  /// How far it must have gone by now, and how far it may have strayed.
  private var limits: (along: CGFloat, across: CGFloat) {
    let elapsed = attempt.fingers.first.map { (world.clock.now - $0.landing.time).seconds } ?? 0
    return (50 * (1 - 0.94 * elapsed), 50 * (1 - 0.98 * elapsed))
  }

  /// Nil if it is off course for every direction that it accepts.
  private var furthestOnCourse: CGFloat? {
    let (travel, allowed) = (travel, limits.across)
    let courses: [(direction: Direction, along: CGFloat, across: CGFloat)] = [
      (.right, travel.x, travel.y), (.left, -travel.x, travel.y), (.down, travel.y, travel.x),
      (.up, -travel.y, travel.x),
    ]
    return courses.filter {
      direction.contains($0.direction) && $0.along >= -lengthTolerance && abs($0.across) <= allowed + lengthTolerance
    }.map(\.along).max()
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    if attempt.timer == nil { startTimer(after: Self.timeLimit) { [self] in fail(.swipeTooSlow(Self.timeLimit)) } }
    if attempt.fingers.count > numberOfTouchesRequired { failOnFingerCount() }
  }

  override func fingersDidMove() {
    guard attempt.fingers.count == numberOfTouchesRequired else { return failOnFingerCount() }
    guard let furthest = furthestOnCourse else { return fail(.swipeOffCourse) }
    if furthest >= limits.along - lengthTolerance {
      request(.ended, because: .gesture(.travelled(furthest, .swipeLimits)))
    }
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    fail(.liftedEarly)
  }

  private func failOnFingerCount() {
    fail(.wrongFingerCount(attempt.fingers.count, needed: numberOfTouchesRequired, .swipeLimits))
  }
}
