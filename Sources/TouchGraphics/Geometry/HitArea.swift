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
    // The non-zero rule, which is also `UIBezierPath`'s default.
    case .polygon(let corners): return corners.winding(about: point) != 0
    }
  }
}
