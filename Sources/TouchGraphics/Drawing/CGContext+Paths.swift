import Foundation
import TouchTrace

extension CGContext {
  /// The path that is being built, or nil if there is none.
  public var path: CGPath? { outline.isEmpty ? nil : CGPath(outline.applying(ctm.inverted())) }

  /// Drops the path that is being built.
  public func beginPath() {
    outline = Outline()
  }

  /// Starts a new figure.
  public func move(to point: CGPoint) {
    outline.move(to: point.applying(ctm))
  }

  /// Adds a line from the current point.
  public func addLine(to point: CGPoint) {
    outline.addLine(to: point.applying(ctm))
  }

  /// Adds a new figure of lines.
  public func addLines(between points: [CGPoint]) {
    if let first = points.first { move(to: first) }
    for point in points.dropFirst() { addLine(to: point) }
  }

  /// Adds a quadratic curve from the current point.
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    outline.addCurve(through: [control, end].map { $0.applying(ctm) })
  }

  /// Adds a cubic curve from the current point.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    outline.addCurve(through: [control1, control2, end].map { $0.applying(ctm) })
  }

  /// Adds an arc, and a line to its start. Clockwise is meant with y going up.
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    var local = outline.applying(ctm.inverted())
    local.addArc(
      center: center, radii: CGSize(width: radius, height: radius), from: startAngle, to: endAngle,
      isIncreasing: !clockwise)
    outline = local.applying(ctm)
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect) {
    outline.append(Outline(rect).applying(ctm))
  }

  /// Adds the ellipse that fits the rectangle.
  public func addEllipse(in rect: CGRect) {
    outline.append(Outline(ellipseIn: rect).applying(ctm))
  }

  /// Adds a path's figures.
  public func addPath(_ path: CGPath) {
    outline.append(path.outline.applying(ctm))
  }

  /// Ends the figure with a line back to its start.
  public func closePath() {
    outline.close()
  }

  /// Fills the path, and drops it.
  public func fillPath(using rule: CGPathFillRule = .winding) {
    drawPath(using: rule == .evenOdd ? .eoFill : .fill)
  }

  /// Draws a line along the path, and drops it.
  public func strokePath() {
    drawPath(using: .stroke)
  }

  /// Fills the path, draws a line along it, or both, and drops it.
  public func drawPath(using mode: CGPathDrawingMode) {
    defer { beginPath() }
    let shape = Shape.path(outline, isEvenOdd: mode == .eoFill || mode == .eoFillStroke)
    let scale = abs(ctm.determinant).squareRoot()
    var line = state.line
    (line.width, line.dash, line.phase) = (line.width * scale, line.dash.map { $0 * scale }, line.phase * scale)
    guard state.blendMode == .normal else {
      return erase(mode == .stroke ? outline.stroked(width: line.width, cap: .butt) : outline)
    }
    if mode != .stroke { add((state.shadow?.marks(of: shape) ?? []) + [.fill(shape, state.fill)]) }
    if mode != .fill, mode != .eoFill { add([.stroke(shape, state.stroke, line)]) }
  }

  /// Fills a rectangle.
  public func fill(_ rect: CGRect) {
    draw(Outline(rect), .fill)
  }

  /// Fills the ellipse that fits a rectangle.
  public func fillEllipse(in rect: CGRect) {
    draw(Outline(ellipseIn: rect), .fill)
  }

  /// Draws a line round a rectangle.
  public func stroke(_ rect: CGRect) {
    draw(Outline(rect), .stroke)
  }

  /// The same with a width of its own.
  public func stroke(_ rect: CGRect, width: CGFloat) {
    saveGState()
    setLineWidth(width)
    stroke(rect)
    restoreGState()
  }

  /// Draws a line round the ellipse that fits a rectangle.
  public func strokeEllipse(in rect: CGRect) {
    draw(Outline(ellipseIn: rect), .stroke)
  }

  /// Draws a line between each pair of points.
  public func strokeLineSegments(between points: [CGPoint]) {
    beginPath()
    for index in stride(from: 1, to: points.count, by: 2) { addLines(between: [points[index - 1], points[index]]) }
    strokePath()
  }

  /// Rubs out a rectangle.
  public func clear(_ rect: CGRect) {
    erase(Outline(rect).applying(ctm))
  }

  /// Keeps later drawing inside the path, and drops it.
  public func clip(using rule: CGPathFillRule = .winding) {
    state.clips.append(.path(outline, isEvenOdd: rule == .evenOdd))
    beginPath()
  }

  /// Keeps later drawing inside a rectangle.
  public func clip(to rect: CGRect) {
    beginPath()
    addRect(rect)
    clip()
  }

  /// Makes the path the area that a line along it would cover.
  public func replacePathWithStrokedPath() {
    outline = outline.stroked(width: state.line.width * abs(ctm.determinant).squareRoot(), cap: state.line.cap)
  }

  private func draw(_ shape: Outline, _ mode: CGPathDrawingMode) {
    outline = shape.applying(ctm)
    drawPath(using: mode)
  }
}
