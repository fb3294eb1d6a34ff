import TouchTrace

/// A trace as a Mermaid sequence diagram. Hit tests show only their answer, and runs of moves only their first.
struct SequenceDiagram {
  private var participants = ["iOS"]
  private var body: [String] = []

  init(_ calls: ArraySlice<Call>) {
    var shownTime: Ticks?
    for group in TurnGroup.groups(in: calls) {
      var callers: [String] = []
      var messages: [String] = []
      for call in calls[group.firstTurn] where !call.member.isNote && call.subject.kind != .script {
        callers = callers.prefix(call.depth) + [call.object.name]
        guard call.depth == 0 || ![.hitTest, .pointInside].contains(call.member) else { continue }
        let (from, to) = (alias(of: callers.dropLast().last ?? "iOS"), alias(of: call.object.name))
        messages.append("\(from)->>\(to): \(Self.escaped(String(call.line.dropFirst(call.object.name.count + 1))))")
      }
      guard !messages.isEmpty else { continue }
      let time = calls[group.firstTurn.lowerBound].time
      if time != shownTime { body.append("Note over p0: \(time.seconds.trimmed(3)) s") }
      shownTime = time
      body += group.turnCount == 1 ? messages : ["loop \(group.turnCount) times"] + messages.map { "  " + $0 } + ["end"]
    }
  }

  var lines: [String] {
    let heads = participants.enumerated().map { "participant p\($0) as \(Self.escaped($1))" }
    return ["sequenceDiagram"] + (heads + body).map { "  " + $0 }
  }

  /// Participants go by number, so that no id can be taken for a keyword.
  private mutating func alias(of object: String) -> String {
    if !participants.contains(object) { participants.append(object) }
    return "p\(participants.firstIndex(of: object) ?? 0)"
  }

  /// Everything but letters, digits and a few harmless marks is written as an entity code.
  private static func escaped(_ text: String) -> String {
    text.replacing(" -> ", with: " → ").unicodeScalars.map { scalar in
      let isSafe = scalar.properties.isAlphabetic || "0123456789 /(),._→".unicodeScalars.contains(scalar)
      return isSafe ? String(scalar) : "#\(scalar.value);"
    }.joined()
  }
}
