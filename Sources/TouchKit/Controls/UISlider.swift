import Foundation

/// A control whose thumb is dragged to choose a value.
open class UISlider: UIControl {
  package nonisolated static let thumbWidth: CGFloat = 28

  /// The value at the left end.
  open var minimumValue: Float = 0 { didSet { setNeedsDisplay() } }
  /// The value at the right end.
  open var maximumValue: Float = 1 { didSet { setNeedsDisplay() } }

  /// Where the thumb is. Setting it sends no action.
  open var value: Float {
    get { Float(exactValue).clamped(minimumValue, maximumValue) }
    set { exactValue = CGFloat(newValue.clamped(minimumValue, maximumValue)) }
  }

  /// If off, `valueChanged` is sent only when the finger lifts.
  open var isContinuous = true

  /// Sets the value at once, and sends no action.
  open func setValue(_ value: Float, animated: Bool) {
    self.value = value
  }

  /// Kept in double precision, so that many small moves add up to their sum.
  private var exactValue: CGFloat = 0 { didSet { setNeedsDisplay() } }
  private var lastX: CGFloat = 0

  private var range: CGFloat { CGFloat(maximumValue - minimumValue) }
  private var thumbTravel: CGFloat { max(bounds.width - Self.thumbWidth, 1) }
  /// How far along its track the thumb is, from 0 to 1.
  package final var share: CGFloat { range > 0 ? CGFloat(value - minimumValue) / range : 0 }

  override var naturalSize: CGSize? { CGSize(width: Self.noIntrinsicMetric, height: 30) }
  override var usualAlignmentInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 2, bottom: 1, right: 2) }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool {
    guard let swipe = recognizer as? UISwipeGestureRecognizer, abs(swipe.travel.x) > abs(swipe.travel.y) else {
      return false
    }
    // A touch that is still held back has not started the tracking, nor moved the thumb.
    return isTracking
      || swipe.attempt.fingers.contains {
        $0.delivery.progress == .waiting && isOnThumb(touchPoint(fromScreen: $0.landing.location))
      }
  }

  override func startTracking(_ touch: UITouch) -> Bool {
    let point = touch.location(in: self)
    lastX = point.x
    world.tracer.explain(isOnThumb(point) ? .plain(.controlSlider) : .control(.offThumb))
    return isOnThumb(point)
  }

  override func trackedTouchDidMove(_ touch: UITouch, with event: UIEvent?) {
    let (x, old) = (touch.location(in: self).x, value)
    let (least, most) = (CGFloat(minimumValue), CGFloat(maximumValue))
    exactValue = (exactValue.clamped(least, most) + (x - lastX) / thumbTravel * range).clamped(least, most)
    lastX = x
    if value != old, isContinuous { emitValueChange(with: event, because: .controlSlider) }
  }

  override func trackedTouchWillLift(with event: UIEvent?) {
    if !isContinuous { emitValueChange(with: event, because: .controlSlider) }
  }

  private func isOnThumb(_ point: CGPoint) -> Bool {
    abs(point.x - bounds.minX - Self.thumbWidth / 2 - share * thumbTravel) <= Self.thumbWidth / 2 + 1e-4
  }
}
