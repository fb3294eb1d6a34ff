import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A call came that should not have. It is blamed on the object that made it, by the rule that let that have the touch.
enum Unwanted: CauseKind {
  /// Only a wish says which calls are unwanted.
  static func find(in _: Recording) -> Cause? { nil }

  /// - Parameter recording: About the view that was hit.
  static func cause(ofCallAt index: Int, in recording: Recording) -> Cause {
    let (calls, call) = (recording.calls, recording.calls[index])
    // The calls that it was made from, the nearest first.
    let callers = calls[...index].reversed().reduce(into: [Call]()) {
      if $1.depth < $0.last?.depth ?? .max { $0.append($1) }
    }
    let isLater =
      [.didShow, .didDismiss, .didEndDecelerating, .didScroll].contains(call.member)
      || call.memberName.hasPrefix("view")
    let action =
      callers.first { $0.member == .action } ?? (isLater ? calls[..<index].last { $0.member == .action } : nil)
    if [.touchesCancelled, .touchCancel].contains(call.member), let taken = TouchTaken.find(in: recording) {
      return taken
    }
    if let actor = call.subject.kind == .recognizer ? call : action {
      return recognized(actor.object, giving: call, in: recording)
    }
    let event =
      callers.first { Member.controlEvents.contains($0.member) }
      ?? (isLater ? calls[..<index].last { $0.member == .touchUpInside } : nil)
    return delivered(to: event?.object ?? call.object, giving: call, in: recording)
  }

  private static func recognized(_ id: ObjectID, giving call: Call, in recording: Recording) -> Cause {
    let (gesture, hit, travel) = (recording.gesture, recording.view, recording.travel)
    let owner = recording.path.last { $0.recognizers.contains { $0.id == id } }?.id ?? hit
    let culprit = recording.role(of: id) == .scrollPan && call.object == owner ? owner : id
    let others = gesture.recognitions.map(\.object).filter { $0 != id }
    let leave = recording.calls.first {
      $0.member == .shouldRecognizeSimultaneously && $0.output == .flag(true)
        && ($0.object == id
          ? $0.input.object.map(others.contains) == true : $0.input.object == id && others.contains($0.object))
    }
    if let leave, let named = leave.input.object {
      let sentence = Phrase(
        en:
          "\(id) acts along with \(leave.object == id ? named : leave.object), because the delegate of \(leave.object) lets the two recognize together.",
        zh: "\(id) 与 \(leave.object == id ? named : leave.object) 一起触发，因为 \(leave.object) 的代理允许两者同时识别。")
      return cause(culprit, .gestureSimultaneous, sentence, variant: "together", inMethodBody: true) { fixes in
        let rival = leave.object == id ? named : leave.object
        return [
          Remedy(
            [fixes.removing(named, from: .delegateShouldRecognizeSimultaneously, of: leave.object)].compactMap(\.self)),
          fixes.set(.requireToFail, fixes.extending(fixes.read(.requireToFail, of: id), by: rival.path), of: id),
        ] + fixes.sparing(hit, from: id)
      }
    }
    if let more = recording.calls.first(where: {
      others.contains($0.object) && [.gesture(.tapped(count: 2)), .gesture(.tapped(count: 3))].contains($0.reason)
    })?.object {
      let sentence = Phrase(
        en: "\(id) fires on the first tap, since nothing makes it wait for \(more).",
        zh: "\(id) 在第一次点按时就触发了，因为没有让它等 \(more)。")
      return cause(culprit, .gestureTapCounts, sentence, variant: "taps") {
        [$0.set(.requireToFail, $0.extending($0.read(.requireToFail), by: more.path))]
      }
    }
    let handOver = recording.calls.lazy.compactMap(\.reason).first {
      [.scrollNested, .sheetScroll, .sheetExpand].contains($0.rule)
    }
    let own = recording.fate(of: id)
    let inside = Phrase(
      en: "\(id) is on \(owner), and so gets the touches on \(hit) inside it.",
      zh: "\(id) 在 \(owner) 上，所以也会收到其内部 \(hit) 上的触摸。")
    let rule =
      handOver?.rule ?? (own?.rule == .sheetPan ? .sheetPan : owner != hit ? .hitBinding : own?.rule ?? .gestureFirst)
    let sentence = handOver?.sentence ?? (owner != hit ? inside.then(own?.sentence) : own?.sentence(about: id))
    return cause(culprit, rule, sentence, variant: "has it") { fixes in
      let across = JSON.object([("direction", .string(abs(travel.y) > abs(travel.x) ? "horizontal" : "vertical"))])
      let isPan = fixes.recognizer(id) is UIPanGestureRecognizer
      guard fixes.recognizer(id)?.subject.role != .scrollPan else {
        let spared = JSON.object([("not", .object([("in", .string(hit.path))]))])
        let answers = (owner == hit ? [] : [spared]) + [across]
        return answers.map { fixes.set(.overrideGestureRecognizerShouldBegin, $0, of: owner) } + [
          fixes.set(.isScrollEnabled, .bool(false), of: owner).hiding
        ]
      }
      return fixes.sparing(hit, from: id) + (isPan ? [fixes.set(.delegateShouldBegin, across, of: id)] : []) + [
        fixes.set(.isEnabled, .bool(false), of: id).hiding
      ]
    }
  }

  private static func delivered(to id: ObjectID, giving call: Call, in recording: Recording) -> Cause {
    let (gesture, hit) = (recording.gesture, recording.view)
    let kept = recording.calls.lazy.compactMap { if case .touch(.kept(let winner)) = $0.reason { winner } else { nil } }
      .first
    if let kept {
      let sentence = Phrase(
        en: "\(kept) recognizes, but has cancelsTouchesInView off, so \(id) keeps its touch.",
        zh: "\(kept) 识别成功，但关闭了 cancelsTouchesInView，所以 \(id) 保留了触摸。")
      return cause(id, .deliverKeep, sentence, variant: "kept") {
        [$0.set(.cancelsTouchesInView, .bool(true), of: kept)]
      }
    }
    let touched = recording.calls.filter { $0.member == .landed }.compactMap(\.input.object)
    if touched.contains(id), let other = touched.first(where: { $0 != id }) {
      let sentence = Phrase(
        en:
          "\(id) has a finger of its own while another is on \(other), and views take touches side by side unless isExclusiveTouch is on.",
        zh: "\(other) 上有手指的同时，\(id) 也有自己的手指，不开启 isExclusiveTouch 时，各视图可以同时接收触摸。")
      let advice = Phrase(en: "The first finger to land keeps its view, whatever is set.", zh: "无论怎么设置，先落下的手指都会保留它的视图。")
      return cause(id, .touchExclusive, sentence, variant: "two", advice: advice) { _ in
        [Remedy([other, id].map { Assignment($0, .named("isExclusiveTouch"), .bool(true)) })]
      }
    }
    let passed = gesture.hitTests.first { entry in
      [Ineligibility.interactionOff, .interactionOffByDefault, .disabled].contains {
        entry.reason == .hit(.ineligible($0, coversPoint: true))
      }
        && !recording.target.subtree.contains { $0.id == entry.object && recording.target.content.control != nil }
    }
    if let passed, let reason = passed.reason {
      let sentence = Phrase(
        en: "The touch goes through \(passed.object) to \(hit).", zh: "触摸穿过 \(passed.object)，落到了 \(hit) 上。")
      return cause(id, reason.rule, sentence.then(reason.sentence(about: passed.object)), variant: "through") {
        [
          $0.set(
            reason.rule == .hitDisabledControl ? .isEnabled : .isUserInteractionEnabled, .bool(true), of: passed.object)
        ]
      }
    }
    if id != hit, gesture.receivers.contains(where: { $0.object == id }) {
      let sentence = Phrase(
        en: "The touch hits \(hit), which passes it up the chain to \(id).", zh: "触摸命中 \(hit)，再沿响应者链传到了 \(id)。")
      return cause(id, .chainForward, sentence, variant: "climb") {
        [$0.set(.overrideTouches, .string("stop"), of: hit)]
      }
    }
    let isFar = call.member == .touchUpInside || call.member == .handler
    guard !isFar || recording.travel.length < 10 else {
      let sentence = Phrase(
        en: "\(id) counts a lift up to 70 pt outside it as inside.", zh: "在 \(id) 之外 70 pt 以内抬起，仍算在内部。")
      return cause(
        id, .controlMargin, sentence, variant: "margin",
        advice: Phrase(
          en: "In the action, test the touch's location against the bounds.", zh: "在 action 里用触摸的位置和 bounds 再判断一次。"))
    }
    let sentence = Phrase(en: "The touch hits \(hit), and nothing takes it away.", zh: "触摸命中了 \(hit)，也没有谁把它拿走。")
    return cause(id, .hitBinding, sentence, variant: "hit") { fixes in
      [fixes.set(.overridePointInside, .null, of: hit), fixes.set(.overrideHitTest, .null, of: hit)]
        + [
          fixes.set(
            call.member == .didSelect
              ? .allowsSelection : fixes.view is UIControl ? .isEnabled : .isUserInteractionEnabled, .bool(false)
          ).hiding
        ]
    }
  }
}
