extension ControlReason {
  var explanation: Explanation {
    switch self {
    case .liftedInside:
      .init(.controlEvents, en: "It tracked the finger from touch-down to a lift inside.", zh: "它从按下一直跟踪到手指在内部抬起。")
    case .liftedOutside(let distance):
      .init(
        .controlMargin, en: "The finger lifted \(distance.trimmed(0)) pt from its bounds, and 70 pt is the limit.",
        zh: "手指在距它 \(distance.trimmed(0)) pt 处抬起，上限是 70 pt。")
    case .liftedFarFromModelFrame(let distance):
      .init(
        .animateButton,
        en: "The lift is judged against its model frame, which is \(distance.trimmed(0)) pt away; 70 pt is the limit.",
        zh: "抬起位置按 model frame 判断，而那在 \(distance.trimmed(0)) pt 之外；上限是 70 pt。")
    case .subviewWasHit(let view):
      .init(
        .controlSubview, en: "The hit view is \(view), and a control tracks only touches on itself.",
        zh: "命中的是 \(view)，而控件只跟踪落在自己身上的触摸。")
    case .offThumb: .init(.controlSlider, en: "The finger is not on the thumb.", zh: "手指没有按在滑块上。")
    case .refusesOwnGesture(let recognizer):
      .init(
        .controlVeto, en: "A stock control refuses an ancestor's recognizer of its own gesture, such as \(recognizer).",
        zh: "系统控件会拒绝祖先上与自身手势相同的识别器，如 \(recognizer)。")
    case .foundInChain(let handler, let start):
      .init(
        .actionNilTarget,
        en: "The target is nil, and going up from \(start), \(handler) is the first that can perform it.",
        zh: "target 为 nil；从 \(start) 向上，\(handler) 是第一个能执行它的。")
    case .nobodyHandles(let start):
      .init(
        .actionNilTarget, en: "The target is nil, and nothing from \(start) upwards can perform it.",
        zh: "target 为 nil；从 \(start) 向上没有对象能执行它。")
    case .nobodyHandlesFromFirstResponder(let start):
      .init(
        .actionNoRetry,
        en: "Nothing from the first responder, \(start), upwards can perform it, and the sender's chain is not tried.",
        zh: "从第一响应者 \(start) 向上没有对象能执行它，也不会再查找发送者的链。")
    case .targetLacksMethod(let target):
      .init(
        .actionRoute, en: "\(target) has no such method. On iOS this is an unrecognized-selector crash.",
        zh: "\(target) 没有这个方法。在 iOS 上会因 unrecognized selector 崩溃。")
    case .actionCycle(let calls):
      .init(
        .actionRoute, en: "\(Phrase.list(calls).en) keep calling each other. On iOS the stack would overflow.",
        zh: "\(Phrase.list(calls).zh) 不断互相调用。在 iOS 上会栈溢出。")
    }
  }
}
