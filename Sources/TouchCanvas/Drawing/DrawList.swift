import Foundation
import TouchGraphics
import TouchTrace

/// Knows how wide text is, which is all that layout needs of a font library.
@MainActor package protocol TextMeasuring {
  func width(of text: String, in font: Font) -> CGFloat
}

/// A grid of square cells, each tinted and striped.
package struct Mosaic: Equatable, Sendable {
  package struct Ink: Equatable, Sendable {
    package let tint: Color
    package let stripe: Color
    /// One of four, so that areas differ by more than colour.
    package let direction: Int

    package init(tint: Color, stripe: Color, direction: Int) {
      self.tint = tint
      self.stripe = stripe
      self.direction = direction
    }
  }

  package let origin: CGPoint
  package let cellSize: CGFloat
  package let columns: Int
  /// Row by row, each an index into `inks`, or -1.
  package let cells: [Int32]
  package let inks: [Ink]

  package init(origin: CGPoint, cellSize: CGFloat, columns: Int, cells: [Int32], inks: [Ink]) {
    self.origin = origin
    self.cellSize = cellSize
    self.columns = columns
    self.cells = cells
    self.inks = inks
  }

  package var frame: CGRect {
    CGRect(
      origin: origin,
      size: CGSize(width: CGFloat(columns) * cellSize, height: CGFloat(cells.count / columns) * cellSize))
  }
}

package enum DrawOperation: Equatable, Sendable {
  case fill(Shape, Color)
  case stroke(Shape, Color, width: CGFloat, dash: [CGFloat])
  /// A line with ends and corners of the app's choosing.
  case line(Shape, Color, LineStyle)
  case gradient(Gradient)
  case image(ImageFile, CGRect, Color?)
  case mosaic(Mosaic)
  case text(TextRun)
  /// Until the matching `pop`: transforms, then clips, then fades.
  case push(CGAffineTransform, clip: Shape?, alpha: CGFloat)
  case pop
}

/// A picture of the window, as regions from back to front. A painter need only repaint those that changed.
package struct DrawList: Equatable, Sendable {
  package struct Region: Equatable, Sendable {
    package let name: String
    package let frame: CGRect
    package let operations: [DrawOperation]
  }

  /// In pixels.
  package var size = CGSize.zero
  /// Pixels to a unit of the regions.
  package var scale: CGFloat = 1
  package var background = Color.black
  package var regions: [Region] = []
}

extension DrawList.Region {
  /// Its text, each with the box that the letters cover in the window, and how many times it is enlarged there.
  @MainActor package func visibleText(by measurer: any TextMeasuring) -> [(run: TextRun, ink: CGRect, scale: CGFloat)] {
    var states = [(transform: CGAffineTransform.identity, clip: CGRect.infinite, isSeen: true)]
    var texts: [(TextRun, CGRect, CGFloat)] = []
    for operation in operations {
      switch operation {
      case .push(let transform, let shape, let alpha):
        var state = states[states.count - 1]
        state.transform = transform.concatenating(state.transform)
        state.isSeen = state.isSeen && alpha >= 0.05
        if case .rect(let rect, _) = shape { state.clip = state.clip.intersection(rect.applying(state.transform)) }
        states.append(state)
      case .pop: states.removeLast()
      case .text(let run):
        let (transform, clip, isSeen) = states[states.count - 1]
        let scale = max(abs(transform.determinant).squareRoot(), 0.001)
        let width = measurer.width(of: run.text, in: Font(run.font.face, run.font.size * scale)) / scale
        let ink = CGRect(
          x: run.box.minX + (run.box.width - width) * run.alignment.rawValue, y: run.box.midY - run.font.size / 2,
          width: width, height: run.font.size
        ).applying(transform).intersection(clip)
        if isSeen, !ink.isEmpty { texts.append((run, ink, scale)) }
      default: break
      }
    }
    return texts
  }
}
