import Foundation
import TouchTrace

package struct Shadow: Sendable {
  private static let steps = 6

  package var color: Color
  package var offset: CGSize
  package var radius: CGFloat
  /// Nil for the shape that casts it.
  package var shape: Shape?

  /// The blur is drawn as ever wider lines round the shape, each of them faint.
  package func marks(of caster: Shape) -> [Mark] {
    let shape = shape ?? caster
    let faint = color.opacity(color.alpha / 2 / Double(Self.steps))
    let rims = (1...Self.steps).map { step in
      Mark.stroke(
        shape, faint,
        LineStyle(width: 3.5 * radius * pow(CGFloat(step) / CGFloat(Self.steps), 1.5), cap: .round, join: .round))
    }
    return [
      .group(
        CGAffineTransform(translationX: offset.width, y: offset.height),
        [.fill(shape, color)] + (radius > 0 ? rims : []))
    ]
  }
}
