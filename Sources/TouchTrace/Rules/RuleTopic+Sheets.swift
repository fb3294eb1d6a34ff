extension RuleTopic {
  static let sheets = RuleTopic(
    title: Phrase(en: "Sheets and alerts", zh: "Sheet 与 alert"),
    entries: [
      RuleEntry(
        .sheetFrame, .measured,
        en: "A large sheet's top is 40 pt down. Above the bottom inset, a medium one is 0.56 times as high.",
        zh: "large 档的 sheet 顶部在 40 pt 处。medium 档在底部安全区域之上的高度是 large 的 0.56 倍。",
        choice: Phrase(
          en:
            "The top stays 10 pt below the safe area's. A sheet opens at its lowest detent, is 704 pt wide on an iPad, and is fullScreen on a phone in landscape.",
          zh: "顶部至少在安全区域下方 10 pt。sheet 以最低一档打开；在 iPad 上宽 704 pt，在横屏手机上按 fullScreen 显示。")),
      RuleEntry(
        .sheetDimming, .documented,
        en:
          "Every touch outside the card goes to the dimming view. At detents up to largestUndimmedDetent it is absent, and the presenter gets them.",
        zh: "卡片之外的触摸都归遮罩视图。档位不高于 largestUndimmedDetent 时没有遮罩，触摸交给呈现者。",
        choice: Phrase(en: "Tapping it dismisses the sheet.", zh: "点遮罩会关闭 sheet。")),
      RuleEntry(
        .sheetPan, .reported,
        en:
          "A sheet is moved by an ordinary pan on its card. A view that is dragged downwards therefore loses its touch, unless its gestureRecognizerShouldBegin refuses that pan.",
        zh: "sheet 由卡片上一个普通的拖动识别器移动。所以在其中向下拖动的视图会失去触摸，除非它的 gestureRecognizerShouldBegin 拒绝该识别器。",
        choice: Phrase(en: "Only travel up or down begins it.", zh: "只有纵向移动会让它开始。")),
      RuleEntry(
        .sheetRelease, .measured,
        en:
          "The card follows the finger 10 pt behind, and stops at its highest detent. It is dismissed by a lift more than half its height down, or at 1000 pt/s or more.",
        zh: "卡片跟随手指，落后 10 pt，最高到最大一档。下移超过自身高度一半或速度达到 1000 pt/s 时松手，sheet 关闭。",
        choice: Phrase(
          en: "With two detents it goes to the nearest stop, or at that speed to the next in that direction.",
          zh: "有两档时停到最近的一档；达到该速度则去往该方向的下一档。")),
      RuleEntry(
        .sheetScroll, .measured,
        en:
          "Dragging down on a scroll view that is at its top moves the sheet. Any other drag on it scrolls the content.",
        zh: "在已位于顶部的滚动视图上向下拖，移动的是 sheet；其他拖动则滚动内容。",
        choice: Phrase(en: "Which it is holds for the whole drag.", zh: "每次拖动只判断一次。")),
      RuleEntry(
        .sheetExpand, .documented,
        en: "Dragging up on a scroll view raises the sheet to its highest detent before any content scrolls.",
        zh: "在滚动视图上向上拖，会先把 sheet 升到最高一档，之后才滚动内容。"),
      RuleEntry(
        .sheetModal, .documented,
        en:
          "isModalInPresentation does not keep the pan from beginning. A drag that would have dismissed the sheet sends didAttemptToDismiss, and the sheet comes back. A tap outside does nothing.",
        zh: "isModalInPresentation 并不阻止拖动开始。本该关闭 sheet 的拖动会发送 didAttemptToDismiss，sheet 弹回。点外面没有作用。"),
      RuleEntry(
        .sheetDidDismiss, .documented,
        en: "didDismiss is sent when the user has dismissed a sheet, and not when code has.",
        zh: "用户关闭 sheet 后会发送 didDismiss，代码关闭则不会。",
        choice: Phrase(
          en: "viewWillDisappear comes at the lift, and didDismiss after viewDidDisappear.",
          zh: "viewWillDisappear 在抬起时发送，didDismiss 在 viewDidDisappear 之后。")),
      RuleEntry(
        .alertModal, .assumed,
        en:
          "A plain view behind an alert takes every touch outside it, to no effect. The alert is centred and 270 pt wide. Its actions are buttons 44 pt high: two stand side by side, and more are stacked.",
        zh: "alert 后面有一个普通视图，接收外面的所有触摸但不作处理。alert 居中，宽 270 pt。操作是高 44 pt 的按钮，两个时并排，否则纵向排列。"),
      RuleEntry(
        .alertHandler, .reported,
        en:
          "Tapping an action dismisses the alert, and the handler runs when it has gone. A handler can therefore present.",
        zh: "点某个操作会先关闭 alert，消失之后才执行 handler，所以 handler 里可以再 present。"),
    ])
}
