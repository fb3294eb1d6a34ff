import Foundation

/// Recognizes one or more taps of one or more fingers.
open class UITapGestureRecognizer: UIGestureRecognizer {
  /// How many taps it needs.
  open var numberOfTapsRequired = 1
  /// How many fingers it needs.
  open var numberOfTouchesRequired = 1

  private var taps = 0
  private var fingersInThisTap = 0
  private var firstLandings: [CGPoint] = []

  /// False towards a tap recognizer that needs more taps.
  open override func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool {
    !defers(to: preventedGestureRecognizer)
  }

  override var followsFingers: Bool { true }
  override var allowedMovement: CGFloat? { TapLimits.radius }
  override var progress: GestureProgress? { .taps(taps, needed: numberOfTapsRequired) }

  override func defers(to other: UIGestureRecognizer) -> Bool {
    (other as? UITapGestureRecognizer).map { $0.numberOfTapsRequired > numberOfTapsRequired } ?? false
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    if fingersInThisTap == 0 { startTimer(after: TapLimits.hold) { [self] in fail(.heldTooLong(TapLimits.hold)) } }
    fingersInThisTap += landed.count
    guard fingersInThisTap <= numberOfTouchesRequired else { return failOnFingerCount() }
    guard taps > 0 else {
      firstLandings += landed.map(\.screenLocation)
      return
    }
    let gaps = landed.compactMap { touch in firstLandings.map { $0.distance(to: touch.screenLocation) }.min() }
    if let gap = gaps.max(), TapLimits.isTooFar(gap) { fail(.nextTapTooFar(distance: gap, limit: TapLimits.radius)) }
  }

  override func fingersDidMove() {
    if let reason = strayFinger(limit: TapLimits.radius, rule: .tapLimits) { fail(reason) }
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    guard attempt.fingers.isEmpty else { return }
    guard fingersInThisTap == numberOfTouchesRequired else { return failOnFingerCount() }
    taps += 1
    fingersInThisTap = 0
    if taps >= numberOfTapsRequired {
      request(.ended, because: .gesture(.tapped(count: taps)))
    } else {
      startTimer(after: TapLimits.gap) { [self] in fail(.nextTapTooLate(TapLimits.gap)) }
    }
  }

  override func clearReadings() {
    (taps, fingersInThisTap, firstLandings) = (0, 0, [])
  }

  private func failOnFingerCount() {
    fail(.wrongFingerCount(fingersInThisTap, needed: numberOfTouchesRequired, .tapLimits))
  }
}
