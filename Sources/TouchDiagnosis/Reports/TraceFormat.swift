import TouchCatalog
import TouchTrace

/// The ways in which a trace is printed.
package enum TraceFormat: String, CaseIterable, Sendable {
  case text, jsonl, objc, mermaid

  package func lines(for calls: ArraySlice<Call>, in language: Language) -> [String] {
    switch self {
    case .text: calls.map { $0.text(in: language) }
    case .jsonl: calls.map { $0.jsonLine(in: language) }
    case .objc: calls.compactMap(\.objectiveCLine)
    case .mermaid: SequenceDiagram(calls).lines
    }
  }
}

extension Call {
  private static let deepestIndent = 40

  package func text(in language: Language, namingOwnClass: Bool = false) -> String {
    var head =
      time.seconds.fixed(3).leftPadded(to: 7) + "  " + String(repeating: "  ", count: min(depth, Self.deepestIndent))
      + line
    if namingOwnClass, omittedSuper || !(subject.className.hasPrefix("UI") || subject.className == "AppDelegate") {
      head +=
        "  (\(subject.className)\(omittedSuper ? Phrase(en: ", did not call super", zh: "，没有调用 super")[language] : ""))"
    }
    guard let reason else { return head.printable }
    // A rule that merely applies is cited; its text is one `touchlab rules` away.
    let sentence = if case .plain = reason { "" } else { reason.sentence[language] + " " }
    return "\(head.padded(to: 56)) // \(sentence)[\(reason.rule.citation(in: language))]".printable
  }

  fileprivate func jsonLine(in language: Language) -> String {
    let fields = JSON.object([
      ("time", .number((time.seconds * 1e9).rounded() / 1e9)), ("depth", .number(depth)),
      ("object", .string(object.name)),
      ("member", .string(memberName)), ("arguments", .strings(arguments)), ("result", .string(result)),
      ("className", .string(subject.className)), ("note", member.isNote ? .bool(true) : nil),
      ("omittedSuper", omittedSuper ? .bool(true) : nil), ("rule", reason.map { .string($0.rule.rawValue) }),
      ("grade", reason.map { .string($0.rule.grade.rawValue) }),
      ("reason", reason.map { .string($0.sentence[language]) }),
    ]).strictText
    guard member == .read, let value = detail else { return fields }
    return "\(fields.dropLast()), \"value\": \(value)}"
  }
}
