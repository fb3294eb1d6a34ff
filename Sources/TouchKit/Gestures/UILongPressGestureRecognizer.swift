import Foundation

/// Recognizes fingers that are held still, and then follows them.
open class UILongPressGestureRecognizer: UIGestureRecognizer {
  /// How long the fingers must stay, in seconds.
  open var minimumPressDuration: TimeInterval = 0.5
  /// How far a finger may go before that, in points.
  open var allowableMovement: CGFloat = 10
  /// How many fingers it needs.
  open var numberOfTouchesRequired = 1
  /// The taps that must come before the press.
  open var numberOfTapsRequired = 0

  private var taps = 0

  override var followsFingers: Bool { true }
  override var allowedMovement: CGFloat? { allowableMovement }
  override var progress: GestureProgress? {
    taps < numberOfTapsRequired ? nil : missingFingers(of: numberOfTouchesRequired) ?? .hold
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    guard !isUnderWay else { return }
    let count = attempt.fingers.count
    guard count <= numberOfTouchesRequired else {
      return fail(.wrongFingerCount(count, needed: numberOfTouchesRequired, .longPressLimits))
    }
    guard count == numberOfTouchesRequired else { return stopTimer() }
    if taps < numberOfTapsRequired {
      startTimer(after: TapLimits.hold) { [self] in fail(.heldTooLong(TapLimits.hold)) }
    } else {
      startTimer(after: minimumPressDuration) { [self] in
        request(.began, because: .gesture(.heldLongEnough(minimumPressDuration)))
      }
    }
  }

  override func fingersDidMove() {
    guard !isUnderWay else { return request(.changed, because: .plain(.gestureActions)) }
    if let reason = strayFinger(limit: allowableMovement, rule: .longPressLimits) { fail(reason) }
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    if isUnderWay {
      if attempt.fingers.count < numberOfTouchesRequired { request(.ended, because: .gesture(.fingersLifted)) }
    } else if taps >= numberOfTapsRequired {
      fail(.pressLiftedEarly(minimumPressDuration))
    } else if attempt.fingers.isEmpty {
      taps += 1
      startTimer(after: TapLimits.gap) { [self] in fail(.nextTapTooLate(TapLimits.gap)) }
    }
  }

  override func clearReadings() {
    taps = 0
  }
}
