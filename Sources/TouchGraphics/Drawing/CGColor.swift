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
}
