extension TouchReason {
  var explanation: Explanation {
    switch self {
    case .bound(let view, []):
      .init(.hitBinding, en: "The touch belongs to \(view) from now on.", zh: "这次触摸从此属于 \(view)。")
    case .bound(let view, let recognizers):
      .init(
        .hitBinding, en: "The touch belongs to \(view) from now on, and to \(Phrase.list(recognizers).en).",
        zh: "这次触摸从此属于 \(view)，以及 \(Phrase.list(recognizers).zh)。")
    case .noWindow: .init(.hitWindows, en: "No window found a view at this point.", zh: "没有窗口在这个位置找到视图。")
    case .swallowed(let view, _, .deafAnimator, _):
      .init(
        .animatorSwitches, en: "The animator of \(view) has isUserInteractionEnabled off, so the touch is swallowed.",
        zh: "\(view) 的 animator 关闭了 isUserInteractionEnabled，触摸被吞掉。")
    case .swallowed(let view, _, _, let isAncestor):
      .init(
        isAncestor ? .animateBlockedSubviews : .animateBlocked,
        en:
          "\(view) is under UIView.animate without allowUserInteraction, so no view or recognizer hears of the touch.",
        zh: "\(view) 正在执行不带 allowUserInteraction 的 UIView.animate，任何视图和识别器都收不到这次触摸。")
    case .forwarded(let next):
      .init(.chainForward, en: "The default method passes it to next, \(next).", zh: "默认实现把它传给 next，即 \(next)。")
    case .forwardedToPresenter(let next):
      .init(
        .chainPresented, en: "A presented controller passes it to its presenter, \(next).",
        zh: "被 present 的控制器把它传给 present 它的 \(next)。")
    case .endOfChain: .init(.chainNext, en: "Its next is nil: the chain ends here.", zh: "它的 next 是 nil，响应者链到此结束。")
    case .chainCycle(let cycle):
      .init(
        .chainNext,
        en: "The chain is a cycle: \(cycle.asCycle). iOS would go round until the stack overflowed; touchlab stops.",
        zh: "响应者链形成了环：\(cycle.asCycle)。iOS 会一直循环直到栈溢出；touchlab 在此停止。")
    case .chainTooLong:
      .init(
        .chainNext, en: "The chain is thousands of responders long. iOS might overflow its stack; touchlab stops.",
        zh: "响应者链长达数千个。iOS 可能会栈溢出；touchlab 在此停止。")
    case .omittedSuper:
      .init(
        .chainForward, en: "Its override did not call super, so it goes no further.", zh: "它重写的方法没有调用 super，传递到此为止。")
    case .beganWentNoFurther:
      .init(
        .chainLaterPhases, en: "touchesBegan went no further than this, so neither does the rest.",
        zh: "touchesBegan 只传到这里，后续阶段也一样。")
    case .secondFinger(let view):
      .init(
        .touchSingle, en: "\(view) already has a finger, and its isMultipleTouchEnabled is off.",
        zh: "\(view) 已有一根手指，且 isMultipleTouchEnabled 未开启。")
    case .exclusive(let view):
      .init(
        .touchExclusive, en: "\(view) has isExclusiveTouch, so it and another view cannot hold touches at once.",
        zh: "\(view) 开启了 isExclusiveTouch，不能与其他视图同时持有触摸。")
    case .queuedBehindHeldEnd(let view):
      .init(
        .deliverMultiTap, en: "\(view) is still occupied by the last touch, whose end is held back.",
        zh: "上一次触摸的 ended 被扣住，\(view) 仍被它占用。")
    case .beganHeld(let recognizer):
      .init(
        .deliverDelayBegan, en: "\(recognizer) has delaysTouchesBegan and has not decided yet.",
        zh: "\(recognizer) 开启了 delaysTouchesBegan，且尚未有结果。")
    case .beganHeldByBackSwipe(let swipe):
      .init(
        .backDelay, en: "The finger is at the left edge, so \(swipe) holds began back in case it is a back swipe.",
        zh: "手指在左边缘，可能是返回手势，所以 \(swipe) 先扣住 began。")
    case .beganHeldAtEdge(let gate):
      .init(
        .gateDelay, en: "The finger is at the screen's edge, so \(gate) holds began back in case it is a system swipe.",
        zh: "手指在屏幕边缘，可能是系统手势，所以 \(gate) 先扣住 began。")
    case .beganHeldByScrollView(let view):
      .init(
        .scrollDelay, en: "\(view) holds the touch for up to 0.15 s, to see whether it is a scroll.",
        zh: "\(view) 最多扣住触摸 0.15 秒，以判断是否要滚动。")
    case .endedHeld(let recognizer):
      .init(
        .deliverDelayEnded, en: "\(recognizer) has delaysTouchesEnded and has not decided yet.",
        zh: "\(recognizer) 开启了 delaysTouchesEnded，且尚未有结果。")
    case .beganReleased(let delay):
      .init(
        .deliverRelease, en: "Nothing delays the touch any more, so it arrives, \(delay.trimmed(3)) s late.",
        zh: "不再有识别器延迟这次触摸，它晚了 \(delay.trimmed(3)) 秒到达。")
    case .endedReleased(let delay):
      .init(
        .deliverDelayEnded, en: "The recognizers have decided, so the end arrives, \(delay.trimmed(3)) s late.",
        zh: "识别器已有结果，ended 晚了 \(delay.trimmed(3)) 秒到达。")
    case .dequeued:
      .init(
        .deliverQueued, en: "The view is free again, so it gets the finger that was waiting.", zh: "视图不再被占用，于是收到等待中的手指。"
      )
    case .cancelled(let recognizer):
      .init(
        .deliverCancel,
        en: "With cancelsTouchesInView on, the view gets touchesCancelled as soon as \(recognizer) has acted.",
        zh: "cancelsTouchesInView 已开启，\(recognizer) 的 action 一执行完，视图就收到 touchesCancelled。")
    case .droppedByDelayer(let recognizer):
      .init(
        .deliverDelayBegan, en: "\(recognizer) delayed the touch and then recognized, so the view never hears of it.",
        zh: "\(recognizer) 延迟了触摸并识别成功，视图完全收不到它。")
    case .droppedUnseen(let recognizer):
      .init(
        .deliverRelease, en: "\(recognizer) recognized before the touch was delivered, so the view never hears of it.",
        zh: "触摸还没送达，\(recognizer) 就识别成功了，视图完全收不到它。")
    case .kept(let recognizer):
      .init(
        .deliverKeep, en: "\(recognizer) recognized, but its cancelsTouchesInView is off.",
        zh: "\(recognizer) 识别成功，但 cancelsTouchesInView 已关闭。")
    case .interrupted: .init(.touchInterrupt, en: "The system interrupted the touch.", zh: "系统中断了这次触摸。")
    case .viewRemoved(let view):
      .init(.touchInterrupt, en: "\(view) left its window while it was touched.", zh: "\(view) 在被触摸期间离开了窗口。")
    case .eventNotPassedOn:
      .init(.chainRoute, en: "An override of sendEvent did not call super.", zh: "重写的 sendEvent 没有调用 super。")
    case .startsAtKeyWindow:
      .init(
        .eventNoFirstResponder, en: "There is no first responder, so it starts at the key window.",
        zh: "没有第一响应者，所以从 key window 开始。")
    case .remoteControlNotRequested:
      .init(
        .eventRemote, en: "The app has not called beginReceivingRemoteControlEvents.",
        zh: "应用还没有调用 beginReceivingRemoteControlEvents。")
    case .routed(let name):
      .init(.actionRouter, en: "It handles \(name), so the event stops here.", zh: "它处理了 \(name)，事件到此为止。")
    case .firstResponderRefused(let responder):
      .init(
        .firstBecome,
        en: "\(responder) needs a window, canBecomeFirstResponder, and the old first responder's resignation.",
        zh: "\(responder) 需要在窗口中、canBecomeFirstResponder 为 true，且原第一响应者同意辞去。")
    }
  }
}
