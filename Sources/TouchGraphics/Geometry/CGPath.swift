import Foundation

/// How a path's inside is told from its outside.
public enum CGPathFillRule: Int, Sendable {
  /// Inside is whatever the path goes round.
  case winding
  /// Inside is whatever it goes round an odd number of times.
  case evenOdd
}

/// A shape to draw, or to test points against.
public class CGPath: Equatable {
  package internal(set) var outline: Outline

  init(_ outline: Outline, _ transform: UnsafePointer<CGAffineTransform>? = nil) {
    self.outline = transform.map { outline.applying($0.pointee) } ?? outline
  }

  /// A rectangle.
  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Outline(rect), transform)
  }

  /// The ellipse that fits the rectangle.
  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Outline(ellipseIn: rect), transform)
  }

  /// A rectangle with rounded corners.
  public convenience init(
    roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: UnsafePointer<CGAffineTransform>?
  ) {
    self.init(Outline(rect, radii: CGSize(width: cornerWidth, height: cornerHeight)), transform)
  }

  /// Whether it has no point at all.
  public var isEmpty: Bool { outline.isEmpty }
  /// Where the next line would start.
  public var currentPoint: CGPoint { outline.currentPoint ?? .zero }
  /// The same as `boundingBoxOfPath`: control points are not kept.
  public var boundingBox: CGRect { outline.box }
  /// The box around the shape.
  public var boundingBoxOfPath: CGRect { outline.box }

  /// Whether the point, once transformed, is inside or on the edge. An open figure counts as closed.
  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
  ) -> Bool {
    outline.contains(point.applying(transform), isEvenOdd: rule == .evenOdd)
  }

  /// A copy that no later change reaches.
  public func copy() -> CGPath? { CGPath(outline) }
  /// A transformed copy.
  public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? { CGPath(outline, transform) }
  /// The area that a line along it covers. Every join is round.
  public func copy(
    strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
    transform: CGAffineTransform = .identity
  ) -> CGPath {
    CGPath(outline.stroked(width: lineWidth, cap: lineCap).applying(transform))
  }

  /// A copy that can be added to.
  public func mutableCopy() -> CGMutablePath? { CGMutablePath(outline) }

  /// Whether two paths have the same points.
  public static func == (left: CGPath, right: CGPath) -> Bool { left.outline == right.outline }
}

/// A path that can be added to.
public final class CGMutablePath: CGPath {
  /// An empty path.
  public convenience init() {
    self.init(Outline())
  }

  /// Starts a new figure.
  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    outline.move(to: point.applying(transform))
  }

  /// Adds a line from the current point.
  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    outline.addLine(to: point.applying(transform))
  }

  /// Adds a new figure of lines.
  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    if let first = points.first { move(to: first, transform: transform) }
    for point in points.dropFirst() { addLine(to: point, transform: transform) }
  }

  /// Adds a quadratic curve from the current point.
  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    outline.addCurve(through: [control, end].map { $0.applying(transform) })
  }

  /// Adds a cubic curve from the current point.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity)
  {
    outline.addCurve(through: [control1, control2, end].map { $0.applying(transform) })
  }

  /// Adds an arc, and a line to its start. Clockwise is meant with y going up, so on the screen it is the other way.
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    outline.addArc(
      center: center, radii: CGSize(width: radius, height: radius), from: startAngle, to: endAngle,
      isIncreasing: !clockwise)
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    outline.append(Outline(rect).applying(transform))
  }

  /// Adds the ellipse that fits the rectangle.
  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    outline.append(Outline(ellipseIn: rect).applying(transform))
  }

  /// Adds a rectangle with rounded corners.
  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    outline.append(Outline(rect, radii: CGSize(width: cornerWidth, height: cornerHeight)).applying(transform))
  }

  /// Adds another path's figures.
  public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
    outline.append(path.outline.applying(transform))
  }

  /// Ends the figure with a line back to its start.
  public func closeSubpath() {
    outline.close()
  }
}
