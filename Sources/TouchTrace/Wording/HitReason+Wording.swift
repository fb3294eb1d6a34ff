extension HitReason {
  var explanation: Explanation {
    switch self {
    case .ineligible(let cause, _): cause.explanation
    case .singularTransform:
      .init(.hitSingular, en: "Its transform squashes it flat, so no point maps into it.", zh: "它的变换不可逆，任何点都无法映射进来。")
    case .outside: .init(.hitEdges, en: "The point is outside its bounds.", zh: "触点在它的 bounds 之外。")
    case .outsideTransformedShape:
      .init(.hitTransform, en: "The point is outside its transformed shape.", zh: "触点在它变换后的形状之外。")
    case .outsideOverriddenArea:
      .init(
        .hitOrder, en: "The point is in its bounds, but its override leaves that part out.",
        zh: "触点在 bounds 之内，但重写的方法排除了这部分。")
    case .outsideWithSubviewThere(let subview):
      .init(
        .hitParent, en: "The point is outside it, so \(subview), which sticks out there, is never asked.",
        zh: "触点在它之外，伸出去的 \(subview) 根本不会被询问。")
    case .drawnHereOnly(.layer):
      .init(
        .layerAnimation, en: "A layer animation moves only its picture; its model frame is elsewhere.",
        zh: "图层动画只移动了画面，它的 model frame 在别处。")
    case .drawnHereOnly(let style):
      .init(
        style.rule, en: "It is drawn here, but hit-testing uses its model frame, which is already at the destination.",
        zh: "它画在这里，但命中测试用的是 model frame，而那已经在终点了。")
    case .notHereYet(let style):
      .init(
        style == .blocking ? .animateBlockedDestination : style.rule,
        en: "It is hit where it is drawn, and it has not arrived here yet.", zh: "它在绘制位置被命中，而它还没到这里。")
    case .frontmost:
      .init(.hitOrder, en: "The point is inside it, and none of its subviews answered.", zh: "触点在它之内，且没有子视图被命中。")
    case .frontmostThoughClear:
      .init(
        .hitContent, en: "It draws nothing here, but the point is inside it and no subview answered.",
        zh: "它在这里什么也没画，但触点在它之内，且没有子视图被命中。")
    case .hitWhereDrawn(let style):
      .init(style.rule, en: "It is animating, and is hit where it is drawn.", zh: "它正在动画，在绘制位置被命中。")
    case .hitAtModelFrame(let style):
      .init(
        style.rule, en: "It is hit at its model frame, although the animation draws it elsewhere.",
        zh: "它在 model frame 处被命中，尽管动画把它画在别处。")
    case .subviewAnswered(let subview):
      .init(.hitOrder, en: "\(subview) is its frontmost subview to answer.", zh: "\(subview) 是最靠前的有结果的子视图。")
    case .overrideAnswered: .init(.hitOrder, en: "Its hitTest override gave this answer.", zh: "这是它重写的 hitTest 给出的结果。")
    case .presentationOverride:
      .init(
        .animateOverride, en: "Its hitTest override tests the point where it is drawn.", zh: "它重写的 hitTest 按绘制位置判断触点。")
    case .secondPass: .init(.hitTwice, en: "UIKit runs the hit test a second time.", zh: "UIKit 会再做一次命中测试。")
    case .windowPassed:
      .init(.hitWindows, en: "This window found no view, so the next is asked.", zh: "这个窗口没找到视图，于是询问下一个。")
    }
  }
}

extension Ineligibility {
  var explanation: Explanation {
    switch self {
    case .hidden: .init(.hitEligible, en: "It is hidden, so it and its subviews are skipped.", zh: "它被隐藏，自身和子视图都被跳过。")
    case .interactionOff:
      .init(
        .hitEligible, en: "Its isUserInteractionEnabled is off, so it and its subviews are skipped.",
        zh: "它的 isUserInteractionEnabled 已关闭，自身和子视图都被跳过。")
    case .interactionOffByDefault:
      .init(
        .hitDefaults, en: "Labels and image views start with interaction off, so it and its subviews are skipped.",
        zh: "UILabel 和 UIImageView 默认关闭交互，自身和子视图都被跳过。")
    case .disabled:
      .init(
        .hitDisabledControl, en: "It is a disabled control, so the touch falls to what is behind.",
        zh: "它是禁用的控件，触摸落到后面的视图上。")
    case .fadingOut:
      .init(
        .animateAlpha, en: "It is still fading, but its model alpha is already under 0.01.",
        zh: "它还在淡出，但 model 的 alpha 已小于 0.01。")
    case .alphaAtEdge:
      .init(
        .hitAlphaEdge, en: "Its alpha of 0.01 is stored as slightly less, so it is skipped.",
        zh: "它的 alpha 0.01 存储后略小于 0.01，因此被跳过。")
    case .transparent(let alpha):
      .init(
        .hitEligible, en: "Its alpha is \(alpha.trimmed(4)), under 0.01, so it and its subviews are skipped.",
        zh: "它的 alpha 为 \(alpha.trimmed(4))，小于 0.01，自身和子视图都被跳过。")
    }
  }
}

extension AnimationStyle {
  /// The rule that says where such a view can be touched.
  package var rule: Rule {
    switch self {
    case .blocking: .animateBlocked
    case .interactive: .animateModel
    case .animator: .animatorPresentation
    case .manualAnimator, .deafAnimator: .animatorSwitches
    case .layer: .layerAnimation
    }
  }
}
