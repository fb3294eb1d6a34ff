/// One line of the trace.
package struct Call: Equatable, Sendable {
  package var time: Ticks
  package var depth: Int
  /// Counts input events and timer instants; the calls of one share a number.
  package var turn: Int
  package var subject: Subject
  package var member: Member
  package var input: Payload
  package var output = Payload.none
  package var reason: Reason?
  /// An action's own name, or for `script.read` the value as JSON.
  package var detail: String?
  /// The method is overridden, and the override did not call `super`.
  package var omittedSuper = false

  package init(time: Ticks, depth: Int, turn: Int, subject: Subject, member: Member, input: Payload) {
    self.time = time
    self.depth = depth
    self.turn = turn
    self.subject = subject
    self.member = member
    self.input = input
  }

  package var object: ObjectID { subject.id }
  /// As they are printed.
  package var arguments: [String] { input.texts }
  package var result: String? { output.texts.first }
  package var memberName: String { member == .handler ? detail ?? member.rawValue : member.rawValue }
  /// `object.member`, which is what patterns match.
  package var name: String { "\(object).\(memberName)" }

  /// `object.member(arguments) -> result`.
  package var line: String {
    let list = input.texts.isEmpty ? "" : "(\(input.text))"
    return name + list + (result.map { " -> \($0)" } ?? "")
  }
}
