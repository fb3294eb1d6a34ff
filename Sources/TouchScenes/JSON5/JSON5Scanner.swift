import TouchCatalog

/// Reads the small parts of JSON5: blanks, comments, keys, strings and numbers.
struct JSON5Scanner {
  let bytes: [UInt8]
  var offset = 0

  var peek: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  /// The character at the offset, and its length in bytes.
  private var scalarHere: (scalar: Unicode.Scalar, length: Int)? {
    guard let byte = peek else { return nil }
    if byte < 0x80 { return (Unicode.Scalar(byte), 1) }
    return String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first.map { ($0, UTF8.width($0)) }
  }

  mutating func take(_ ascii: Unicode.Scalar) -> Bool {
    guard peek == UInt8(ascii: ascii) else { return false }
    offset += 1
    return true
  }

  mutating func skipBlanks() throws(Problem) {
    while let byte = peek {
      if byte == 0x20 || (0x09...0x0D).contains(byte) {
        offset += 1
      } else if byte == UInt8(ascii: "/"), try skipComment() {
        continue
      } else if byte >= 0x80, let (scalar, length) = scalarHere, scalar.properties.isWhitespace || scalar == "\u{FEFF}"
      {
        offset += length
      } else {
        return
      }
    }
  }

  mutating func key() throws(Problem) -> String {
    if let quote = openingQuote { return try string(closedBy: quote) }
    let name = word()
    guard !name.isEmpty else { throw unexpected(expecting: .key) }
    return name
  }

  mutating func scalar() throws(Problem) -> JSON.Content {
    if let quote = openingQuote { return .string(try string(closedBy: quote)) }
    let start = offset
    if let byte = peek, "+-.0123456789".utf8.contains(byte) { return .number(try number()) }
    switch word() {
    case "true": return .bool(true)
    case "false": return .bool(false)
    case "null": return .null
    case "Infinity": return .number(.infinity)
    case "NaN": return .number(.nan)
    case "": throw unexpected(expecting: .value)
    case let other: throw Problem(.bareWord(other), at: start)
    }
  }

  func unexpected(expecting expected: Fault.Expected) -> Problem {
    guard let scalar = scalarHere?.scalar else { return Problem(.unexpected(nil, expected), at: offset) }
    if "“”‘’".unicodeScalars.contains(scalar) { return Problem(.curlyQuote(String(scalar)), at: offset) }
    let plain: Unicode.Scalar? =
      switch scalar {
      case "【": "["
      case "】": "]"
      case "、": ","
      case "。": "."
      case "\u{2212}", "–": "-"
      case "\u{FF01}"..."\u{FF5E}": Unicode.Scalar(scalar.value - 0xFEE0)
      default: nil
      }
    var ahead = self
    let found = ahead.word().prefix(40)
    return Problem(
      plain.map { .lookalike(String(scalar), plain: String($0)) }
        ?? .unexpected(found.isEmpty ? String(scalar) : String(found), expected), at: offset)
  }

  private var openingQuote: UInt8? { peek.flatMap { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "'") ? $0 : nil } }

  private mutating func skipComment() throws(Problem) -> Bool {
    let start = offset
    if bytes[offset...].starts(with: "//".utf8) {
      offset = bytes[offset...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
    } else if bytes[offset...].starts(with: "/*".utf8) {
      guard let end = bytes[(start + 2)...].place(of: "*/") else {
        throw Problem(.neverClosed("/*"), at: start)
      }
      offset = end + 2
    }
    return offset > start
  }

  private mutating func word() -> String {
    let start = offset
    while let (scalar, length) = scalarHere,
      scalar == "_" || scalar == "$" || ("0"..."9").contains(scalar) || ("a"..."z").contains(scalar)
        || (scalar.properties.isAlphabetic && !("\u{FF01}"..."\u{FF5E}").contains(scalar))
    {
      offset += length
    }
    return String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  private mutating func number() throws(Problem) -> Double {
    let start = offset
    while let byte = peek,
      byte == 0x2B || byte == 0x2D || byte == 0x2E || (0x30...0x39).contains(byte)
        || (0x61...0x7A).contains(byte | 0x20)
    {
      offset += 1
    }
    // Most numbers are short and whole, and the general conversion is several times slower.
    if offset - start < 10, offset - start == 1 || bytes[start] != 0x30,
      bytes[start..<offset].allSatisfy({ $0 >= 0x30 && $0 <= 0x39 })
    {
      return Double(bytes[start..<offset].reduce(0) { $0 * 10 + Int($1 - 0x30) })
    }
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    let digits = text.utf8.drop { $0 == UInt8(ascii: "+") || $0 == UInt8(ascii: "-") }
    // Swift also reads "inf", "nan(1)" and "0x1p3", and a leading zero could be meant as octal.
    let isSpelt = digits.first.map { $0 > 0x39 } ?? false
    let isPadded = digits.first == 0x30 && digits.dropFirst().first.map { (0x30...0x39).contains($0) } ?? false
    guard let value = Double(text), !isPadded, !text.utf8.contains(where: { $0 | 0x20 == UInt8(ascii: "p") }),
      !isSpelt || digits.elementsEqual("Infinity".utf8) || digits.elementsEqual("NaN".utf8)
    else { throw Problem(.badNumber(text), at: start) }
    return value
  }

  private mutating func string(closedBy quote: UInt8) throws(Problem) -> String {
    let start = offset
    var text: [UInt8] = []
    offset += 1
    while let byte = peek, byte != 0x0A, byte != 0x0D {
      offset += 1
      if byte == quote { return String(decoding: text, as: UTF8.self) }
      if byte == UInt8(ascii: "\\") { text += try escape().utf8 } else { text.append(byte) }
    }
    let endsInCurlyQuote = String(decoding: text, as: UTF8.self).first { "”’".contains($0) }
    throw Problem(
      endsInCurlyQuote.map { .curlyQuote(String($0)) } ?? .neverClosed(String(Unicode.Scalar(quote))), at: start)
  }

  private mutating func escape() throws(Problem) -> String {
    let start = offset - 1
    guard let (scalar, length) = scalarHere else { return "" }
    offset += length
    switch scalar {
    case "b": return "\u{08}"
    case "f": return "\u{0C}"
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "v": return "\u{0B}"
    case "0": return "\0"
    case "\n", "\u{2028}", "\u{2029}": return ""
    case "\r":
      _ = take("\n")
      return ""
    case "x": return String(decoding: [try hexUnit(digits: 2, escapeAt: start)], as: UTF16.self)
    case "u":
      var units = [try hexUnit(digits: 4, escapeAt: start)]
      if UTF16.isLeadSurrogate(units[0]), bytes[offset...].starts(with: "\\u".utf8) {
        offset += 2
        units.append(try hexUnit(digits: 4, escapeAt: start))
      }
      return String(decoding: units, as: UTF16.self)
    case "1"..."9": throw Problem(.badEscape, at: start)
    default: return String(scalar)
    }
  }

  private mutating func hexUnit(digits: Int, escapeAt start: Int) throws(Problem) -> UInt16 {
    let text = String(decoding: bytes[offset...].prefix(digits), as: UTF8.self)
    guard text.count == digits, text.allSatisfy(\.isHexDigit), let unit = UInt16(text, radix: 16) else {
      throw Problem(.badEscape, at: start)
    }
    offset += digits
    return unit
  }
}
