import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The recognizer that should answer is off, or a delegate or a view has said no to it.
enum RecognizerRefused: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .recognizer(let id) = recording.goal.route else { return nil }
    if let skipped = recording.calls.first(where: {
      $0.object == id && $0.omittedSuper && Member.touchMethods.contains($0.member)
    }) {
      return BrokenChain.omitsSuper(id, in: skipped.member, .gestureReset)
    }
    guard let reason = recording.fate(of: id) else { return off(id, in: recording) }
    switch reason {
    case .gesture(.delegateRefusedTouch), .gesture(.delegateRefusedBegin):
      let question: Property =
        reason == .gesture(.delegateRefusedTouch) ? .delegateShouldReceiveTouch : .delegateShouldBegin
      return cause(id, because: reason, variant: question.name, inMethodBody: true) { [$0.set(question, .null)] }
    case .gesture(.viewRefused(let view)):
      let veto = recording.gesture.veto?.reason.flatMap { $0.rule == .controlVeto ? $0 : nil }
      let sentence = Phrase(
        en: "The touch hits \(view), which refuses to let \(id) begin.", zh: "触摸命中了 \(view)，而它不让 \(id) 开始。")
      return cause(view, because: veto ?? reason, sentence) {
        [$0.set(.overrideGestureRecognizerShouldBegin, .null), $0.set(.cancelsTouchesInView, .bool(false), of: id)]
      }
    case .container(.backRefused(let refusal, let top)):
      let stack = recording.target.controller?.id ?? top
      let advice = Phrase(
        en: "There is nothing to go back to, or a transition has to end first.", zh: "没有可返回的页面，或要先等转场结束。")
      return cause(id, because: reason, reason.sentence, advice: advice) { fixes in
        guard refusal != .atRoot, refusal != .inTransition else { return [] }
        return [fixes.refusingAtRoot(of: stack)]
          + (refusal == .hidesBackButton ? [fixes.set(.hidesBackButton, .bool(false), of: top)] : [])
      }
    case .scroll(.ownPanRefused(let view)):
      return cause(view, because: reason, reason.sentence, variant: "own pan", inMethodBody: true) {
        [$0.set(.overrideGestureRecognizerShouldBegin, .null)]
      }
    case .scroll(.contentKeepsTouch):
      return cause(recording.view, because: reason, reason.sentence, variant: "keeps") {
        [$0.set(.overrideTouchesShouldCancel, .bool(true)), $0.set(.delaysContentTouches, .bool(true))]
      }
    case .scroll(.cannotCancelContent):
      return cause(recording.view, because: reason, variant: "cannot") {
        [$0.set(.named("canCancelContentTouches"), .bool(true))]
      }
    default: return nil
    }
  }

  private static func off(_ id: ObjectID, in recording: Recording) -> Cause? {
    guard recording.target.disabledRecognizers.contains(id) else { return nil }
    guard recording.role(of: id) != .scrollPan else {
      let view = recording.view
      return cause(
        view, .scrollDisabled, Phrase(en: "\(view) has isScrollEnabled off.", zh: "\(view) 关闭了 isScrollEnabled。"),
        variant: "off"
      ) {
        [$0.set(.isScrollEnabled, .bool(true))]
      }
    }
    return cause(
      id, .gestureDisable, Phrase(en: "Its recognizer \(id) is disabled.", zh: "它的识别器 \(id) 被禁用了。"), variant: "off"
    ) {
      [$0.set(.isEnabled, .bool(true))]
    }
  }
}

extension Recording {
  /// Why a recognizer was kept from the touch, or first left `possible`.
  func fate(of id: ObjectID) -> Reason? {
    calls.first {
      $0.object == id && ($0.member == .state || $0.member == .shouldReceiveTouch && $0.output == .flag(false))
    }?.reason
  }

  func role(of id: ObjectID) -> Subject.Role? {
    calls.first { $0.object == id }?.subject.role ?? target.recognizers.first { $0.id == id }?.role
  }
}
