import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// Draws what a stock view shows on its background, in the view's own coordinates.
@MainActor struct ContentPainter: Pen {

  let canvas: Canvas
  let view: ViewSnapshot
  let bounds: CGRect
  let outline: Shape
  /// The colour that it is drawn on.
  let surface: Color
  let time: Ticks

  private var caption: String? { view.caption?[canvas.language] }
  var name: Phrase { Phrase(verbatim: shortID) }
  private var shortID: String { view.id.shortName }

  func draw() {
    if let look = view.look { return look.draw(self) }
    switch view.content {
    case .plain, .stack: title(view.caption)
    case .label: drawLabel()
    case .image: drawPicture()
    case .control: break
    case .scroll(let contentSize): if view.subviews.isEmpty { drawRuler(to: contentSize) }
    case .cell(let item, let isHighlighted, let isSelected, let isRow):
      drawCell(item, isHighlighted: isHighlighted, isSelected: isSelected, isRow: isRow)
    }
  }

  func fill(_ shape: Shape, _ color: Color) { canvas.fill(shape, color) }
  func stroke(_ shape: Shape, _ color: Color, width: CGFloat) { canvas.stroke(shape, color, width: width) }

  func text(_ text: Phrase, in box: CGRect, _ font: Font, _ color: Color, _ alignment: TextAlignment) -> CGFloat {
    canvas.text(text[canvas.language], in: box, font, color, alignment)
  }

  func paragraph(_ text: Phrase?, in box: CGRect, _ font: Font, _ color: Color, _ alignment: TextAlignment) {
    var area = box
    let lines = text.map { canvas.wrapped($0[canvas.language], font, width: box.width) } ?? []
    for line in lines.prefix(max(Int(box.height / font.lineHeight + 0.01), 1)) {
      canvas.text(line, in: area.cut(.top, font.lineHeight), font, color, alignment)
    }
  }

  func title(_ title: Phrase?, color: Color? = nil) {
    guard let text = title?[canvas.language] else { return }
    let font = fitting(text, Font(.medium, min(17, max(bounds.height * 0.6, 8))), width: bounds.width - 8)
    canvas.text(text, in: bounds.inset(4, 0), font, color ?? surface.readableText, .center)
  }

  /// Shrinks by up to a third before it is elided.
  private func fitting(_ text: String, _ font: Font, width: CGFloat) -> Font {
    Font(font.face, (font.size * (width / max(canvas.width(of: text, font) + 2, 1)).clamped(0.67, 1)).rounded(.down))
  }

  /// A label that is tall for its one line is drawn as a heading.
  private func drawLabel() {
    let text = caption ?? shortID
    let isHeading =
      bounds.height >= 44 && bounds.width >= 250 && bounds.height <= 60 && text.count <= 24
      && view.model.untransformedFrame.minY > 20
    let font = isHeading ? Font(.bold, 28) : Font(.regular, min(17, max(bounds.height * 0.75, 8)))
    let lines = canvas.wrapped(text, font, width: bounds.width)
    guard lines.count > 1, bounds.height >= 2 * font.lineHeight else {
      canvas.text(text, in: bounds, fitting(text, font, width: bounds.width), surface.readableText)
      return
    }
    var area = bounds.with(height: min(bounds.height, CGFloat(lines.count) * font.lineHeight))
    canvas.paragraph(text, in: &area, font, surface.readableText)
  }

  private func drawPicture() {
    let point = { (x: CGFloat, y: CGFloat) in
      CGPoint(x: bounds.minX + x * bounds.width, y: bounds.minY + y * bounds.height)
    }
    canvas.group(clip: outline) {
      canvas.fill(.circle(point(0.74, 0.3), radius: min(bounds.width, bounds.height) * 0.1), Color.white.opacity(0.85))
      canvas.fill(
        .polygon([
          point(0, 1), point(0, 0.85), point(0.3, 0.42), point(0.55, 0.76), point(0.72, 0.6), point(1, 0.9),
          point(1, 1),
        ]), Color.ink.opacity(0.2))
    }
    title(view.caption)
  }

  /// Marks every 100 pt of empty content, so that scrolling shows.
  private func drawRuler(to size: CGSize) {
    for y in stride(
      from: max((bounds.minY / 100).rounded(.up), 1) * 100, to: min(bounds.maxY, size.height, bounds.minY + 5000),
      by: 100)
    {
      canvas.stroke(.line([CGPoint(x: bounds.minX, y: y), CGPoint(x: bounds.maxX, y: y)]), Color.hairline)
      canvas.text(
        Double(y).trimmed(0), in: CGRect(x: bounds.minX, y: y, width: max(bounds.width - 10, 0), height: 24),
        Font(.regular, 13), Theme.light.muted, .right)
    }
    for x in stride(
      from: max((bounds.minX / 100).rounded(.up), 1) * 100,
      to: size.width > bounds.width ? min(bounds.maxX, size.width, bounds.minX + 5000) : 0, by: 100)
    {
      canvas.stroke(.line([CGPoint(x: x, y: bounds.minY), CGPoint(x: x, y: bounds.maxY)]), Color.hairline)
    }
  }

  private func drawCell(_ item: Int, isHighlighted: Bool, isSelected: Bool, isRow: Bool) {
    if isHighlighted || isSelected {
      canvas.fill(outline, isHighlighted ? Color.ink.opacity(0.16) : Color.accent.opacity(0.16))
    }
    if isSelected {
      canvas.fill(.rect(CGRect(x: bounds.minX, y: bounds.minY, width: 5, height: bounds.height)), Color.accent)
    }
    let edge = [CGPoint(x: bounds.minX + 20, y: bounds.maxY - 0.5), CGPoint(x: bounds.maxX, y: bounds.maxY - 0.5)]
    canvas.stroke(isRow ? .line(edge) : outline, isRow ? Color.hairline : .white, width: isRow ? 1 : 3)
    // The number gives way to whatever the template puts there.
    let taken =
      view.subviews.flatMap { $0.subject.role == .contentView ? $0.subviews : [$0] }.map(\.model.frame.minX).min()
      ?? bounds.maxX
    guard taken > 90 || view.subviews.allSatisfy({ $0.subviews.isEmpty }) && view.subviews.count == 1 else { return }
    let text = caption ?? (isRow ? canvas.say("Row \(item)", "第 \(item) 行") : String(item))
    let box = isRow ? CGRect(x: 20, y: 0, width: max(taken - 24, 0), height: bounds.height) : bounds
    canvas.text(text, in: box, Font(.regular, min(17, bounds.height * 0.7)), Color.ink, isRow ? .left : .center)
  }
}
