import Foundation

/// A shape to draw, or to test points against.
open class UIBezierPath: NSObject {
  /// Whether a part that the path goes round twice is a hole.
  open var usesEvenOddFillRule = false
  /// Of the line that `stroke` draws.
  open var lineWidth: CGFloat = 1
  /// How that line ends.
  open var lineCapStyle = CGLineCap.butt
  /// How it turns corners.
  open var lineJoinStyle = CGLineJoin.miter
  /// Kept. Lines are drawn with the usual limit of 10.
  open var miterLimit: CGFloat = 10
  /// Kept. Curves are always drawn finely.
  open var flatness: CGFloat = 0.6

  private var outline = Outline()
  private var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

  /// A rectangle.
  public convenience init(rect: CGRect) {
    self.init()
    outline = Outline(rect)
  }

  /// The ellipse that fits the rectangle.
  public convenience init(ovalIn rect: CGRect) {
    self.init()
    outline = Outline(ellipseIn: rect)
  }

  /// A rectangle whose corners are quarter circles. Those of iOS are slightly smoother.
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(
      roundedRect: rect, byRoundingCorners: .allCorners, cornerRadii: CGSize(width: cornerRadius, height: cornerRadius))
  }

  /// A rectangle with some of its corners rounded.
  public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    self.init()
    let radius = min(cornerRadii.width, rect.width / 2, rect.height / 2)
    outline = Outline(rect, radii: CGSize(width: radius, height: radius), corners: corners)
  }

  /// An arc of a circle.
  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    self.init()
    addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  /// A copy of a Core Graphics path.
  public convenience init(cgPath: CGPath) {
    self.init()
    outline = cgPath.outline
  }

  /// The shape as it is now.
  open var cgPath: CGPath {
    get { CGPath(outline) }
    set { outline = newValue.outline }
  }

  /// Whether it has no point at all.
  open var isEmpty: Bool { outline.isEmpty }
  /// The box around the shape.
  open var bounds: CGRect { outline.box }
  /// Where the next line would start.
  open var currentPoint: CGPoint { outline.currentPoint ?? .zero }

  /// Whether the point is inside or on the edge. An open figure counts as closed.
  open func contains(_ point: CGPoint) -> Bool { outline.contains(point, isEvenOdd: usesEvenOddFillRule) }

  /// Starts a new figure.
  open func move(to point: CGPoint) { outline.move(to: point) }
  /// Adds a line from the current point.
  open func addLine(to point: CGPoint) { outline.addLine(to: point) }

  /// Adds a quadratic curve from the current point.
  open func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
    outline.addCurve(through: [controlPoint, endPoint])
  }

  /// Adds a cubic curve from the current point.
  open func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    outline.addCurve(through: [controlPoint1, controlPoint2, endPoint])
  }

  /// Adds an arc, and a line to its start. Clockwise is as seen on the screen.
  open func addArc(withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool)
  {
    outline.addArc(
      center: center, radii: CGSize(width: radius, height: radius), from: startAngle, to: endAngle,
      isIncreasing: clockwise)
  }

  /// Ends the figure with a line back to its start.
  open func close() { outline.close() }
  /// Empties the path.
  open func removeAllPoints() { outline = Outline() }
  /// Adds another path's figures.
  open func append(_ bezierPath: UIBezierPath) { outline.append(bezierPath.outline) }
  /// Transforms every point.
  open func apply(_ transform: CGAffineTransform) { outline = outline.applying(transform) }
  /// The same shape going the other way round, which cuts a hole when appended.
  open func reversing() -> UIBezierPath { UIBezierPath(cgPath: CGPath(outline.reversed)) }

  /// The lengths of the dashes and gaps of the line that `stroke` draws.
  open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
    dash = (pattern.map { Array(UnsafeBufferPointer(start: $0, count: max(count, 0))) } ?? [], phase)
  }

  /// Fills it in the current context.
  open func fill() {
    draw { $0.fillPath(using: usesEvenOddFillRule ? .evenOdd : .winding) }
  }

  /// Draws a line along it in the current context.
  open func stroke() {
    draw { context in
      context.setLineWidth(lineWidth)
      context.setLineCap(lineCapStyle)
      context.setLineJoin(lineJoinStyle)
      context.setLineDash(phase: dash.phase, lengths: dash.lengths)
      context.strokePath()
    }
  }

  /// Keeps later drawing in the current context inside it.
  open func addClip() {
    CGContext.current?.beginPath()
    CGContext.current?.addPath(cgPath)
    CGContext.current?.clip(using: usesEvenOddFillRule ? .evenOdd : .winding)
  }

  private func draw(_ work: (CGContext) -> Void) {
    guard let context = CGContext.current else { return }
    context.saveGState()
    context.beginPath()
    context.addPath(cgPath)
    work(context)
    context.restoreGState()
  }
}
