import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The gesture does not start on the view at all.
enum Elsewhere: CauseKind {
  /// A tap is always made on its view, so only a script's gesture can have this cause.
  static func find(in _: Recording) -> Cause? { nil }

  static func cause(in recording: Recording) -> Cause {
    let (view, hit) = (recording.view, recording.gesture.hitView?.name ?? "")
    let sentence = Phrase(en: "The finger lands on \(hit), outside \(view).", zh: "手指落在 \(hit) 上，在 \(view) 之外。")
    let advice = Phrase(
      en: "A touch belongs to where it lands, so start the gesture on \(view), or make that larger.",
      zh: "触摸属于它落下的位置。请从 \(view) 上开始手势，或把它做大。")
    // A near miss is mended as a tap's is.
    let near = recording.refusal?.view.id == view ? OutsideBounds.find(in: recording) : nil
    return cause(view, .hitEdges, sentence, advice: advice) { fixes in
      let reach =
        fixes.view.map { $0.bounds.overshoot(of: fixes.point.applying($0.toScreen(in: .model).inverted())) }
        ?? .infinity
      return reach <= 22 ? near?.remedies(fixes) ?? [] : []
    }
  }
}
