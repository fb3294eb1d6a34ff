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
      RuleEntry(
        .animateWhich, .documented,
        en:
          "A view need not move to be blocked: a change of its frame, bounds, center, transform, alpha or background colour is enough.",
        zh: "视图不必移动也会被挡住：frame、bounds、center、transform、alpha 或背景色有变化即可。",
        choice: Phrase(
          en: "cornerRadius counts too. If any one of its animations blocks, the view is blocked.",
          zh: "cornerRadius 也算。只要有一个动画阻止交互，视图就被挡住。")),
      RuleEntry(
        .animateNoChange, .reported,
        en:
          "If the block leaves every value as it was, there is no animation. Touches go through, and the completion is called straight away with true.",
        zh: "block 没有改变任何值时不产生动画：触摸照常，completion 立即以 true 调用。"),
      RuleEntry(
        .animateConstraints, .documented,
        en:
          "Every view that layoutIfNeeded moves or resizes inside a block is animating, even one that is only pushed along. The others take touches as usual.",
        zh: "在 block 里被 layoutIfNeeded 移动或改变大小的视图都在动画中，只是被推动的也算。其余视图照常接收触摸。"),
      RuleEntry(
        .animateVelocity, .measured,
        en:
          "initialSpringVelocity v counts whole distances a second. The frequency is then the largest ω at which |zω − v|e^(−zωD) = 0.001ω√(1 − z²). The view is blocked for all of D, however settled it looks.",
        zh:
          "initialSpringVelocity v 的单位是每秒多少个全程。此时角频率是满足 |zω − v|e^(−zωD) = 0.001ω√(1 − z²) 的最大 ω。即使看起来已静止，视图在整个 D 内仍被挡住。",
        choice: Phrase(en: "From z = 1 up, the velocity does not change the frequency.", zh: "z ≥ 1 时，初速度不改变角频率。")),
      RuleEntry(
        .animateKeyframes, .documented,
        en:
          "A property moves only during a keyframe that sets it, and rests in between. The model has the final values from the start, and the view is blocked to the end.",
        zh: "属性只在设置它的关键帧内变化，其间保持不动。model 从一开始就是最终值，视图一直被挡住到结束。",
        choice: Phrase(
          en: "A keyframe is linear, and the curve is applied to the whole timeline.", zh: "每个关键帧是线性的，时间曲线作用于整条时间线。")),
      RuleEntry(
        .animateTransition, .documented,
        en:
          "The changes of UIView.transition take effect immediately, and the container and its subviews lose all touches until it ends, unless allowUserInteraction is given.",
        zh: "UIView.transition 的修改立即生效；除非带 allowUserInteraction，容器及其子视图在结束前收不到任何触摸。",
        choice: Phrase(en: "That holds for a block that changes nothing, too.", zh: "block 没有改变任何东西时也一样。")),
      RuleEntry(
        .animateCurrent, .documented,
        en:
          "When one animation replaces another, the picture jumps to the old model value. beginFromCurrentState starts it from what is drawn instead, and makes no difference to animations that are summed.",
        zh: "一个动画取代另一个时，画面会跳到旧的 model 值。beginFromCurrentState 改为从当前画面开始；对会叠加的动画没有影响。"),
      RuleEntry(
        .animateNested, .documented,
        en:
          "A nested block runs with the outer one's duration and curve. overrideInheritedDuration and overrideInheritedCurve let it keep its own.",
        zh: "嵌套的 block 使用外层的时长和曲线。overrideInheritedDuration 和 overrideInheritedCurve 让它保留自己的。",
        choice: Phrase(
          en: "The delay and allowUserInteraction are inherited as well.", zh: "delay 和 allowUserInteraction 也会继承。")),
      RuleEntry(
        .animateRepeatCount, .documented,
        en:
          "The view is blocked through every cycle, and for ever under repeat with no count. After the last, the picture goes to the model, in a jump if it is elsewhere.",
        zh: "每一轮期间视图都被挡住；只有 repeat 而没有次数时永远如此。最后一轮之后画面回到 model，不在那里就会跳变。"),
      RuleEntry(
        .animateRemoveAll, .documented,
        en:
          "After removeAllAnimations the view is drawn and touched at its model, and the completions get false. A subview's own animations continue.",
        zh: "removeAllAnimations 之后，视图在 model 处绘制并接收触摸，completion 收到 false。子视图自己的动画继续。",
        choice: Phrase(en: "The completions are called with no delay.", zh: "completion 立即调用。")),
      RuleEntry(
        .animateDisplayLink, .documented,
        en:
          "A view that a display link or a timer moves is not animating: its model moves, so it is hit where it is drawn, and a button fires within control.margin.",
        zh: "由 display link 或计时器移动的视图并不在动画中：移动的是 model，所以在绘制位置被命中，按钮在 control.margin 之内可以触发。",
        choice: Phrase(en: "The frames come every 1/60 s, counted from its start.", zh: "从开始起每 1/60 秒一帧。")),
      RuleEntry(
        .animatorContinue, .documented,
        en:
          "continueAnimation takes up the curve at the point that has the present progress, so nothing jumps. The rest lasts durationFactor times the whole duration, or with 0 whatever was left.",
        zh: "continueAnimation 从曲线上对应当前进度的那一点接着走，所以不会跳变。剩余部分用时为 durationFactor 乘以总时长；为 0 时用剩下的时间。"),
      RuleEntry(
        .animatorFinish, .documented,
        en:
          "finishAnimation sets the model to the start, the end or what is drawn, all at once, and calls the completion.",
        zh: "finishAnimation 立即把 model 设为起点、终点或当前画面的值，并调用 completion。",
        choice: Phrase(en: "The trace shows that completion with true.", zh: "调用记录中该 completion 显示为 true。")),
      RuleEntry(
        .animatorScrub, .documented,
        en:
          "Apps drive an animator from a pan: they pause it, and add the share of the path that the finger has gone to fractionComplete. Throughout, the view is hit where it is drawn.",
        zh: "应用常用拖动手势驱动 animator：先暂停，再把手指走过的路程比例加到 fractionComplete 上。其间视图一直在绘制位置被命中。",
        choice: Phrase(
          en: "When the finger lifts it runs on, or back if it is short of half way.", zh: "手指抬起后继续；不到一半则返回。")),
      RuleEntry(
        .timerAfter, .documented,
        en:
          "Fingers and scrolling do not delay asyncAfter. They do hold up a Timer or a display link in the default run loop mode, while a scroll view is dragged or coasts.",
        zh: "手指和滚动不会推迟 asyncAfter。默认 run loop 模式下的 Timer 和 display link 在滚动视图被拖动或滑行时会暂停。",
        choice: Phrase(en: "Here no timer is ever held up.", zh: "这里任何计时器都不会暂停。")),

    ])
}
