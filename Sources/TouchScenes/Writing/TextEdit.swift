import TouchCatalog

/// A change to a stretch of a scene's text. Editing the text itself is what keeps comments and layout.
struct TextEdit {
  let range: Range<Int>
  let replacement: String

  func applied(to source: SourceText) -> SourceText { [self].applied(to: source) }
}

extension [TextEdit] {
  /// They must not overlap.
  func applied(to source: SourceText) -> SourceText {
    let old = source.bytes
    let hasCarriageReturns = old.firstIndex(of: 0x0A).map { $0 > 0 && old[$0 - 1] == 0x0D } ?? false
    var (bytes, done): ([UInt8], Int) = ([], 0)
    for edit in sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      bytes += old[done..<edit.range.lowerBound]
      // "\r\n" is one character, so a line end that is right already is not replaced.
      bytes += (hasCarriageReturns ? edit.replacement.replacing("\n", with: "\r\n") : edit.replacement).utf8
      done = edit.range.upperBound
    }
    return SourceText(name: source.name, text: String(decoding: bytes + old[done...], as: UTF8.self))
  }
}

extension SourceText {
  /// Sets a key, making the objects on the way to it, or with nil removes it. Nil if there is nothing to do.
  func edit(_ object: JSON, path: ArraySlice<String>, value: String?) -> TextEdit? {
    guard let key = path.first else { return value.map { TextEdit(range: object.range, replacement: $0) } }
    let rest = path.dropFirst()
    let nested = value.map { rest.reversed().reduce($0) { "{ \(JSON.key($1)): \($0) }" } }
    guard let entry = object.entries?.first(where: { $0.key == key }) else {
      let members = object.entries?.map { $0.keyOffset..<$0.value.range.upperBound } ?? []
      // Short keys go before long nested lists, where they can still be seen to belong to this object.
      let place =
        nested?.contains("\n") == true || object.offset == firstValueOffset
        ? nil : object.entries?.firstIndex { $0.key == "subviews" }
      return nested.map {
        insertion(of: "\(JSON.key(key)): \($0)", in: object, members: members, at: place ?? members.count)
      }
    }
    if !rest.isEmpty, entry.value.entries != nil { return edit(entry.value, path: rest, value: value) }
    guard let nested else { return rest.isEmpty ? removal(of: entry.keyOffset..<entry.value.range.upperBound) : nil }
    return TextEdit(range: entry.value.range, replacement: nested)
  }

  /// Puts an element into the list at a path, making the list if there is none.
  func edit(_ object: JSON, path: [String], inserting element: String, at index: Int? = nil) -> TextEdit? {
    guard let list = path.reduce(Optional(object), { $0?[$1] }), let elements = list.elements else {
      let isLong = element.contains("\n")
      return edit(
        object, path: path[...], value: isLong ? "[\n  \(Self.indented(element, by: "  ")),\n]" : "[\(element)]")
    }
    return insertion(
      of: element, in: list, members: elements.map(\.range), at: min(index ?? elements.count, elements.count))
  }

  /// Removes an entry or element with its comma, and its line if it had one to itself.
  func removal(of range: Range<Int>) -> TextEdit {
    var scanner = JSON5Scanner(bytes: bytes, offset: range.upperBound)
    try? scanner.skipBlanks()
    let between = bytes[range.upperBound..<scanner.offset]
    let hasComma = scanner.take(",")
    let comments = hasComma && between.contains(UInt8(ascii: "/")) ? String(decoding: between, as: UTF8.self) : ""
    let end = hasComma ? scanner.offset : range.upperBound
    let next = bytes[end...].firstIndex { $0 != 0x20 } ?? bytes.count
    if comments.isEmpty, let indent = indentation(before: range.lowerBound), let lineEnd = lineBreak(at: next) {
      return TextEdit(range: range.lowerBound - indent.utf8.count..<lineEnd, replacement: "")
    }
    return TextEdit(range: range.lowerBound..<(hasComma ? next : end), replacement: comments)
  }

  /// A value's text, comments included, without the indentation of the line that it starts on.
  func excerpt(of value: JSON) -> String {
    let lineStart = bytes[..<value.offset].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    let indent = String(decoding: bytes[lineStart...].prefix { $0 == 0x20 || $0 == 0x09 }, as: UTF8.self)
    return String(decoding: bytes[value.range], as: UTF8.self).replacing("\r\n", with: "\n")
      .replacing("\n" + indent, with: "\n")
  }

  /// Swaps an element of a list with the one before or after it. Nil if there is none.
  func swap(_ place: Int, withNeighbour step: Int, in list: [JSON]) -> TextEdit? {
    guard list.indices.contains(place), list.indices.contains(place + step) else { return nil }
    let (first, second) = (list[min(place, place + step)].range, list[max(place, place + step)].range)
    let swapped = bytes[second] + bytes[first.upperBound..<second.lowerBound] + bytes[first]
    return TextEdit(range: first.lowerBound..<second.upperBound, replacement: String(decoding: swapped, as: UTF8.self))
  }

  /// What the text starts with, which tells a scene from a file to import.
  package var firstByteAfterComments: UInt8? { bytes.dropFirst(firstValueOffset).first }

  private var firstValueOffset: Int {
    var scanner = JSON5Scanner(bytes: bytes)
    try? scanner.skipBlanks()
    return scanner.offset
  }

  private func insertion(of text: String, in container: JSON, members: [Range<Int>], at index: Int) -> TextEdit {
    guard let last = members.last else {
      let pad = container.entries == nil ? "" : " "
      return TextEdit(range: container.offset + 1..<container.offset + 1, replacement: pad + text + pad)
    }
    let neighbour = index < members.count ? members[index] : last
    let indent = indentation(before: neighbour.lowerBound)
    let gap = indent.map { "\n" + $0 } ?? " "
    let lineStart = bytes[..<neighbour.lowerBound].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    let text = Self.indented(
      text, by: String(decoding: bytes[lineStart...].prefix { $0 == 0x20 || $0 == 0x09 }, as: UTF8.self))
    guard index >= members.count else {
      return TextEdit(range: neighbour.lowerBound..<neighbour.lowerBound, replacement: text + "," + gap)
    }
    return TextEdit(range: last.upperBound..<last.upperBound, replacement: "," + gap + text)
  }

  /// The blanks before an offset, if nothing else stands before it on its line.
  private func indentation(before offset: Int) -> String? {
    let start = bytes[..<offset].lastIndex { $0 != 0x20 && $0 != 0x09 }
    guard let start, bytes[start] == 0x0A else { return nil }
    return String(decoding: bytes[start + 1..<offset], as: UTF8.self)
  }

  /// The offset after the line break that starts here, if one does.
  private func lineBreak(at offset: Int) -> Int? {
    bytes[offset...].starts(with: [0x0D, 0x0A]) ? offset + 2 : bytes[offset...].first == 0x0A ? offset + 1 : nil
  }

  private static func indented(_ text: String, by indent: String) -> String {
    text.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "\n" + indent)
  }
}
