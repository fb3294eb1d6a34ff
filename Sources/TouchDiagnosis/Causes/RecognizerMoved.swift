import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The recognizer has been added to another view, or removed, and so has left the view under the finger.
enum RecognizerMoved: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .recognizer(let id) = recording.goal.route, let former = recording.goal.formerView,
      recording.gesture.recognizerStates[id] == nil
    else { return nil }
    let sentence =
      recording.view == former
      ? Phrase(en: "\(id) has been removed from \(former).", zh: "\(id) 已从 \(former) 上移除。")
      : Phrase(
        en:
          "\(id) is no longer on \(former). A recognizer has one view, and adding it to \(recording.view) moved it there.",
        zh: "\(id) 已不在 \(former) 上。一个识别器只属于一个视图，把它加到 \(recording.view) 就把它移了过去。")
    let swift =
      "\(former.variable).addGestureRecognizer(\(id.variable))  // as it comes back; or give each view its own"
    return cause(id, .gestureOneView, sentence) { _ in
      [Remedy(calls: [.call(former.path, .addGestureRecognizer, with: id)], swift: swift)]
    }
  }
}
