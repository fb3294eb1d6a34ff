import Foundation
import TouchGraphics
import TouchTrace

extension CGPoint {
  package var json: JSON { .numbers([Double(x), Double(y)]) }
}

extension CGRect {
  package var json: JSON { .numbers([minX, minY, width, height].map(Double.init)) }
}

extension Float {
  /// By way of its shortest decimal, so that 0.2 does not come out as 0.20000000298.
  var json: JSON { .number(Double(description) ?? Double(self)) }
}

extension Color {
  var hex: String {
    "#"
      + [red, green, blue, alpha].prefix(alpha < 1 ? 4 : 3).map {
        String(256 + Int(($0 * 255).rounded()), radix: 16).dropFirst()
      }.joined()
  }
}

extension CGAffineTransform {
  var json: JSON { .numbers([a, b, c, d, tx, ty].map(Double.init)) }
}

extension Phrase {
  /// A plain string where both languages say the same.
  package var json: JSON { en == zh ? .string(en) : .object([("en", .string(en)), ("zh", .string(zh))]) }
}

extension UIEdgeInsets {
  package var json: JSON { .numbers([top, left, bottom, right].map(Double.init)) }
}
