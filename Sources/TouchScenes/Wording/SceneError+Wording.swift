import TouchTrace

extension SceneError {
  private static let mostShown = 30

  /// Each problem as `file:line:column: error: …`, with its line and a caret under the place.
  package func message(in language: Language) -> String {
    let word = Phrase(en: "error", zh: "错误")[language]
    var parts = problems.prefix(Self.mostShown).map { problem in
      let sentence = problem.fault.sentence[language].printable
      guard let offset = problem.offset, let position = source?.position(at: offset) else {
        return "\(file.printable): \(word): \(sentence)"
      }
      let indent = String(repeating: " ", count: position.lead.unicodeScalars.reduce(0) { $0 + ($1.isWide ? 2 : 1) })
      return
        "\(file.printable):\(position.line):\(position.column): \(word): \(sentence)\n  \(position.excerpt)\n  \(indent)^"
    }
    if problems.count > Self.mostShown {
      let rest = problems.count - Self.mostShown
      parts.append(Phrase(en: "… and \(rest) more.", zh: "……还有 \(rest) 个。")[language])
    }
    return parts.joined(separator: "\n")
  }
}

extension Phrase {
  package static func didYouMean(_ name: String?) -> Phrase? {
    name.map { Phrase(en: "Did you mean \"\($0)\"?", zh: "是不是想写 \"\($0)\"？") }
  }
}

extension SceneError {
  /// The file, the line and the first cause.
  package var firstLine: Phrase {
    let line = { (language: Language) in String(message(in: language).prefix { $0 != "\n" }) }
    return Phrase(en: line(.en), zh: line(.zh))
  }
}
