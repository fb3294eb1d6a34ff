import Foundation
import TouchCanvas
import TouchGraphics

extension Font {
  /// The least that can be read from the back of a room.
  static let leastInClass: CGFloat = 18
  static let slideTitle = Font(.bold, 32)
  static let slideLead = Font(.bold, 26)
  static let slideBody = Font(.regular, 22)
  static let slideNote = Font(.medium, leastInClass)
  static let slideCode = Font(.mono, leastInClass)
}

extension Canvas {
  static let cardPadding = CGSize(width: 18, height: 10)

  /// A card's drawing is given the area inside its padding.
  func card(_ name: String, _ frame: CGRect, draw: (inout CGRect) -> Void) {
    panel(name, frame) { _ in
      var inside = frame.inset(Self.cardPadding.width, Self.cardPadding.height)
      draw(&inside)
    }
  }
}
