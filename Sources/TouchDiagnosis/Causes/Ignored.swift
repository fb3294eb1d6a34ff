import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The finger landed while the app was taking no touches.
enum Ignored: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard let reason = recording.gesture.landing?.reason, case .container(let why) = reason else { return nil }
    switch why {
    case .ignoredByApp(let count):
      let swift = "UIApplication.shared.endIgnoringInteractionEvents()  // on every path after the begin call"
      return cause(ObjectID("application"), because: reason, reason.sentence) { _ in
        [
          Remedy(
            calls: Array(repeating: .call("application", .endIgnoringInteractionEvents), count: count), swift: swift)
        ]
      }
    case .frozen(let stack):
      return cause(stack.part("pop"), because: reason, reason.sentence) { [$0.refusingAtRoot(of: stack)] }
    case .ignoredInTransition(let controller):
      return cause(
        controller, because: reason, reason.sentence,
        advice: Phrase(
          en: "Wait for the transition to end, or make it with animated: false.", zh: "等转场结束再操作，或用 animated: false。"))
    default: return nil
    }
  }
}
