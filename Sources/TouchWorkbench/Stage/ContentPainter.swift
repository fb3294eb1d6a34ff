import TouchKit
import TouchTrace

/// Draws what a stock view shows on its background, in the view's own coordinates.
@MainActor struct ContentPainter {
  private static let switchSlide = 0.2

  let canvas: Canvas
  let view: ViewSnapshot
  let bounds: CGRect
  let shape: Shape
  /// The colour that it is drawn on.
  let surface: Color
  let time: Ticks

  private var caption: String? { view.caption?[canvas.language] }
  private var shortID: String { view.id.split(separator: "/").last.map(String.init) ?? "" }

  func draw() {
    switch view.content {
    case .plain, .stack: title(caption)
    case .label: drawLabel()
    case .image: drawPicture()
    case .button(let look), .control(let look):
      if look.isHighlighted { canvas.fill(shape, surface.readableText.opacity(0.35)) }
      title(
        caption ?? (view.subviews.isEmpty ? shortID : nil),
        color: view.backgroundColor?.alpha == 0 ? PhonePainter.accent : nil)
    case .toggle(let look, let isOn, let flipTime):
      let progress = flipTime.map { ((time - $0).seconds / Self.switchSlide).clamped(0, 1) } ?? 1
      drawSwitch(at: isOn ? progress : 1 - progress, isHeld: look.isHighlighted)
    case .slider(let look, let share): drawSlider(share: share, isHeld: look.isHighlighted)
    case .segments(let look, let titles, let selected):
      drawSegments(titles, selected: selected, isHeld: look.isHighlighted)
    case .textField(_, let isEditing):
      canvas.stroke(shape, isEditing ? PhonePainter.accent : Color(0xB9BECB), width: isEditing ? 2 : 1)
      let box = bounds.inset(12, 0)
      let width = canvas.text(
        caption ?? shortID, in: box, Font(.regular, 17), caption == nil ? Theme.light.muted : PhonePainter.ink)
      if isEditing {
        canvas.fill(.rect(CGRect(x: box.minX + width + 2, y: box.midY - 11, width: 2, height: 22)), PhonePainter.accent)
      }
    case .scroll(let contentSize): if view.subviews.isEmpty { drawRuler(to: contentSize) }
    case .cell(let item, let isHighlighted, let isSelected, let isRow):
      drawCell(item, isHighlighted: isHighlighted, isSelected: isSelected, isRow: isRow)
    }
  }

  private func title(_ text: String?, color: Color? = nil) {
    guard let text else { return }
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
    canvas.group(clip: shape) {
      canvas.fill(.circle(point(0.74, 0.3), radius: min(bounds.width, bounds.height) * 0.1), Color.white.opacity(0.85))
      canvas.fill(
        .polygon([
          point(0, 1), point(0, 0.85), point(0.3, 0.42), point(0.55, 0.76), point(0.72, 0.6), point(1, 0.9),
          point(1, 1),
        ]), PhonePainter.ink.opacity(0.2))
    }
    title(caption)
  }

  private func drawSwitch(at share: CGFloat, isHeld: Bool) {
    canvas.fill(.capsule(bounds), Color(0x30B85A).opacity(share).over(Color(0xD5D8DF)))
    let height = max(bounds.height - 4, 0)
    let width = min(height + (isHeld ? 6 : 0), bounds.width)
    canvas.fill(
      .capsule(
        CGRect(
          x: bounds.minX + 2 + (bounds.width - 4 - width) * share, y: bounds.minY + 2, width: width, height: height)),
      .white)
  }

  private func drawSlider(share: CGFloat, isHeld: Bool) {
    let track = bounds.with(height: 5)
    let thumb = CGPoint(
      x: bounds.minX + UISlider.thumbWidth / 2 + share * (bounds.width - UISlider.thumbWidth), y: bounds.midY)
    canvas.fill(.capsule(track), Color(0xD5D8DF))
    canvas.fill(
      .capsule(CGRect(x: track.minX, y: track.minY, width: thumb.x - track.minX, height: track.height)),
      PhonePainter.accent)
    canvas.fill(.circle(thumb, radius: UISlider.thumbWidth / 2), .white)
    canvas.stroke(
      .circle(thumb, radius: UISlider.thumbWidth / 2), isHeld ? PhonePainter.accent : Color(0xB9BECB),
      width: isHeld ? 2 : 1)
  }

  private func drawSegments(_ titles: [Phrase], selected: Int, isHeld: Bool) {
    if isHeld { canvas.fill(shape, PhonePainter.ink.opacity(0.08)) }
    var row = bounds
    for (index, title) in titles.enumerated() {
      let box = row.cut(.left, bounds.width / CGFloat(titles.count))
      if index == selected { canvas.fill(.rect(box.inset(2, 2), radius: 8), .white) }
      canvas.text(
        title[canvas.language], in: box.inset(3, 0), Font(index == selected ? .bold : .regular, 15), PhonePainter.ink,
        .center)
    }
  }

  /// Marks every 100 pt of empty content, so that scrolling shows.
  private func drawRuler(to size: CGSize) {
    for y in stride(
      from: max((bounds.minY / 100).rounded(.up), 1) * 100, to: min(bounds.maxY, size.height, bounds.minY + 5000),
      by: 100)
    {
      canvas.stroke(.line([CGPoint(x: bounds.minX, y: y), CGPoint(x: bounds.maxX, y: y)]), PhonePainter.hairline)
      canvas.text(
        Double(y).trimmed(0), in: CGRect(x: bounds.minX, y: y, width: max(bounds.width - 10, 0), height: 24),
        Font(.regular, 13), Theme.light.muted, .right)
    }
    for x in stride(
      from: max((bounds.minX / 100).rounded(.up), 1) * 100,
      to: size.width > bounds.width ? min(bounds.maxX, size.width, bounds.minX + 5000) : 0, by: 100)
    {
      canvas.stroke(.line([CGPoint(x: x, y: bounds.minY), CGPoint(x: x, y: bounds.maxY)]), PhonePainter.hairline)
    }
  }

  private func drawCell(_ item: Int, isHighlighted: Bool, isSelected: Bool, isRow: Bool) {
    if isHighlighted || isSelected {
      canvas.fill(shape, isHighlighted ? PhonePainter.ink.opacity(0.16) : PhonePainter.accent.opacity(0.16))
    }
    if isSelected {
      canvas.fill(.rect(CGRect(x: bounds.minX, y: bounds.minY, width: 5, height: bounds.height)), PhonePainter.accent)
    }
    let edge = [CGPoint(x: bounds.minX + 20, y: bounds.maxY - 0.5), CGPoint(x: bounds.maxX, y: bounds.maxY - 0.5)]
    canvas.stroke(isRow ? .line(edge) : shape, isRow ? PhonePainter.hairline : .white, width: isRow ? 1 : 3)
    // The number gives way to whatever the template puts there.
    let taken =
      view.subviews.flatMap { $0.id.hasSuffix("/content") ? $0.subviews : [$0] }.map(\.model.frame.minX).min()
      ?? bounds.maxX
    guard taken > 90 || view.subviews.allSatisfy({ $0.subviews.isEmpty }) && view.subviews.count == 1 else { return }
    let text = caption ?? (isRow ? canvas.say("Row \(item)", "第 \(item) 行") : String(item))
    let box = isRow ? CGRect(x: 20, y: 0, width: max(taken - 24, 0), height: bounds.height) : bounds
    canvas.text(text, in: box, Font(.regular, min(17, bounds.height * 0.7)), PhonePainter.ink, isRow ? .left : .center)
  }
}
