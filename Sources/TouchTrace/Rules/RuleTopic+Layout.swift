extension RuleTopic {
  static let layout = RuleTopic(
    title: Phrase(en: "Auto Layout", zh: "自动布局"),
    entries: [
      RuleEntry(
        .layoutPass, .documented,
        en:
          "A changed constraint has no effect until layout runs, which it does before the next frame, or at once with layoutIfNeeded.",
        zh: "约束的修改要等到布局时才生效：在下一帧之前，或调用 layoutIfNeeded 时立即生效。",
        choice: Phrase(
          en:
            "Layout follows every step, event and timer that changed a constraint, an intrinsic size, a stack or the screen.",
          zh: "每个修改了约束、固有尺寸、stack 或屏幕的步骤、事件和计时器之后都会布局。")),
      RuleEntry(
        .layoutOverwrites, .reported,
        en:
          "The next layout puts a constrained view back, if its frame or center was set by hand. It leaves a transform alone.",
        zh: "手动设置了 frame 或 center 的受约束视图，会在下次布局时被放回原处。transform 不受影响。"),
      RuleEntry(
        .layoutFrames, .measured,
        en: "The frame of a view that is placed by it acts as required constraints, to which other views can be tied.",
        zh: "按 frame 摆放的视图，其 frame 相当于必需约束，其他视图可以参照它。",
        choice: Phrase(en: "Leading is left.", zh: "leading 即左侧。")),
      RuleEntry(
        .layoutPriority, .documented,
        en:
          "A constraint at 1000, the default, must hold. Lower ones are served in order of priority, each as nearly as the higher ones allow.",
        zh: "优先级 1000（默认）的约束必须成立。更低的按优先级依次满足，在更高者允许的范围内尽量接近。"),
      RuleEntry(
        .layoutIntrinsic, .documented,
        en:
          "On each axis a view resists growing past its intrinsic size with its hugging priority (250), and shrinking below it with its compression resistance (750).",
        zh: "在每个方向上，视图以 hugging 优先级（250）抵抗超过固有尺寸，以抗压缩优先级（750）抵抗小于固有尺寸。",
        choice: Phrase(
          en: "Text is measured by a table of our own, and may differ from iOS by some points.",
          zh: "文字按我们自己的字宽表测量，与 iOS 可能相差几个点。")),
      RuleEntry(
        .layoutAmbiguous, .reported,
        en:
          "A size that no constraint decides comes out as zero. The subviews of such a view are drawn, and take no touches.",
        zh: "没有约束能确定的尺寸为 0。这种视图的子视图照常绘制，但收不到触摸。",
        choice: Phrase(
          en:
            "An open position is 0 in the superview. Between equal priorities, what comes earlier in the file yields.",
          zh: "未确定的位置取父视图中的 0。优先级相同时，文件中靠前的让步。")),
      RuleEntry(
        .layoutConflict, .documented,
        en:
          "Required constraints that cannot all hold are broken one at a time, with a log, until the others can. UIKit does not say which goes.",
        zh: "无法同时成立的必需约束会被逐个打破并记入日志，直到其余的都能成立。UIKit 不保证打破哪一个。",
        choice: Phrase(en: "The last in the file goes, and a frame never does.", zh: "打破文件中最靠后的那个，frame 从不被打破。")),
      RuleEntry(
        .layoutSafeArea, .measured,
        en:
          "A view's safe inset on an edge is as much of its parent's as reaches it, and never more than the parent's. It has no part in hit-testing.",
        zh: "视图某条边的安全区域 inset，是父视图的 inset 伸入它的那一部分，且不超过父视图的。命中测试与它无关。"),
      RuleEntry(
        .layoutMargins, .measured,
        en: "A view's margins are its safe insets and a further 8 pt.",
        zh: "视图的边距是安全区域 inset 再加 8 pt。",
        choice: Phrase(
          en:
            "For a controller's view the further part is 0 at top and bottom, and 16 at the sides, or 20 from a width of 414.",
          zh: "控制器的根视图上下加 0，两侧加 16，宽度达到 414 时加 20。")),
      RuleEntry(
        .layoutScrollGuides, .documented,
        en:
          "A scroll view's contentSize comes from the constraints to its content guide, while its frame guide does not scroll. Content whose height is open, or tied to the frame's, cannot be scrolled.",
        zh: "滚动视图的 contentSize 来自对 content guide 的约束，frame guide 不随内容滚动。内容高度未确定或与 frame 等高时无法滚动。",
        choice: Phrase(en: "To the views inside it, its edges are those of the content.", zh: "对内部的视图而言，它的边就是内容的边。")),
      RuleEntry(
        .layoutTransform, .documented,
        en:
          "Constraints ignore a transform, so neighbours do not make room for it. The view is still hit as it is drawn, and its frame reads as the box around that.",
        zh: "约束不考虑 transform，相邻视图不会为它让位。命中仍按变换后的形状，frame 读出的是其外接矩形。"),
      RuleEntry(
        .layoutAlignment, .documented,
        en: "What constraints place is the frame without its alignmentRectInsets. All of the frame takes touches.",
        zh: "约束摆放的是去掉 alignmentRectInsets 之后的矩形。整个 frame 都接收触摸。"),
      RuleEntry(
        .layoutRounding, .measured,
        en: "A solved frame is rounded in its superview's coordinates, and moves by no more than half a point.",
        zh: "求解出的 frame 在父视图坐标系中取整，偏移不超过半个点。",
        choice: Phrase(
          en: "Each edge goes to the nearest pixel: a half point on the iPhone SE and the iPad, and a third elsewhere.",
          zh: "每条边取到最近的像素：iPhone SE 和 iPad 上为 1/2 点，其余为 1/3 点。")),
      RuleEntry(
        .stackDistribution, .documented,
        en:
          "With fill, the view with the lowest hugging grows and the one with the lowest resistance shrinks. fillEqually makes lengths equal, and fillProportionally keeps the ratio of intrinsic lengths. equalSpacing and equalCentering spread the views by gaps or by centres. A touch in a gap hits the stack.",
        zh:
          "fill 时，hugging 最低的视图被拉伸，抗压缩最低的被压缩。fillEqually 使长度相等，fillProportionally 保持固有长度的比例。equalSpacing 和 equalCentering 按间隙或中心均匀排布。间隙上的触摸命中 stack。"
      ),
      RuleEntry(
        .stackTie, .measured,
        en:
          "With fill, spare room goes to the last view that has no length of its own. If all have one and their priorities are equal, the first view grows or shrinks.",
        zh: "fill 时，多余的空间给最后一个没有自身长度的视图。若都有长度且优先级相同，则第一个视图伸缩。"),
      RuleEntry(
        .stackAlignment, .documented,
        en:
          "The fill alignment makes every view as thick as the stack, and the other alignments leave each its own size. Unless something else sizes it, a stack is as large as its views.",
        zh: "fill 对齐使每个视图与 stack 等厚，其他对齐方式保留视图自身的尺寸。没有别的约束时，stack 与其内容一样大。"),
      RuleEntry(
        .stackHidden, .measured,
        en: "Hiding an arranged view frees its length and one gap for the others. An alpha of 0 frees nothing.",
        zh: "隐藏 stack 中的视图会让出它的长度和一个间隙。alpha 为 0 则不会。"),
    ])
}
