extension RuleTopic {
  static let scrolling = RuleTopic(
    title: Phrase(en: "Scroll, table and collection views", zh: "滚动视图、表格与集合视图"),
    entries: [
      RuleEntry(
        .scrollDelay, .measured,
        en:
          "delaysContentTouches is a recognizer that delays began and can only fail, at 0.15 s or at the lift. A quick tap thus reaches content all at once as the finger lifts, and a quick drag never does.",
        zh: "delaysContentTouches 是一个只会失败的识别器，它延迟 began，在 0.15 秒或抬起时失败。所以快速点按在抬起时一次性到达内容，快速拖动则不会到达。",
        choice: Phrase(
          en: "It comes first among the view's recognizers, then the pan, which delays no ends.",
          zh: "它排在该视图识别器的最前面，其次是不延迟 ended 的拖动识别器。")),
      RuleEntry(
        .scrollShouldBegin, .documented,
        en: "Content gets began only if the scroll view's touchesShouldBegin agrees, as it does by default.",
        zh: "滚动视图的 touchesShouldBegin 同意（默认同意）后，内容才会收到 began。"),
      RuleEntry(
        .scrollCancel, .documented,
        en:
          "To scroll with a touch that content already has, a scroll view needs canCancelContentTouches and a true from touchesShouldCancel(in:), which by default spares controls. Content is then cancelled.",
        zh:
          "内容已收到触摸时，需要 canCancelContentTouches 开启且 touchesShouldCancel(in:) 返回 true（对控件默认 false）才能滚动，此时内容收到 cancelled。",
        choice: Phrase(en: "Once refused, the pan fails.", zh: "被拒绝后，拖动识别器失败。")),
      RuleEntry(
        .scrollDisabled, .documented,
        en:
          "While isScrollEnabled is off the pan gets no touches. A drag stays with the content, or goes to an outer scroll view.",
        zh: "isScrollEnabled 关闭时，拖动识别器收不到触摸。拖动留给内容，或交给外层的滚动视图。"),
      RuleEntry(
        .scrollConsumes, .reported,
        en: "Touches go no further up the chain than a scroll view.",
        zh: "触摸传到滚动视图为止，不再向上。"),
      RuleEntry(
        .scrollAxes, .documented,
        en:
          "A scroll view's pan begins on an axis only if the content is longer than the view there, or the view always bounces there. Nested views with different axes therefore share the drags.",
        zh: "只有内容比视图长的轴，或设为总是回弹的轴，滚动视图的拖动才会开始。因此方向不同的嵌套滚动视图各取所需。",
        choice: Phrase(en: "A drag stays with the view in which it began.", zh: "拖动中途不会易主。")),
      RuleEntry(
        .scrollAlwaysBounce, .documented,
        en:
          "With bounces on, alwaysBounceVertical or alwaysBounceHorizontal lets content that fits be pulled along that axis, as if past its edge.",
        zh: "bounces 开启时，alwaysBounceVertical 或 alwaysBounceHorizontal 让放得下的内容也能沿该轴拖动，效果如同拖过边缘。"),
      RuleEntry(
        .scrollDrag, .measured,
        en:
          "Content follows the finger, 10 pt behind. The delegate hears willBeginDragging, didScroll, willEndDragging and didEndDragging, and after a flick willBeginDecelerating, didScroll and didEndDecelerating. A recording coasts at 750 pt/s and not at 187.",
        zh:
          "内容跟随手指，落后 10 pt。代理依次收到 willBeginDragging、didScroll、willEndDragging、didEndDragging；甩动后还有 willBeginDecelerating、didScroll、didEndDecelerating。记录显示 750 pt/s 会惯性滚动，187 不会。",
        choice: Phrase(
          en:
            "Coasting starts at 250 pt/s and runs at 60 Hz. Resting 0.1 s before the lift prevents it. didScroll needs a change.",
          zh: "惯性滚动从 250 pt/s 起，频率 60 Hz；抬起前停留 0.1 秒则没有惯性。位置改变才发送 didScroll。")),
      RuleEntry(
        .scrollDecelerate, .measured,
        en:
          "Coasting keeps 0.998 of its speed each millisecond until that is 10 pt/s, and so covers (v − 10) × 0.499 pt.",
        zh: "惯性滚动每毫秒保留 0.998 的速度，降到 10 pt/s 时停止，共滑行 (v − 10) × 0.499 pt。"),
      RuleEntry(
        .scrollCatch, .measured,
        en: "Touching a coasting view only stops it; content is not told.",
        zh: "触摸正在惯性滚动的视图只会让它停下，内容收不到触摸。",
        choice: Phrase(
          en:
            "Neither are the content's recognizers. didEndDecelerating is sent. Content caught beyond its edge can be dragged from there, and goes home at the lift.",
          zh: "内容上的识别器也收不到。会发送 didEndDecelerating。在边界之外被按住的内容可从原处继续拖动，抬起后回弹。")),
      RuleEntry(
        .scrollRubberBand, .measured,
        en:
          "Pulling x pt beyond the edge of a view of length d shows d(1 − 1/(0.55x/d + 1)). The way back from x₀, fitted to one recording, is x₀(1 + 3.8t)e^(−11t) and counts as decelerating. With bounces off the edge is hard.",
        zh:
          "把长度为 d 的视图拉出边界 x pt，显示 d(1 − 1/(0.55x/d + 1))。从 x₀ 回弹的曲线 x₀(1 + 3.8t)e^(−11t) 拟合自一份记录，算作减速。bounces 关闭时停在边界。",
        choice: Phrase(
          en: "Coasting over an edge meets a critically damped spring of 11 rad/s.", zh: "惯性滚过边界时按 11 rad/s 的临界阻尼弹簧回弹。")
      ),
      RuleEntry(
        .listBounce, .reported,
        en:
          "alwaysBounceVertical starts on for a table, and off for a collection or a plain scroll view. Dragging a short table up or down therefore scrolls it, and selects no row.",
        zh: "表格的 alwaysBounceVertical 默认开启，集合视图和普通滚动视图默认关闭。所以上下拖动很短的表格也是滚动，不会选中行。"),
      RuleEntry(
        .listSelect, .measured,
        en:
          "A list selects from its own touch methods: touchesBegan highlights, touchesEnded unhighlights and selects, and touchesCancelled only unhighlights.",
        zh: "列表靠自己的触摸方法完成选择：touchesBegan 高亮，touchesEnded 取消高亮并选中，touchesCancelled 只取消高亮。"),
      RuleEntry(
        .listAllowsSelection, .documented,
        en:
          "A list with allowsSelection off selects nothing. It still scrolls, and the controls in its cells still work.",
        zh: "allowsSelection 关闭的列表不会选中任何一项，但仍可滚动，cell 里的控件也照常工作。",
        choice: Phrase(en: "It highlights nothing either.", zh: "也不会高亮。")),
      RuleEntry(
        .listOrder, .reported,
        en: "Choosing another row sends willSelect, willDeselect, didDeselect and didSelect, in that order.",
        zh: "改选另一行时依次发送 willSelect、willDeselect、didDeselect、didSelect。",
        choice: Phrase(
          en:
            "didUnhighlight is sent first. Choosing the same row deselects nothing, and moving the finger keeps the highlight.",
          zh: "didUnhighlight 在最前。再选同一行不会取消选中，移动手指不会取消高亮。")),
      RuleEntry(
        .listContentView, .reported,
        en:
          "Since iOS 14 a table cell gets its content view at the first read of contentView, or just before it is shown. A view added to the cell itself before that is behind the content view and gets no touch. One added or brought forward afterwards does.",
        zh:
          "从 iOS 14 起，表格的 cell 在第一次读取 contentView 时，或即将显示前，才加入 contentView。在此之前直接加到 cell 上的视图位于它后面，收不到触摸；之后加入或移到前面的则可以。",
        choice: Phrase(
          en: "A scene's cellSubviews count as added before. A collection's cells behave alike.",
          zh: "场景中的 cellSubviews 视为在此之前加入。集合视图的 cell 相同。")),
      RuleEntry(
        .rowSwipe, .measured,
        en: "A pan on the list, of the class _UISwipeActionPanGestureRecognizer, uncovers a row's swipe actions.",
        zh: "行的滑动操作由列表上的拖动识别器 _UISwipeActionPanGestureRecognizer 驱动。",
        choice: Phrase(
          en:
            "It needs 15 pt mainly leftward, and fails at 15 pt any other way. Each button is 74 pt wide, and the row stays open if more than half of them show. Tapping one closes the row and runs its handler. Any other touch on the list does nothing but close it.",
          zh: "主要向左移动 15 pt 时开始，向其他方向移动 15 pt 则失败。每个按钮宽 74 pt，露出过半时该行保持打开。点按钮会关闭该行并执行 handler；列表上的其他触摸只会把它关上。")),
      RuleEntry(
        .rowFullSwipe, .documented,
        en: "Swiping a row all the way runs its first action.",
        zh: "把一行滑到底会执行它的第一个操作。",
        choice: Phrase(en: "All the way is two thirds of its width.", zh: "滑过行宽的三分之二即算到底。")),
      RuleEntry(
        .rowPager, .reported,
        en:
          "Around a list, a scroll view that scrolls sideways wins the drag, unless its pan requires the row's pan to fail.",
        zh: "列表外层若有可横向滚动的滚动视图，拖动会被它抢走，除非它的拖动识别器要求行的识别器先失败。",
        choice: Phrase(en: "It wins because it needs 10 pt and the row 15.", zh: "原因是它只需 10 pt，而行需要 15 pt。")),
      RuleEntry(
        .textViewTouches, .reported,
        en:
          "A text view is a scroll view that has further recognizers. Even if it can neither scroll nor edit, a tap on it selects no row, until its interaction is turned off.",
        zh: "UITextView 是自带识别器的滚动视图。即使不可滚动、不可编辑，点它也不会选中所在的行，除非关闭它的交互。",
        choice: Phrase(
          en: "It has one tap recognizer, which beats an ancestor's and starts the editing.",
          zh: "它只有一个点按识别器，会胜过祖先上的点按，并开始编辑。")),
      RuleEntry(
        .scrollNested, .documented,
        en:
          "Where one scroll view is in another on the same axis, a drag goes to the inner one, but to the outer if the inner is already at the edge that it pulls past.",
        zh: "同一轴上嵌套的两个滚动视图，拖动归内层；但内层已在被拉过的那条边缘时，归外层。",
        choice: Phrase(
          en:
            "The inner pan fails as it would begin, going by the axis of more travel. Only the nearest outer view is tried, and if that is at the same edge the inner one bounces.",
          zh: "按位移较大的轴判断，在内层识别器将要开始时让它失败。只看最近的外层；外层也在该边缘时，内层回弹。")),
      RuleEntry(
        .scrollPaging, .measured,
        en:
          "With isPagingEnabled, content stops at a multiple of the view's size: the next one after a release at 300 pt/s or more, even if the finger rested first, and otherwise the nearest. One drag turns at most one page.",
        zh: "开启 isPagingEnabled 后，内容停在视图尺寸的整数倍处：松手速度达到 300 pt/s（抬起前停留过也算）就翻到下一页，否则回到最近的一页。一次拖动最多翻一页。",
        choice: Phrase(
          en: "It gets there as a critically damped spring of 16 rad/s, and is decelerating meanwhile.",
          zh: "按 16 rad/s 的临界阻尼弹簧到位，其间算作减速。")),
      RuleEntry(
        .scrollLock, .measured,
        en:
          "With isDirectionalLockEnabled, a drag that sets out close to an axis keeps to it until the lift. A recording locks at 25° and not at 30°.",
        zh: "开启 isDirectionalLockEnabled 后，起始方向接近某条轴的拖动在抬起前只沿该轴滚动。记录中 25° 会锁定，30° 不会。",
        choice: Phrase(
          en: "It locks if one travel is twice the other as the pan begins.", zh: "拖动开始时一个方向的位移达到另一方向的两倍即锁定。")),
      RuleEntry(
        .scrollInset, .documented,
        en:
          "contentInset adds to the range of the offset on each side, so content that fits may scroll. The inset is part of the scroll view, and takes the touches on whatever shows through it.",
        zh: "contentInset 在各边扩大偏移的范围，放得下的内容也可能因此可以滚动。留白属于滚动视图，透过它看到的东西收不到触摸。",
        choice: Phrase(
          en: "Content starts at the top left of that range. The safe area is never added.",
          zh: "内容初始位于该范围的左上角。不会自动加上安全区域。")),
      RuleEntry(
        .scrollZoom, .measured,
        en:
          "If there is a view for zooming and room between the two scales, a pinch multiplies zoomScale, about the point between the fingers. The view gets a transform, so its subviews are hit where they are drawn.",
        zh: "有可缩放的视图且最小缩放小于最大缩放时，捏合以两指中点为中心成比例改变 zoomScale。该视图用 transform 缩放，所以子视图按绘制位置命中。",
        choice: Phrase(
          en: "contentSize becomes its scaled size, and the pinch and the pan can both recognize.",
          zh: "contentSize 取缩放后的大小；捏合与拖动可同时识别。")),
      RuleEntry(
        .scrollZoomLimit, .measured,
        en:
          "A scale s above the maximum M shows as M(2 − M/s), and one below the minimum m as m/(2 − s/m). After the lift it returns in 0.1 + 0.3 × |ln ratio| s.",
        zh: "缩放 s 超过最大值 M 时显示为 M(2 − M/s)，低于最小值 m 时显示为 m/(2 − s/m)。抬起后用 0.1 + 0.3 × |ln 比值| 秒回到范围内。",
        choice: Phrase(en: "The offset returns to its range meanwhile.", zh: "偏移同时回到范围内。")),
      RuleEntry(
        .scrollFingers, .assumed,
        en:
          "Content follows the middle of all its fingers. It does not jump when one lands or lifts, and the last lift ends the drag.",
        zh: "内容跟随所有手指的中点。手指落下或抬起时不会跳动，最后一根抬起时拖动结束。"),
      RuleEntry(
        .scrollOwnPan, .reported,
        en:
          "Whichever view was hit, a scroll view's gestureRecognizerShouldBegin is asked about its own pan. False fails that pan, and leaves the drag to others.",
        zh: "无论命中哪个视图，滚动视图的 gestureRecognizerShouldBegin 都会被问到它自己的拖动识别器。返回 false 会使其失败，把拖动让给别人。",
        choice: Phrase(
          en: "It is asked once, and shows in the trace only if it is overridden.", zh: "只问一次，且只有被重写时才出现在调用记录中。")),
    ])
}
