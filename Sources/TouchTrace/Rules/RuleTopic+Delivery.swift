extension RuleTopic {
  static let delivery = RuleTopic(
    title: Phrase(en: "What the view gets", zh: "视图收到什么"),
    entries: [
      RuleEntry(
        .deliverCancel, .measured,
        en:
          "When a recognizer recognizes, its action runs and then the view gets touchesCancelled, instead of that event's moved or ended and of all that follows.",
        zh: "识别成功时先执行 action，随后视图收到 touchesCancelled，取代本次的 moved 或 ended 以及之后的一切。"),
      RuleEntry(
        .deliverKeep, .measured,
        en: "A recognizer with cancelsTouchesInView off acts first and leaves the view its touch.",
        zh: "cancelsTouchesInView 关闭时，action 先执行，视图的触摸照常继续。"),
      RuleEntry(
        .deliverDelayBegan, .measured,
        en:
          "delaysTouchesBegan keeps the touch from the view until the recognizer has decided. If it recognizes, the view gets no call at all, not even a cancel.",
        zh: "delaysTouchesBegan 使视图在识别器有结果之前收不到触摸。若识别成功，视图连 cancelled 也收不到。",
        choice: Phrase(en: "This holds with cancelsTouchesInView off too.", zh: "即使 cancelsTouchesInView 关闭也是如此。")),
      RuleEntry(
        .deliverRelease, .documented,
        en:
          "When the delaying recognizer fails, the view gets began with its original timestamp, and the latest move. Winners are picked first, so another recognizer can still take the touch unseen.",
        zh: "延迟触摸的识别器失败后，视图收到带原始时间戳的 began 和最后一次 moved。胜负先于释放决定，所以其他识别器仍可能让触摸悄悄消失。",
        choice: Phrase(
          en: "For a finger that has lifted, only began and ended are sent.", zh: "手指已抬起时只发送 began 和 ended。")),
      RuleEntry(
        .deliverDelayEnded, .documented,
        en:
          "delaysTouchesEnded, which is on by default, keeps ended back for as long as the recognizer is undecided, with no timer. Failure lets it through; recognition turns it into a cancel.",
        zh: "delaysTouchesEnded 默认开启：识别器未决期间 ended 被扣住，没有专门的定时器。失败则放行，成功则改为 cancelled。",
        choice: Phrase(
          en: "With cancelsTouchesInView off, recognition lets it through.", zh: "cancelsTouchesInView 关闭时，识别成功也会放行。")),
      RuleEntry(
        .deliverMultiTap, .measured,
        en:
          "A single-touch view is still busy while an end is kept back. Under a double or triple tap it therefore gets one began and one cancel.",
        zh: "ended 被扣住期间，单点触控视图仍被占用。所以双击或三击时它只收到一次 began 和一次 cancelled。"),
      RuleEntry(
        .deliverQueued, .assumed,
        en:
          "When such a multi-tap fails, the view gets the end that was kept back, then each later finger's began, and its ended if it has lifted.",
        zh: "多次点按失败时，视图先收到被扣住的 ended，再收到后续手指的 began；已抬起的还会收到 ended。"),
    ])
}
