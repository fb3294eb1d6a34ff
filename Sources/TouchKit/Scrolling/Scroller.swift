import Foundation
import TouchTrace

/// Moves a scroll view's content under the finger and after it, and tells the delegate.
@MainActor final class Scroller {
  private static let slowestFlick: CGFloat = 250

  private struct Coast {
    let start: CGPoint
    let target: CGPoint
    let shareLost: CGFloat
    let startTime: Ticks
  }

  private weak var view: UIScrollView?
  /// Where the content would be if there were no edges.
  private var pull = CGPoint.zero
  private var lastTranslation = CGPoint.zero
  /// The offset that this last set. Another means that code has set one since.
  private var lastOffset: CGPoint?
  private var timer: VirtualClock.Timer?

  init(view: UIScrollView) {
    self.view = view
  }

  var isCoasting: Bool { timer != nil && view?.contentOffset == lastOffset }

  func followPan() {
    guard let view else { return }
    let pan = view.panGestureRecognizer
    switch pan.state {
    case .began:
      stopCoasting(view)
      (lastTranslation, lastOffset) = (.zero, nil)
      tell(view, .willBeginDragging, because: .plain(.scrollDrag)) { $0.scrollViewWillBeginDragging(view) }
      drag(view)
    case .changed: drag(view)
    case .ended:
      drag(view)
      release(view, velocity: pan.velocity(in: view) * -1)
    default: release(view, velocity: .zero)
    }
  }

  /// Stops a coast, and returns whether there was one.
  func catchIfCoasting(with touch: UITouch) -> Bool {
    guard isCoasting, let view else { return false }
    stopCoasting(view)
    tell(view, .didEndDecelerating, because: .scroll(.caught(scrollView: view.id))) {
      $0.scrollViewDidEndDecelerating(view)
    }
    touch.whenFinished.append { [weak self] in self?.returnIfLeftPastEdge() }
    return true
  }

  private func returnIfLeftPastEdge() {
    guard let view, timer == nil, !view.isDragging, isPastEdge(view) else { return }
    startCoasting(view, toward: view.contentOffset, shareLost: 0, because: .scroll(.pastEdge))
  }

  private func drag(_ view: UIScrollView) {
    let (x, y) = view.axes
    let offset = view.contentOffset
    if offset != lastOffset { pull = CGPoint(x: x.pull(forShown: offset.x), y: y.pull(forShown: offset.y)) }
    let translation = view.panGestureRecognizer.translation(in: view)
    guard translation != lastTranslation else { return }
    pull = pull - (translation - lastTranslation)
    lastTranslation = translation
    show(
      CGPoint(x: x.scrolls ? x.shown(forPull: pull.x) : offset.x, y: y.scrolls ? y.shown(forPull: pull.y) : offset.y),
      in: view)
  }

  private func release(_ view: UIScrollView, velocity fingerVelocity: CGPoint) {
    let (x, y) = view.axes
    let offset = view.contentOffset
    let velocity = CGPoint(x: x.scrolls ? fingerVelocity.x : 0, y: y.scrolls ? fingerVelocity.y : 0)
    let isFlick = velocity.length >= Self.slowestFlick - 1e-6
    var shareLost = isFlick ? ScrollAxis.shareLost(atSpeed: velocity.length) : 0
    var target = offset + velocity * ScrollAxis.distance(velocity: 1, shareLost: shareLost)
    let proposal = CGPoint(x: x.nearestValid(target.x), y: y.nearestValid(target.y))
    var chosen = proposal
    tell(view, .willEndDragging, because: .plain(.panVelocity)) {
      $0.scrollViewWillEndDragging(view, withVelocity: velocity * 0.001, targetContentOffset: &chosen)
    }
    if chosen != proposal {
      (target, shareLost) = (chosen, max(shareLost, ScrollAxis.shareLost(atSpeed: Self.slowestFlick)))
    }
    let reason: ScrollReason =
      isPastEdge(view)
      ? .pastEdge : isFlick ? .flicked(speed: velocity.length) : .releasedSlowly(speed: velocity.length)
    let coasts = shareLost > 0 || reason == .pastEdge
    tell(view, .didEndDragging, .flag(coasts), because: .scroll(reason)) {
      $0.scrollViewDidEndDragging(view, willDecelerate: coasts)
    }
    if coasts { startCoasting(view, toward: target, shareLost: shareLost, because: .scroll(reason)) }
  }

  private func startCoasting(_ view: UIScrollView, toward target: CGPoint, shareLost: CGFloat, because reason: Reason) {
    lastOffset = view.contentOffset
    scheduleFrame(
      of: Coast(start: view.contentOffset, target: target, shareLost: shareLost, startTime: view.world.clock.now), view)
    tell(view, .willBeginDecelerating, because: reason) { $0.scrollViewWillBeginDecelerating(view) }
  }

  private func scheduleFrame(of coast: Coast, _ view: UIScrollView) {
    timer = view.world.clock.schedule(after: .frame) { [weak self] in self?.advance(coast) }
  }

  private func advance(_ coast: Coast) {
    guard let view, isCoasting else {
      timer = nil
      return
    }
    let axes = view.axes
    let time = CGFloat((view.world.clock.now - coast.startTime).seconds)
    let x = axes.x.position(from: coast.start.x, toward: coast.target.x, shareLost: coast.shareLost, after: time)
    let y = axes.y.position(from: coast.start.y, toward: coast.target.y, shareLost: coast.shareLost, after: time)
    show(CGPoint(x: x.offset, y: y.offset), in: view)
    guard x.isAtRest, y.isAtRest else { return scheduleFrame(of: coast, view) }
    timer = nil
    tell(view, .didEndDecelerating, because: .plain(.scrollDecelerate)) { $0.scrollViewDidEndDecelerating(view) }
  }

  func stopCoasting(_ view: UIScrollView) {
    view.world.clock.cancel(timer)
    timer = nil
  }

  private func show(_ offset: CGPoint, in view: UIScrollView) {
    lastOffset = offset
    view.contentOffset = offset
  }

  private func isPastEdge(_ view: UIScrollView) -> Bool {
    let (x, y) = view.axes
    return view.contentOffset
      != CGPoint(x: x.nearestValid(view.contentOffset.x), y: y.nearestValid(view.contentOffset.y))
  }

  private func tell(
    _ view: UIScrollView, _ member: Member, _ input: Payload = .none, because reason: Reason,
    _ call: (any UIScrollViewDelegate) -> Void
  ) {
    view.world.tracer.scope(view.subject, member, input, because: reason) { view.delegate.map(call) }
  }
}
