import Foundation

/// UIKit's names for the boxes that Foundation has under AppKit's.
extension NSValue {
  /// A box for a point.
  public convenience init(cgPoint point: CGPoint) { self.init(point: point) }
  /// A box for a size.
  public convenience init(cgSize size: CGSize) { self.init(size: size) }
  /// A box for a rectangle.
  public convenience init(cgRect rect: CGRect) { self.init(rect: rect) }

  /// The point that it holds.
  public var cgPointValue: CGPoint { pointValue }
  /// The size that it holds.
  public var cgSizeValue: CGSize { sizeValue }
  /// The rectangle that it holds.
  public var cgRectValue: CGRect { rectValue }

  /// The numbers of the point, size or rectangle that it holds, and none for anything else.
  package var geometryNumbers: [CGFloat] {
    switch String(cString: objCType).prefix(while: { $0 != "=" }) {
    case "{CGPoint": [pointValue.x, pointValue.y]
    case "{CGSize": [sizeValue.width, sizeValue.height]
    case "{CGRect": [rectValue.minX, rectValue.minY, rectValue.width, rectValue.height]
    default: []
    }
  }
}
