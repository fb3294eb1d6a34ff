import Foundation
import TouchTrace

/// Recognizes a drag.
open class UIPanGestureRecognizer: UIGestureRecognizer {
  static let threshold: CGFloat = 10

  /// The fewest fingers that can begin it.
  open var minimumNumberOfTouches = 1
  /// Fingers beyond this many are ignored.
  open var maximumNumberOfTouches = Int.max

  /// How far the fingers have gone on the screen. One that joins or leaves does not change it.
  private(set) var travel = CGPoint.zero
  /// Where `travel` would be zero for the fingers that are down now.
  private var origin = CGPoint.zero
  /// The travel that the translation leaves out.
  private var discount = CGPoint.zero
  private var tracker = VelocityTracker()
  /// The velocity of the last moves, however long the fingers then rested.
  private(set) var velocityBeforeRest = CGPoint.zero

  /// How far the fingers have gone, less the threshold at which it began.
  open func translation(in view: UIView?) -> CGPoint { (travel - discount).applying(direction(into: view)) }

  /// Starts the count again from a value.
  open func setTranslation(_ translation: CGPoint, in view: UIView?) {
    discount = travel - translation.applying(direction(into: view).inverted())
  }

  /// In points per second.
  open func velocity(in view: UIView?) -> CGPoint { tracker.velocity.applying(direction(into: view)) }

  override var followsFingers: Bool { true }
  var rule: Rule { .panBegin }
  override var progress: GestureProgress? {
    missingFingers(of: minimumNumberOfTouches) ?? .travel(max(abs(travel.x), abs(travel.y)), needed: Self.threshold)
  }

  /// The travel to leave out of the translation, or nil if there is not enough of it to begin.
  func thresholdReached() -> CGPoint? {
    let part = { (length: CGFloat) in
      abs(length) >= Self.threshold - lengthTolerance ? CGFloat(signOf: length, magnitudeOf: Self.threshold) : 0
    }
    let reached = CGPoint(x: part(travel.x), y: part(travel.y))
    return reached == .zero ? nil : reached
  }

  /// A last chance to fail, before `shouldBegin` is asked.
  func objectionToBeginning() -> Reason? { nil }

  override func fingersDidLand(_ landed: [UITouch]) {
    for extra in attempt.fingers.dropFirst(max(maximumNumberOfTouches, 0)) {
      ignore(extra, for: world.touchEvent)
    }
    origin = centroid - travel
    tracker.add(travel, at: world.clock.now)
  }

  override func fingersDidMove() {
    guard isUnderWay || attempt.fingers.count >= minimumNumberOfTouches else { return }
    travel = centroid - origin
    tracker.add(travel, at: world.clock.now)
    guard !isUnderWay else { return request(.changed, because: .plain(.gestureActions)) }
    guard let reached = thresholdReached() else { return }
    if let objection = objectionToBeginning() { return request(.failed, because: objection) }
    discount = reached
    request(.began, because: .gesture(.travelled(max(abs(travel.x), abs(travel.y)), rule)))
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    guard attempt.fingers.isEmpty else {
      origin = centroid - travel
      return
    }
    velocityBeforeRest = tracker.velocity
    tracker.clearIfRested(until: world.clock.now)
    if isUnderWay { request(.ended, because: .gesture(.fingersLifted)) } else { fail(.liftedBeforeThreshold(rule)) }
  }

  override func clearReadings() {
    velocityBeforeRest = .zero
    (travel, origin, discount, tracker) = (.zero, .zero, .zero, VelocityTracker())
  }

  /// The mapping of screen offsets into a view.
  func direction(into view: UIView?) -> CGAffineTransform {
    var mapping = view?.toScreen(in: .touch).inverted() ?? .identity
    (mapping.tx, mapping.ty) = (0, 0)
    return mapping
  }
}
