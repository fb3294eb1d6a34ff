import Foundation
import TouchTrace

/// Moves a scroll view's content under the finger and after it, and tells the delegate.
@MainActor final class Scroller {
  private static let slowestFlick: CGFloat = 250

  enum Axis { case x, y }

  /// Where the content is on one axis some seconds after the lift, and whether it has stopped.
  private typealias Path = (Axis, ScrollAxis, CGFloat) -> (offset: CGFloat, isAtRest: Bool)

  private weak var view: UIScrollView?
  /// Where the content would be if there were no edges.
  private var pull = CGPoint.zero
  private var lastTranslation = CGPoint.zero
  /// The offset that this last set. Another means that code has set one since.
  private var lastOffset: CGPoint?
  private var dragStart = CGPoint.zero
  /// The only axis on which the drag moves the content, if it is held to one.
  private var lock: Axis?
  private var timer: VirtualClock.Timer?

  init(view: UIScrollView) {
    self.view = view
  }

  var isCoasting: Bool { timer != nil && view?.contentOffset == lastOffset }

  func followPan() {
    guard let view else { return }
    let pan = view.panGestureRecognizer
    if pan.state == .began {
      let travel = pan.travel.applying(pan.direction(into: view))
      let axis: Axis? = abs(travel.x) >= 2 * abs(travel.y) ? .x : abs(travel.y) >= 2 * abs(travel.x) ? .y : nil
      beginDrag(along: view.isDirectionalLockEnabled && view.axes.x.scrolls && view.axes.y.scrolls ? axis : nil)
    }
    if pan.state != .cancelled { drag(to: pan.translation(in: view)) }
    guard !pan.state.isActive else { return }
    let isLift = pan.state == .ended
    release(
      velocity: pan.velocity(in: view) * (isLift ? -1 : 0),
      beforeRest: pan.velocityBeforeRest.applying(pan.direction(into: view)) * (isLift ? -1 : 0))
  }

  func beginDrag(along axis: Axis?) {
    guard let view else { return }
    stopCoasting(view)
    view.zoomer.finishReturn()
    lastTranslation = .zero
    lastOffset = nil
    dragStart = view.contentOffset
    lock = axis
    let rule: Rule = axis != nil && view.isDirectionalLockEnabled ? .scrollLock : .scrollDrag
    tell(view, .willBeginDragging, because: .plain(rule)) { $0.scrollViewWillBeginDragging(view) }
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
    guard let view, timer == nil, !view.isDragging, !view.isZooming else { return }
    dragStart = view.contentOffset
    if view.isPagingEnabled, case let page = page(in: view, velocity: .zero), page != view.contentOffset {
      startCoasting(view, along: settling(view, toward: page, velocity: .zero), because: .plain(.scrollPaging))
    } else if isPastEdge(view) {
      startCoasting(view, along: coasting(view, toward: view.contentOffset, shareLost: 0), because: .scroll(.pastEdge))
    }
  }

  /// - Parameter translation: How far the fingers have gone since the drag began.
  func drag(to translation: CGPoint) {
    guard let view else { return }
    // While two fingers zoom, the pinch keeps the content under them.
    guard !view.zoomer.holdsContent else {
      lastTranslation = translation
      return
    }
    let (x, y) = view.axes
    let offset = view.contentOffset
    if offset != lastOffset { pull = CGPoint(x: x.pull(forShown: offset.x), y: y.pull(forShown: offset.y)) }
    guard translation != lastTranslation else { return }
    pull = pull - (translation - lastTranslation)
    lastTranslation = translation
    show(
      CGPoint(
        x: x.scrolls && lock != .y ? x.shown(forPull: pull.x) : offset.x,
        y: y.scrolls && lock != .x ? y.shown(forPull: pull.y) : offset.y),
      in: view)
  }

  /// Velocities are those of the offset.
  func release(velocity fingerVelocity: CGPoint, beforeRest: CGPoint? = nil) {
    guard let view else { return }
    let (x, y) = view.axes
    let offset = view.contentOffset
    let free = { [lock] (speed: CGPoint) in
      view.zoomer.needsReturn
        ? .zero : CGPoint(x: x.scrolls && lock != .y ? speed.x : 0, y: y.scrolls && lock != .x ? speed.y : 0)
    }
    let velocity = free(fingerVelocity)
    guard !view.isPagingEnabled else {
      return turnPage(view, velocity: velocity, beforeRest: free(beforeRest ?? fingerVelocity))
    }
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
    let coasts = (shareLost > 0 || reason == .pastEdge) && !view.zoomer.needsReturn
    tell(view, .didEndDragging, .flag(coasts), because: .scroll(reason)) {
      $0.scrollViewDidEndDragging(view, willDecelerate: coasts)
    }
    if coasts {
      startCoasting(view, along: coasting(view, toward: target, shareLost: shareLost), because: .scroll(reason))
    }
  }

  private func turnPage(_ view: UIScrollView, velocity: CGPoint, beforeRest: CGPoint) {
    var target = page(in: view, velocity: beforeRest)
    tell(view, .willEndDragging, because: .plain(.panVelocity)) {
      $0.scrollViewWillEndDragging(view, withVelocity: beforeRest * 0.001, targetContentOffset: &target)
    }
    let place = view.axes.x.scrolls ? target.x / view.bounds.width : target.y / view.bounds.height
    let reason = Reason.scroll(
      .paged(to: place.isFinite ? Int(place.clamped(-1e9, 1e9).rounded()) : 0, speed: beforeRest.length))
    let moves = target != view.contentOffset && !view.zoomer.needsReturn
    tell(view, .didEndDragging, .flag(moves), because: reason) {
      $0.scrollViewDidEndDragging(view, willDecelerate: moves)
    }
    if moves { startCoasting(view, along: settling(view, toward: target, velocity: velocity), because: reason) }
  }

  private func page(in view: UIScrollView, velocity: CGPoint) -> CGPoint {
    let ((x, y), offset) = (view.axes, view.contentOffset)
    return CGPoint(
      x: x.page(from: offset.x, dragStart: dragStart.x, velocity: velocity.x),
      y: y.page(from: offset.y, dragStart: dragStart.y, velocity: velocity.y))
  }

  private func coasting(_ view: UIScrollView, toward target: CGPoint, shareLost: CGFloat) -> Path {
    { [start = view.contentOffset] in $1.position(from: start[$0], toward: target[$0], shareLost: shareLost, after: $2)
    }
  }

  private func settling(_ view: UIScrollView, toward target: CGPoint, velocity: CGPoint) -> Path {
    { [start = view.contentOffset] in
      ScrollAxis.settling(from: start[$0], toward: target[$0], velocity: velocity[$0], after: $2)
    }
  }

  private func startCoasting(_ view: UIScrollView, along path: @escaping Path, because reason: Reason) {
    lastOffset = view.contentOffset
    scheduleFrame(along: path, since: view.world.clock.now, view)
    tell(view, .willBeginDecelerating, because: reason) { $0.scrollViewWillBeginDecelerating(view) }
  }

  private func scheduleFrame(along path: @escaping Path, since start: Ticks, _ view: UIScrollView) {
    timer = view.world.clock.schedule(after: .frame) { [weak self] in self?.advance(along: path, since: start) }
  }

  private func advance(along path: @escaping Path, since start: Ticks) {
    guard let view, isCoasting else {
      timer = nil
      return
    }
    let time = CGFloat((view.world.clock.now - start).seconds)
    let (x, y) = (path(.x, view.axes.x, time), path(.y, view.axes.y, time))
    show(CGPoint(x: x.offset, y: y.offset), in: view)
    guard x.isAtRest, y.isAtRest else { return scheduleFrame(along: path, since: start, view) }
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

extension CGPoint {
  subscript(axis: Scroller.Axis) -> CGFloat { axis == .x ? x : y }
}
