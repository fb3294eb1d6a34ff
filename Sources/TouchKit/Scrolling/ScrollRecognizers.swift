import Foundation
import TouchTrace

/// `delaysContentTouches`: a recognizer that delays began and can only fail.
final class ScrollDelayRecognizer: UIGestureRecognizer {
  private static let delay: TimeInterval = 0.15

  init() {
    super.init(target: nil, action: nil)
    delaysTouchesBegan = true
  }

  override var followsFingers: Bool { true }
  override var progress: GestureProgress? { .scrollDelay }
  override var reasonForHoldingBegan: TouchReason { .beganHeldByScrollView(view?.id ?? id) }

  override func fingersDidLand(_ landed: [UITouch]) {
    guard attempt.timer == nil else { return }
    startTimer(after: Self.delay) { [self] in request(.failed, because: .scroll(.delayElapsed(Self.delay))) }
  }

  override func fingersDidLift(_ lifted: [UITouch]) {
    request(.failed, because: .scroll(.delayEndedByLift))
  }
}

/// A pan that looks only along the axes that scroll, and asks before it takes a touch back from content.
final class ScrollPanRecognizer: UIPanGestureRecognizer {
  private var scrollView: UIScrollView? { view as? UIScrollView }

  init() {
    super.init(target: nil, action: nil)
  }

  override var yieldsToDelayedViews: Bool { false }
  override var rule: Rule { .scrollAxes }
  override var progress: GestureProgress? {
    guard let (x, y) = scrollView?.axes else { return nil }
    let local = travel.applying(direction(into: scrollView))
    let along = CGPoint(x: x.scrolls ? local.x : 0, y: y.scrolls ? local.y : 0)
      .applying(direction(into: scrollView).inverted())
    return missingFingers(of: minimumNumberOfTouches)
      ?? .travel(max(abs(along.x), abs(along.y)), needed: Self.threshold)
  }

  override func thresholdReached() -> CGPoint? {
    guard let reached = super.thresholdReached(), let scrollView else { return nil }
    let local = reached.applying(direction(into: scrollView))
    let (x, y) = scrollView.axes
    let isAlong = { (part: CGFloat, axis: ScrollAxis) in axis.scrolls && abs(part) > local.length / 2 }
    return isAlong(local.x, x) || isAlong(local.y, y) ? reached : nil
  }

  override func objectionToBeginning() -> Reason? {
    guard let scrollView else { return nil }
    if let reason = handOver(from: scrollView) { return reason }
    let holders = attempt.touches.filter { $0.delivery.progress == .delivered }.compactMap(\.view).uniqued
    for content in holders where content !== scrollView {
      guard scrollView.canCancelContentTouches else { return .scroll(.cannotCancelContent) }
      let agrees = world.tracer.call(scrollView, .touchesShouldCancel, .object(content.id), result: Payload.flag) {
        world.tracer.explain(.plain(.scrollCancel))
        return scrollView.overrides?.answers[.touchesShouldCancel]?(.init(self))
          ?? scrollView.touchesShouldCancel(in: content)
      }
      if !agrees { return .scroll(.contentKeepsTouch(content.id)) }
    }
    return nil
  }

  override func admits(_ touch: UITouch) -> Bool { scrollView?.listItems?.swiper.isOnlyClosing(touch) != true }

  override func canPrevent(_ other: UIGestureRecognizer) -> Bool { !(other is ZoomPinch && other.view === view) }

  /// Whether the view is this pan's scroll view, and has its say by `scroll.ownPan` and not as the hit view.
  func asksItself(_ hit: UIView) -> Bool {
    hit === view
      && (hit.overrides?.answers[.gestureRecognizerShouldBegin] != nil || delegate is ScrollPanDelegate
        || delegate === hit)
  }

  func refusalByScrollView() -> Reason? {
    guard let scrollView, let answer = scrollView.overrides?.answers[.gestureRecognizerShouldBegin] else { return nil }
    let agrees = world.tracer.call(scrollView, .gestureRecognizerShouldBegin, .object(id), result: Payload.flag) {
      world.tracer.explain(.plain(.scrollOwnPan))
      return answer(.init(self))
    }
    return agrees ? nil : .scroll(.ownPanRefused(scrollView.id))
  }

  /// Why an outer scroll view or a sheet gets the drag, if one does.
  private func handOver(from inner: UIScrollView) -> Reason? {
    let axis: Scroller.Axis = abs(travel.x) > abs(travel.y) ? .x : .y
    let pull = { (view: UIScrollView) in -self.travel.applying(self.direction(into: view))[axis] }
    let scrolling = { (view: UIScrollView) in axis == .x ? view.axes.x : view.axes.y }
    let isAtEdge = { (view: UIScrollView) in scrolling(view).isAtEdge(view.contentOffset[axis], pulling: pull(view)) }
    guard scrolling(inner).scrolls else { return nil }
    if isAtEdge(inner),
      let outer = inner.lineage.dropFirst().lazy.compactMap({ $0 as? UIScrollView }).first(where: {
        $0.isScrollEnabled && scrolling($0).scrolls
      }),
      !isAtEdge(outer)
    {
      return .scroll(.handedOver(from: inner.id, to: outer.id))
    }
    let sheetPan = attempt.touches.first?.recognizers.lazy.compactMap { $0 as? SheetPan }.first
    return axis == .y ? sheetPan?.claim(dragOf: inner, isUpward: pull(inner) > 0) : nil
  }
}

/// Puts a pan's `shouldBegin` to its scroll view, for a subclass that is not a delegate itself.
final class ScrollPanDelegate: UIGestureRecognizerDelegate {
  func gestureRecognizerShouldBegin(_ pan: UIGestureRecognizer) -> Bool {
    pan.view?.gestureRecognizerShouldBegin(pan) ?? true
  }
}
