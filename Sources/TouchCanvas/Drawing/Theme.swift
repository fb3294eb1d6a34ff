import Foundation
import TouchTrace

/// The colours of the window. Every text colour has a contrast of 4.5:1 on every surface, and on its own tint.
package struct Theme: Equatable, Sendable {
  package enum Name: String, CaseIterable, Sendable {
    case dark, light

    package var other: Name { self == .dark ? .light : .dark }
  }

  package private(set) var background: Color
  package let panel: Color
  package let raised: Color
  package let line: Color
  package let text: Color
  package let muted: Color
  package let blue: Color
  package let green: Color
  package let amber: Color
  package let red: Color
  package let purple: Color

  package static let dark = Theme(
    background: Color(0x131519), panel: Color(0x1C1F26), raised: Color(0x292D38), line: Color(0x343947),
    text: Color(0xECEEF2),
    muted: Color(0xA3ABBC), blue: Color(0x6CB2FF), green: Color(0x52D195), amber: Color(0xF2B84B), red: Color(0xFF8D85),
    purple: Color(0xC3A2FF))

  package static let light = Theme(
    background: Color(0xECEEF3), panel: .white, raised: Color(0xDEE2EB), line: Color(0xC8CEDB), text: Color(0x171A21),
    muted: Color(0x525B6E), blue: Color(0x0A58BD), green: Color(0x0A693C), amber: Color(0x7F5000), red: Color(0xB0221A),
    purple: Color(0x6436C4))

  package static let paper: Theme = {
    var theme = light
    theme.background = .white
    return theme
  }()

  package static func named(_ name: Name) -> Theme { name == .dark ? .dark : .light }

  /// A surface that a colour's text can stand on.
  package func tint(_ color: Color) -> Color { color.opacity(0.16).over(panel) }

}
