/// Who a line of the trace is about.
package struct Subject: Hashable, Sendable {
  package enum Kind: Sendable { case responder, recognizer, animation, touch, script }

  package var id: String
  package var className: String
  package var kind: Kind

  package init(id: String, className: String, kind: Kind) {
    self.id = id
    self.className = className
    self.kind = kind
  }

  package static let script = Subject(id: "script", className: "Script", kind: .script)

  package static func touch(finger: Int) -> Subject {
    Subject(id: "touch/\(finger)", className: "UITouch", kind: .touch)
  }
}

/// One line of the trace.
package struct Call: Equatable, Sendable {
  package var time: Ticks
  package var depth: Int
  /// Counts input events and timer instants; the calls of one share a number.
  package var turn: Int
  package var subject: Subject
  package var member: Member
  package var arguments: [String]
  package var result: String?
  package var reason: Reason?
  /// An action's own name, or for `script.read` the value as JSON.
  package var detail: String?
  /// The method is overridden, and the override did not call `super`.
  package var omittedSuper = false

  package init(time: Ticks, depth: Int, turn: Int, subject: Subject, member: Member, arguments: [String]) {
    self.time = time
    self.depth = depth
    self.turn = turn
    self.subject = subject
    self.member = member
    self.arguments = arguments
  }

  package var object: String { subject.id }
  package var memberName: String { member == .handler ? detail ?? member.rawValue : member.rawValue }
  /// `object.member`, which is what patterns match.
  package var name: String { "\(object).\(memberName)" }

  /// `object.member(arguments) -> result`.
  package var line: String {
    let list = arguments.isEmpty ? "" : "(\(arguments.joined(separator: ",")))"
    return name + list + (result.map { " -> \($0)" } ?? "")
  }
}

extension Subject {
  /// What made-up ids for a class start with: `tap` for `UITapGestureRecognizer`.
  package static func idStem(forClass className: String) -> String {
    var stem = className.split(separator: ".").last ?? ""
    if stem.hasPrefix("UI") { stem = stem.dropFirst(2) }
    if stem.hasSuffix("GestureRecognizer"), stem != "GestureRecognizer" { stem = stem.dropLast(17) }
    let letters = stem.filter { $0.isLetter || $0.isNumber }
    // A prefix of capitals is lowered whole, but for the one that starts the next word.
    let capitals = letters.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && capitals < letters.count ? capitals - 1 : capitals
    return letters.isEmpty ? "object" : letters.prefix(lowered).lowercased() + letters.dropFirst(lowered)
  }
}
