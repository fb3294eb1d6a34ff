extension Double {
  /// The number with exactly this many decimals, whatever the locale.
  package func fixed(_ decimals: Int) -> String {
    guard isFinite, magnitude < 1e12 else { return description }
    let unit = (0..<decimals).reduce(1) { power, _ in power * 10 }
    let scaled = Int((magnitude * Double(unit)).rounded())
    let whole = (self < 0 && scaled != 0 ? "-" : "") + String(scaled / unit)
    return decimals == 0 ? whole : whole + "." + String(unit + scaled % unit).dropFirst()
  }

  /// The number with at most this many decimals.
  package func trimmed(_ decimals: Int = 2) -> String {
    guard isFinite, magnitude < 1e12, decimals > 0 else { return fixed(0) }
    var text = fixed(decimals)
    while text.last == "0" { text.removeLast() }
    if text.last == "." { text.removeLast() }
    return text
  }
}

extension String {
  /// The text with control characters spelt out, so that a user's text cannot command a terminal.
  package var printable: String {
    guard unicodeScalars.contains(where: \.isInvisibleControl) else { return self }
    return unicodeScalars.map { $0.isInvisibleControl ? "\\u{\(String($0.value, radix: 16))}" : String($0) }.joined()
  }

  /// The text as one word of a shell's command line.
  package var shellWord: String {
    let isPlain = allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "./=_-".contains($0)) }
    return isPlain ? self : "'" + replacing("'", with: "'\\''") + "'"
  }

  package func padded(to width: Int) -> String {
    self + String(repeating: " ", count: Swift.max(0, width - count))
  }

  package func leftPadded(to width: Int) -> String {
    String(repeating: " ", count: Swift.max(0, width - count)) + self
  }
}

extension Unicode.Scalar {
  /// Control characters, line separators, and the marks that reorder text.
  package var isInvisibleControl: Bool {
    value < 0x20 || (0x7F...0x9F).contains(value) || (0x2028...0x202E).contains(value)
      || (0x2066...0x2069).contains(value)
  }

  /// Whether it is set twice as wide as a Latin letter, as Chinese is.
  package var isWide: Bool {
    (0x2E80...0xD7A3).contains(value) || (0xF900...0xFAFF).contains(value) || (0xFF00...0xFF60).contains(value)
  }
}

extension Array where Element: CustomStringConvertible {
  /// `a → b → a`, with the middle of a long one left out.
  package var asCycle: String {
    let names = map(\.description)
    return ((count > 8 ? names.prefix(7) + ["…"] : names) + names.prefix(1)).joined(separator: " → ")
  }
}

extension String {
  /// With nothing left that XML would take for markup, or refuse.
  package var asXMLText: String {
    let entities: [Unicode.Scalar: String] = [
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\u{FFFE}": "?", "\u{FFFF}": "?",
    ]
    return printable.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
  }
}
