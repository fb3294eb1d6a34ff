import Foundation
import TouchTrace

// What a view does when its layer changes or is due for layout.
extension UIView: LayerOwner {
  /// Marks its snapshot as out of date.
  package final func pictureDidChange() {
    // Whatever changes the picture may also change where it is hit.
    if cachedHitEntry != nil { superview?.hitIndex?.pointee.isStale = true }
    cachedHitEntry = nil
    drawer?.pictureDidChange()

    var view: UIView? = self
    while let stale = view, stale.cachedSnapshot != nil {
      stale.cachedSnapshot = nil
      view = stale.superview
    }
  }

  package func layerDidChange() {
    pictureDidChange()
    world.layoutPass.noteChange()
    guard let arrangement = madeLayoutState?.arrangement, arrangement.isHidden != isHidden else { return }
    layoutState.arrangement?.isHidden = isHidden
    world.animations.block?.needsLayout = true
    invalidateLayoutInputs()
  }

  package func layerBoundsDidChange(from old: CGRect) {
    resizeSubviews(from: old.size)
    boundsDidChange(from: old)
  }

  package func layOutLayer() {
    layoutSublayers(of: layer)
  }

  final func layOut() {
    if !isOfStockClass || controller != nil, case let insets = safeAreaInsets, insets != lastSafeArea {
      lastSafeArea = insets
      safeAreaInsetsDidChange()
      controller?.viewSafeAreaInsetsDidChange()
    }
    updateConstraintsIfNeeded()
    controller?.viewWillLayoutSubviews()
    layoutSubviews()
    controller?.layOutParts()
    if controller != nil { world.layoutPass.solveConstraints?() }
    controller?.viewDidLayoutSubviews()
  }
}
