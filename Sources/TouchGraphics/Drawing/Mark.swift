import Foundation
import TouchTrace

/// How a line ends.
public enum CGLineCap: Int32, Sendable {
  /// At its end point, in a half circle, or in a half square.
  case butt, round, square
}

/// How a line turns a corner.
public enum CGLineJoin: Int32, Sendable {
  /// In a point, in an arc, or cut off.
  case miter, round, bevel
}

package struct LineStyle: Equatable, Sendable {
  package var width: CGFloat = 1
  package var cap = CGLineCap.butt
  package var join = CGLineJoin.miter
  package var dash: [CGFloat] = []
  package var phase: CGFloat = 0

  package init(
    width: CGFloat = 1, cap: CGLineCap = .butt, join: CGLineJoin = .miter, dash: [CGFloat] = [], phase: CGFloat = 0
  ) {
    (self.width, self.cap, self.join, self.phase) = (width, cap, join, phase)
    // Cairo gives up on a whole picture over such a pattern.
    self.dash = dash.allSatisfy { $0 >= 0 && $0.isFinite } && dash.contains { $0 > 0 } ? dash : []
  }
}

/// Colours that run into each other across a rectangle.
package struct Gradient: Equatable, Sendable {
  package struct Stop: Equatable, Sendable {
    package let place: CGFloat
    package let color: Color
  }

  package let area: CGRect
  package let stops: [Stop]
  package let start: CGPoint
  package let end: CGPoint
  /// Of the circles about those two points. Nil for a gradient along the line between them.
  package var radii: [CGFloat]?

  /// With no places, the colours are spread evenly.
  static func stops(_ colors: [Color], at places: [CGFloat]?) -> [Stop] {
    colors.enumerated().map {
      Stop(place: places?.dropFirst($0).first ?? CGFloat($0) / CGFloat(max(colors.count - 1, 1)), color: $1)
    }
  }
}

/// A PNG file. Only the window decodes it.
package final class ImageFile: Equatable, Sendable {
  package let bytes: [UInt8]
  package let pixels: CGSize

  /// Nil unless it starts as a PNG does.
  package init?(_ bytes: [UInt8]) {
    guard bytes.count > 24, bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) else { return nil }
    let number = { (offset: Int) in CGFloat(bytes[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) }) }
    (self.bytes, pixels) = (bytes, CGSize(width: number(16), height: number(20)))
  }

  package static func == (left: ImageFile, right: ImageFile) -> Bool { left === right }
}

/// Text in a box.
package struct TextBlock: Equatable, Sendable {
  package let text: String
  package let box: CGRect
  package let font: Font
  package let color: Color
  package let alignment: TextAlignment
  /// Zero is no limit.
  package var mostLines = 0
  /// Otherwise it starts at the top.
  package var isCentered = false
  /// The share of its size down to which a single line shrinks to fit.
  package var leastScale: CGFloat = 1

  package init(_ text: String, in box: CGRect, _ font: Font, _ color: Color, _ alignment: TextAlignment) {
    (self.text, self.box, self.font, self.color, self.alignment) = (text, box, font, color, alignment)
  }
}

/// One piece of what an app has drawn. It is a value, so that it can be drawn again at any later time.
package enum Mark: Equatable, Sendable {
  case fill(Shape, Color)
  case stroke(Shape, Color, LineStyle)
  case gradient(Gradient)
  /// With a colour, only its alpha counts.
  case image(ImageFile, CGRect, Color?)
  case text(TextBlock)
  case group(CGAffineTransform = .identity, clip: Shape? = nil, alpha: CGFloat = 1, [Mark])

  /// The same in one colour, as a template image is drawn.
  package func tinted(_ tint: Color) -> Mark {
    switch self {
    case .fill(let shape, let color): .fill(shape, tint.opacity(tint.alpha * color.alpha))
    case .stroke(let shape, let color, let style): .stroke(shape, tint.opacity(tint.alpha * color.alpha), style)
    case .gradient(let gradient): .fill(.rect(gradient.area), tint)
    case .image(let file, let rect, _): .image(file, rect, tint)
    case .text(let block): .text(TextBlock(block.text, in: block.box, block.font, tint, block.alignment))
    case .group(let transform, let clip, let alpha, let marks):
      .group(transform, clip: clip, alpha: alpha, marks.map { $0.tinted(tint) })
    }
  }
}

/// A picture. Its pixels cannot be read, since it is kept as the drawing that made it.
public final class CGImage: Sendable {
  package let marks: [Mark]
  /// In the units of the marks.
  package let size: CGSize
  private let scale: CGFloat

  package init(_ marks: [Mark], size: CGSize, scale: CGFloat) {
    (self.marks, self.size, self.scale) = (marks, size, scale)
  }

  /// In pixels.
  public var width: Int { Int((size.width * scale).clamped(0, 1e9)) }
  /// In pixels.
  public var height: Int { Int((size.height * scale).clamped(0, 1e9)) }

  /// Stretched over a rectangle.
  package func marks(in rect: CGRect) -> [Mark] {
    guard size.width > 0, size.height > 0 else { return [] }
    // Left flat, so that an image that is drawn into its own successor again and again does not nest without end.
    guard rect != CGRect(origin: .zero, size: size) else { return marks }
    return [
      .group(
        CGAffineTransform(
          a: rect.width / size.width, b: 0, c: 0, d: rect.height / size.height, tx: rect.minX, ty: rect.minY), marks)
    ]
  }
}
