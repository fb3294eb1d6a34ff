import TouchTrace

extension Color {
  /// Softer than UIKit's pure primaries, which glare on a projector.
  private static let table: [(name: String, color: Color)] = [
    ("clear", .clear), ("white", .white), ("black", .black), ("gray", Color(0x8E8E93)), ("grey", Color(0x8E8E93)),
    ("lightGray", Color(0xD1D1D6)), ("darkGray", Color(0x48484A)), ("red", Color(0xF2564D)),
    ("orange", Color(0xFF9F2E)),
    ("yellow", Color(0xFFD43B)), ("green", Color(0x3FC060)), ("mint", Color(0x2CC9BF)), ("teal", Color(0x37AFC5)),
    ("cyan", Color(0x4FBBEC)), ("blue", Color(0x0B66D8)), ("indigo", Color(0x5856D6)), ("purple", Color(0xA35BDB)),
    ("magenta", Color(0xDD4FC4)), ("pink", Color(0xFF5C85)), ("brown", Color(0xA2845E)),
  ]

  package static var names: [String] { table.map(\.name) }

  /// A name in any case, with or without UIKit's `system` before it, or 3, 6 or 8 hex digits.
  package init?(named name: String) {
    let lowered = name.lowercased()
    if let entry = Self.table.first(where: { $0.name.lowercased() == lowered.trimmingPrefix("system") }) {
      self = entry.color
      return
    }
    let written = lowered.trimmingPrefix("#")
    let digits = written.count == 3 ? String(written.flatMap { [$0, $0] }) : String(written)
    guard digits.allSatisfy(\.isHexDigit), [6, 8].contains(digits.count), let number = UInt32(digits, radix: 16) else {
      return nil
    }
    self = digits.count == 6 ? Color(number) : Color(number >> 8, alpha: Double(number & 0xFF) / 255)
  }
}
