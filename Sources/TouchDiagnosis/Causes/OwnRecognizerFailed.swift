import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The gesture was not what the recognizer needs, or did not carry its action far enough.
enum OwnRecognizerFailed: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .recognizer(let id) = recording.goal.route else { return nil }
    if let action = recording.calls.last(where: { $0.object == id && $0.member == .action }) {
      return fellShort(id, action, in: recording)
    }
    guard let reason = recording.fate(of: id) else { return nil }
    let (travel, time) = (recording.travel, recording.duration)
    let isScrolling = reason.rule == .scrollAxes && max(abs(travel.x), abs(travel.y)) >= 10
    guard !isScrolling else { return contentFits(recording.view, isVertical: abs(travel.y) >= abs(travel.x)) }
    let advice = Phrase(
      en: "The gesture itself has to change, since UIKit has no setting for this.", zh: "UIKit 没有相应的设置，只能改变手势本身。")
    return cause(
      id, because: reason, reason.sentence(about: id).then(measure(for: reason, travel, time)), advice: advice
    ) { fixes in
      let set = { (key: String, value: JSON) in
        fixes.recognizer(id).flatMap { Catalog.descriptor(of: $0).property(named: key) }.map { fixes.set($0, value) }
      }
      let way = abs(travel.y) > abs(travel.x) ? travel.y > 0 ? "down" : "up" : travel.x > 0 ? "right" : "left"
      let remedies: [Remedy?] =
        switch reason {
        case .gesture(.movedTooFar): [set("allowableMovement", .number(Double(travel.length.rounded(.up)) + 1))]
        case .gesture(.pressLiftedEarly):
          time < 0.15 ? [] : [set("minimumPressDuration", .number((time * 8).rounded(.down) / 10))]
        case .gesture(.wrongFingerCount(let count, _, _)): [set("numberOfTouchesRequired", .number(count))]
        case .gesture(.swipeOffCourse): [set("direction", fixes.extending(fixes.read(.named("direction")), by: way))]
        case .gesture(.notAtEdge):
          [set("edges", .string(["down": "top", "up": "bottom", "right": "left"][way] ?? "right"))]
        case .gesture(.nextTapTooLate): [set("numberOfTapsRequired", .number(max(fixes.tapCount, 1)))]
        case .gesture(.liftedBeforeThreshold): [set("minimumNumberOfTouches", .number(1))]
        default: []
        }
      return remedies.compactMap(\.self)
    }
  }

  /// By how much a threshold was missed, where the engine's reason does not say.
  private static func measure(for reason: Reason, _ travel: CGPoint, _ time: Double) -> Phrase? {
    let far = Double(max(abs(travel.x), abs(travel.y))).trimmed(1)
    switch reason {
    case .gesture(.pressLiftedEarly):
      return Phrase(en: "It stayed for \(time.trimmed()) s.", zh: "它只停留了 \(time.trimmed()) 秒。")
    case .gesture(.liftedEarly), .gesture(.swipeTooSlow):
      return Phrase(
        en: "It went \(far) pt in \(time.trimmed()) s, and a quick swipe needs about 50.",
        zh: "它在 \(time.trimmed()) 秒内移动了 \(far) pt，快速轻扫约需 50 pt。")
    case .gesture(.liftedBeforeThreshold(let rule)):
      guard
        let needed = [.panBegin: 10.0, .scrollAxes: 10, .sheetPan: 10, .edgePanBegin: 15, .rowSwipe: 15][rule]
          as Double?, Double(far) ?? 0 < needed
      else { return nil }
      return Phrase(
        en: "They went \(far) pt, and it needs \(needed.trimmed()).", zh: "手指移动了 \(far) pt，而它需要 \(needed.trimmed()) pt。"
      )
    default: return nil
    }
  }

  private static func contentFits(_ view: ObjectID, isVertical: Bool) -> Cause {
    let sentence = Phrase(
      en: "\(view)'s content is no \(isVertical ? "taller" : "wider") than it is, so its pan does not begin that way.",
      zh: "\(view) 的内容不比它自己\(isVertical ? "高" : "宽")，所以它的拖动在这个方向不会开始。")
    let axis: NSLayoutConstraint.Axis = isVertical ? .vertical : .horizontal
    return cause(view, .scrollAxes, sentence, variant: "fits") { fixes in
      let box = fixes.view?.subviews.reduce(CGRect.zero) { $0.union($1.frame) } ?? .zero
      let size =
        fixes.isContentConstrained(on: axis)
        ? fixes.lengtheningContent(on: axis)
        : fixes.view?.listItems == nil ? [fixes.set(.contentSize, CGPoint(x: box.maxX, y: box.maxY).json)] : []
      let bounce = [
        Assignment(view, .named(isVertical ? "alwaysBounceVertical" : "alwaysBounceHorizontal"), .bool(true))
      ]
      return size + [
        Remedy(
          bounce
            + (fixes.read(.named("bounces")).bool == false ? [Assignment(view, .named("bounces"), .bool(true))] : []))
      ]
    }.adding(detail: { $0.reasonForShortContent(on: axis) })
  }

  /// It recognized, and what it drives went back.
  private static func fellShort(_ id: ObjectID, _ action: Call, in recording: Recording) -> Cause {
    let refusal = recording.gesture[.didAttemptToDismiss]
    let isTapOutside = recording.role(of: id) == .system && recording.target.subject.className == "UIDimmingView"
    if let sheet = refusal?.object ?? (isTapOutside ? ObjectID(String(id.name.dropLast("/tap".count))) : nil) {
      let sentence = Phrase(
        en: "\(sheet) has isModalInPresentation on, so the user cannot dismiss it.",
        zh: "\(sheet) 开启了 isModalInPresentation，用户无法关闭它。")
      return cause(sheet, .sheetModal, sentence, variant: "modal") {
        [$0.set(.named("isModalInPresentation"), .bool(false))]
      }
    }
    let advice = Phrase(
      en: "Drag further or faster, or look at what its action does.", zh: "拖得更远或更快一些，或检查它的 action 做了什么。")
    if case .container = action.reason { return cause(id, because: action.reason, variant: "short", advice: advice) }
    let ending = action.input.state == .cancelled ? recording.gesture.recognizerStates[id]?.reason : nil
    let sentence = Phrase(
      en: "\(id) recognizes the gesture, but that does not lead to the call.", zh: "\(id) 识别了手势，但没有带来那个调用。")
    return cause(id, ending?.rule ?? .gestureActions, sentence.then(ending?.sentence), variant: "short", advice: advice)
  }
}
