import Foundation
import TouchTrace

/// A control whose left half takes a step from its value, and whose right half adds one.
open class UIStepper: UIControl {
  private static let repeatInterval = Ticks(seconds: 0.5)

  /// Kept between the two limits. Setting it sends no action.
  open var value: Double {
    get { min(max(storedValue, minimumValue), maximumValue) }
    set { storedValue = min(max(newValue, minimumValue), maximumValue) }
  }

  /// The least value.
  open var minimumValue: Double = 0 { didSet { pictureDidChange() } }
  /// The greatest value.
  open var maximumValue: Double = 100 { didSet { pictureDidChange() } }
  /// How much one step changes the value by.
  open var stepValue: Double = 1
  /// Whether a finger that is held keeps stepping.
  open var autorepeat = true

  private var storedValue: Double = 0 { didSet { pictureDidChange() } }
  private var hasRepeated = false
  private var repeatTimer: VirtualClock.Timer?

  /// Given no size, it is 94 by 32 points.
  public override init(frame: CGRect) {
    super.init(frame: frame.size == .zero ? CGRect(origin: frame.origin, size: CGSize(width: 94, height: 32)) : frame)
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { recognizer.isOneFingerSingleTap }

  override func startTracking(_ touch: UITouch) -> Bool {
    hasRepeated = false
    if autorepeat { scheduleRepeat(for: touch) }
    return true
  }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    if !hasRepeated { step(toward: touch, with: event) }
  }

  override func trackingDidStop() {
    world.clock.cancel(repeatTimer)
  }

  private func scheduleRepeat(for touch: UITouch) {
    repeatTimer = world.clock.schedule(after: Self.repeatInterval) { [weak self] in
      // An override may have kept the lift from the control, so the touch itself is asked.
      guard let self, trackedTouch === touch, touch.delivery.isOpen else { return }
      hasRepeated = true
      scheduleRepeat(for: touch)
      if isTouchInside { step(toward: touch, with: nil) }
    }
  }

  private func step(toward touch: UITouch, with event: UIEvent?) {
    let old = value
    value += touch.location(in: self).x < bounds.midX ? -stepValue : stepValue
    if value != old { emitValueChange(with: event, because: .stepperStep) }
  }

  override var naturalSize: CGSize? { CGSize(width: 94, height: 32) }
  override func usualHugging(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority { .defaultHigh }
}
