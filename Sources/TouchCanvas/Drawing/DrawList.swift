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
