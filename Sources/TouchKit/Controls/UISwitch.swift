import Foundation
import TouchTrace

/// A control that flips when a finger lifts inside it.
open class UISwitch: UIControl {
  /// Whether it is on. Setting it sends no action.
  open var isOn = false { didSet { pictureDidChange() } }

  /// Of its track while it is on.
  open var onTintColor: UIColor? { didSet { pictureDidChange() } }
  /// Of its knob.
  open var thumbTintColor: UIColor? { didSet { pictureDidChange() } }
  /// Kept, and of no effect, as on iOS.
  open var onImage: UIImage?
  /// Kept, and of no effect, as on iOS.
  open var offImage: UIImage?
  /// When a finger last flipped it, so that the knob can be drawn sliding.
  package private(set) final var flipTime: Ticks?

  /// Given no size, it is 51 by 31 points.
  public override init(frame: CGRect) {
    super.init(frame: frame.size == .zero ? CGRect(origin: frame.origin, size: CGSize(width: 51, height: 31)) : frame)
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// Sets it, and sends no action.
  open func setOn(_ on: Bool, animated: Bool) {
    if animated, on != isOn { flipTime = world.clock.now }
    isOn = on
  }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool {
    guard let pan = recognizer as? UIPanGestureRecognizer else { return recognizer.isOneFingerSingleTap }
    let travel = pan.travel.applying(pan.direction(into: self))
    return abs(travel.x) > abs(travel.y)
  }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    setOn(!isOn, animated: true)
    emitValueChange(with: event, because: .controlValues)
  }

  override var naturalSize: CGSize? { CGSize(width: 49, height: 31) }
  override var usualAlignmentInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 2) }
  override func usualHugging(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority { .defaultHigh }
}
