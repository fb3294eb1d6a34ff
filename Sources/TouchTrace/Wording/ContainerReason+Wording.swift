extension ContainerReason {
  var explanation: Explanation {
    switch self {
    case .ignoredByApp(let count):
      .init(
        .ignoreNested,
        en:
          "The app is ignoring touches: it has called beginIgnoringInteractionEvents \(count == 1 ? "once" : "\(count) times") more than the end call.",
        zh: "应用正在忽略触摸：beginIgnoringInteractionEvents 比对应的 end 多调用了 \(count) 次。")
    case .ignoredInTransition(let controller):
      .init(
        .transitionIgnores, en: "A transition of \(controller) is under way, and no touch is taken until it ends.",
        zh: "\(controller) 正在转场，结束之前不接收触摸。")
    case .frozen(let controller):
      .init(
        .backFreeze,
        en: "A back swipe began at the root of \(controller), so its next push never ended, and no touch is taken.",
        zh: "曾在 \(controller) 的根页面上开始返回手势，之后的 push 一直没有结束，所以不再接收触摸。")
    case .backRefused(let refusal, let top):
      .init(
        .backRefuses, en: "UIKit's delegate refuses the back swipe, because \(refusal.words(top).en).",
        zh: "UIKit 的代理拒绝了返回手势，因为\(refusal.words(top).zh)。")
    case .pushedTwice(let controller):
      .init(
        .appearPush, en: "\(controller) is on the stack already, so nothing happens. iOS would raise an exception.",
        zh: "\(controller) 已在导航栈中，所以什么也不会发生。在 iOS 上会抛出异常。")
    case .backStrayed:
      .init(
        .backRecognizer, en: "The finger went 15 pt up or down before it went 15 pt inward.",
        zh: "手指还没向内移动 15 pt，就先纵向移动了 15 pt。")
    case .backAtRoot:
      .init(
        .backFreeze, en: "There is nothing to go back to. The next animated push will hang.",
        zh: "没有可以返回的页面。下一次带动画的 push 会卡住。")
    case .backReleased(let finishes, let x, let speed):
      .init(
        .backFinish,
        en:
          "The finger lifted at x = \(x.trimmed(0)), at \(speed.trimmed(0)) pt/s, \(finishes ? "so the pop goes through" : "short of the middle and of 300 pt/s, so the pop is cancelled").",
        zh: "手指在 x = \(x.trimmed(0)) 处以 \(speed.trimmed(0)) pt/s 抬起，\(finishes ? "pop 完成" : "既没过半也不到 300 pt/s，pop 取消")。"
      )
    case .sheetTakesDrag(let view, false):
      .init(
        .sheetScroll, en: "\(view) is at its top, so a downward drag moves the sheet.",
        zh: "\(view) 已在顶部，向下的拖动改为移动 sheet。")
    case .sheetTakesDrag(let view, true):
      .init(
        .sheetExpand, en: "The sheet can still rise, so an upward drag raises it before \(view) scrolls.",
        zh: "sheet 还能升高，向上的拖动先升起它，之后 \(view) 才滚动。")
    case .sheetReleased(let dismisses, let speed):
      .init(
        .sheetRelease,
        en:
          "The sheet was let go at \(speed.trimmed(0)) pt/s, \(dismisses ? "low or fast enough to be dismissed" : "and settles at a detent").",
        zh: "sheet 以 \(speed.trimmed(0)) pt/s 被松开，\(dismisses ? "位置够低或速度够快，可以关闭" : "停到某一档")。")
    case .cannotPresent(let controller, let isInWindow):
      .init(
        .presentOnce,
        en:
          "\(controller) \(isInWindow ? "is presenting already, or what it was given is on show" : "is in no window"), so nothing happens.",
        zh: "\(controller) \(isInWindow ? "已在呈现别的控制器，或要呈现的已在显示" : "不在窗口中")，所以什么也不会发生。")
    }
  }
}

extension ContainerReason.BackRefusal {
  fileprivate func words(_ top: ObjectID) -> Phrase {
    switch self {
    case .atRoot: Phrase(en: "\(top) is the first screen", zh: " \(top) 是第一个页面")
    case .barHidden: Phrase(en: "the navigation bar is hidden", zh: "导航栏被隐藏了")
    case .leftItem: Phrase(en: "\(top) has a left item of its own", zh: " \(top) 有自己的左侧 item")
    case .hidesBackButton: Phrase(en: "\(top) hides the back button", zh: " \(top) 隐藏了返回按钮")
    case .inTransition: Phrase(en: "a transition is under way", zh: "正在转场")
    }
  }
}
