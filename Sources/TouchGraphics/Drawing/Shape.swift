import Foundation

package enum Shape: Equatable, Sendable {
  case rect(CGRect, radius: CGFloat = 0)
  case circle(CGPoint, radius: CGFloat)
  case line([CGPoint])
  case polygon([CGPoint])
  case path(Outline, isEvenOdd: Bool = false)
  /// Clockwise from twelve o'clock, through a share of the circle.
  case arc(center: CGPoint, radius: CGFloat, share: CGFloat)

  package static func capsule(_ rect: CGRect) -> Shape { .rect(rect, radius: rect.height / 2) }
}

package enum TextAlignment: CGFloat, Sendable {
  case left = 0
  case center = 0.5
  case right = 1
}
