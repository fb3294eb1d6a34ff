import UIKit
import UIKit.UIGestureRecognizerSubclass

/// Recognizes a finger that rubs to and fro.
final class RubRecognizer: UIGestureRecognizer {
  private static let turnsNeeded = 2

  private var turns = 0
  private var direction: CGFloat = 0

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let touch = touches.first else { return }
    let step = touch.location(in: view).x - touch.previousLocation(in: view).x
    if step * direction < 0 { turns += 1 }
    if step != 0 { direction = step }
    if turns >= Self.turnsNeeded { state = .recognized }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesEnded(touches, with: event)
    state = .failed
  }

  override func reset() {
    super.reset()
    (turns, direction) = (0, 0)
  }
}
