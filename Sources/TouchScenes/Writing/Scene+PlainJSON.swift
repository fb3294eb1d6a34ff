import TouchCatalog

extension Scene {
  /// The text to write into a file of this name: plain JSON for a `.json`, laid out as it is now.
  /// - Parameter keepingComments: For a `.json` that has comments already, which are its author's to keep.
  package func bytes(forFile name: String, keepingComments: Bool = false) -> [UInt8] {
    guard name.lowercased().hasSuffix(".json") else { return source.bytes }
    var scanner = JSON5Scanner(bytes: source.bytes)
    var output: [UInt8] = []
    var lastComma: Int?
    while true {
      var start = scanner.offset
      try? scanner.skipBlanks()
      output += Self.blanks(source.bytes[start..<scanner.offset], keepingComments: keepingComments)
      guard let byte = scanner.peek else { return output }
      start = scanner.offset
      if let lastComma, "]}".utf8.contains(byte) { output.remove(at: lastComma) }
      lastComma = byte == UInt8(ascii: ",") ? output.count : nil
      if "[]{}:,".utf8.contains(byte) {
        output.append(byte)
        scanner.offset += 1
        continue
      }
      // The scene has been read, so whatever is not a value is a bare key.
      var asKey = scanner
      guard let content = (try? scanner.scalar()) ?? (try? asKey.key()).map(JSON.Content.string) else {
        return source.bytes
      }
      scanner.offset = max(scanner.offset, asKey.offset)
      output += JSON(content).strictText.utf8
    }
  }

  package var hasComments: Bool {
    bytes(forFile: ".json", keepingComments: true) != bytes(forFile: ".json", keepingComments: false)
  }

  /// Without comments, only the last line break stays, and the indent after it.
  private static func blanks(_ gap: ArraySlice<UInt8>, keepingComments: Bool) -> [UInt8] {
    guard !keepingComments, gap.contains(where: { $0 > 0x20 }) else { return Array(gap) }
    guard let lineBreak = gap.lastIndex(of: 0x0A) else { return [0x20] }
    return [0x0A] + gap[(lineBreak + 1)...].prefix { $0 == 0x20 || $0 == 0x09 }
  }
}
