import TouchCatalog
import TouchKit
import TouchTrace

/// The hit view's touch was cancelled, or it was never told of it.
enum TouchTaken: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard let loss = recording.gesture[.touchesCancelled] ?? recording.gesture[.withheld], let reason = loss.reason
    else { return nil }
    switch reason {
    case .touch(.cancelled(let id)), .touch(.droppedUnseen(let id)), .touch(.droppedByDelayer(let id)):
      let view = recording.view
      let sentence = Phrase(
        en: "The recognizer \(id) takes the touch from \(view).", zh: "识别器 \(id) 从 \(view) 手里抢走了触摸。")
      let isSheet = recording.fate(of: id)?.rule == .sheetPan
      return cause(id, isSheet ? .sheetPan : nil, because: reason, sentence.then(reason.sentence), remedies: remedies)
    case .scroll(.contentRefused(let view)):
      return cause(view, because: reason, variant: "refused", inMethodBody: true) {
        [$0.set(.overrideTouchesShouldBegin, .null)]
      }
    case .scroll(.caught(let view)), .touch(.exclusive(let view)), .touch(.secondFinger(let view)),
      .touch(.viewRemoved(let view)):
      return cause(view, because: reason)
    default: return cause(loss.object, because: reason)
    }
  }

  private static func remedies(_ fixes: RemedyMaker) -> [Remedy] {
    let winner = fixes.recognizer(fixes.culprit)
    if winner?.subject.role == .scrollPan, let list = winner?.view?.id {
      let prompt = Assignment(list, .delaysContentTouches, .bool(false))
      let spared = JSON.object([("not", .object([("in", .string(fixes.target.path))]))])
      return [
        Remedy([prompt]), Remedy([prompt, Assignment(list, .named("canCancelContentTouches"), .bool(false))]),
        fixes.set(.overrideGestureRecognizerShouldBegin, spared, of: list),
      ]
    }
    let flags = [Property.delaysTouchesBegan, .cancelsTouchesInView].filter { fixes.read($0).bool == true }
    let keeping = Remedy(flags.map { Assignment(fixes.culprit, $0, .bool(false)) })
    let refusing = fixes.set(.overrideGestureRecognizerShouldBegin, .bool(false), of: fixes.target)
    guard winner?.subject.role != .system else { return [refusing, fixes.keepingCulpritOut, keeping] }
    // A tap can act beside the view. A drag that went on would move something else under the finger.
    return
      (winner is UITapGestureRecognizer || winner?.view?.id == fixes.target
      ? [keeping, fixes.keepingCulpritOut] : [fixes.keepingCulpritOut, keeping, refusing]) + [fixes.turningOff]
  }
}
