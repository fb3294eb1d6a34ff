import TouchScenes

/// Swift or Objective-C text as names, numbers and single signs, with no comments or strings.
enum SourceTokens {
  static func tokens(in bytes: [UInt8]) -> [String] {
    var tokens: [String] = []
    var rest = bytes[...]
    while let byte = rest.first {
      if rest.starts(with: "//".utf8) {
        rest = rest.drop { $0 != 0x0A && $0 != 0x0D }
      } else if rest.starts(with: "/*".utf8) {
        rest = rest.dropFirst(2)
        rest = rest[(rest.place(of: "*/").map { $0 + 2 } ?? rest.endIndex)...]
      } else if rest.starts(with: #"""""#.utf8) {
        rest = rest.dropFirst(3)
        rest = rest[(rest.place(of: #"""""#).map { $0 + 3 } ?? rest.endIndex)...]
      } else if byte == UInt8(ascii: "\"") {
        rest = rest.dropFirst()
        while let next = rest.popFirst(), next != UInt8(ascii: "\""), next != 0x0A {
          if next == UInt8(ascii: "\\") { rest = rest.dropFirst() }
        }
      } else {
        // A number keeps its point.
        let word = rest.prefix { isPartOfName($0) || (isDigit(byte) && $0 == UInt8(ascii: ".")) }
        if byte > 0x20 { tokens.append(String(decoding: word.isEmpty ? rest.prefix(1) : word, as: UTF8.self)) }
        rest = rest.dropFirst(max(word.count, 1))
      }
    }
    return tokens
  }

  static func isName(_ token: String?) -> Bool { token?.utf8.first.map(isPartOfName) ?? false }

  private static func isDigit(_ byte: UInt8) -> Bool { (0x30...0x39).contains(byte) }

  private static func isPartOfName(_ byte: UInt8) -> Bool {
    isDigit(byte) || (0x61...0x7A).contains(byte | 0x20) || byte == UInt8(ascii: "_") || byte == UInt8(ascii: "$")
      || byte >= 0x80
  }
}
