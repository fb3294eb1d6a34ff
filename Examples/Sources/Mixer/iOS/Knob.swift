import QuartzCore
import UIKit

@objc protocol KnobDelegate {
  @objc optional func knobShouldReset(_ knob: Knob) -> Bool
  @objc optional func knob(_ knob: Knob, didSettleAt value: CGFloat)
}

/// A dial that follows a finger round its middle. A double tap sets it back.
@IBDesignable final class Knob: UIControl {
  private static let sweep: CGFloat = 1.5 * .pi

  weak var delegate: KnobDelegate?

  @IBInspectable var value: CGFloat = 0.5 {
    didSet {
      ring.strokeEnd = value
      accessibilityValue = "\(Int((value * 100).rounded()))%"
      setNeedsDisplay()
    }
  }

  private let ring = CAShapeLayer()
  private let ticker = UISelectionFeedbackGenerator()

  override init(frame: CGRect) {
    super.init(frame: frame)
    isAccessibilityElement = true
    accessibilityTraits = .adjustable
    (ring.fillColor, ring.strokeColor) = (nil, tintColor.cgColor)
    (ring.lineWidth, ring.lineCap, ring.strokeEnd) = (10, .round, value)
    layer.addSublayer(ring)
    let doubleTap = UITapGestureRecognizer(target: self, action: #selector(reset))
    doubleTap.numberOfTapsRequired = 2
    addGestureRecognizer(doubleTap)
  }

  required init?(coder: NSCoder) { fatalError("A knob is made in code.") }

  override var intrinsicContentSize: CGSize { CGSize(width: 200, height: 200) }

  override func layoutSubviews() {
    super.layoutSubviews()
    ring.path = track.cgPath
  }

  override func draw(_ rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    let groove = track
    (groove.lineWidth, groove.lineCapStyle) = (10, .round)
    UIColor.systemGray4.setStroke()
    groove.stroke()
    context.saveGState()
    context.setShadow(offset: CGSize(width: 0, height: 3), blur: 10)
    UIColor.white.setFill()
    UIBezierPath(ovalIn: bounds.insetBy(dx: 28, dy: 28)).fill()
    context.restoreGState()
    context.translateBy(x: bounds.midX, y: bounds.midY)
    context.rotate(by: (value - 0.5) * Self.sweep)
    UIColor(red: 0.2, green: 0.2, blue: 0.25, alpha: 1).setFill()
    UIBezierPath(roundedRect: CGRect(x: -3, y: 38 - bounds.midY, width: 6, height: 26), cornerRadius: 3).fill()
  }

  override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let point = touch.location(in: self)
    value = min(max(atan2(point.x - bounds.midX, bounds.midY - point.y) / Self.sweep + 0.5, 0), 1)
    sendActions(for: .valueChanged)
    return true
  }

  override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    delegate?.knob?(self, didSettleAt: value)
  }

  private var track: UIBezierPath {
    UIBezierPath(
      arcCenter: CGPoint(x: bounds.midX, y: bounds.midY), radius: bounds.width / 2 - 8, startAngle: 0.75 * .pi,
      endAngle: 0.75 * .pi + Self.sweep, clockwise: true)
  }

  @objc private func reset() {
    guard delegate?.knobShouldReset?(self) ?? true else { return }
    value = 0.5
    ticker.selectionChanged()
    sendActions(for: .valueChanged)
  }
}

extension Knob {
  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    UIBezierPath(ovalIn: bounds).contains(point)
  }
}
