import Foundation
import TouchGraphics
import TouchTrace

/// What diagrams are drawn with.
extension Canvas {
  /// All of a canvas that a layout can depend on.
  package struct Appearance: Equatable {
    let theme: Theme
    let language: Language
    let leastFontSize: CGFloat
    /// Text is measured in whole pixels, so its width differs a little with the window's scale.
    let sampleWidth: CGFloat
  }

  /// A diagram is laid out with text of this size, and zoomed to the room that it has.
  package static let diagramFontSize: CGFloat = 18

  package var appearance: Appearance {
    Appearance(
      theme: theme, language: language, leastFontSize: leastFontSize,
      sampleWidth: measurer.width(of: "window", in: .body))
  }

  /// The zooms that give a diagram's text a whole and legible size, the largest first.
  package var zooms: [CGFloat] {
    (leastFontSize >= Self.diagramFontSize ? [24, 22, 20, 18] : [16, 14, 13, 12]).map { $0 / Self.diagramFontSize }
  }

  package var leastZoom: CGFloat { zooms[zooms.count - 1] }

  /// The largest of those within a limit. If none is, the limit: small text is better than text that is cut off.
  package func zoom(atMost limit: CGFloat) -> CGFloat { zooms.first { $0 <= limit } ?? max(limit, 0.01) }

  /// One line that is never elided. The layout must have made room for it.
  package func label(_ text: String, in box: CGRect, _ font: Font, _ color: Color, _ alignment: TextAlignment = .center)
  {
    let shortfall = max(width(of: text.printable, font) - box.width, 0)
    let frame = CGRect(
      x: box.minX - shortfall * alignment.rawValue, y: box.minY, width: box.width + shortfall, height: box.height)
    add(.text(TextRun(text: text.printable, box: frame, font: legible(font), color: color, alignment: alignment)))
  }

  /// Lines one under another, in the middle of a box's height.
  package func label(
    lines: [String], in box: CGRect, pitch: CGFloat, _ font: Font, _ color: Color, _ alignment: TextAlignment = .center
  ) {
    var area = box.with(height: CGFloat(lines.count) * pitch)
    for line in lines { label(line, in: area.cut(.top, pitch), font, color, alignment) }
  }

  /// - Parameter share: How much of its length to draw, for one that is growing.
  package func arrow(
    along points: [CGPoint], _ color: Color, width: CGFloat, dash: [CGFloat] = [], share: CGFloat = 1
  ) {
    var line = Self.start(of: points, share: share)
    guard line.count > 1, let tip = line.popLast(), let last = line.last, last.distance(to: tip) > 0.5 else { return }
    let along = (tip - last) * (1 / last.distance(to: tip))
    let head = 5 + width * 2.2
    let (base, across) = (tip - along * head, CGPoint(x: -along.y, y: along.x) * (head * 0.52))
    stroke(.line(line + [last.distance(to: tip) > head ? base : last]), color, width: width, dash: dash)
    fill(.polygon([tip, base + across, base - across]), color)
  }

  private static func start(of points: [CGPoint], share: CGFloat) -> [CGPoint] {
    guard share < 1 else { return points }
    let legs = Array(zip(points, points.dropFirst()))
    var left = legs.reduce(0) { $0 + $1.0.distance(to: $1.1) } * share
    var line = Array(points.prefix(1))
    for (from, to) in legs where left > 0 && from != to {
      line.append(from + (to - from) * min(left / from.distance(to: to), 1))
      left -= from.distance(to: to)
    }
    return line
  }

  /// Text on a filled capsule.
  package func badge(_ text: String, in frame: CGRect, _ font: Font, _ color: Color) {
    fill(.capsule(frame), color)
    label(text, in: frame, font, color.readableText)
  }
}
