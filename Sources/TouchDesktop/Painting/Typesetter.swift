import CCairo
import CSDL
import Foundation
import TouchCanvas
import TouchGraphics

/// Measures text, and renders each label once as a mask that can be painted in any colour.
@MainActor package final class Typesetter: TextMeasuring {
  final class Mask {
    let surface: OpaquePointer
    let width: Int
    /// From the top to the baseline.
    let ascent: Int

    init(surface: OpaquePointer, width: Int, ascent: Int) {
      self.surface = surface
      self.width = width
      self.ascent = ascent
    }

    deinit {
      cairo_surface_destroy(surface)
    }
  }

  private struct Label: Hashable {
    let text: String
    let face: Font.Face
    let halfPixels: Int
  }

  private static let mostCached = 4000
  /// Larger text is a smaller mask, enlarged.
  static let largestPixelSize: CGFloat = 160

  /// Pixels to a unit. Text is measured at the size at which it will be drawn.
  package var scale: CGFloat = 1
  /// Measures text as a PDF sets it, which is a little different from how the screen does.
  package var isForPDF = false
  private var exactWidths: [Label: CGFloat] = [:]
  private var widths: [Label: Int] = [:]
  private var masks: [Label: Mask] = [:]
  private var shapedLines: [Label: ShapedLine?] = [:]

  package init() {}

  package var hasFonts: Bool { FontLibrary.shared.hasFonts }

  package func canDraw(_ scalar: Unicode.Scalar) -> Bool {
    shapedLine(for: String(scalar), face: .regular, pixelSize: 14)?.isComplete ?? true
  }

  package func width(of text: String, in font: Font) -> CGFloat {
    guard hasFonts else { return TextMetrics.width(of: text, in: font) }
    guard !isForPDF else { return exactWidth(of: text, in: font) }
    let label = Self.label(text, face: font.face, pixelSize: font.size * scale)
    if let known = widths[label] { return CGFloat(known) / scale }
    if widths.count > 8 * Self.mostCached { widths = [:] }
    let width =
      shapedLine(for: text, face: font.face, pixelSize: font.size * scale).map { Int($0.width.rounded(.up)) }
      ?? FontLibrary.shared.runs(of: text, face: label.face, halfPixels: label.halfPixels).reduce(0) {
        sum, run in
        var width: Int32 = 0
        TTF_SizeUTF8(run.font, run.text, &width, nil)
        return sum + Int(width)
      }
    widths[label] = width
    return CGFloat(width) / scale
  }

  /// It grows with the size, so one size is measured.
  private func exactWidth(of text: String, in font: Font) -> CGFloat {
    let label = Self.label(text, face: font.face, pixelSize: 100)
    if exactWidths.count > 8 * Self.mostCached { exactWidths = [:] }
    let width = exactWidths[label] ?? ShapedLine(text, face: font.face, pixelSize: 100, isExact: true).width
    exactWidths[label] = width
    return width * font.size / 100
  }

  /// Nil for plain text, which is drawn faster as a mask.
  func shapedLine(for text: String, face: Font.Face, pixelSize: CGFloat) -> ShapedLine? {
    guard !text.utf8.allSatisfy({ $0 < 0x80 }), hasFonts else { return nil }
    let label = Self.label(text, face: face, pixelSize: pixelSize)
    if let known = shapedLines[label] { return known }
    if shapedLines.count > Self.mostCached { shapedLines = [:] }
    let line =
      FontLibrary.shared.canSet(text, face: face)
      ? nil : ShapedLine(text, face: face, pixelSize: Double(label.halfPixels) / 2)
    shapedLines[label] = .some(line)
    return line
  }

  func mask(for text: String, face: Font.Face, pixelSize: CGFloat) -> Mask? {
    let label = Self.label(text, face: face, pixelSize: pixelSize)
    if let known = masks[label] { return known }
    if masks.count > Self.mostCached { masks = [:] }
    masks[label] = render(label)
    return masks[label]
  }

  private static func label(_ text: String, face: Font.Face, pixelSize: CGFloat) -> Label {
    Label(text: text, face: face, halfPixels: Int((pixelSize.clamped(1, largestPixelSize) * 2).rounded()))
  }

  private func render(_ label: Label) -> Mask? {
    let pieces = FontLibrary.shared.runs(of: label.text, face: label.face, halfPixels: label.halfPixels).compactMap {
      run in
      TTF_RenderUTF8_Blended(run.font, run.text, SDL_Color(r: 255, g: 255, b: 255, a: 255)).map {
        (image: $0, ascent: Int(TTF_FontAscent(run.font)))
      }
    }
    defer { for piece in pieces { SDL_FreeSurface(piece.image) } }
    guard let ascent = pieces.map(\.ascent).max() else { return nil }
    let width = pieces.reduce(0) { $0 + Int($1.image.pointee.w) }
    let height = pieces.map { ascent - $0.ascent + Int($0.image.pointee.h) }.max() ?? 0
    guard let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(min(width, 32000)), Int32(height)) else {
      return nil
    }
    let context = cairo_create(surface)
    defer { cairo_destroy(context) }
    var x = 0
    for (image, pieceAscent) in pieces {
      let (pixels, size) = (image.pointee.pixels.assumingMemoryBound(to: UInt8.self), image.pointee)
      let source = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, size.w, size.h, size.pitch)
      cairo_mask_surface(context, source, Double(x), Double(ascent - pieceAscent))
      cairo_surface_destroy(source)
      x += Int(size.w)
    }
    return Mask(surface: surface, width: width, ascent: ascent)
  }
}
