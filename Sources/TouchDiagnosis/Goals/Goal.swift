import TouchKit
import TouchTrace

/// The calls that should come of a gesture, for a view to have got it.
package struct Goal: Sendable {
  /// A call that must come.
  struct Awaited {
    let object: ObjectID
    let member: Member
    /// Nil for any.
    var input: Payload?
  }

  /// The way by which the gesture is meant to arrive, which says where to look if it does not.
  enum Route: Equatable {
    case touchMethods
    case recognizer(ObjectID)
    case control
    /// The view has no recognizer of the gesture's kind.
    case noRecognizer
    /// It is a scroll view that is not set up to zoom.
    case zoom
    case selection(list: ObjectID, isAllowed: Bool)
  }

  package let view: ObjectID
  let route: Route
  /// The goal is met if all the calls of any one of these have come.
  var alternatives: [[Awaited]] = []

  /// The view's own recognizers whose action meets it.
  var recognizers: [ObjectID] = []
  package var tapCount = 1
  /// The view under the finger that the scene put the recognizer on, if it has left that one since.
  var formerView: ObjectID?

  package func isMet(by calls: ArraySlice<Call>) -> Bool {
    let hasCome = { (awaited: Awaited) in
      calls.contains {
        $0.member == awaited.member && $0.object == awaited.object && (awaited.input ?? $0.input) == $0.input
      }
    }
    if recognizers.contains(where: { hasCome(Awaited(object: $0, member: .action)) }) { return true }
    return alternatives.contains { $0.allSatisfy(hasCome) }
      && (route != .control || GestureSummary(calls).unhandledAction == nil)
  }
}

extension Goal {
  /// For a view that a gesture was evidently meant for, where only a snapshot of it is known.
  init(reaching path: [ViewSnapshot], _ target: ViewSnapshot) {
    let list = target.content.isCell ? path.dropLast().last : nil
    self.init(
      view: target.id,
      route: target.content.control != nil
        ? .control : list.map { .selection(list: $0.id, isAllowed: true) } ?? .touchMethods)
  }
}
