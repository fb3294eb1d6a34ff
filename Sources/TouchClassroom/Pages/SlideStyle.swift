import Foundation
import TouchCanvas
import TouchExhibits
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

  /// As large as the room allows, from a slide's title down to its least text.
  func title(_ text: String, in frame: CGRect) {
    let fonts = [Font.slideTitle, .slideLead, Font(.bold, 22), Font(.bold, Font.leastInClass)]
    self.text(text, in: frame, fonts.first { width(of: text.printable, $0) <= frame.width } ?? fonts[3])
  }

  func cutPlaceForPhone(_ screen: CGSize, from area: inout CGRect) -> CGRect {
    let width = PhoneExhibit.width(of: screen, atHeight: area.height, on: self)
    return area.cut(
      .left, width.clamped(min(300, area.width * 0.3), max(area.width * 0.3, min(340, area.width * 0.35))).rounded(),
      gap: 18)
  }
}
