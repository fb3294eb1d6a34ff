import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The view has nothing that could recognize the gesture.
enum NoRecognizer: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard recording.goal.route == .noRecognizer else { return nil }
    let view = recording.view
    let sentence = Phrase(en: "\(view) has no recognizer for this gesture.", zh: "\(view) 没有能识别这个手势的识别器。")
    let taker = recording.gesture.recognitions.first.map {
      Phrase(
        en: "\($0.object) acts on it. If that is as meant, ask about \($0.object).",
        zh: "响应它的是 \($0.object)。如果本意如此，请改问 \($0.object)。")
    }
    let advice = Phrase(
      en: "Add one to it, or ask about the view or recognizer that should answer.", zh: "给它加一个，或改问应当响应的那个视图或识别器。")
    return cause(view, .hitBinding, sentence, advice: taker ?? advice)
  }
}
