extension RuleTopic {
  static let recognizers = RuleTopic(
    title: Phrase(en: "Gesture recognizers", zh: "手势识别器"),
    entries: [
      RuleEntry(
        .gestureFirst, .measured,
        en:
          "Recognizers hear each phase before the view. They form no chain, so one that omits super hides nothing from the rest.",
        zh: "每个阶段，手势识别器都先于视图收到触摸。它们不构成链，某个识别器不调用 super 也不影响其他识别器。",
        choice: Phrase(
          en: "Among themselves: deepest view first, then in the order added. UIKit promises no order.",
          zh: "识别器之间：最深的视图在先，同一视图按添加顺序。UIKit 不保证顺序。")),
      RuleEntry(
        .gestureSteps, .measured,
        en:
          "An event or timer is handled in six steps: the recognizers' touch methods, with shouldBegin; winning and failing; actions; cancels to views; reset; began, moved and ended to views.",
        zh: "每个事件或定时器分六步处理：识别器的触摸方法（含 shouldBegin）；决出胜负；action；向视图发送 cancelled；reset；向视图发送 began、moved、ended。",
        choice: Phrase(
          en:
            "The place of reset. Timers of one instant count as one event. The touches to cancel are fixed before the actions, and what callbacks change is settled before reset.",
          zh: "reset 的位置；同一时刻的定时器算一个事件；要取消哪些触摸在 action 之前确定，回调造成的变化在 reset 之前处理完。")),
      RuleEntry(
        .gestureReceive, .measured,
        en:
          "A delegate can keep each new touch from its recognizer by answering false to shouldReceive, which is asked for the event and then for the touch.",
        zh: "每个新触摸都会先问代理 shouldReceive（先问事件，再问触摸）；返回 false，识别器就收不到它。"),
      RuleEntry(
        .gestureShouldBegin, .measured,
        en:
          "shouldBegin is asked the moment that a recognizer tries to recognize, before any wait for another. False fails it.",
        zh: "识别器一尝试识别就会询问 shouldBegin，早于对其他识别器的等待。返回 false 则失败。"),
      RuleEntry(
        .gestureViewVeto, .documented,
        en:
          "A hit view that would lose its touch is asked gestureRecognizerShouldBegin. With cancelsTouchesInView off it loses nothing and is not asked.",
        zh: "命中视图若会因此失去触摸，就会被询问 gestureRecognizerShouldBegin；cancelsTouchesInView 关闭时不询问。",
        choice: Phrase(en: "The view is asked first, then the delegate.", zh: "先问视图，再问代理。")),
      RuleEntry(
        .gestureExclusion, .documented,
        en:
          "Recognizing fails the other recognizers of the same touches, unless canPrevent or canBePrevented says no. They hear no more. Touches stay with a recognizer until its reset, even when lifted.",
        zh: "一个识别器成功后，共享触摸的其他识别器都失败且不再收到触摸，除非 canPrevent 或 canBePrevented 返回 false。触摸即使已抬起，也保留到识别器 reset。",
        choice: Phrase(
          en:
            "One that has begun cannot be failed. It fails those that get a further touch with it, and takes that touch from the view as it took the first.",
          zh: "已开始的识别器不会被判失败；与它共享后续触摸的识别器立即失败，该触摸也像第一个一样不再交给视图。")),
      RuleEntry(
        .gestureTie, .documented,
        en:
          "When two recognize at once, the deeper view's wins, and on one view the later added. Between taps, the one that needs more taps wins wherever it is.",
        zh: "同时识别时，较深视图上的获胜；同一视图上后添加的获胜。点按识别器之间，需要点按次数多的优先。"),
      RuleEntry(
        .gestureTapCounts, .measured,
        en:
          "A tap cannot fail a tap that needs more taps, but can be failed by it. Two taps on a single and a double tap therefore fire the single, then the double.",
        zh: "点按识别器不能阻止需要更多次数的点按识别器，反之则可以。所以同时有单击和双击时，点两下会先触发单击，再触发双击。"),
      RuleEntry(
        .gestureSimultaneous, .measured,
        en:
          "A recognizer is spared if either delegate answers true to shouldRecognizeSimultaneously; the second is asked only after a false. The actions may come in any order.",
        zh: "任一方代理的 shouldRecognizeSimultaneously 返回 true，两者就可同时识别；第一个返回 false 才问第二个。action 的顺序不保证。",
        choice: Phrase(en: "The winner's delegate is asked first.", zh: "先问获胜方的代理。")),
      RuleEntry(
        .gestureRequire, .measured,
        en:
          "After require(toFail:) a recognizer acts only once the other has failed, and fails if the other recognizes, simultaneous or not. While it waits, finished, it takes no new touches. It does not wait for one that has none of its touches.",
        zh: "设置 require(toFail:) 后，识别器要等对方失败才触发；对方成功则它失败，与是否允许同时识别无关。已完成而在等待时不接收新触摸。对方没有它的触摸时无需等待。",
        choice: Phrase(
          en: "Recognizers that wait in a circle fail together when the last is ready.", zh: "循环等待的识别器在全部就绪后一起失败。")),
      RuleEntry(
        .gestureRequireHeld, .documented,
        en: "A continuous recognizer that had to wait still starts with began.",
        zh: "等待过的连续手势仍然从 began 开始。"),
      RuleEntry(
        .gestureRequireDynamic, .measured,
        en:
          "At touch-down each pair is asked, once an attempt, shouldRequireFailureOf and shouldBeRequiredToFailBy: the earlier recognizer both, then the later. The first true settles it.",
        zh: "按下时，每对识别器在一次尝试中被问一遍 shouldRequireFailureOf 和 shouldBeRequiredToFailBy：先问靠前的，再问靠后的，遇到 true 即停止。"),
      RuleEntry(
        .gestureActions, .measured,
        en:
          "A discrete gesture has one action. A continuous one has an action at began, at each move after that, and at its end or cancel. Targets are called in the order added.",
        zh: "离散手势只触发一次 action；连续手势在 began、之后每次移动以及结束或取消时触发。target 按添加顺序调用。"),
      RuleEntry(
        .gestureReset, .documented,
        en:
          "Every final state is followed, after the action, by reset. Fingers that are still down no longer count. A stock recognizer fails on the end of a touch whose beginning it missed.",
        zh: "每个终止状态在 action 之后都跟着 reset，仍按着的手指不再计入。系统识别器收到没见过开始的触摸结束时会失败。",
        choice: Phrase(
          en:
            "reset does not wait for the lift, and clears translation, scale and rotation. A recognizer that is still possible with no finger, timer or wait left fails.",
          zh: "reset 不等手指抬起，并清除位移、缩放和旋转。没有手指、定时器和等待对象却仍是 possible 的识别器会失败。")),
      RuleEntry(
        .gestureStuck, .assumed,
        en:
          "A recognizer that has begun, and never hears of the last lift because of its override, is cancelled when it has no finger or timer left. On iOS it may instead stay begun and block others.",
        zh: "已经开始的识别器，若因自己的重写而收不到最后一次抬起，在没有手指和定时器之后被取消。在 iOS 上它可能一直停在进行中并挡住其他识别器。"),
      RuleEntry(
        .gestureOneView, .reported,
        en: "A recognizer belongs to a single view. When it is added to a second, the first loses it.",
        zh: "一个识别器只属于一个视图。把它加到另一个视图上，原来的视图就失去了它。"),
      RuleEntry(
        .gestureDisable, .documented,
        en:
          "Turning a recognizer off cancels it if it has begun and fails it if not; turned on again, it needs a new touch. A touch given to ignore(_:for:) is neither delayed nor cancelled by it.",
        zh: "禁用识别器时，已开始的被取消，未开始的失败；重新启用后只接收新触摸。被 ignore(_:for:) 的触摸不会再被它延迟或取消。"),
    ])
}
