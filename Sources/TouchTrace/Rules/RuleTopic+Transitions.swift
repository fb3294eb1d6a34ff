extension RuleTopic {
  static let transitions = RuleTopic(
    title: Phrase(en: "Transitions and the back swipe", zh: "转场与返回手势"),
    entries: [
      RuleEntry(
        .transitionIgnores, .reported,
        en: "No touch is taken while a push, pop, present or dismiss animates.",
        zh: "push、pop、present 或 dismiss 的动画期间不接收触摸。",
        choice: Phrase(
          en: "Nor while a back swipe or a dragged sheet settles. It is as if interaction were being ignored.",
          zh: "返回手势或被拖动的 sheet 归位期间也一样，效果等同于忽略交互。")),
      RuleEntry(
        .transitionDuration, .assumed,
        en:
          "A push or pop takes 0.35 s, presenting or dismissing 0.4 s, and changing tabs no time. A push or pop that is asked for during another comes after it.",
        zh: "push 和 pop 用时 0.35 秒，present 和 dismiss 0.4 秒，切换标签不耗时。转场期间请求的 push 或 pop 会排在后面。"),
      RuleEntry(
        .ignoreNested, .documented,
        en:
          "Touches are dropped until endIgnoringInteractionEvents has been called as often as beginIgnoringInteractionEvents.",
        zh: "在 endIgnoringInteractionEvents 的调用次数追平 beginIgnoringInteractionEvents 之前，触摸都会被丢弃。",
        choice: Phrase(
          en: "A finger that lands meanwhile stays unheard to its lift. One that was down before goes on.",
          zh: "其间落下的手指直到抬起都不会被处理；之前已按下的手指不受影响。")),
      RuleEntry(
        .appearPush, .measured,
        en:
          "A push or pop starts with the old screen's viewWillDisappear and the new one's viewWillAppear, and ends with viewDidDisappear and viewDidAppear.",
        zh: "push 或 pop 开始时依次是旧页面的 viewWillDisappear、新页面的 viewWillAppear；结束时是 viewDidDisappear、viewDidAppear。",
        choice: Phrase(en: "didShow comes last. The stack has changed from the start.", zh: "didShow 在最后。导航栈在开始时就已改变。")),
      RuleEntry(
        .appearCancelled, .measured,
        en:
          "A back swipe starts as a pop does. If it is given up, the lower screen gets viewWillDisappear and viewDidDisappear, and then the top one viewWillAppear and viewDidAppear.",
        zh: "返回手势的开头与 pop 相同。若中途放弃，下层页面收到 viewWillDisappear、viewDidDisappear，随后栈顶页面收到 viewWillAppear、viewDidAppear。",
        choice: Phrase(en: "There is no didShow.", zh: "不发送 didShow。")),
      RuleEntry(
        .appearTab, .measured,
        en:
          "Changing tabs sends the new screen viewWillAppear, the old one viewWillDisappear and viewDidDisappear, and the new one viewDidAppear.",
        zh: "切换标签时依次是新页面的 viewWillAppear、旧页面的 viewWillDisappear 和 viewDidDisappear、新页面的 viewDidAppear。",
        choice: Phrase(en: "didSelect comes between the will and the did calls.", zh: "didSelect 在 will 与 did 两组调用之间。")),
      RuleEntry(
        .appearPresent, .measured,
        en:
          "Presenting or dismissing with fullScreen starts with the old screen's viewWillDisappear and the new one's viewWillAppear, and ends with viewDidAppear before viewDidDisappear. The presenter of a sheet gets no call.",
        zh:
          "以 fullScreen 方式 present 或 dismiss 时，先是旧页面的 viewWillDisappear、新页面的 viewWillAppear；结束时 viewDidAppear 在 viewDidDisappear 之前。sheet 的呈现者不会收到这些调用。",
        choice: Phrase(
          en:
            "Nor does that of an alert or of overFullScreen. A container hands each call on to the child that it shows.",
          zh: "alert 和 overFullScreen 的呈现者也不会。容器会把每个调用转给它正在显示的子控制器。")),
      RuleEntry(
        .presentOnce, .reported,
        en: "present does nothing if the controller is presenting already, or is in no window.",
        zh: "控制器已在呈现别的控制器或不在窗口中时，present 不起作用。"),
      RuleEntry(
        .backRecognizer, .measured,
        en:
          "The back swipe is a left edge pan on the container view, of the class _UIParallaxTransitionPanGestureRecognizer, and it delays began.",
        zh: "返回手势是容器视图上的左边缘拖动识别器，类名为 _UIParallaxTransitionPanGestureRecognizer，它会延迟 began。",
        choice: Phrase(en: "It fails if the finger first goes 15 pt up or down.", zh: "手指若先纵向移动了 15 pt，它就失败。")),
      RuleEntry(
        .backDelay, .reported,
        en:
          "A view at the left edge therefore hears of a still finger only when it lifts, and of a swipe never. With delaysTouchesBegan off there is no wait.",
        zh: "因此左边缘的视图要到手指抬起才收到静止的触摸，滑动则完全收不到。关闭 delaysTouchesBegan 就不再等待。"),
      RuleEntry(
        .backRefuses, .reported,
        en:
          "UIKit's delegate keeps the touch from the back swipe at the root, and if the bar is hidden, there is a left item, or hidesBackButton is on. Nothing is delayed then. With another delegate or none, none of this is checked.",
        zh: "在根页面、导航栏隐藏、有左侧 item 或开启 hidesBackButton 时，UIKit 的代理不让返回手势接收触摸，此时也没有延迟。换成别的代理或去掉代理后，这些检查都不存在。"),
      RuleEntry(
        .backFreeze, .reported,
        en:
          "A back swipe that begins at the root shows nothing, but the next animated push hangs, and the app takes no touch after that.",
        zh: "在根页面开始的返回手势看不出异常，但下一次带动画的 push 会卡住，此后应用不再接收触摸。",
        choice: Phrase(en: "That push gets as far as its two will calls.", zh: "那次 push 只发出两个 will 调用。")),
      RuleEntry(
        .backScroll, .reported,
        en:
          "A scroll view that scrolls sideways wins the back swipe, unless its pan requires the swipe to fail. One that only scrolls up and down leaves it alone.",
        zh: "可横向滚动的滚动视图会抢走返回手势，除非它的拖动识别器要求返回手势先失败。只能纵向滚动的则不会。",
        choice: Phrase(
          en: "It wins because it needs 10 pt and the swipe 15, or else by being deeper.",
          zh: "原因是它只需 10 pt 而返回手势需要 15 pt；同时达到时，更深的一方获胜。")),
      RuleEntry(
        .backFinish, .assumed,
        en:
          "The top view follows the finger. The pop goes through if the finger lifts past the middle, or moving right at 300 pt/s or more, and is cancelled otherwise. Both take 0.35 s.",
        zh: "栈顶视图跟随手指。手指在过半处抬起，或以不低于 300 pt/s 向右抬起，pop 就完成，否则取消。两者都用时 0.35 秒。"),
    ])
}
