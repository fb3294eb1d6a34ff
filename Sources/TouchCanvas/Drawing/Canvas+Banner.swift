import Foundation
import TouchGraphics
import TouchTrace

extension Canvas {
  /// A tinted line or two with buttons, cut off the top of an area.
  package func banner(
    _ name: String, _ message: String, _ font: Font, _ color: Color, buttons: [Button],
    from area: inout CGRect
  ) {
    let lines = min(wrapped(message, font, width: area.width - 40 - width(of: buttons)).count, 6)
    let textHeight = CGFloat(lines) * font.lineHeight
    let frame = area.cut(.top, max(textHeight, Canvas.controlHeight) + 14, gap: 12)
    region(name, frame) {
      fill(.rect(frame, radius: 10), theme.tint(color))
      var row = frame.inset(14, 0)
      self.buttons(buttons, from: .right, of: &row)
      row = row.with(height: textHeight)
      paragraph(message, in: &row, font, color)
    }
  }
}
