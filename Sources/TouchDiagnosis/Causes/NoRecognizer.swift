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
    let advice =
      recording.target.content.isScrollView
      ? Phrase(
        en: "To zoom, it needs a view for zooming and a maximumZoomScale above its minimum.",
        zh: "要缩放，它需要一个可缩放的视图，且 maximumZoomScale 大于最小值。")
      : Phrase(
        en: "Add one to it, or ask about the view or recognizer that should answer.", zh: "给它加一个，或改问应当响应的那个视图或识别器。")
    return cause(view, .hitBinding, sentence, advice: advice) { [zooms = recording.target.content.isScrollView] fixes in
      zooms ? [fixes.set(.named("maximumZoomScale"), .number(3))] : []
    }
  }
}
