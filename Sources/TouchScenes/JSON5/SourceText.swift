import Foundation
import TouchTrace

/// The text of a file, in which byte offsets can be turned into lines and columns.
package struct SourceText: Sendable {
  package struct Position: Equatable, Sendable {
    package let line: Int
    package let column: Int
    /// The line, cut down to the part around the column if it is long.
    package let excerpt: String
    /// The part of the excerpt before the column.
    package let lead: String
  }

  package let name: String
  package let bytes: [UInt8]

  package init(name: String, text: String) {
    self.name = name
    bytes = Array(text.utf8)
  }

  /// Reads UTF-8 or UTF-16, with or without a byte-order mark.
  package init(name: String, data: [UInt8]) throws(SceneError) {
    self.name = name
    guard data.count <= Limits.fileBytes else { throw SceneError(file: name, .tooMany(.fileBytes)) }
    // Text with a zero byte among its first four is UTF-16, since it starts with a mark or with ASCII.
    if data.prefix(4).contains(0) || data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]),
      let text = String(
        bytes: data, encoding: data[0] >= 0xFE ? .utf16 : data[0] == 0 ? .utf16BigEndian : .utf16LittleEndian)
    {
      bytes = Array(text.utf8)
      return
    }
    bytes = data.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(data.dropFirst(3)) : data
    guard String(validating: bytes, as: UTF8.self) == nil else { return }
    let repaired = String(decoding: bytes, as: UTF8.self).utf8
    let offset = zip(repaired, bytes).prefix { $0 == $1 }.count { _ in true }
    throw SceneError(source: self, problems: [Problem(.notUnicode, at: offset)])
  }

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Where each line but the first starts, for finding the lines of many offsets.
  package var lineStarts: [Int] {
    bytes.indices.filter {
      bytes[$0] == 0x0A || (bytes[$0] == 0x0D && ($0 + 1 == bytes.count || bytes[$0 + 1] != 0x0A))
    }.map { $0 + 1 }
  }

  package func position(at offset: Int) -> Position {
    let offset = min(max(offset, 0), bytes.count)
    let isBreak = { (byte: UInt8) in byte == 0x0A || byte == 0x0D }
    let start = bytes[..<offset].lastIndex(where: isBreak).map { $0 + 1 } ?? 0
    let end = bytes[offset...].prefix(400).firstIndex(where: isBreak) ?? min(offset + 400, bytes.count)
    let line =
      1
      + (0..<start).count {
        bytes[$0] == 0x0A || (bytes[$0] == 0x0D && ($0 + 1 == bytes.count || bytes[$0 + 1] != 0x0A))
      }
    let show = { (part: ArraySlice<UInt8>) in
      String(decoding: part.map { $0 == 0x09 ? 0x20 : $0 }, as: UTF8.self)
    }
    let (before, after) = (show(bytes[start..<offset].suffix(4000)), show(bytes[offset..<end]))
    let lead = (before.count > 80 ? "…" + before.suffix(60) : before).printable
    let rest = (after.count > 80 ? after.prefix(60) + "…" : after).printable
    // Far into a long line, counting scalars is as good as counting characters, and much faster.
    let skipped = bytes[start..<offset].dropLast(4000).count { $0 & 0xC0 != 0x80 }
    return Position(line: line, column: skipped + before.count + 1, excerpt: lead + rest, lead: lead)
  }

}
