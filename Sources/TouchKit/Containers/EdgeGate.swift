import Foundation
import TouchGraphics
import TouchTrace

/// The window's recognizer that holds back a touch at the top or bottom of the screen. It can only fail.
final class EdgeGate: UIGestureRecognizer {
  private static let leastBand: CGFloat = 20
  private static let delay: TimeInterval = 1
  private static let slop: CGFloat = 10

  init(of window: UIWindow) {
    super.init(target: nil, action: nil)
    identity = Identity(part: "gate", of: window, className: "_UISystemGestureGateGestureRecognizer")
    delaysTouchesBegan = true
    delaysTouchesEnded = false
  }

  override var followsFingers: Bool { true }
  override var allowedMovement: CGFloat? { Self.slop }
  override var progress: GestureProgress? { .hold }
  override var reasonForHoldingBegan: TouchReason { .beganHeldAtEdge(by: id) }
  override func canBePrevented(by _: UIGestureRecognizer) -> Bool { false }

  override func admits(_ touch: UITouch) -> Bool {
    let (y, insets) = (touch.screenLocation.y, world.device.safeArea)
    let edge: UIRectEdge =
      y < max(insets.top, Self.leastBand)
      ? .top : y >= world.screen.height - max(insets.bottom, Self.leastBand) ? .bottom : []
    guard !edge.isEmpty else { return false }
    let visible = (view as? UIWindow)?.rootViewController?.frontmostController
    return visible?.preferredScreenEdgesDeferringSystemGestures.contains(edge) != true
  }

  override func fingersDidLand(_ landed: [UITouch]) {
    if attempt.timer == nil { startTimer(after: Self.delay) { [self] in letGo() } }
  }

  override func fingersDidMove() {
    if attempt.fingers.contains(where: { $0.travel >= Self.slop - lengthTolerance }) { letGo() }
  }

  override func fingersDidLift(_ lifted: [UITouch]) { letGo() }

  private func letGo() { request(.failed, because: .plain(.gateDelay)) }
}
