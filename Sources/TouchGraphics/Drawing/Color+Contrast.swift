import TouchTrace

extension Color {
  /// The phone's own colours. It is always light, whatever the window's theme.
  package static let paper = Color(0xF5F6FA)
  package static let ink = Color(0x171A21)
  package static let faintInk = Color(0x525B6E)
  package static let accent = Color(0x0B66D8)
  package static let hairline = Color(0xDCDFE7)
  package static let border = Color(0xB9BECB)
  package static let track = Color(0xD5D8DF)

  private var luminance: Double {
    let linear = { (part: Double) in part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4) }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }

  package func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  /// Ink or white, whichever reads better on this.
  package var readableText: Color { contrast(with: .white) > contrast(with: .ink) ? .white : .ink }
}
