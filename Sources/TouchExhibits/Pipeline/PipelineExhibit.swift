import Foundation
import TouchCanvas
import TouchGraphics
import TouchScenes
import TouchTrace

/// A lesson's illustration: steps that flow from left to right, in a band for each stage.
@MainActor package struct PipelineExhibit {
  private struct Band {
    let name: Phrase?
    /// Each with its number among all the steps.
    let steps: [(number: Int, text: Phrase)]
  }

  private static let font = Font(.medium, 18)
  private static let nameFont = Font(.bold, 18)
  private static let (pitch, gap, arrowLength): (CGFloat, CGFloat, CGFloat) = (22, 22, 34)
  private static let mostInARow = 3

  private let bands: [Band]
  private let reached: Int

  /// - Parameter reached: How many steps are filled in.
  package init(_ stages: [Beat.Stage], reached: Int) {
    self.reached = reached
    var number = 0
    bands = stages.flatMap { stage in
      stride(from: 0, to: stage.steps.count, by: Self.mostInARow).map { start in
        let steps = stage.steps.dropFirst(start).prefix(Self.mostInARow).enumerated().map { (number + $0, $1) }
        number += steps.count
        return Band(name: start == 0 ? stage.name : nil, steps: steps)
      }
    }
  }

  private func measure(on canvas: Canvas, width: CGFloat) -> (nameWidth: CGFloat, boxWidth: CGFloat, height: CGFloat) {
    let nameWidth = min(
      bands.compactMap { $0.name.map { canvas.width(of: $0[canvas.language], Self.nameFont) + 26 } }.max() ?? 10,
      width * 0.2)
    let columns = CGFloat(bands.map(\.steps.count).max() ?? 1)
    let boxWidth = (width - nameWidth - 10 - (columns - 1) * Self.arrowLength) / columns
    let lines = bands.flatMap { band in
      band.steps.map { canvas.wrapped($0.text[canvas.language], Self.font, width: boxWidth - 22).count }
        + [band.name.map { canvas.wrapped($0[canvas.language], Self.nameFont, width: nameWidth - 20).count } ?? 1]
    }
    return (
      nameWidth, boxWidth,
      CGFloat(bands.count) * (CGFloat(lines.max() ?? 1) * Self.pitch + 26 + Self.gap) - Self.gap + 30
    )
  }

  package func show(on canvas: Canvas, in frame: CGRect) {
    let zooms = canvas.zooms + (1...20).map { canvas.leastZoom * pow(0.85, CGFloat($0)) }
    let zoom =
      zooms.first { measure(on: canvas, width: frame.width / $0).height <= frame.height / $0 } ?? zooms[zooms.count - 1]
    let (nameWidth, boxWidth, _) = measure(on: canvas, width: frame.width / zoom)
    canvas.zoomed(frame, by: zoom) { draw(on: canvas, in: $0, nameWidth: nameWidth, boxWidth: boxWidth) }
  }

  private func draw(on canvas: Canvas, in frame: CGRect, nameWidth: CGFloat, boxWidth: CGFloat) {
    let (theme, language) = (canvas.theme, canvas.language)
    var area = frame
    canvas.label(
      canvas.say("An illustration: touchlab does not run these steps.", "示意图：touchlab 并不模拟这些步骤。"),
      in: area.cut(.bottom, 26, gap: 4), Font(.regular, 18), theme.amber, .left)
    let height = min((area.height + Self.gap) / CGFloat(max(bands.count, 1)) - Self.gap, 150)
    var boxes: [(frame: CGRect, text: Phrase)] = []
    for band in bands {
      var row = area.cut(.top, height, gap: Self.gap)
      canvas.fill(.rect(row, radius: 12), theme.raised.opacity(0.5))
      let name = row.cut(.left, nameWidth).inset(10, 0)
      canvas.label(
        lines: band.name.map { canvas.wrapped($0[language], Self.nameFont, width: name.width + 4) } ?? [], in: name,
        pitch: Self.pitch, Self.nameFont, theme.muted, .left)
      boxes += band.steps.map { (row.cut(.left, boxWidth, gap: Self.arrowLength).inset(0, 8), $0.text) }
    }
    for (number, (from, to)) in zip(boxes.map(\.frame), boxes.dropFirst().map(\.frame)).enumerated() {
      let bend = (from.maxY + to.minY) / 2 - 3
      let line =
        to.minY == from.minY
        ? [CGPoint(x: from.maxX + 3, y: from.midY), CGPoint(x: to.minX - 3, y: to.midY)]
        : [
          CGPoint(x: from.midX, y: from.maxY + 2), CGPoint(x: from.midX, y: bend), CGPoint(x: to.midX, y: bend),
          CGPoint(x: to.midX, y: to.minY - 2),
        ]
      canvas.arrow(along: line, theme.muted, width: 1.6, dash: [1, 6])
      if number + 1 < reached {
        canvas.arrow(along: line, theme.blue, width: 3.4, share: canvas.entrance("pipe \(number)"))
      }
    }
    for (number, box) in boxes.enumerated() {
      let shape = Shape.rect(box.frame, radius: 10)
      guard number < reached else {
        canvas.stroke(shape, theme.muted, width: 1.4, dash: [5, 5])
        canvas.label("?", in: box.frame, Self.nameFont, theme.muted)
        continue
      }
      let color = number + 1 == reached ? theme.amber : theme.blue
      canvas.fill(shape, theme.tint(color))
      canvas.stroke(shape, color, width: 2.4)
      canvas.label(
        lines: canvas.wrapped(box.text[language], Self.font, width: boxWidth - 16), in: box.frame, pitch: Self.pitch,
        Self.font, theme.text)
    }
  }
}
