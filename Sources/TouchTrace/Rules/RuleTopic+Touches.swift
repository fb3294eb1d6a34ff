extension RuleTopic {
  static let touches = RuleTopic(
    title: Phrase(en: "Touches and the responder chain", zh: "触摸与响应者链"),
    entries: [
      RuleEntry(
        .chainRoute, .measured,
        en:
          "After the hit test and shouldReceive, an event passes UIApplication.sendEvent, then sendEvent of the touch's window, then the recognizers, then the hit view. The UIEvent and each finger's UITouch are the same objects throughout.",
        zh:
          "命中测试和 shouldReceive 之后，事件依次经过 UIApplication.sendEvent、触摸所在窗口的 sendEvent、手势识别器和命中视图。UIEvent 和每根手指的 UITouch 始终是同一个对象。"
      ),
      RuleEntry(
        .chainNext, .measured,
        en:
          "After a view comes its superview, or its controller if it is a root view; after a controller, its view's superview. The chain ends with the window, the window scene, the application and the app delegate. next is read each time and can be overridden.",
        zh: "视图的下一个响应者是父视图，根视图则是它的控制器；控制器之后是其视图的父视图。链的末端依次是窗口、window scene、application 和 app delegate。next 每次现算，可以重写。",
        choice: Phrase(en: "A walk round a cycle stops before anyone is called twice.", zh: "链成环时，在重复之前停止。")),
      RuleEntry(
        .chainPresented, .documented,
        en: "After a presented controller comes the controller that presented it.",
        zh: "被 present 的控制器，其下一个响应者是 present 它的控制器。"),
      RuleEntry(
        .chainForward, .measured,
        en:
          "Unless overridden, a touch method immediately calls the same method of next. Leaving out super stops the touch there.",
        zh: "触摸方法默认立即调用 next 的同名方法。重写时不调用 super，传递就到此为止。"),
      RuleEntry(
        .chainLaterPhases, .reported,
        en: "The later phases of a touch travel no further than its began did.",
        zh: "触摸的后续阶段最远只传到 began 到过的地方。",
        choice: Phrase(
          en: "They visit the very responders that got began, however the chain has changed since.",
          zh: "即使响应者链已经改变，也沿 began 走过的响应者传递。")),
      RuleEntry(
        .touchBalance, .documented,
        en: "Whoever gets began gets either ended or cancelled, once, provided that the overrides below call super.",
        zh: "收到 began 的响应者会收到一次 ended 或 cancelled，前提是下面的重写都调用了 super。"),
      RuleEntry(
        .touchSingle, .measured,
        en:
          "A view with isMultipleTouchEnabled off takes one finger. Others on it go to recognizers and appear in allTouches, but no responder gets them. Subviews and siblings are not affected.",
        zh: "isMultipleTouchEnabled 关闭的视图只接收一根手指。其余手指会交给手势识别器并出现在 allTouches 中，但不到达任何响应者。子视图和兄弟视图不受影响。",
        choice: Phrase(en: "When two land at once, the lower finger number wins.", zh: "两指同时落下时，编号小的优先。")),
      RuleEntry(
        .touchTogether, .documented,
        en: "A view gets one call for all its fingers that reach the same phase in one event.",
        zh: "同一事件中进入同一阶段的手指，在一次调用里交给视图。"),
      RuleEntry(
        .touchExclusive, .reported,
        en:
          "A view with isExclusiveTouch never holds a touch at the same time as another view of its window. Whichever comes second gets nothing.",
        zh: "isExclusiveTouch 的视图不会与同一窗口的其他视图同时持有触摸，后到的一方什么也收不到。",
        choice: Phrase(en: "A view still holds a touch whose end is delayed.", zh: "ended 被延迟的触摸仍算被持有。")),
      RuleEntry(
        .touchTapCount, .assumed,
        en:
          "tapCount goes up for a finger that lands within 0.35 s and 45 pt of the last lift. It drops to 0 past 45 pt of travel or 1.5 s of holding, and starts again at 1. Every tap has a UITouch of its own.",
        zh: "手指在上次抬起后 0.35 秒、45 pt 之内落下时 tapCount 加一；移动超过 45 pt 或按住超过 1.5 秒则变为 0，之后从 1 重新计数。每次点按都是新的 UITouch。"),
      RuleEntry(
        .touchInterrupt, .documented,
        en:
          "An interruption by the system cancels all touches. Taking a view out of its window cancels the touches on it.",
        zh: "系统中断会取消所有触摸；把视图移出窗口会取消它上面的触摸。",
        choice: Phrase(
          en:
            "Nobody hears the rest. Their recognizers are cancelled or failed regardless of overrides, even after the lift, and a delayed end becomes a cancel.",
          zh: "之后的部分不再交给任何对象。相关识别器无论如何重写都会被取消或失败（手指已抬起也一样），被延迟的 ended 变为 cancelled。")),
      RuleEntry(
        .touchMidway, .assumed,
        en: "A view keeps the touch that it has when it is hidden or its interaction is turned off.",
        zh: "视图被隐藏或关闭交互后，已有的触摸照常继续。"),
    ])
}
