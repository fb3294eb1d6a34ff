/// A pattern for the whole of `object.member`, in which `*` matches anything.
package struct CallPattern: Hashable, Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  package func matches(_ call: Call) -> Bool {
    // Most calls differ in the first letter already.
    (text.utf8.first == UInt8(ascii: "*") || text.utf8.first == call.object.name.utf8.first) && !call.member.isNote
      && matches(name: call.name)
  }

  package func matches(name: String) -> Bool {
    let pattern = Array(text.utf8)
    let subject = Array(name.utf8)
    let star = UInt8(ascii: "*")
    var (inPattern, inSubject) = (0, 0)
    // Going back only to the latest star is enough, and keeps the cost polynomial.
    var retry: (pattern: Int, subject: Int)?
    while inSubject < subject.count {
      if inPattern < pattern.count, pattern[inPattern] == star {
        inPattern += 1
        retry = (inPattern, inSubject)
      } else if inPattern < pattern.count, pattern[inPattern] == subject[inSubject] {
        inPattern += 1
        inSubject += 1
      } else if let last = retry {
        (inPattern, inSubject) = (last.pattern, last.subject + 1)
        retry = (inPattern, inSubject)
      } else {
        return false
      }
    }
    return pattern[inPattern...].allSatisfy { $0 == star }
  }
}

extension Sequence<Call> {
  /// The lines of the calls that match any of the patterns.
  package func lines(_ patterns: String...) -> [String] {
    let patterns = patterns.map(CallPattern.init)
    return filter { call in patterns.contains { $0.matches(call) } }.map(\.line)
  }
}
