import TouchTrace

extension JSON {
  /// Plain JSON on one line, for programs.
  package var strictText: String { written(isStrict: true) }

  /// JSON5 on one line, as scenes are written.
  package var text: String { written(isStrict: false) }

  /// JSON5 that breaks a list or object over lines wherever it would not fit.
  package func formatted(indent: Int = 0, width: Int = 118) -> String {
    let flat = text
    guard indent + flat.utf8.count > width else { return flat }
    let inner = String(repeating: " ", count: indent + 2)
    let lines: [String]
    switch content {
    case .array(let elements): lines = elements.map { $0.formatted(indent: indent + 2, width: width) }
    case .object(let entries):
      lines = entries.map {
        "\(Self.key($0.key)): \($0.value.formatted(indent: indent + 2, width: width - $0.key.count))"
      }
    default: return flat
    }
    let (open, close) = entries == nil ? ("[", "]") : ("{", "}")
    return open + "\n" + lines.map { inner + $0 + ",\n" }.joined() + inner.dropFirst(2) + close
  }

  static func key(_ name: String) -> String {
    let isBare = name.first?.isLetter == true && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    return isBare ? name : quoted(name)
  }

  private func written(isStrict: Bool) -> String {
    switch content {
    case .null: return "null"
    case .bool(let value): return String(value)
    case .number(let value):
      guard value.isFinite else { return "null" }
      return value == value.rounded() && abs(value) < 1e15 ? String(Int(value)) : String(value)
    case .string(let value): return Self.quoted(value)
    case .array(let elements):
      return "[" + elements.map { $0.written(isStrict: isStrict) }.joined(separator: ", ") + "]"
    case .object(let entries):
      let body = entries.map {
        "\(isStrict ? Self.quoted($0.key) : Self.key($0.key)): \($0.value.written(isStrict: isStrict))"
      }
      .joined(separator: ", ")
      return isStrict || body.isEmpty ? "{\(body)}" : "{ \(body) }"
    }
  }

  private static func quoted(_ text: String) -> String {
    var result = "\""
    for scalar in text.unicodeScalars {
      if scalar == "\"" || scalar == "\\" {
        result += "\\" + String(scalar)
      } else if scalar == "\n" {
        result += "\\n"
      } else if scalar.isInvisibleControl {
        result += "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }
}
