import Foundation

/// Hears how a scroll view moves. Every method does nothing by default.
@preconcurrency @MainActor public protocol UIScrollViewDelegate: AnyObject {
  /// A finger has started to scroll it.
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  /// The offset has changed, for whatever cause.
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  /// The velocity is in points per millisecond. Changing the target changes where a coast ends.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
  /// The finger has lifted.
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  /// A coast starts.
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  /// A coast has ended or been caught.
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  /// The subview that a pinch scales.
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
  /// A pinch has started to zoom it.
  func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)
  /// The scale has changed, for whatever cause.
  func scrollViewDidZoom(_ scrollView: UIScrollView)
  /// The pinch has ended, and the scale is back within its limits.
  func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
}

extension UIScrollViewDelegate {
  /// Does nothing.
  public func scrollViewWillBeginDragging(_: UIScrollView) {}
  /// Does nothing.
  public func scrollViewDidScroll(_: UIScrollView) {}
  /// Does nothing.
  public func scrollViewWillEndDragging(
    _: UIScrollView, withVelocity _: CGPoint, targetContentOffset _: UnsafeMutablePointer<CGPoint>
  ) {}
  /// Does nothing.
  public func scrollViewDidEndDragging(_: UIScrollView, willDecelerate _: Bool) {}
  /// Does nothing.
  public func scrollViewWillBeginDecelerating(_: UIScrollView) {}
  /// Does nothing.
  public func scrollViewDidEndDecelerating(_: UIScrollView) {}

  /// Nil.
  public func viewForZooming(in _: UIScrollView) -> UIView? { nil }
  /// Does nothing.
  public func scrollViewWillBeginZooming(_: UIScrollView, with _: UIView?) {}
  /// Does nothing.
  public func scrollViewDidZoom(_: UIScrollView) {}
  /// Does nothing.
  public func scrollViewDidEndZooming(_: UIScrollView, with _: UIView?, atScale _: CGFloat) {}
}
