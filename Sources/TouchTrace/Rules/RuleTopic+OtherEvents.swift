extension RuleTopic {
  static let otherEvents = RuleTopic(
    title: Phrase(en: "Other events", zh: "其他事件"),
    entries: [
      RuleEntry(
        .firstBecome, .documented,
        en:
          "To become first responder an object must be in a window and say yes to canBecomeFirstResponder (the default is no), and the old one must resign. Being hit has nothing to do with it.",
        zh: "要成为第一响应者，对象必须在窗口中，canBecomeFirstResponder 返回 true（默认 false），且原第一响应者同意辞去。这与是否被命中无关。"),
      RuleEntry(
        .firstTextField, .measured,
        en:
          "Tapping an enabled text field makes it first responder and brings up its input view or the keyboard. Tapping a button moves no focus.",
        zh: "点按启用的文本框会使它成为第一响应者，并弹出 inputView 或键盘；点按按钮不会。",
        choice: Phrase(en: "This happens when the finger lifts.", zh: "这发生在手指抬起时。")),
      RuleEntry(
        .firstInputView, .documented,
        en: "A responder's inputView is on show for as long as it is first responder.",
        zh: "响应者是第一响应者期间，它的 inputView 一直显示。",
        choice: Phrase(
          en:
            "It lies along the bottom of the screen in a topmost window that takes only the touches on it. The stock keyboard is a picture and takes none.",
          zh: "它位于屏幕底部最上层的窗口中，该窗口只接收落在它上面的触摸。默认键盘只是图像，不接收触摸。")),
      RuleEntry(
        .eventMotion, .documented,
        en: "A shake sends motionBegan, then motionEnded or motionCancelled, to the first responder and up its chain.",
        zh: "摇一摇先发送 motionBegan，再发送 motionEnded 或 motionCancelled，从第一响应者沿链向上。"),
      RuleEntry(
        .eventRemote, .documented,
        en:
          "Remote-control events also start at the first responder, once the app has called beginReceivingRemoteControlEvents.",
        zh: "调用 beginReceivingRemoteControlEvents 之后，远程控制事件同样从第一响应者开始传递。"),
      RuleEntry(
        .eventPress, .documented,
        en: "The phases of a physical button's press also start at the first responder.",
        zh: "实体按键的各个阶段同样从第一响应者开始传递。"),
      RuleEntry(
        .eventEditing, .documented,
        en: "Copy, paste and the like are actions with a nil target, not events.",
        zh: "拷贝、粘贴等编辑命令是 target 为 nil 的 action，不是事件。"),
      RuleEntry(
        .eventNoFirstResponder, .assumed,
        en: "When nothing is first responder, such events begin at the key window.",
        zh: "没有第一响应者时，这些事件从 key window 开始。"),
    ])
}
