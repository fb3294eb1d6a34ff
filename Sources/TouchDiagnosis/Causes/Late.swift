import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The wanted call came, but only after a recognizer or a scroll view had held it up.
enum Late: CauseKind {
  /// It takes a time limit to be late, so only a wish finds this.
  static func find(in _: Recording) -> Cause? { nil }

  static func cause(ofCallAt index: Int, in recording: Recording) -> Cause {
    let (call, start) = (recording.calls[index], recording.gesture.landing?.call.time ?? .zero)
    let lead = Phrase(
      en: "\(call.name) comes \((call.time - start).seconds.trimmed()) s after the finger lands.",
      zh: "\(call.name) 在手指落下 \((call.time - start).seconds.trimmed()) 秒后才到来。")
    for earlier in recording.calls[..<index].reversed() {
      guard let reason = earlier.reason else { continue }
      if case .gesture(.waitsFor(let others)) = reason, recording.goal.route == .recognizer(earlier.object),
        let other = others.first
      {
        return cause(other, because: reason, lead.then(reason.sentence(about: earlier.object))) { fixes in
          let waits =
            [Property.requireToFail, .delegateShouldRequireFailureOf].compactMap {
              fixes.removing(other, from: $0, of: earlier.object)
            }
            + [fixes.removing(earlier.object, from: .delegateShouldBeRequiredToFailBy, of: other)].compactMap(\.self)
          return [
            fixes.keepingCulpritOut,
            Remedy(waits, swift: "// Do not make \(earlier.object.variable) wait for \(other.variable) to fail."),
            fixes.turningOff,
          ]
        }
      }
      guard case .touch(let hold) = reason, let holder = hold.holder else { continue }
      if case .recognizer = recording.goal.route { continue }
      return cause(holder, because: reason, lead.then(reason.sentence), variant: reason.rule.rawValue) {
        remedies(for: hold, $0)
      }
    }
    let advice = Phrase(
      en: "Nothing holds it up: the gesture or its transition takes that long.", zh: "没有什么在拖延它：手势或转场本身就需要这么久。")
    let press = recording.calls[...index].last { $0.reason?.rule == .longPressLimits }
    return cause(
      press?.object ?? call.object, press?.reason?.rule ?? call.reason?.rule ?? .gestureSteps, lead, advice: advice)
  }

  private static func remedies(for hold: TouchReason, _ fixes: RemedyMaker) -> [Remedy] {
    switch hold {
    case .beganHeldByScrollView: return [fixes.set(.delaysContentTouches, .bool(false))]
    case .beganHeldAtEdge:
      let edge = fixes.point.y < fixes.player.world.screen.height / 2 ? "top" : "bottom"
      let controllers = fixes.view(fixes.target)?.responderChain.filter { $0 is UIViewController } ?? []
      return controllers.map {
        fixes.set(.named("preferredScreenEdgesDeferringSystemGestures"), .strings([edge]), of: $0.id)
      }
    case .beganHeldByBackSwipe: return [fixes.set(.delaysTouchesBegan, .bool(false))]
    case .endedHeld: return [fixes.keepingCulpritOut, fixes.set(.delaysTouchesEnded, .bool(false)), fixes.turningOff]
    default: return [fixes.set(.delaysTouchesBegan, .bool(false)), fixes.keepingCulpritOut, fixes.turningOff]
    }
  }
}
