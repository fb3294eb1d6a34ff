/// A JSON5 value that knows where in its file it stood.
package struct JSON: Sendable {
  package enum Content: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([Entry])
  }

  package struct Entry: Sendable {
    package let key: String
    package let keyOffset: Int
    package let value: JSON

    package init(key: String, keyOffset: Int, value: JSON) {
      self.key = key
      self.keyOffset = keyOffset
      self.value = value
    }
  }

  package let content: Content
  /// Byte offsets in the source; empty for a value that was made in code.
  package let range: Range<Int>

  package init(_ content: Content, range: Range<Int> = 0..<0) {
    self.content = content
    self.range = range
  }

  package static let null = JSON(.null)
  package static func bool(_ value: Bool) -> JSON { JSON(.bool(value)) }
  package static func number(_ value: Double) -> JSON { JSON(.number(value)) }
  package static func number(_ value: Int) -> JSON { JSON(.number(Double(value))) }
  package static func string(_ value: String?) -> JSON { value.map { JSON(.string($0)) } ?? .null }
  package static func array(_ values: [JSON]) -> JSON { JSON(.array(values)) }
  package static func numbers(_ values: [Double]) -> JSON { .array(values.map(JSON.number)) }
  package static func strings(_ values: [String]) -> JSON { .array(values.map(JSON.string)) }

  /// An object with the keys in this order. A nil value leaves its key out.
  package static func object(_ pairs: [(String, JSON?)]) -> JSON {
    JSON(.object(pairs.compactMap { key, value in value.map { Entry(key: key, keyOffset: 0, value: $0) } }))
  }

  package var offset: Int { range.lowerBound }
  package var isNull: Bool { if case .null = content { true } else { false } }
  package var bool: Bool? { if case .bool(let value) = content { value } else { nil } }
  package var number: Double? { if case .number(let value) = content { value } else { nil } }
  package var string: String? { if case .string(let value) = content { value } else { nil } }
  package var elements: [JSON]? { if case .array(let values) = content { values } else { nil } }
  package var entries: [Entry]? { if case .object(let entries) = content { entries } else { nil } }

  package subscript(key: String) -> JSON? { entries?.first { $0.key == key }?.value }

  /// Whether the two are the same but for positions, the order of keys, and numbers within the tolerance.
  package func matches(_ other: JSON, within tolerance: Double = 0) -> Bool {
    switch (content, other.content) {
    case (.null, .null): true
    case (.bool(let left), .bool(let right)): left == right
    case (.number(let left), .number(let right)): abs(left - right) <= tolerance + 1e-9
    case (.string(let left), .string(let right)): left == right
    case (.array(let left), .array(let right)):
      left.count == right.count && zip(left, right).allSatisfy { $0.matches($1, within: tolerance) }
    case (.object(let left), .object(let right)):
      left.count == right.count && left.allSatisfy { other[$0.key]?.matches($0.value, within: tolerance) ?? false }
    default: false
    }
  }
}
