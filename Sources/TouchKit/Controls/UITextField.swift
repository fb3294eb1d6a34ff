import Foundation
import TouchTrace

/// A control that becomes first responder when tapped. Typing is not modelled.
open class UITextField: UIControl {
  /// What it shows.
  open var text: String? {
    get { caption?.en }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }

  /// Whether it is the first responder.
  open var isEditing: Bool { isFirstResponder }
  /// Shown in place of the keyboard.
  open override var inputView: UIView? {
    get { assignedInputView }
    set { assignedInputView = newValue }
  }

  /// True while it is enabled.
  open override var canBecomeFirstResponder: Bool { isEnabled }

  override var showsKeyboard: Bool { true }
  override var naturalSize: CGSize? {
    CGSize(width: TextMetrics.size(of: text ?? "", fontSize: 17).width + 28, height: 34)
  }
  override var baselines: (belowTop: CGFloat, aboveBottom: CGFloat) { (22, 12) }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    becomeFirstResponder()
  }

  override func firstResponderStatusDidChange() {
    pictureDidChange()
    emit(isEditing ? .editingDidBegin : .editingDidEnd, with: nil, because: .plain(.firstTextField))
  }
}
