import Foundation

/// Slack for comparing lengths, so that rounding cannot move a point across an edge or a threshold.
@inlinable package var lengthTolerance: CGFloat { 1e-9 }

// What is inlinable is used in the hit test's innermost loop, in another module.
extension CGPoint {
  @inlinable package static func + (left: CGPoint, right: CGPoint) -> CGPoint {
    CGPoint(x: left.x + right.x, y: left.y + right.y)
  }
  @inlinable package static func - (left: CGPoint, right: CGPoint) -> CGPoint {
    CGPoint(x: left.x - right.x, y: left.y - right.y)
  }
  @inlinable package static func * (point: CGPoint, factor: CGFloat) -> CGPoint {
    CGPoint(x: point.x * factor, y: point.y * factor)
  }

  @inlinable package var length: CGFloat { (x * x + y * y).squareRoot() }

  package func distance(to other: CGPoint) -> CGFloat { (self - other).length }

  package init(centroidOf points: [CGPoint]) {
    let sum = points.reduce(CGPoint.zero, +)
    let count = CGFloat(max(points.count, 1))
    self.init(x: sum.x / count, y: sum.y / count)
  }
}

extension CGRect {
  package init(around points: [CGPoint]) {
    var (least, most) = (points.first ?? .zero, points.first ?? .zero)
    for point in points {
      (least.x, least.y) = (Swift.min(least.x, point.x), Swift.min(least.y, point.y))
      (most.x, most.y) = (Swift.max(most.x, point.x), Swift.max(most.y, point.y))
    }
    self.init(x: least.x, y: least.y, width: most.x - least.x, height: most.y - least.y)
  }

  @inlinable package var middle: CGPoint { CGPoint(x: midX, y: midY) }

  /// Clockwise from the top left.
  package var corners: [CGPoint] {
    [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
  }

  /// Containment by `hit.edges`: the minimum edges are inside and the maximum edges are not.
  @inlinable package func holds(_ point: CGPoint) -> Bool {
    let (x, y) = (point.x - origin.x + lengthTolerance, point.y - origin.y + lengthTolerance)
    return x >= 0 && y >= 0 && x < size.width && y < size.height
  }

  /// How far the point is outside, along the axis on which it is further out.
  package func overshoot(of point: CGPoint) -> CGFloat {
    Swift.max(minX - point.x, point.x - maxX, minY - point.y, point.y - maxY, 0)
  }
}

extension Comparable {
  /// The nearest value within the bounds. The lower bound wins if they cross.
  @inlinable package func clamped(_ lower: Self, _ upper: Self) -> Self { max(lower, min(self, upper)) }
}

extension CGFloat {
  package var degrees: CGFloat { self * 180 / .pi }
  package var radians: CGFloat { self * .pi / 180 }

  /// The same direction as an angle in (−π, π], so that a half turn goes clockwise.
  package var shortestTurn: CGFloat {
    let turn = remainder(dividingBy: 2 * .pi)
    return turn < -.pi + 1e-9 ? turn + 2 * .pi : turn
  }
}
