import Foundation

/// The description of one view: `| <Class: 0x1; key = value; …>`.
struct DumpLine {
  let className: String
  let address: String?
  /// How many `|` stand before it.
  let bars: Int
  private(set) var fields: [String: String] = [:]
  /// Whether its closing `>` was reached.
  private(set) var isClosed = false
  /// Whether another view follows it.
  private(set) var hasMore = false

  /// Nil if nothing in the text starts like a view. Prose may name other views before it, so the last start
  /// ahead of the frame is the one that counts.
  init?(_ text: String) {
    guard text.utf8.contains(UInt8(ascii: "<")) else { return nil }
    let characters = Array(text.unicodeScalars)
    let frame =
      characters.indices.first { characters[$0] == "f" && characters[$0...].starts(with: "frame = ".unicodeScalars) }
      ?? characters.count
    let starts = (0..<frame).reversed().lazy.filter { characters[$0] == "<" }
    guard
      let (start, head) = starts.compactMap({ start in Self.head(of: characters[(start + 1)...]).map { (start, $0) } })
        .first
    else { return nil }
    (className, address) = (head.className, head.address)
    bars = characters[..<start].count { $0 == "|" }
    var rest = characters[head.end...]
    while let first = rest.first, first != ">" { readField(from: &rest) }
    isClosed = !rest.isEmpty
    hasMore = rest.indices.contains { rest[$0] == "f" && rest[$0...].starts(with: "frame = (".unicodeScalars) }
  }

  /// Nil if the field is absent, or says neither yes nor no.
  func flag(_ key: String) -> Bool? {
    fields[key].flatMap {
      ["yes": true, "true": true, "1": true, "no": false, "false": false, "0": false][$0.lowercased()]
    }
  }

  /// The fields that bear on a touch, and whose values cannot be read.
  var unreadableFields: [String] {
    let counts = [("alpha", 1), ("transform", 6), ("transform3D", 16), ("contentOffset", 2), ("contentSize", 2)]
    let unread =
      ["hidden", "userInteractionEnabled", "clipsToBounds"].filter { flag($0) == nil }
      + counts.filter { numbers($0, count: $1) == nil }.map(\.0)
    return unread.filter { fields[$0] != nil }
  }

  /// The numbers of a field, whatever brackets and separators it has.
  func numbers(_ key: String, count: Int) -> [CGFloat]? {
    guard let value = fields[key], let last = value.last, ")]}".contains(last) || count == 1 else { return nil }
    let parts = value.unicodeScalars.split { $0.isOne(of: "()[]{},; ") }.map { Double(String($0)) }
    return parts.count == count && !parts.contains(nil) ? parts.map { CGFloat($0 ?? 0) } : nil
  }

  private static func head(of text: ArraySlice<Unicode.Scalar>) -> (className: String, address: String?, end: Int)? {
    let name = text.prefix { $0.properties.isAlphabetic || $0.isOne(of: "0123456789_.$") }
    var rest = text[name.endIndex...]
    var address: String?
    if rest.first == ":" {
      rest = rest.dropFirst().drop { $0 == " " }
      let digits = rest.prefix { $0 == "x" || $0.properties.isASCIIHexDigit }
      address = String(String.UnicodeScalarView(digits))
      rest = rest[digits.endIndex...]
    }
    guard !name.isEmpty, rest.first == ";" else { return nil }
    return (String(String.UnicodeScalarView(name)), address, rest.startIndex + 1)
  }

  private mutating func readField(from rest: inout ArraySlice<Unicode.Scalar>) {
    rest = rest.drop { $0 == " " || $0 == ";" }
    let key = rest.prefix { !$0.isOne(of: "=:;><") }
    rest = rest[key.endIndex...]
    if rest.first == "=" || rest.first == ":" { rest = rest.dropFirst().drop { $0 == " " } }
    let value: ArraySlice<Unicode.Scalar>
    if rest.first == "'" {
      // Text is not escaped, so only a quote before the end of a field closes it.
      let end = rest.indices.dropFirst().first { index in
        ["';", "'>", "' (length"].contains { rest[index...].starts(with: $0.unicodeScalars) }
      }
      value = rest[(rest.startIndex + 1)..<(end ?? rest.endIndex)]
      rest = rest[(end.map { $0 + 1 } ?? rest.endIndex)...]
    } else {
      value = rest[..<Self.endOfValue(in: rest)]
      rest = rest[value.endIndex...]
    }
    let name = key.trimmedText
    if fields[name] == nil {
      fields[name] = value.trimmedText
    }
  }

  /// Brackets hide a `;`. In bare text such as a placeholder they need not match, so there only `<` counts.
  private static func endOfValue(in text: ArraySlice<Unicode.Scalar>) -> Int {
    let isBracketed = text.first?.isOne(of: "([{<") ?? false
    let (openers, closers): (StaticString, StaticString) = isBracketed ? ("([{<", ")]}>") : ("<", ">")
    var depth = 0
    for index in text.indices {
      if depth == 0, text[index] == ";" || text[index] == ">" { return index }
      if text[index].isOne(of: openers) { depth += 1 }
      if text[index].isOne(of: closers) { depth = max(depth - 1, 0) }
    }
    return text.endIndex
  }
}

extension Unicode.Scalar {
  fileprivate func isOne(of marks: StaticString) -> Bool {
    UnsafeBufferPointer(start: marks.utf8Start, count: marks.utf8CodeUnitCount).contains { UInt32($0) == value }
  }
}

extension ArraySlice<Unicode.Scalar> {
  fileprivate var trimmedText: String {
    String(String.UnicodeScalarView(self[..<(lastIndex { $0 != " " }.map { $0 + 1 } ?? startIndex)].drop { $0 == " " }))
  }
}
