import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Draws what an app's own code has drawn.
extension Canvas {
  func draw(_ marks: [Mark]) {
    for mark in marks {
      switch mark {
      case .fill(let shape, let color): fill(shape, color)
      case .stroke(let shape, let color, let style): if style.width > 0 { add(.line(shape, color, style)) }
      case .gradient(let gradient): add(.gradient(gradient))
      case .image(let file, let rect, let tint): add(.image(file, rect, tint))
      case .text(let block): draw(block)
      case .group(let transform, let clip, let alpha, let inner):
        group(transform, clip: clip, alpha: alpha) { draw(inner) }
      }
    }
  }

  /// Draws a layer's background and sublayers with its mask around them, its shadow under them and its border over them.
  func decorated(by decoration: LayerDecoration, bounds: CGRect, radius: CGFloat, contents: () -> Void) {
    group(clip: decoration.mask) {
      draw(decoration.shadow?.marks(of: decoration.outline(of: bounds, radius: radius)) ?? [])
      contents()
      guard let (width, color) = decoration.border else { return }
      let line = decoration.outline(of: bounds.inset(width / 2, width / 2), radius: max(radius - width / 2, 0))
      draw([.stroke(line, color, LineStyle(width: width))])
    }
  }

  private func draw(_ block: TextBlock) {
    // The window's letters can be wider than those of the table by which the box was sized.
    let slack = block.box.width * 0.06 + 2
    let box = CGRect(
      x: block.box.minX - slack * block.alignment.rawValue, y: block.box.minY, width: block.box.width + slack,
      height: block.box.height)
    var font = block.font
    if block.mostLines == 1 {
      font.size *= (box.width / max(width(of: block.text, font) + 1, 1)).clamped(block.leastScale, 1)
    }
    let height = font.size * 1.194
    let room = min(
      block.mostLines > 0 ? block.mostLines : .max, Int((box.height / max(height, 1) + 0.1).clamped(1, 1000)))
    let lines = room == 1 ? [block.text] : Array(wrapped(block.text, font, width: box.width).prefix(room))
    let top = block.isCentered ? box.midY - height * CGFloat(lines.count) / 2 : box.minY
    for (index, line) in lines.enumerated() {
      text(
        line, in: CGRect(x: box.minX, y: top + height * CGFloat(index), width: box.width, height: height), font,
        block.color, block.alignment)
    }
  }
}
