import TouchCatalog
import TouchTrace

/// The recognizer by which the view takes the gesture is off, is refused, or loses to another.
enum OwnRecognizerFailed: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .recognizer(let id) = recording.goal.route else { return nil }
    let own = recording.calls.filter { $0.object == id }
    if let skipped = own.first(where: { $0.omittedSuper && Member.touchMethods.contains($0.member) }) {
      return BrokenChain.omitsSuper(id, in: skipped.member, .gestureReset)
    }
    guard
      let reason = own.first(where: {
        $0.member == .state || $0.member == .shouldReceiveTouch && $0.output == .flag(false)
      })?.reason
    else {
      return cause(
        id, .gestureDisable, Phrase(en: "Its recognizer \(id) is disabled.", zh: "它的识别器 \(id) 被禁用了。"), variant: "off"
      ) {
        [$0.set(.isEnabled, .bool(true))]
      }
    }
    switch reason {
    case .gesture(.delegateRefusedTouch), .gesture(.delegateRefusedBegin):
      let question: Property =
        reason == .gesture(.delegateRefusedTouch) ? .delegateShouldReceiveTouch : .delegateShouldBegin
      return cause(id, because: reason, variant: question.name, inMethodBody: true) { [$0.set(question, .null)] }
    case .gesture(.viewRefused(let view)):
      let veto = recording.gesture.veto?.reason.flatMap { $0.rule == .controlVeto ? $0 : nil }
      let sentence = Phrase(
        en: "The tap hits \(view), which refuses to let \(id) begin.", zh: "点按命中了 \(view)，而它不让 \(id) 开始。")
      return cause(view, because: veto ?? reason, sentence) {
        [$0.set(.overrideGestureRecognizerShouldBegin, .null), $0.set(.cancelsTouchesInView, .bool(false), of: id)]
      }
    case .gesture(.prevented(let winner)), .gesture(.lostTie(let winner)), .gesture(.lostToMoreTaps(let winner)),
      .gesture(.requiredOneRecognized(let winner)):
      return lost(id, to: winner, because: reason) { fixes in
        let others = fixes.extending(fixes.read(.delegateShouldRecognizeSimultaneously, of: id), by: winner.path)
        return [
          fixes.set(.delegateShouldRecognizeSimultaneously, others, of: id), fixes.keepingCulpritOut,
          fixes.set(.isEnabled, .bool(false)),
        ]
      }
    case .gesture(.waitedInCircle):
      return lost(id, to: id, because: reason) { fixes in
        let waits = [Property.requireToFail, .delegateShouldRequireFailureOf, .delegateShouldBeRequiredToFailBy].filter
        {
          fixes.read($0).elements?.isEmpty == false || fixes.read($0).string != nil
        }
        return [
          Remedy(
            waits.map { Assignment(id, $0, .array([])) },
            swift: "// Do not make \(id.variable) wait for another to fail.")
        ]
      }
    default: return cause(id, because: reason)
    }
  }

  private static func lost(
    _ id: ObjectID, to winner: ObjectID, because reason: Reason,
    remedies: @escaping @MainActor @Sendable (RemedyMaker) -> [Remedy]
  ) -> Cause {
    let sentence = Phrase(en: "Its recognizer \(id) fails.", zh: "它的识别器 \(id) 失败了。").then(reason.sentence)
    return cause(winner, because: reason, sentence, variant: "lost", remedies: remedies)
  }
}
