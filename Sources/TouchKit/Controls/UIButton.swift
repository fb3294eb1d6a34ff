import Foundation
import TouchTrace

/// A control that sends `primaryActionTriggered` after `touchUpInside`, and refuses an ancestor's tap.
open class UIButton: UIControl {
  /// The one title that it shows in every state.
  open var currentTitle: String? { caption?.en }

  /// Only the title of the normal state is drawn.
  open func setTitle(_ title: String?, for state: State) {
    if state == .normal { caption = title.map(Phrase.init(verbatim:)) }
  }

  override var content: ViewContent { .button(ControlLook(self)) }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { recognizer.isOneFingerSingleTap }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    emit(.primaryActionTriggered, with: event)
  }
}
