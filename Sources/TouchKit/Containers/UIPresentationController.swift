import Foundation
import TouchGraphics
import TouchTrace

/// Hears of a user's attempts to dismiss a sheet.
@preconcurrency @MainActor public protocol UIAdaptivePresentationControllerDelegate: AnyObject {
  /// False brings the sheet back, as `isModalInPresentation` does.
  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
  /// The user is dismissing it.
  func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
  /// The user has dismissed it.
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
  /// The user has dragged it away, and it is coming back.
  func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
  /// True.
  public func presentationControllerShouldDismiss(_: UIPresentationController) -> Bool { true }
  /// Does nothing.
  public func presentationControllerWillDismiss(_: UIPresentationController) {}
  /// Does nothing.
  public func presentationControllerDidDismiss(_: UIPresentationController) {}
  /// Does nothing.
  public func presentationControllerDidAttemptToDismiss(_: UIPresentationController) {}
}

/// The views around a presented controller. There are no presentation controllers of your own.
@preconcurrency @MainActor open class UIPresentationController: NSObject {
  /// Hears of the user's attempts to dismiss it.
  open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?

  private(set) final weak var owner: UIViewController?
  let container: PresentationView
  let dimming: UIView

  init(for controller: UIViewController) {
    let isAlert = controller is UIAlertController
    owner = controller
    container = PresentationView().asPart("presentation", of: controller, "UITransitionView")
    dimming = SystemView(rule: isAlert ? .alertModal : .sheetDimming).asPart(
      "dimming", of: controller, isAlert ? "UIView" : "UIDimmingView")
  }

  /// The controller that it belongs to.
  open var presentedViewController: UIViewController { owner ?? UIViewController() }
  /// The view that fills the window, while the controller is presented.
  open var containerView: UIView? { container.window == nil ? nil : container }

  final func showAlert() {
    guard let view = owner?.view else { return }
    dimming.backgroundColor = UIColor(white: 0, alpha: 0.2)
    container.fill(with: dimming)
    container.addSubview(view)
    container.didResize = { [weak view] in view?.setNeedsLayout() }
  }
}

/// The view that a presentation adds to the window.
final class PresentationView: UIView {
  /// A sheet's, which must let touches reach an undimmed presenter.
  var passesTouchesThrough: Bool { subviews.contains { $0 is SheetCard } }
  var didResize: (() -> Void)?

  override var ruleOfHit: Rule? { .systemPresented }

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    let found = super.hitTest(point, with: event)
    guard found === self, passesTouchesThrough else { return found }
    world.tracer.overrule(.plain(.sheetDimming))
    return nil
  }

  override func layoutSubviews() { didResize?() }
}

/// One of UIKit's own views that takes touches by a rule of its own, or that draws.
class SystemView: UIView {
  private let rule: Rule?
  var look: Look? { didSet { pictureDidChange() } }

  init(rule: Rule?) {
    self.rule = rule
    super.init(frame: .zero)
  }

  required init?(coder: NSCoder) { nil }

  override var ruleOfHit: Rule? { rule }
  override var ownLook: Look? { look }
}
