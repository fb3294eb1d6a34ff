import Foundation
import TouchGraphics
import TouchTrace

extension UIView {
  /// `layout.safeArea`, from the window down.
  var computedSafeArea: UIEdgeInsets {
    guard window != nil else { return controller?.safeArea(inheriting: .zero) ?? .zero }
    var (insets, outer) = (world.device.safeArea, CGRect(origin: .zero, size: world.screen))
    for view in lineage.reversed() {
      insets = insets.reaching(view.layer.geometry.untransformedFrame, in: outer)
      insets = view.controller?.safeArea(inheriting: insets) ?? insets
      outer = view.layer.geometry.bounds
    }
    return insets
  }

  func safeAreaMayHaveChanged() {
    world.layoutPass.noteChange()
    for view in subtree { view.setNeedsOwnLayout() }
  }
}

extension UIViewController {
  /// Adds its container's bar, and what it asks for itself.
  fileprivate func safeArea(inheriting inherited: UIEdgeInsets) -> UIEdgeInsets {
    let (bars, own) = (parent?.barInsets(over: self) ?? .zero, additionalSafeAreaInsets)
    return UIEdgeInsets(
      top: max(inherited.top, bars.top) + own.top, left: inherited.left + own.left,
      bottom: max(inherited.bottom, bars.bottom) + own.bottom, right: inherited.right + own.right)
  }
}
