extension RuleTopic {
  static let animation = RuleTopic(
    title: Phrase(en: "Animation", zh: "动画"),
    entries: [
      RuleEntry(
        .animateBlocked, .documented,
        en:
          "A view under UIView.animate without allowUserInteraction is hit where it is drawn, and the touch is then thrown away: no view or recognizer anywhere gets it. Other views, and touches that began earlier, are unaffected.",
        zh: "UIView.animate 未带 allowUserInteraction 时，视图在绘制位置被命中，但触摸随即被吞掉：任何视图和识别器都收不到。其他视图和先前已开始的触摸不受影响。",
        choice: Phrase(en: "The delay counts as part of the animation.", zh: "delay 期间也是如此。")),
      RuleEntry(
        .animateBlockedSubviews, .reported,
        en: "Touches on the subviews of such a view are thrown away too.",
        zh: "这种视图的子视图上的触摸同样被吞掉。"),
      RuleEntry(
        .animateBlockedDestination, .assumed,
        en: "Where such a view is heading, a touch goes to whatever is there meanwhile.",
        zh: "在这种视图的终点处，触摸交给此刻在那里的视图。"),
      RuleEntry(
        .animateModel, .documented,
        en:
          "allowUserInteraction makes the view touchable at its model frame, which is already the destination. Where it is drawn, the touch goes to what is behind.",
        zh: "带 allowUserInteraction 时，视图在 model frame（即终点）处可被触摸；在绘制位置，触摸落到后面的视图上。"),
      RuleEntry(
        .animateOverride, .documented,
        en:
          "Overriding hitTest to convert the point with layer.presentation() moves the hit to where the view is drawn. A touch's location is still given against the model.",
        zh: "重写 hitTest，用 layer.presentation() 转换触点，就能在绘制位置命中。触摸的坐标仍按 model 计算。"),
      RuleEntry(
        .animateButton, .reported,
        en:
          "A button hit in that way highlights but does not fire: the lift is measured against its destination, and is outside unless that is within 70 pt. A tap recognizer on it does fire. The outcome is reported; the cause is inferred.",
        zh: "这样命中的按钮会高亮却不触发：抬起位置按终点判断，距终点超过 70 pt 就算在外面。按钮上的点按识别器可以触发。现象来自报告，原因是推断。"),
      RuleEntry(
        .animateAlpha, .reported,
        en: "Hit-testing reads the model's alpha, so a view is out of reach from the start of a fade to 0.",
        zh: "命中测试读取 model 的 alpha，所以淡出到 0 的视图从一开始就无法触摸。"),
      RuleEntry(
        .animatorPresentation, .documented,
        en: "Under UIViewPropertyAnimator a view is hit where it is drawn, and a moving button fires.",
        zh: "使用 UIViewPropertyAnimator 时，视图在绘制位置被命中，移动中的按钮可以触发。",
        choice: Phrase(en: "Pausing does not change this.", zh: "暂停时也一样。")),
      RuleEntry(
        .animatorSwitches, .documented,
        en:
          "An animator with isManualHitTestingEnabled leaves hit-testing to the model frame. One with isUserInteractionEnabled off throws the touch away.",
        zh: "animator 开启 isManualHitTestingEnabled 时按 model frame 命中；关闭 isUserInteractionEnabled 时吞掉触摸。"),
      RuleEntry(
        .animatorStop, .documented,
        en:
          "An animator can be paused, scrubbed, reversed and resumed with no jump. stopAnimation leaves the model where the view was drawn.",
        zh: "animator 可以暂停、拖动进度、反向和继续，都不会跳变。stopAnimation 把绘制的值写入 model。",
        choice: Phrase(
          en: "Scrubbing pauses it and is linear. A reversed finish puts the model back. A stop calls no completion.",
          zh: "拖动进度是线性的，并会暂停动画。反向结束时 model 复原。停止不调用 completion。")),
      RuleEntry(
        .layerAnimation, .reported,
        en:
          "A CAAnimation moves only the picture. If it is kept at its end, with fillMode forwards and isRemovedOnCompletion off, the view is seen there and touched where it started.",
        zh: "CAAnimation 只改变画面。用 fillMode forwards 并关闭 isRemovedOnCompletion 保持终态时，视图显示在终点，却在起点被触摸。"),
      RuleEntry(
        .layerHitTest, .documented,
        en: "The point given to CALayer.hitTest is in the superlayer's coordinates.",
        zh: "CALayer.hitTest 的参数是父图层坐标系中的点。"),
      RuleEntry(
        .animateAdditive, .documented,
        en:
          "Overlapping animations of position, bounds or transform are summed: nothing jumps, and the earlier one completes on time, with true. A new alpha animation replaces the old, whose completion gets false. Nothing is summed onto a repeating animation or a CAAnimation. The start value is drawn during a delay.",
        zh:
          "位置、bounds 和变换的动画会叠加：不会跳变，先开始的那个按时完成并得到 true。新的 alpha 动画取代旧的，旧动画的 completion 收到 false。重复动画和 CAAnimation 之上不会叠加。delay 期间显示起始值。",
        choice: Phrase(
          en:
            "On those two the new animation replaces the old, for that property. A transform is animated as scale, angle and translation. autoreverse takes twice the duration.",
          zh: "在这两种动画之上，新动画在该属性上取代旧的。变换按缩放、角度和平移插值。autoreverse 使时长加倍。")),
      RuleEntry(
        .animateCurves, .measured,
        en:
          "The curves are cubic Béziers: (0.42, 0, 0.58, 1) for the default ease-in-out, (0.42, 0, 1, 1) for ease-in and (0, 0, 0.58, 1) for ease-out.",
        zh: "时间曲线是三次贝塞尔：默认的 ease-in-out 为 (0.42, 0, 0.58, 1)，ease-in 为 (0.42, 0, 1, 1)，ease-out 为 (0, 0, 0.58, 1)。"),
      RuleEntry(
        .animateSpring, .measured,
        en:
          "A spring of damping ratio z and duration D has unit mass and starts at rest. Its undamped frequency is ln(1000z/√(1 − z²))/(zD), or 9.23341/D from z = 1 up.",
        zh: "阻尼比为 z、时长为 D 的弹簧质量为 1，从静止开始。无阻尼角频率为 ln(1000z/√(1 − z²))/(zD)；z ≥ 1 时为 9.23341/D。"),
    ])
}
