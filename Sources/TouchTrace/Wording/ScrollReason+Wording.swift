extension ScrollReason {
  var explanation: Explanation {
    switch self {
    case .delayElapsed(let delay):
      .init(.scrollDelay, en: "\(delay.trimmed()) s passed without a scroll.", zh: "\(delay.trimmed()) 秒过去，没有开始滚动。")
    case .delayEndedByLift: .init(.scrollDelay, en: "The finger lifted without a scroll.", zh: "手指抬起，没有开始滚动。")
    case .contentRefused(let view):
      .init(
        .scrollShouldBegin, en: "\(view) answered false to touchesShouldBegin.",
        zh: "\(view) 对 touchesShouldBegin 返回了 false。")
    case .contentKeepsTouch(let view):
      .init(
        .scrollCancel, en: "\(view) already has the touch, and touchesShouldCancel(in:) lets it keep it.",
        zh: "\(view) 已收到触摸，且 touchesShouldCancel(in:) 不允许取消。")
    case .cannotCancelContent:
      .init(
        .scrollCancel, en: "Content already has the touch, and canCancelContentTouches is off.",
        zh: "内容已收到触摸，且 canCancelContentTouches 已关闭。")
    case .caught(let view):
      .init(.scrollCatch, en: "\(view) was coasting, so the touch only stops it.", zh: "\(view) 正在惯性滚动，这次触摸只是让它停下。")
    case .releasedSlowly(let speed):
      .init(
        .scrollDrag, en: "It was let go at \(speed.trimmed(0)) pt/s, too slowly to coast.",
        zh: "松手时速度为 \(speed.trimmed(0)) pt/s，不足以惯性滚动。")
    case .flicked(let speed):
      .init(
        .scrollDecelerate, en: "It was let go at \(speed.trimmed(0)) pt/s, and coasts.",
        zh: "松手时速度为 \(speed.trimmed(0)) pt/s，开始惯性滚动。")
    case .paged(let page, let speed):
      .init(
        .scrollPaging, en: "It was let go at \(speed.trimmed(0)) pt/s, and settles on page \(page).",
        zh: "松手时速度为 \(speed.trimmed(0)) pt/s，停到第 \(page) 页。")
    case .handedOver(let inner, let outer):
      .init(
        .scrollNested, en: "\(inner) is already at that edge, so it leaves the drag to \(outer).",
        zh: "\(inner) 已在那条边缘，所以把拖动让给 \(outer)。")
    case .ownPanRefused(let view):
      .init(
        .scrollOwnPan, en: "\(view) answered false to gestureRecognizerShouldBegin about its own pan.",
        zh: "\(view) 的 gestureRecognizerShouldBegin 对自己的拖动识别器返回了 false。")
    case .rowOnlyClosed(let list):
      .init(.rowSwipe, en: "A row of \(list) was open, so the touch only closes it.", zh: "\(list) 有一行正打开着，这次触摸只是把它关上。")
    case .rowHasNoActions:
      .init(.rowSwipe, en: "There is no row with swipe actions under the finger.", zh: "手指下面没有带滑动操作的行。")
    case .rowDraggedOtherWay:
      .init(.rowSwipe, en: "The finger went 15 pt, and not mainly leftward.", zh: "手指移动了 15 pt，但主要方向不是向左。")
    case .pastEdge: .init(.scrollRubberBand, en: "It was let go past its edge, and springs back.", zh: "在边界之外松手，于是回弹。")
    }
  }
}
