import Foundation

/// A shape that an override tests in place of the bounds. The window outlines the same value.
package enum HitArea: Equatable, Sendable {
  case everywhere, nowhere, ellipse
  case inset(UIEdgeInsets)
  case polygon([CGPoint])

  package func holds(_ point: CGPoint, bounds: CGRect) -> Bool {
    switch self {
    case .everywhere: return true
    case .nowhere: return false
    case .inset(let insets): return bounds.inset(by: insets).holds(point)
    case .ellipse:
      let offset = point - bounds.middle
      return CGPoint(x: offset.x / bounds.width, y: offset.y / bounds.height).length <= 0.5 + lengthTolerance
    case .polygon(let corners): return Self.winding(of: corners, about: point) != 0
    }
  }

  /// The non-zero winding rule, which is also `UIBezierPath`'s default.
  private static func winding(of corners: [CGPoint], about point: CGPoint) -> Int {
    zip(corners, corners.dropFirst() + corners.prefix(1)).reduce(0) { winding, edge in
      let (start, end) = edge
      guard (start.y <= point.y) != (end.y <= point.y) else { return winding }
      let crossing = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
      return crossing > point.x ? winding + (end.y > start.y ? 1 : -1) : winding
    }
  }
}
