import Foundation
import TouchGraphics
import TouchTrace

/// One line of text, centred vertically in its box.
package struct TextRun: Equatable, Sendable {
  package let text: String
  package let box: CGRect
  package let font: Font
  package let color: Color
  package let alignment: TextAlignment
}
