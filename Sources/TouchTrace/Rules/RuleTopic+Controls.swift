extension RuleTopic {
  static let controls = RuleTopic(
    title: Phrase(en: "Controls", zh: "控件"),
    entries: [
      RuleEntry(
        .controlTracking, .measured,
        en:
          "A control follows one finger. Each touch method calls the matching tracking method and then sends control events, so an override without super silences the control.",
        zh: "控件只跟踪一根手指。每个触摸方法先调用对应的 tracking 方法，再发送控件事件；重写而不调用 super，控件就失效。",
        choice: Phrase(
          en: "A control or list that never saw a touch end starts over with the next.",
          zh: "控件或列表没收到某次触摸的结束时，下一次触摸重新开始。")),
      RuleEntry(
        .controlRefuse, .assumed,
        en: "After a false from beginTracking the control does nothing more with that touch.",
        zh: "beginTracking 返回 false 后，控件不再处理这次触摸。"),
      RuleEntry(
        .controlEvents, .measured,
        en:
          "Landing sends touchDown, and touchDownRepeat too from the second tap. Moves send touchDragInside or touchDragOutside, with one touchDragExit or touchDragEnter at a crossing. The end is touchUpInside, touchUpOutside or touchCancel. A button adds primaryActionTriggered to touchUpInside.",
        zh:
          "按下发送 touchDown，第二次点按起再加 touchDownRepeat。移动发送 touchDragInside 或 touchDragOutside，越界时发送一次 touchDragExit 或 touchDragEnter。结束时是 touchUpInside、touchUpOutside 或 touchCancel。按钮在 touchUpInside 之后还发送 primaryActionTriggered。",
        choice: Phrase(
          en: "A crossing sends nothing but exit or enter. The lift is judged anew.",
          zh: "越界的那次移动只发送 exit 或 enter；抬起时重新判断内外。")),
      RuleEntry(
        .controlMargin, .measured,
        en:
          "A tracked finger is inside up to and including 70 pt from the bounds, and beyond that where point(inside:) agrees.",
        zh: "跟踪期间，距 bounds 不超过 70 pt 都算在内部；更远处以 point(inside:) 为准。"),
      RuleEntry(
        .controlConsumes, .reported,
        en: "Touches on a control go no further up the chain.",
        zh: "控件自己的触摸不再沿响应者链向上传递。"),
      RuleEntry(
        .controlSubview, .reported,
        en: "A control does not track a touch that hit one of its subviews.",
        zh: "命中其子视图的触摸，控件不会跟踪。",
        choice: Phrase(en: "It passes that touch on.", zh: "它会把这种触摸继续向上传递。")),
      RuleEntry(
        .controlDisabledMidway, .reported,
        en: "Disabling a held button does not stop it firing, nor does it stop sendActions(for:).",
        zh: "按住期间被禁用的按钮仍会触发；sendActions(for:) 对禁用的控件也有效。"),
      RuleEntry(
        .controlValues, .documented,
        en:
          "After touchUpInside a switch flips and a segmented control picks the segment under the finger, all segments being equally wide. A change sends valueChanged; one made from code does not.",
        zh: "touchUpInside 之后，开关翻转，分段控件选中手指下的（等宽）分段。值改变时发送 valueChanged；用代码设置则不发送。"),
      RuleEntry(
        .controlSlider, .measured,
        en: "A slider's beginTracking is true only on its thumb.",
        zh: "只有按在滑块上，UISlider 的 beginTracking 才返回 true。",
        choice: Phrase(
          en:
            "The thumb is 28 pt wide and travels the width less 28 pt as value goes from 0 to 1. A move that changes value sends valueChanged.",
          zh: "滑块宽 28 pt，value 从 0 到 1 对应宽度减 28 pt 的行程。改变 value 的移动会发送 valueChanged。")),
      RuleEntry(
        .stepperStep, .documented,
        en:
          "A stepper's left half takes stepValue from its value and its right half adds it, between its two limits. Each change sends valueChanged. Held, it repeats.",
        zh: "UIStepper 的左半边把 value 减去 stepValue，右半边加上 stepValue，不超出上下限。每次改变都发送 valueChanged。按住会重复。",
        choice: Phrase(
          en: "A tap steps at the lift. A hold steps every 0.5 s, and not at the lift.",
          zh: "点按在抬起时步进。按住则每 0.5 秒步进一次，抬起时不再步进。")),
      RuleEntry(
        .pageControlStep, .documented,
        en: "A tap on a page control moves currentPage by one, and sends valueChanged.",
        zh: "点按 UIPageControl 会让 currentPage 移动一页，并发送 valueChanged。",
        choice: Phrase(
          en: "It goes towards the tapped half, at the lift. At the last page that way, nothing is sent.",
          zh: "抬起时朝被点的那一半移动。该方向已到最后一页时不发送任何事件。")),
      RuleEntry(
        .controlVeto, .measured,
        en:
          "A stock control turns down an ancestor's recognizer of its own gesture: a one-finger single tap for a button, switch or segmented control; a swipe along a slider's thumb; a pan along a switch. It accepts its own recognizers, a plain UIControl accepts all, and a scroll view's pan is safe while the touch is delayed.",
        zh:
          "系统控件会拒绝祖先上与自身手势相同的识别器：按钮、开关和分段控件拒绝单指单击，UISlider 拒绝沿滑块的轻扫，开关拒绝沿自身的拖动。控件自己的识别器不被拒绝，普通 UIControl 不拒绝任何识别器，触摸仍被延迟时滚动视图的拖动也不被拒绝。"
      ),
      RuleEntry(
        .actionRoute, .documented,
        en:
          "An action goes through the control's sendAction and the application's, either of which can be overridden, to a target that is held weakly.",
        zh: "action 依次经过控件和 application 的 sendAction（都可重写）到达 target；target 是弱引用。"),
      RuleEntry(
        .actionNilTarget, .measured,
        en:
          "An action with a nil target goes to the first responder in the chain that can perform it, counting from the first responder or, without one, from the sender. If none can, nothing happens. That the first responder takes precedence is documented, not measured.",
        zh: "target 为 nil 的 action 从第一响应者（没有则从发送者）沿链查找，交给第一个能执行它的响应者；找不到则什么也不发生。第一响应者优先这一点来自文档，未经实测。"),
      RuleEntry(
        .actionNoRetry, .reported,
        en: "A search that fails from the first responder is not repeated from the sender.",
        zh: "从第一响应者查找失败后，不会再从发送者查找。"),
      RuleEntry(
        .actionRouter, .measured,
        en: "routerEvent is a pattern of apps, not part of UIKit: a named event climbs next until somebody handles it.",
        zh: "routerEvent 是应用中常见的写法，不属于 UIKit：带名字的事件沿 next 向上，直到有人处理。"),
    ])
}
