extension RuleTopic {
  static let hitTesting = RuleTopic(
    title: Phrase(en: "Hit-testing", zh: "命中测试"),
    entries: [
      RuleEntry(
        .hitEligible, .measured,
        en:
          "A hidden view, one with interaction off, or one with alpha under 0.01 is sent hitTest and answers nil at once. Neither its point(inside:) nor its subviews are asked.",
        zh: "隐藏、关闭交互或 alpha 小于 0.01 的视图会收到 hitTest，但立即返回 nil；它的 point(inside:) 和子视图都不会被询问。"),
      RuleEntry(
        .hitAlphaEdge, .reported,
        en:
          "Alpha is kept as a 32-bit float, in which 0.01 is a little less than 0.01. A view at exactly that alpha is missed.",
        zh: "alpha 以 32 位浮点数保存，0.01 会略小于 0.01，所以恰好取这个值的视图不会被命中。"),
      RuleEntry(
        .hitOrder, .measured,
        en:
          "A view first checks its own point(inside:). It then tries its subviews, front to back, and passes on the first answer; with none, it answers with itself.",
        zh: "视图先检查自己的 point(inside:)，再从前到后询问子视图，返回第一个非 nil 的结果；都没有则返回自己。"),
      RuleEntry(
        .hitEdges, .measured,
        en:
          "The point is tested against bounds, origin included. The top and left edges belong to the view; the bottom and right do not.",
        zh: "触点按 bounds（含 origin）判断。上边和左边属于视图，下边和右边不属于。"),
      RuleEntry(
        .hitParent, .measured,
        en: "A view can be hit only within the hit areas of all its ancestors, whether or not they clip.",
        zh: "视图只能在所有祖先的命中区域之内被命中，与 clipsToBounds 无关。"),
      RuleEntry(
        .hitContent, .documented,
        en: "Hit-testing does not look at pixels. A clear view or an empty stack view takes a touch like any other.",
        zh: "命中测试不看像素。透明视图或空的 stack view 照样接收触摸。"),
      RuleEntry(
        .hitTransform, .measured,
        en:
          "The hit shape is the bounds after the transform, applied about anchorPoint; frame is only the box around it. Conversion applies each ancestor's origin, position and transform.",
        zh: "命中形状是绕 anchorPoint 变换后的 bounds，frame 只是它的外接矩形。坐标转换会依次应用每个祖先的 origin、位置和变换。"),
      RuleEntry(
        .hitSingular, .assumed,
        en: "A transform with no inverse takes the view out of hit-testing. One report disagrees.",
        zh: "变换不可逆的视图不参与命中测试。有一份报告与此不符。"),
      RuleEntry(
        .hitZPosition, .measured,
        en: "zPosition reorders the picture, not the hit test.",
        zh: "zPosition 只改变绘制顺序，不改变命中顺序。"),
      RuleEntry(
        .hitDefaults, .measured,
        en: "A new UILabel or UIImageView has interaction off.",
        zh: "新建的 UILabel 和 UIImageView 默认关闭交互。"),
      RuleEntry(
        .hitDisabledControl, .measured,
        en: "A disabled control answers nil, and whatever is behind it gets the touch.",
        zh: "禁用的控件返回 nil，触摸落到它后面的视图上。",
        choice: Phrase(en: "Its point(inside:) is not asked.", zh: "不会询问它的 point(inside:)。")),
      RuleEntry(
        .hitTwice, .measured,
        en:
          "When a finger lands, the window is hit-tested twice before any touch method runs. Moves and lifts are never hit-tested.",
        zh: "手指按下时，窗口在任何触摸方法之前做两次命中测试；移动和抬起不再测试。"),
      RuleEntry(
        .hitWindows, .reported,
        en:
          "Visible windows are tried by level, highest first, and newest first within a level; being key does not matter. A window is asked again only if it found a view, and must find one both times. Its second answer counts.",
        zh: "可见窗口按层级从高到低询问，同级时后建的在前，与是否为 key window 无关。第一次找到视图才会问第二次，两次都找到才接收触摸，以第二次的结果为准。"),
      RuleEntry(
        .hitBinding, .documented,
        en:
          "At touch-down a touch is tied to the hit view, and to the enabled recognizers on it and its ancestors. Moving the finger changes neither.",
        zh: "按下时，触摸就绑定到命中视图，以及它和祖先上已启用的手势识别器；之后手指移到哪里都不变。"),
    ])
}
