import Foundation
import TouchTrace

/// How a control looks in the state that it is in. It holds no object, so it can be drawn again at any later time.
package struct Look: Sendable {
  /// For a control that has been given no colour or corner radius.
  package let background: Color
  package let cornerRadius: CGFloat
  package let draw: @MainActor @Sendable (any Pen) -> Void

  package init(
    background: Color = .clear, cornerRadius: CGFloat = 0, draw: @escaping @MainActor @Sendable (any Pen) -> Void
  ) {
    self.background = background
    self.cornerRadius = cornerRadius
    self.draw = draw
  }
}

/// Draws on one view, in that view's coordinates and over its background.
@MainActor package protocol Pen {
  var bounds: CGRect { get }
  /// The bounds with their corners rounded.
  var outline: Shape { get }
  /// The colour that is drawn on.
  var surface: Color { get }
  var time: Ticks { get }
  /// What stands in for a title in a view that has none: the last part of its id.
  var name: Phrase { get }

  func fill(_ shape: Shape, _ color: Color)
  func stroke(_ shape: Shape, _ color: Color, width: CGFloat)
  /// One line, elided if it does not fit. Returns the width that it took.
  @discardableResult
  func text(_ text: Phrase, in box: CGRect, _ font: Font, _ color: Color, _ alignment: TextAlignment) -> CGFloat
  /// As many lines as fit, from the top.
  func paragraph(_ text: Phrase?, in box: CGRect, _ font: Font, _ color: Color, _ alignment: TextAlignment)
  /// Centred, and as large as fits.
  func title(_ text: Phrase?, color: Color?)
}
