import Foundation
import TouchScenes
import TouchTrace

/// Reads the output of `recursiveDescription`, with whatever was pasted around it.
final class DumpReader {
  /// A view's text may have line breaks in it, and mail wraps long lines.
  private static let mostLinesOfAView = 40

  private let source: SourceText
  var ids = IDMaker()
  var notes: [ImportNote] = []
  var withRecognizers: [String] = []
  var animating: [String] = []
  var stockControls: [String] = []

  init(_ source: SourceText) {
    self.source = source
  }

  static func looksLikeDump(_ source: SourceText) -> Bool {
    source.bytes[...].place(of: "frame = (") != nil && source.bytes.contains(UInt8(ascii: "<"))
  }

  /// A quick look for what can be refused without reading each line.
  private func checkSize() throws(SceneError) {
    guard source.bytes[...].place(of: "frame") != nil else { throw SceneError(file: source.name, .noViewInDump) }
    let views = source.bytes.split(separator: 0x0A).count {
      $0.place(of: "frame = (") != nil && $0.place(of: "(layer)") == nil
    }
    guard views <= Limits.views else { throw SceneError(file: source.name, .tooMany(.views)) }
  }

  func read() throws(SceneError) -> ImportedScreen {
    try checkSize()
    let numbered = Self.normalized(source.text).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .enumerated().flatMap { index, line in
        Self.restoringLineBreaks(in: String(line)).map { (number: index + 1, text: $0) }
      }
    let lines = numbered.map(\.text)
    var path: [ImportedView] = []
    var (topBars, viewCount, index) = (0, 0, 0)
    var (unknown, orphans): ([Int], [Int]) = ([], [])
    while index < lines.count {
      let (number, text) = numbered[index]
      let parsed = Self.description(startingAt: &index, in: lines)
      guard let line = parsed, line.numbers("frame", count: 4) != nil else {
        if Self.isEllipsis(text) {
          notes.append(.linesCutOut(number))
        } else if !Self.isSurrounding(text) {
          unknown += number...numbered[index - 1].number
        }
        // What is under a view that could not be read must not be given to its sibling.
        if let parsed, parsed.bars > topBars, !path.isEmpty { path = Array(path.prefix(parsed.bars - topBars)) }
        continue
      }
      if path.isEmpty { topBars = line.bars }
      let depth = line.bars - topBars
      guard path.isEmpty || depth > 0 else {
        notes.append(.secondTopView(number))
        break
      }
      guard depth <= path.count else {
        orphans.append(number)
        continue
      }
      viewCount += 1
      guard viewCount <= Limits.views, depth < Limits.levels else {
        throw SceneError(file: source.name, .tooMany(depth < Limits.levels ? .views : .levels))
      }
      if !line.isClosed { notes.append(.lineCutOff(number)) }
      let view = makeView(line, at: number)
      path.removeLast(path.count - depth)
      path.last?.subviews.append(view)
      path.append(view)
    }
    guard let top = path.first else { throw SceneError(file: source.name, .noViewInDump) }
    if !unknown.isEmpty { notes.append(.linesNotUnderstood(unknown)) }
    if !orphans.isEmpty { notes.append(.depthJump(orphans)) }
    if !stockControls.isEmpty { notes.append(.insidesHidden(stockControls)) }
    return ImportedScreen(origin: .dump, top: top, notes: notes, withRecognizers: withRecognizers, animating: animating)
  }

  /// Undoes what web pages, mail and editors do to pasted text.
  private static func normalized(_ text: String) -> String {
    let plain: [Unicode.Scalar: Unicode.Scalar] = [
      "\u{A0}": " ", "\u{202F}": " ", "\u{3000}": " ", "│": "|", "｜": "|", "‘": "'", "’": "'", "\u{2212}": "-",
    ]
    let scalars = text.unicodeScalars.lazy.map { $0 == "\t" ? " " : $0.isASCII ? $0 : plain[$0] ?? $0 }
    let isEscaped = Array(text.utf8)[...].place(of: "&lt;") != nil
    let entities = isEscaped ? [("&lt;", "<"), ("&gt;", ">"), ("&#39;", "'"), ("&amp;", "&")] : []
    return entities.reduce(String(String.UnicodeScalarView(scalars))) { $0.replacing($1.0, with: $1.1) }
  }

  /// The lines that one line stands for: `p` prints a string with its line breaks escaped, and a chat may drop them.
  private static func restoringLineBreaks(in line: String) -> [String] {
    let bytes = Array(line.utf8)[...]
    guard let first = bytes.place(of: "frame = ("), bytes[(first + 1)...].place(of: "frame = (") != nil else {
      return [line]
    }
    guard bytes.place(of: "\\n") == nil else {
      let escapes = [("\\r", ""), ("\\t", " "), ("\\'", "'"), ("\\\"", "\"")]
      return escapes.reduce(line) { $0.replacingOccurrences(of: $1.0, with: $1.1) }.components(separatedBy: "\\n")
    }
    // A view ends with ">" or "(layer)", and the next begins with bars.
    var lines: [[UInt8]] = [[]]
    var last: UInt8 = 0
    for byte in bytes {
      if byte == UInt8(ascii: "|"), ">)".utf8.contains(last), lines[lines.count - 1].count > 9 { lines.append([]) }
      lines[lines.count - 1].append(byte)
      if byte != 0x20 { last = byte }
    }
    return lines.map { String(decoding: $0, as: UTF8.self) }
  }

  /// Reads a view that may run over several lines, and moves the index past it.
  private static func description(startingAt index: inout Int, in lines: [String]) -> DumpLine? {
    var text = lines[index]
    index += 1
    guard let first = DumpLine(text), !isLayer(text) else { return nil }
    guard !first.isClosed else { return first }
    for next in lines.indices.dropFirst(index).prefix(mostLinesOfAView) {
      let line = lines[next]
      guard Array(line.utf8)[...].place(of: "frame") == nil || DumpLine(line)?.fields["frame"] == nil, !isLayer(line)
      else { break }
      text += " " + line.drop { " >/".contains($0) }
      guard line.utf8.contains(UInt8(ascii: ">")), let whole = DumpLine(text), whole.isClosed else { continue }
      index = next + 1
      return whole
    }
    return first
  }

  private static func isLayer(_ line: String) -> Bool {
    line.utf8.reversed().drop { $0 == 0x20 || $0 == 0x60 }.starts(with: "(layer)".utf8.reversed())
  }

  private static func isEllipsis(_ line: String) -> Bool {
    let marks = line.filter { !" |>/[]()".contains($0) }
    return !marks.isEmpty && marks.allSatisfy { $0 == "." || $0 == "…" }
  }

  /// Blank lines, prompts, fences and layers, which say nothing about views.
  private static func isSurrounding(_ line: String) -> Bool {
    let text = line.drop { " |>/".contains($0) }
    return text.allSatisfy { $0 == "`" || $0 == " " } || isLayer(line)
      || ["```", "~~~", "(lldb)", "(gdb)", "po "].contains(where: text.hasPrefix)
  }
}
