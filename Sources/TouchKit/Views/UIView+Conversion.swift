import Foundation

extension UIView {
  /// Converts to another view's coordinates, or with nil to the window's.
  public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { point.applying(mapping(self, view ?? window)) }
  /// Converts from another view's coordinates, or with nil from the window's.
  public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { point.applying(mapping(view ?? window, self)) }
  /// The box around a rectangle, in the other's coordinates.
  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect { rect.applying(mapping(self, view ?? window)) }
  /// The box around the other's rectangle, in this one's coordinates.
  public func convert(_ rect: CGRect, from view: UIView?) -> CGRect { rect.applying(mapping(view ?? window, self)) }

  package func toScreen(in space: GeometrySpace) -> CGAffineTransform {
    var (mapping, next): (CGAffineTransform, UIView?) = (.identity, self)
    while let view = next {
      (mapping, next) = (mapping.concatenating(view.layer.geometry(in: space).toSuperlayer), view.superview)
    }
    return mapping
  }

  /// The middle of the bounds, as drawn now, on the screen.
  package var placeOnScreen: CGPoint {
    layer.geometry(in: .drawn).bounds.middle.applying(toScreen(in: .drawn))
  }

  /// Where a touch at a screen point is in this view.
  func touchPoint(fromScreen point: CGPoint) -> CGPoint {
    point.applying(toScreen(in: .touch).inverted())
  }

  private func mapping(_ source: UIView?, _ target: UIView?) -> CGAffineTransform {
    CALayer.mapping(from: source?.layer, to: target?.layer, in: world.isHitTesting ? .touch : .model)
  }
}
