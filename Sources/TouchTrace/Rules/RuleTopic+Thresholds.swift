extension RuleTopic {
  static let thresholds = RuleTopic(
    title: Phrase(en: "Thresholds", zh: "阈值"),
    entries: [
      RuleEntry(
        .tapLimits, .measured,
        en:
          "A tap fails past 45 pt of travel, at 1.5 s of holding, 0.35 s after a lift if more taps are due, if a later tap is over 45 pt from the first, or with too many fingers.",
        zh: "点按在以下情况失败：移动超过 45 pt；按住 1.5 秒；还需点按而抬起已过 0.35 秒；后续点按距第一次超过 45 pt；手指过多。"),
      RuleEntry(
        .longPressLimits, .measured,
        en:
          "A long press begins at 0.5 s, unless the finger has lifted or gone over 10 pt. From then on it may go anywhere.",
        zh: "长按在 0.5 秒时开始，除非手指已抬起或移动超过 10 pt；开始后移动不受限制。"),
      RuleEntry(
        .panBegin, .measured,
        en:
          "A pan begins at 10 pt of travel along x or y, and its translation does not count those 10 pt. It fails if every finger lifts before that.",
        zh: "沿 x 或 y 移动达到 10 pt 时拖动开始，translation 不含这 10 pt。在此之前手指全部抬起则失败。",
        choice: Phrase(
          en: "Only an axis that reached 10 pt loses them. Fingers beyond the maximum are ignored.",
          zh: "只有达到 10 pt 的轴才扣除；超过上限的手指被忽略。")),
      RuleEntry(
        .panVelocity, .measured,
        en:
          "Velocity is a fifth of the latest move's plus four fifths of the previous move's. A scroll view is released at this velocity.",
        zh: "速度等于最新一次移动速度的 0.2 倍加上前一次的 0.8 倍。滚动视图松手时也用这个速度。",
        choice: Phrase(
          en: "A lone move counts in full, and moves of one instant count as one.", zh: "只有一次移动时按它的速度计；同一时刻的移动算作一次。")),
      RuleEntry(
        .swipeLimits, .measured,
        en:
          "A swipe, rightward unless set, is recognized in mid-move within 0.5 s. At t seconds it needs 50(1 − 0.94t) pt forward and tolerates 50(1 − 0.98t) pt sideways. Going backwards, lifting early or a wrong finger count fails it.",
        zh: "轻扫默认向右，须在 0.5 秒内于移动中识别。t 秒时需要前进 50(1 − 0.94t) pt，允许偏移 50(1 − 0.98t) pt。后退、提前抬起或手指数不对都会失败。"),
      RuleEntry(
        .pinchBegin, .measured,
        en:
          "A pinch begins once the span differs by over 8 pt, and measures scale from the starting span shifted by those 8: 120 to 144 gives 144/128. It ends with the last finger.",
        zh: "两指间距变化超过 8 pt 时捏合开始，scale 以偏移 8 pt 后的起始间距为基准：120 到 144 为 144/128。两指都抬起时结束。",
        choice: Phrase(
          en:
            "Closing works alike: 120 to 84 gives 84/112. A third finger is ignored, and left to views and other recognizers.",
          zh: "收拢时同理：120 到 84 为 84/112。第三根手指被忽略，留给视图和其他识别器。")),
      RuleEntry(
        .rotationBegin, .reported,
        en: "A rotation begins when the fingers have turned by 10°.",
        zh: "两指转过 10° 时旋转开始。",
        choice: Phrase(
          en: "Those 10° are part of rotation. A third finger is ignored, and left to views and other recognizers.",
          zh: "rotation 包含这 10°。第三根手指被忽略，留给视图和其他识别器。")),
      RuleEntry(
        .edgePanBegin, .assumed,
        en:
          "An edge pan must land no further from its edge than a tenth of the screen's width, and begins 15 pt further in. Both figures are settings read from one recognizer on a 402 pt screen; no log shows one beginning.",
        zh: "边缘拖动须在距边缘不超过屏宽十分之一处按下，向内移动 15 pt 后开始。这两个数字读自一块 402 pt 屏幕上识别器的设置，没有日志记录过它实际开始。",
        choice: Phrase(en: "Its translation does not count the 15 pt.", zh: "translation 不含这 15 pt。")),
    ])
}
