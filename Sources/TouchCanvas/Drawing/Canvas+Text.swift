import Foundation
import TouchGraphics
import TouchTrace

extension Canvas {
  /// Longer text is cut before it is measured; no box is that wide.
  private static let longestLine = 400

  package func legible(_ font: Font) -> Font { Font(font.face, max(font.size, leastFontSize)) }

  package func width(of text: String, _ font: Font) -> CGFloat {
    (measurer.width(of: text, in: Font(font.face, legible(font).size * zoom)) / zoom).rounded(.up)
  }

  /// One line, elided if it does not fit. Returns the width that it took.
  @discardableResult
  package func text(
    _ string: String, in box: CGRect, _ font: Font = .body, _ color: Color? = nil, _ alignment: TextAlignment = .left
  ) -> CGFloat {
    let shown = elided(String(string.prefix(Self.longestLine)).printable, font, toFit: box.width)
    guard !shown.isEmpty else { return 0 }
    add(.text(TextRun(text: shown, box: box, font: legible(font), color: color ?? theme.text, alignment: alignment)))
    return width(of: shown, font)
  }

  /// The first of some wordings that needs no eliding, or else none.
  package func text(firstThatFits wordings: [String], in box: CGRect, _ font: Font, _ color: Color) {
    if let fitting = wordings.first(where: { width(of: $0.printable, font) <= box.width }) {
      text(fitting, in: box, font, color)
    }
  }

  /// Draws text at one end of a row, and cuts what it took off the row.
  package func text(
    _ string: String, from edge: CGRectEdge, of row: inout CGRect, _ font: Font = .body, _ color: Color? = nil,
    gap: CGFloat = 8
  ) {
    row.cut(edge, text(string, in: row, font, color, edge == .right ? .right : .left), gap: gap)
  }

  /// Wraps text into the top of an area, and cuts what it took off the area.
  package func paragraph(
    _ string: String, in area: inout CGRect, _ font: Font = .body, _ color: Color? = nil, maxLines: Int = .max,
    gap: CGFloat = 4
  ) {
    let font = legible(font)
    let room = min(maxLines, Int((area.height + 0.5) / font.lineHeight))
    let lines = wrapped(string, font, width: area.width)
    for (index, line) in lines.prefix(room).enumerated() {
      let isCut = index == room - 1 && lines.count > room
      text(isCut ? line + " " + lines[room] + "…" : line, in: area.cut(.top, font.lineHeight), font, color)
    }
    area.cut(.top, gap)
  }

  package func wrapped(_ string: String, _ font: Font, width limit: CGFloat) -> [String] {
    string.prefix(8 * Self.longestLine).split(separator: "\n", omittingEmptySubsequences: false).flatMap { paragraph in
      var lines = [""]
      for word in LineBreaking.units(of: String(paragraph).printable) {
        // A word that is wider than the whole line is broken anywhere.
        for piece in width(of: word, font) > limit ? word.map(String.init) : [word] {
          let joined = lines[lines.count - 1] + piece
          if lines[lines.count - 1].isEmpty || width(of: joined.withoutTrailingSpaces, font) <= limit {
            lines[lines.count - 1] = joined
          } else {
            lines.append(piece)
          }
        }
      }
      return lines.map(\.withoutTrailingSpaces)
    }
  }

  /// Code, broken at its spaces and brackets, with what is carried over indented.
  package func wrappedCode(_ lines: [String], _ font: Font, width limit: CGFloat) -> [String] {
    lines.map(\.printable).flatMap { line -> [String] in
      guard width(of: line, font) > limit else { return [line] }
      let indent = String(line.prefix { $0 == " " }.prefix(8)) + "  "
      let words = line.prefix(8 * Self.longestLine).reduce(into: [""]) { words, character in
        let (word, last) = (words[words.count - 1], words[words.count - 1].last)
        let mayBreak =
          character != " " && word.contains { $0 != " " }
          && (last == " " || last == "(" && character != ")" || character == "." && word.count > 12)
        if mayBreak { words.append(String(character)) } else { words[words.count - 1].append(character) }
      }
      let pieces = words.flatMap {
        width(of: indent + $0.withoutTrailingSpaces, font) > limit ? $0.map(String.init) : [$0]
      }
      return pieces.dropFirst().reduce(into: Array(pieces.prefix(1))) { rows, piece in
        let joined = rows[rows.count - 1] + piece
        if width(of: joined.withoutTrailingSpaces, font) <= limit {
          rows[rows.count - 1] = joined
        } else {
          rows.append(indent + piece)
        }
      }.map(\.withoutTrailingSpaces)
    }
  }

  private func elided(_ string: String, _ font: Font, toFit limit: CGFloat) -> String {
    guard width(of: string, font) > limit + 0.01 else { return string }
    let tooLong = (0..<string.count).partitionPoint { width(of: string.prefix($0) + "…", font) > limit }
    return tooLong <= 1 ? "" : String(string.prefix(tooLong - 1)).withoutTrailingSpaces + "…"
  }
}

/// Where a line may be broken, in English and in Chinese.
package enum LineBreaking {
  private static let closers = Set("，。、；：！？）》」』”’…%,.;:!?)")
  private static let openers = Set("（《「『“‘(")

  /// The pieces that must stay whole, each with the spaces after it.
  package static func units(of text: String) -> [String] {
    var units: [String] = []
    for character in text {
      let isWide = { (character: Character) in character.unicodeScalars.first?.isWide ?? false }
      let mayBreak = units.last?.last.map { last in
        character != " " && !closers.contains(character) && !openers.contains(last)
          && (last == " " || isWide(last) || isWide(character))
      }
      if mayBreak ?? true { units.append(String(character)) } else { units[units.count - 1].append(character) }
    }
    return units
  }
}

extension String {
  fileprivate var withoutTrailingSpaces: String { String(dropLast(reversed().prefix { $0 == " " }.count)) }
}
