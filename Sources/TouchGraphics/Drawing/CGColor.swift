import Foundation
import TouchTrace

/// A colour as a layer takes it.
public struct CGColor: Hashable, Sendable {
  package let color: Color

  package init(color: Color) {
    self.color = color
  }

  /// From 0 for clear to 1 for opaque.
  public var alpha: CGFloat { color.alpha }
  /// Red, green, blue and alpha.
  public var components: [CGFloat]? { [color.red, color.green, color.blue, color.alpha] }

  /// Always 4.
  public var numberOfComponents: Int { 4 }

  /// A colour from its parts, each from 0 to 1.
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// A grey.
  public init(gray: CGFloat, alpha: CGFloat) {
    self.init(red: gray, green: gray, blue: gray, alpha: alpha)
  }

  /// The same colour with another alpha.
  public func copy(alpha: CGFloat) -> CGColor? { CGColor(color: color.opacity(alpha)) }
}
