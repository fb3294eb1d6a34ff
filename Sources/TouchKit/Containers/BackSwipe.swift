import Foundation
import TouchGraphics
import TouchTrace

/// A navigation controller's `interactivePopGestureRecognizer`.
final class BackSwipe: UIScreenEdgePanGestureRecognizer {
  private static let mostStray: CGFloat = 15
  private static let flickSpeed: CGFloat = 300

  private weak var controller: UINavigationController?
  private let ownDelegate = BackSwipeDelegate()
  private var isPopping = false

  init(of controller: UINavigationController) {
    self.controller = controller
    super.init(target: nil, action: nil)
    identity = Identity(part: "pop", of: controller, className: "_UIParallaxTransitionPanGestureRecognizer")
    edges = .left
    delaysTouchesBegan = true
    delegate = ownDelegate
    addAction { [unowned self] _ in follow() }
  }

  override var reasonForHoldingBegan: TouchReason { .beganHeldByBackSwipe(id) }

  /// Why UIKit's delegate keeps touches from it now, if it does.
  fileprivate var refusal: ContainerReason? {
    guard let controller, let top = controller.topViewController else { return .backRefused(.atRoot, top: id) }
    let checks: [(Bool, ContainerReason.BackRefusal)] = [
      (controller.stack.isInTransition, .inTransition), (controller.viewControllers.count < 2, .atRoot),
      (controller.isNavigationBarHidden, .barHidden), (top.navigationItem.leftBarButtonItem != nil, .leftItem),
      (top.navigationItem.hidesBackButton, .hidesBackButton),
    ]
    return checks.first(where: \.0).map { .backRefused($1, top: top.id) }
  }

  override func fingersDidMove() {
    super.fingersDidMove()
    if isUndecided, !isUnderWay, abs(travel.y) >= Self.mostStray - lengthTolerance {
      request(.failed, because: .container(.backStrayed))
    }
  }

  private func follow() {
    guard let controller else { return }
    if state == .began {
      isPopping = controller.stack.beginSwipe()
      if !isPopping, !controller.stack.isInTransition {
        controller.stack.willHang = true
        world.tracer.overrule(.container(.backAtRoot))
      }
    }
    guard isPopping else { return }
    let width = max(controller.view.bounds.width, 1)
    let share = (translation(in: controller.view).x / width).clamped(0, 1)
    controller.stack.show(share)
    guard !state.isActive else { return }
    isPopping = false
    let (x, speed) = (location(in: controller.view).x, velocity(in: controller.view).x)
    let finishes = state == .ended && (x > width / 2 || speed >= Self.flickSpeed - 1e-6)
    if state == .ended { world.tracer.overrule(.container(.backReleased(finishes: finishes, x: x, speed: speed))) }
    controller.stack.endSwipe(at: share, finishes: finishes)
  }
}

/// UIKit's own delegate of the back swipe.
package final class BackSwipeDelegate: UIGestureRecognizerDelegate {
  package func gestureRecognizer(_ swipe: UIGestureRecognizer, shouldReceive _: UITouch) -> Bool {
    guard let refusal = (swipe as? BackSwipe)?.refusal else { return true }
    swipe.world.tracer.explain(.container(refusal))
    return false
  }
}
