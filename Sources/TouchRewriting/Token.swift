/// A word, a sign or a literal of Swift source, with the spaces and comments before it.
struct Token {
  enum Kind {
    /// With its `@` or `#`, if it has one.
    case word
    case sign, string, end
  }

  let kind: Kind
  /// What the file has.
  let original: String
  let line: Int
  let column: Int
  var trivia: String
  /// What the copy gets.
  var text: String

  var startsLine: Bool { trivia.unicodeScalars.contains { $0 == "\n" || $0 == "\r" } }
}

/// Cuts Swift source into tokens. Put together again, they give the same text.
struct Tokenizer {
  private(set) var tokens: [Token] = []

  /// Option and the space bar type this on a Mac, and the compiler takes it for a space.
  private static let noBreakSpace = "\u{A0}"

  private let bytes: [UInt8]
  private var index = 0
  private var line = 1
  private var lineStart = 0

  init(_ source: String) {
    bytes = Array(source.utf8)
    // For each open interpolation: the string's delimiter, and how many brackets are open in it.
    var interpolations: [(quote: Quote, depth: Int)] = []
    while true {
      let trivia = take { $0.skipTrivia() }
      let (line, column) = (line, index - lineStart + 1)
      var kind = Token.Kind.sign
      let text = take { scanner in
        guard let byte = scanner.peek() else {
          kind = .end
          return
        }
        let resumed =
          byte == UInt8(ascii: ")") && interpolations.last?.depth == 0 ? interpolations.removeLast().quote : nil
        if let quote = resumed ?? scanner.openQuote() {
          kind = .string
          if scanner.skipString(quote) { interpolations.append((quote, 0)) }
        } else if scanner.skipWord() {
          kind = .word
        } else {
          if !interpolations.isEmpty {
            interpolations[interpolations.count - 1].depth +=
              byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
          }
          scanner.advance()
        }
      }
      tokens.append(Token(kind: kind, original: text, line: line, column: column, trivia: trivia, text: text))
      if kind == .end { return }
    }
  }

  private struct Quote {
    let marks: String
    let hashes: String
  }

  private func peek(_ offset: Int = 0) -> UInt8? { index + offset < bytes.count ? bytes[index + offset] : nil }
  private func isAt(_ text: String) -> Bool { bytes[index...].starts(with: text.utf8) }

  private mutating func advance(_ count: Int = 1) {
    for _ in 0..<min(count, bytes.count - index) {
      if bytes[index] == 10 || (bytes[index] == 13 && peek(1) != 10) { (line, lineStart) = (line + 1, index + 1) }
      index += 1
    }
  }

  private mutating func take(_ skip: (inout Tokenizer) -> Void) -> String {
    let start = index
    skip(&self)
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  private mutating func skipTrivia() {
    var depth = 0
    while let byte = peek() {
      if isAt("/*") || (depth > 0 && isAt("*/")) {
        depth += byte == UInt8(ascii: "/") ? 1 : -1
        advance(2)
      } else if depth == 0, isAt("//") {
        while let next = peek(), next != 10, next != 13 { advance() }
      } else if isAt(Self.noBreakSpace) {
        advance(Self.noBreakSpace.utf8.count)
      } else if depth > 0 || byte <= 32 {
        advance()
      } else {
        return
      }
    }
  }

  private mutating func skipWord() -> Bool {
    let isLetter = { (byte: UInt8?) in
      byte.map {
        $0 >= 128 || $0 == UInt8(ascii: "_") || $0 == UInt8(ascii: "$") || $0 == UInt8(ascii: "`")
          || Character(UnicodeScalar($0)).isLetter || (48...57).contains($0)
      } ?? false
    }
    guard isLetter(peek()) || ((isAt("@") || isAt("#")) && isLetter(peek(1))) else { return false }
    repeat { advance() } while isLetter(peek()) && !isAt(Self.noBreakSpace)

    return true
  }

  private mutating func openQuote() -> Quote? {
    let count = bytes[index...].prefix { $0 == UInt8(ascii: "#") }.count
    guard peek(count) == UInt8(ascii: "\"") else { return nil }
    advance(count)
    let quote = Quote(marks: isAt("\"\"\"") ? "\"\"\"" : "\"", hashes: String(repeating: "#", count: count))
    advance(quote.marks.count)
    return quote
  }

  /// Returns true if it has stopped at an interpolation.
  private mutating func skipString(_ quote: Quote) -> Bool {
    while let byte = peek(), byte != 10 || quote.marks.count > 1 {
      if isAt("\\" + quote.hashes) {
        advance(1 + quote.hashes.count)
        let interpolates = isAt("(")
        advance()
        if interpolates { return true }
      } else if isAt(quote.marks + quote.hashes) {
        advance(quote.marks.count + quote.hashes.count)
        return false
      } else {
        advance()
      }
    }
    return false
  }
}
