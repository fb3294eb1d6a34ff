import Foundation
import FoundationXML
import TouchScenes
import TouchTrace

/// An element of an XML file.
final class Element {
  let tag: String
  let attributes: [String: String]
  let line: Int
  fileprivate(set) var children: [Element] = []
  fileprivate(set) var text = ""

  fileprivate init(tag: String, attributes: [String: String], line: Int) {
    self.line = line
    self.tag = tag
    self.attributes = attributes
  }

  subscript(attribute: String) -> String? { attributes[attribute] }

  func number(_ attribute: String) -> Double? {
    attributes[attribute].flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
  }
  func child(key: String) -> Element? { children.first { $0["key"] == key } }

  /// What stands inside the children with this tag.
  func items(in tag: String) -> [Element] { children.filter { $0.tag == tag }.flatMap(\.children) }

  var descendants: [Element] {
    var (found, pending): ([Element], [Element]) = ([], children.reversed())
    while let element = pending.popLast() {
      found.append(element)
      pending += element.children.reversed()
    }
    return found
  }
}

/// Reads XML into elements, with Foundation's parser.
final class XMLTree: NSObject, XMLParserDelegate {
  private var open: [Element] = []
  private var root: Element?
  private var isTooDeep = false

  static func parse(_ source: SourceText) throws(SceneError) -> Element {
    // Interface Builder writes no document type, and refusing one means that no entity is ever expanded or fetched.
    if let declaration = source.bytes[...].place(of: "<!DOCTYPE") {
      throw SceneError(source: source, problems: [Problem(.documentType, at: declaration)])
    }
    // The text is UTF-8 by now, whatever its declaration says.
    var bytes = source.bytes
    if let start = bytes.prefix(2000).firstRange(of: "<?xml".utf8),
      let end = bytes[start.upperBound...].firstRange(of: "?>".utf8)
    {
      for index in start.lowerBound..<end.upperBound where bytes[index] != 0x0A { bytes[index] = 0x20 }
    }
    let (parser, tree) = (XMLParser(data: Data(bytes)), XMLTree())
    parser.delegate = tree
    let isParsed = parser.parse()
    guard !tree.isTooDeep else { throw SceneError(file: source.name, .tooMany(.levels)) }
    // It can return true for malformed input, so the error and the closing tag are checked too.
    guard isParsed, parser.parserError == nil, let root = tree.root else {
      let lineStarts = [0] + bytes.indices.filter { bytes[$0] == 0x0A }.map { $0 + 1 }
      let line = lineStarts[min(max(tree.errorLine ?? parser.lineNumber, 1), lineStarts.count) - 1]
      throw SceneError(
        source: source, problems: [Problem(.badXML(hasConflictMarks: source.text.contains("\n<<<<<<<")), at: line)])
    }
    return root
  }

  private var errorLine: Int?

  func parser(_ parser: XMLParser, parseErrorOccurred _: any Error) {
    errorLine = errorLine ?? parser.lineNumber
  }

  func parser(
    _ parser: XMLParser, didStartElement tag: String, namespaceURI _: String?, qualifiedName _: String?,
    attributes: [String: String]
  ) {
    // Each level of views is two of elements.
    isTooDeep = isTooDeep || open.count > 2 * Limits.levels + 20
    guard !isTooDeep else { return }
    let element = Element(tag: tag, attributes: attributes, line: parser.lineNumber)
    open.last?.children.append(element)
    open.append(element)
  }

  func parser(_: XMLParser, foundCharacters text: String) {
    if open.last?["key"] != nil { open.last?.text += text }
  }

  func parser(_: XMLParser, didEndElement _: String, namespaceURI _: String?, qualifiedName _: String?) {
    let element = open.popLast()
    if open.isEmpty { root = element }
  }
}
