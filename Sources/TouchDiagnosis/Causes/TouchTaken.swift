import TouchCatalog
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
      return cause(id, because: reason, sentence.then(reason.sentence)) { fixes in
        let flags = [Property.delaysTouchesBegan, .cancelsTouchesInView].filter { fixes.read($0).bool == true }
        return [
          Remedy(flags.map { Assignment(id, $0, .bool(false)) }), fixes.keepingCulpritOut,
          fixes.set(.isEnabled, .bool(false)),
        ]
      }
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
}
