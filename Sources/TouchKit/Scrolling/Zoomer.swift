import Foundation
import TouchGraphics
import TouchTrace

/// Scales a scroll view's content under a pinch, and brings it back within its limits afterwards.
@MainActor final class Zoomer {
  private(set) var scale: CGFloat = 1
  private(set) var isZooming = false
  private(set) lazy var pinch = makePinch()

  private unowned let view: UIScrollView
  private var startScale: CGFloat = 1
  /// The point of the zoomed view that is between the fingers, while there are two.
  private var anchor: CGPoint?
  private var returning: Tween?

  init(view: UIScrollView) {
    self.view = view
  }

  var content: UIView? { view.assignedZoomView ?? view.delegate?.viewForZooming(in: view) }
  var holdsContent: Bool { isZooming && pinch.attempt.fingers.count > 1 }
  /// Whether a pinch has left the scale outside its limits, or the content out of place on an axis that does not scroll.
  var needsReturn: Bool {
    guard isZooming else { return false }
    let ((x, y), offset) = (view.axes, view.contentOffset)
    return limited(scale) != scale || (!x.scrolls && x.clamped(offset.x) != offset.x)
      || (!y.scrolls && y.clamped(offset.y) != offset.y)
  }

  func limitsDidChange() {
    guard view.minimumZoomScale < view.maximumZoomScale else { return view.removeGestureRecognizer(pinch) }
    if pinch.view == nil { view.addGestureRecognizer(pinch) }
  }

  func finishReturn() { returning?.finish() }

  func zoom(to wanted: CGFloat, keepingMiddle: Bool) {
    guard keepingMiddle else { return show(limited(wanted)) }
    zoom(to: wanted, centring: content?.convert(view.bounds.middle, from: view) ?? .zero)
  }

  /// - Parameter point: Of the zoomed view.
  func zoom(to wanted: CGFloat, centring point: CGPoint) {
    guard let content else { return }
    returning?.cancel()
    show(limited(wanted))
    view.contentOffset = inRange(view.contentOffset + view.convert(point, from: content) - view.bounds.middle)
  }

  private func makePinch() -> ZoomPinch {
    let pinch = view.world.enter { ZoomPinch() }
    pinch.identity = Identity(
      part: "pinch", of: view, className: "UIScrollViewPinchGestureRecognizer", role: .scrollPan)
    pinch.delaysTouchesEnded = false
    pinch.addAction { [weak self] _ in self?.follow() }
    return pinch
  }

  private func limited(_ scale: CGFloat) -> CGFloat {
    scale.isNaN ? self.scale : max(min(scale, view.maximumZoomScale), view.minimumZoomScale, 1e-6)
  }

  private func inRange(_ offset: CGPoint) -> CGPoint {
    CGPoint(x: view.axes.x.clamped(offset.x), y: view.axes.y.clamped(offset.y))
  }

  private func follow() {
    guard let content else {
      isZooming = false
      return
    }
    if pinch.state == .began {
      returning?.cancel()
      view.scroller.stopCoasting(view)
      isZooming = true
      startScale = scale
      anchor = nil
      view.delegate?.scrollViewWillBeginZooming(view, with: content)
    }
    guard pinch.state.isActive else { return end(content) }
    guard holdsContent else {
      anchor = nil
      return
    }
    let (finger, wanted) = (pinch.location(in: view) - view.contentOffset, startScale * pinch.scale)
    let (anchor, limit) = (anchor ?? pinch.location(in: content), limited(wanted))
    self.anchor = anchor
    show(!view.bouncesZoom ? limit : wanted > limit ? limit * (2 - limit / wanted) : limit / (2 - wanted / limit))
    view.contentOffset = view.convert(anchor, from: content) - finger
  }

  private func end(_ content: UIView) {
    let (from, to, offset) = (scale, limited(scale), view.contentOffset)
    let middle = content.convert(view.bounds.middle, from: view)
    let returns = needsReturn || (!view.isDecelerating && !view.isDragging && inRange(offset) != offset)
    isZooming = false
    guard returns else { return view.delegate?.scrollViewDidEndZooming(view, with: content, atScale: to) ?? () }
    returning = Tween(in: view.world, duration: 0.1 + 0.3 * abs(log(from / to))) { [self, view] share in
      show(share < 1 ? from + (to - from) * share : to)
      let centred = view.contentOffset + view.convert(middle, from: content) - view.bounds.middle
      view.contentOffset = centred + (inRange(centred) - centred) * share
    } completion: { [view] in
      view.delegate?.scrollViewDidEndZooming(view, with: content, atScale: to)
    }
  }

  private func show(_ new: CGFloat) {
    guard let content, new != scale, new.isFinite else { return }
    let origin = content.frame.origin
    scale = new
    content.transform = CGAffineTransform(scaleX: new, y: new)
    content.center = content.center + origin - content.frame.origin
    view.contentSize = content.frame.size
    view.world.tracer.scope(
      view.subject, .didZoom, because: .plain(limited(new) == new ? .scrollZoom : .scrollZoomLimit)
    ) {
      view.delegate?.scrollViewDidZoom(view)
    }
  }
}

/// A scroll view's pinch, which goes together with its pan.
final class ZoomPinch: UIPinchGestureRecognizer {
  override func admits(_ touch: UITouch) -> Bool { (view as? UIScrollView)?.zoomer.content != nil }
  override func canPrevent(_ other: UIGestureRecognizer) -> Bool {
    !(other is ScrollPanRecognizer && other.view === view)
  }
}
