import Foundation

/// The size of text by a table, and so the same on every machine, whichever fonts it has.
package enum TextMetrics {
  /// The advances of Inter Regular for the printable ASCII characters, in thousandths of the font size.
  private static let advances: [Int] = [
    281, 278, 403, 631, 638, 813, 639, 222, 362, 362, 500, 659, 280, 460, 276, 357, 625, 464, 605, 636, 642, 608,
    624, 571, 616, 624, 276, 280, 659, 659, 659, 507, 936, 676, 651, 727, 719, 598, 587, 743, 740, 264, 543, 652,
    563, 889, 753, 761, 635, 761, 639, 638, 642, 741, 676, 949, 642, 665, 625, 362, 357, 362, 469, 452, 497, 564,
    621, 558, 621, 582, 361, 609, 591, 237, 237, 544, 237, 869, 585, 597, 609, 609, 372, 523, 364, 581, 557, 813,
    540, 557, 541, 362, 327, 362, 659,
  ]

  /// Chinese and emoji count as squares, and any other character as a digit.
  package static func width(of text: String, in font: Font) -> CGFloat {
    let thousandths = text.reduce(0) { sum, character in
      let scalar = character.unicodeScalars[character.unicodeScalars.startIndex]
      if scalar.isWide || scalar.properties.isEmojiPresentation { return sum + 1000 }
      return sum + (font.face != .mono && (32..<127).contains(scalar.value) ? advances[Int(scalar.value) - 32] : 600)
    }
    return CGFloat(thousandths) * font.size / 1000
  }

  /// Breaks text at line ends, and wherever the next word or wide character would not fit.
  package static func lines(of text: String, in font: Font, width room: CGFloat) -> [String] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).flatMap { paragraph in
      var words = [""]
      for character in paragraph {
        words[words.count - 1].append(character)
        if character == " " || character.unicodeScalars.contains(where: \.isWide) { words.append("") }
      }
      var (lines, used) = ([""], CGFloat(0))
      for word in words where !word.isEmpty {
        if used > 0, used + width(of: word.last == " " ? String(word.dropLast()) : word, in: font) > room + 0.01 {
          lines.append("")
          used = 0
        }
        lines[lines.count - 1] += word
        used += width(of: word, in: font)
      }
      return lines
    }
  }

  /// The box that text takes on iOS. A width or a number of lines of zero is no limit.
  package static func size(of text: String, fontSize: CGFloat, width room: CGFloat = 0, mostLines: Int = 1) -> CGSize {
    guard !text.isEmpty else { return .zero }
    let font = Font(.regular, fontSize)
    let shown = lines(of: text, in: font, width: room > 0 ? room : .infinity).prefix(mostLines > 0 ? mostLines : .max)
    let widest = shown.map { width(of: $0.last == " " ? String($0.dropLast()) : $0, in: font) }.max() ?? 0
    return CGSize(width: widest.rounded(.up), height: (CGFloat(shown.count) * fontSize * 1.194 * 2).rounded(.up) / 2)
  }
}
