import TouchCanvas
import TouchDiagnosis
import TouchTrace

// The engine's reasons in the two or three words that fit beside a box.

extension HitReason {
  /// Nil where the arrows say it all.
  var remark: Phrase? {
    switch self {
    case .ineligible(let cause, _): cause.remark
    case .singularTransform: Phrase(en: "squashed flat", zh: "被压扁了")
    case .outside, .outsideTransformedShape, .outsideWithSubviewThere: Phrase(en: "point outside", zh: "触点在外")
    case .outsideOverriddenArea: Phrase(en: "outside its hit area", zh: "在命中区域之外")
    case .drawnHereOnly: Phrase(en: "its model is elsewhere", zh: "model 在别处")
    case .notHereYet: Phrase(en: "not here yet", zh: "还没到这里")
    case .overrideAnswered: Phrase(en: "its override decided", zh: "由重写的方法决定")
    case .windowPassed: Phrase(en: "found no view", zh: "没找到视图")
    case .frontmost, .frontmostThoughClear, .hitWhereDrawn, .hitAtModelFrame, .subviewAnswered, .presentationOverride,
      .secondPass:
      nil
    }
  }

  /// Whether it is more than a view that simply lies elsewhere, or passes on a subview's answer.
  var isNotable: Bool {
    switch self {
    case .outside, .subviewAnswered, .ineligible(_, coversPoint: false): false
    default: true
    }
  }
}

extension Ineligibility {
  var remark: Phrase {
    switch self {
    case .hidden: Phrase(en: "hidden", zh: "已隐藏")
    case .interactionOff, .interactionOffByDefault: Phrase(en: "interaction off", zh: "交互已关闭")
    case .disabled: Phrase(en: "disabled", zh: "已禁用")
    case .fadingOut: Phrase(en: "fading out", zh: "正在淡出")
    case .alphaAtEdge: Phrase(verbatim: "alpha 0.01")
    case .transparent(let alpha): Phrase(verbatim: "alpha \(alpha.trimmed(4))")
    }
  }
}

extension Call {
  /// Why a message went no further than this responder.
  func endOfClimb(theme: Theme, language: Language) -> Remark {
    let say = language.say
    guard !omittedSuper else {
      return Remark(text: say("got \(memberName), did not call super", "收到 \(memberName)，没有调用 super"), color: theme.red)
    }
    return switch reason {
    case .touch(.endOfChain): Remark(text: say("chain ends", "链的终点"), color: theme.muted)
    case .touch(.chainCycle), .touch(.chainTooLong):
      Remark(text: say("the chain never ends", "链没有尽头"), color: theme.red)
    case .touch(.routed(let name)): Remark(text: say("handles \(name)", "处理了 \(name)"), color: theme.green)
    default: Remark(text: say("keeps it", "不再向上传"), color: theme.blue)
    }
  }

  /// A recognizer's state after this call. UIKit's own names are kept in both languages.
  func stateName(in language: Language) -> String {
    switch member {
    case .state: result ?? ""
    case .waits: Phrase(en: "waits for \(Phrase.list(arguments).en)", zh: "等待 \(Phrase.list(arguments).zh)")[language]
    case .shouldReceiveTouch: Phrase(en: "kept out", zh: "未接收")[language]
    default: "possible"
    }
  }
}

extension Delivery {
  /// What became of the touch at the hit view, where that is more than that it arrived.
  func fate(theme: Theme, language: Language) -> Remark? {
    let say = language.say
    if isSwallowed { return Remark(text: say("swallowed by an animation", "被动画吞掉"), color: theme.red) }
    if withheld != nil { return Remark(text: say("never told", "从未收到"), color: theme.red) }
    if let held {
      let phase = held.call.member == .beganHeld ? "began" : "ended"
      return Remark(text: say("\(phase) held back", "\(phase) 被扣住"), color: theme.purple)
    }
    if let last = heard.last, last.call.member == .touchesCancelled {
      guard case .touch(.cancelled(let winner)) = last.reason else {
        return Remark(text: say("cancelled", "被取消"), color: theme.red)
      }
      return Remark(text: say("cancelled by \(winner)", "被 \(winner) 取消"), color: theme.red)
    }
    return switch outcomes.last(where: { $0.call.member != .handler && $0.index > landing?.index ?? 0 })?.call.member {
    case .touchUpInside, .valueChanged: Remark(text: say("fired", "已触发"), color: theme.green)
    case .touchUpOutside: Remark(text: say("lifted outside", "在外面抬起"), color: theme.red)
    case .didSelect: Remark(text: say("selected", "已选中"), color: theme.green)
    default: nil
    }
  }
}
