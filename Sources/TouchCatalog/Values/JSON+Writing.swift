extension JSON {
  /// Plain JSON on one line, for programs.
  package var strictText: String { written(isStrict: true) }

  /// JSON5 on one line, as scenes are written.
  package var text: String { written(isStrict: false) }

  /// JSON5 that breaks a list or object over lines wherever it would not fit.
  package func formatted(indent: Int = 0, width: Int = 118) -> String {
    var output = ""
    write(to: &output, indent: indent, width: width)
    return output
  }

  private func write(to output: inout String, indent: Int, width: Int) {
    var room = width - indent
    let members = elements?.map { (key: nil as String?, value: $0) } ?? entries?.map { ($0.key, $0.value) } ?? []
    if members.isEmpty || mayFit(in: &room), case let flat = text, members.isEmpty || indent + flat.utf8.count <= width
    {
      output += flat
      return
    }
    // Past a point, indenting would make the file mostly blanks.
    let inner = String(repeating: " ", count: min(indent, 100) + 2)
    output += entries == nil ? "[\n" : "{\n"
    for (key, value) in members {
      output += inner + (key.map { Self.key($0) + ": " } ?? "")
      value.write(to: &output, indent: indent + 2, width: width - (key?.count ?? 0))
      output += ",\n"
    }
    output += inner.dropFirst(2) + (entries == nil ? "]" : "}")
  }

  /// False if it has more parts than there is room, which is found without looking at all of them.
  private func mayFit(in room: inout Int) -> Bool {
    room -= 1
    return room >= 0 && (elements ?? entries?.map(\.value) ?? []).allSatisfy { $0.mayFit(in: &room) }
  }

  package static func key(_ name: String) -> String {
    let isBare = name.first?.isLetter == true && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    return isBare ? name : quoted(name)
  }

  private func written(isStrict: Bool) -> String {
    switch content {
    case .null: return "null"
    case .bool(let value): return String(value)
    case .number(let value):
      guard value.isFinite else {
        return isStrict ? "null" : value.isNaN ? "NaN" : value < 0 ? "-Infinity" : "Infinity"
      }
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
