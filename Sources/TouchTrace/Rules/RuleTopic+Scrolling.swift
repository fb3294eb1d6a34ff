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
    ])
}
