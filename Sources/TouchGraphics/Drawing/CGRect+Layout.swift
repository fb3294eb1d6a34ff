import Foundation

/// Layout by cutting strips off a rectangle.
extension CGRect {
  package init(center: CGPoint, width: CGFloat, height: CGFloat) {
    self.init(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
  }

  @discardableResult
  package mutating func cut(_ edge: CGRectEdge, _ length: CGFloat, gap: CGFloat = 0) -> CGRect {
    let (strip, rest) = divided(atDistance: Swift.max(length, 0), from: edge)
    self = rest.divided(atDistance: gap, from: edge).remainder
    return strip
  }

  package func inset(_ x: CGFloat, _ y: CGFloat) -> CGRect {
    CGRect(center: middle, width: Swift.max(width - 2 * x, 0), height: Swift.max(height - 2 * y, 0))
  }

  package func scaled(by factor: CGFloat) -> CGRect {
    CGRect(x: minX * factor, y: minY * factor, width: width * factor, height: height * factor)
  }

  package func with(height: CGFloat) -> CGRect { CGRect(center: middle, width: width, height: height) }
}

extension CGRectEdge {
  package static let left = CGRectEdge.minXEdge
  package static let right = CGRectEdge.maxXEdge
  package static let top = CGRectEdge.minYEdge
  package static let bottom = CGRectEdge.maxYEdge
}
