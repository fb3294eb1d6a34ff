import Foundation

/// The values of a layer that can animate, and the mapping that they make between it and its superlayer.
package struct LayerGeometry: Equatable, Sendable {
  package var position = CGPoint.zero
  package var bounds = CGRect.zero
  package var anchorPoint = CGPoint(x: 0.5, y: 0.5)
  package var transform = CGAffineTransform.identity
  package var opacity: Float = 1

  /// The anchor point in the layer's own coordinates.
  package var pivot: CGPoint {
    CGPoint(
      x: bounds.origin.x + anchorPoint.x * bounds.size.width, y: bounds.origin.y + anchorPoint.y * bounds.size.height)
  }

  package var toSuperlayer: CGAffineTransform {
    var mapping = transform.translatedBy(x: -pivot.x, y: -pivot.y)
    mapping.tx += position.x
    mapping.ty += position.y
    return mapping
  }

  /// Nil if the transform has no inverse.
  package func fromSuperlayer(_ point: CGPoint) -> CGPoint? {
    if transform.isIdentity { return point - position + pivot }
    return transform.inverse.map { (point - position).applying($0) + pivot }
  }

  package func covers(superlayerPoint point: CGPoint) -> Bool {
    fromSuperlayer(point).map(bounds.holds) ?? false
  }

  /// The box around the transformed bounds.
  package var frame: CGRect {
    transform.isIdentity ? untransformedFrame : bounds.applying(toSuperlayer)
  }

  package var untransformedFrame: CGRect {
    get { CGRect(origin: position - (pivot - bounds.origin), size: bounds.size) }
    set {
      let box = newValue.standardized
      bounds.size = box.size
      position = box.origin + (pivot - bounds.origin)
    }
  }
}

/// Which of a layer's geometries a conversion goes by.
package enum GeometrySpace: Sendable {
  /// The values that code has set.
  case model
  /// What is on the screen.
  case drawn
  /// Where touches are taken: one or the other, layer by layer, depending on the animation.
  case touch
}
