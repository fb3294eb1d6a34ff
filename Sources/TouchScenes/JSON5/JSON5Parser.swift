import TouchCatalog
import TouchTrace

/// Reads JSON5 and keeps positions. Foundation's reader gives none, and takes a repeated key silently.
package struct JSON5Parser {
  /// Each level of views is an object and a list.
  private static let deepestNesting = 2 * Limits.levels + 40

  var scanner: JSON5Scanner
  private var repeatedKeys: [Problem] = []
  /// Counted as they come, so that a file with too many is refused before it has all been read.
  private var values = 0
  private var views = 0

  private init(scanner: JSON5Scanner) {
    self.scanner = scanner
  }

  /// A list or object that has been opened. They are kept on a stack, so that depth costs no call stack.
  private struct Container {
    let start: Int
    let isObject: Bool
    var elements: [JSON] = []
    var entries: [JSON.Entry] = []
    /// Filled only once there are too many keys to search.
    var keys: Set<String> = []
    var holdsViews = false
    var pendingKey = (name: "", offset: 0)

    var closer: UInt8 { UInt8(ascii: isObject ? "}" : "]") }
  }

  package static func parse(_ source: SourceText) throws(SceneError) -> JSON {
    var parser = JSON5Parser(scanner: JSON5Scanner(bytes: source.bytes))
    do {
      let value = try parser.document()
      if parser.repeatedKeys.isEmpty { return value }
    } catch {
      parser.repeatedKeys.append(error)
    }
    throw SceneError(source: source, problems: parser.repeatedKeys)
  }

  private mutating func document() throws(Problem) -> JSON {
    var open: [Container] = []
    try scanner.skipBlanks()
    guard scanner.peek != nil else { throw Problem(.emptyFile, at: 0) }
    while true {
      guard var value = try nextValue(in: &open) else { continue }
      // Hand the value to its container, and close as many containers as end here.
      while true {
        try scanner.skipBlanks()
        guard let closer = open.last?.closer else {
          guard scanner.peek == nil else { throw scanner.unexpected(expecting: .endOfFile) }
          return value
        }
        add(value, to: &open[open.count - 1])
        if scanner.take(",") { break }
        guard scanner.peek == closer else { throw problemAtSeparator(of: open[open.count - 1]) }
        value = close(open.removeLast())
      }
    }
  }

  /// A scalar or a container that closes here, or nil if a container was opened.
  private mutating func nextValue(in open: inout [Container]) throws(Problem) -> JSON? {
    try scanner.skipBlanks()
    if let (closer, start, isObject) = open.last.map({ ($0.closer, $0.start, $0.isObject) }) {
      if scanner.peek == closer { return close(open.removeLast()) }
      if scanner.peek == nil { throw Problem(.neverClosed(isObject ? "{" : "["), at: start) }
      if isObject { try readKey(of: &open[open.count - 1]) }
    }
    let start = scanner.offset
    let isObject = scanner.take("{")
    values += 1
    views += open.last?.holdsViews == true ? 1 : 0
    guard values <= Limits.values, views <= Limits.views else {
      throw Problem(.tooMany(views > Limits.views ? .views : .values), at: start)
    }
    guard isObject || scanner.take("[") else { return JSON(try scanner.scalar(), range: start..<scanner.offset) }
    guard open.count < Self.deepestNesting else { throw Problem(.tooMany(.levels), at: start) }
    open.append(
      Container(start: start, isObject: isObject, holdsViews: !isObject && open.last?.pendingKey.name == "subviews"))
    return nil
  }

  private mutating func readKey(of container: inout Container) throws(Problem) {
    let offset = scanner.offset
    let key = try scanner.key()
    if container.entries.count == 16 { container.keys = Set(container.entries.map(\.key)) }
    let isRepeated =
      container.keys.isEmpty ? container.entries.contains { $0.key == key } : !container.keys.insert(key).inserted
    if isRepeated { repeatedKeys.append(Problem(.repeatedKey(key), at: offset)) }
    container.pendingKey = (key, offset)
    try scanner.skipBlanks()
    guard scanner.take(":") else { throw scanner.unexpected(expecting: .colon) }
    try scanner.skipBlanks()
  }

  private func add(_ value: JSON, to container: inout Container) {
    if container.isObject {
      container.entries.append(
        JSON.Entry(key: container.pendingKey.name, keyOffset: container.pendingKey.offset, value: value))
    } else {
      container.elements.append(value)
    }
  }

  private mutating func close(_ container: Container) -> JSON {
    scanner.offset += 1
    return JSON(
      container.isObject ? .object(container.entries) : .array(container.elements),
      range: container.start..<scanner.offset)
  }

  private func problemAtSeparator(of container: Container) -> Problem {
    guard scanner.peek != nil else { return Problem(.neverClosed(container.isObject ? "{" : "["), at: container.start) }
    // Text that a curly quote was meant to end has run on to the next straight one.
    if let last = container.entries.last?.value ?? container.elements.last, last.string != nil,
      last.range.upperBound == scanner.offset,
      let place = scanner.bytes[last.range].place(of: "”") ?? scanner.bytes[last.range].place(of: "’")
    {
      return Problem(.curlyQuote(String(decoding: scanner.bytes[place..<place + 3], as: UTF8.self)), at: place)
    }
    return scanner.unexpected(expecting: .comma(or: container.isObject ? "}" : "]"))
  }
}
