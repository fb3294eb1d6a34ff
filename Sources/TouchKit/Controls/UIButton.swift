import Foundation
import TouchTrace

/// A control that sends `primaryActionTriggered` after `touchUpInside`, and refuses an ancestor's tap.
open class UIButton: UIControl {
  /// A button's stock look. Here all look and behave alike.
  public enum ButtonType: Int, Sendable {
    /// The look of that name.
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
    /// The look of that name.
    case close = 7
  }

  /// The type that it was made with.
  public private(set) var buttonType = ButtonType.custom
  private var titles: [State: String] = [:]

  /// A button of no size.
  public convenience init(type buttonType: ButtonType) {
    self.init(frame: .zero)
    self.buttonType = buttonType
  }

  /// A button of no size that runs the action when tapped, and takes its title.
  public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
    self.init(frame: .zero, primaryAction: primaryAction)
    self.buttonType = buttonType
  }

  /// The title for the state that it is in.
  open var currentTitle: String? { title(for: state) }

  /// The title that was set for a state, or else the normal one.
  open func title(for state: State) -> String? { titles[state] ?? caption?.en }

  /// Sets the title of a state. Only that of the normal state is drawn.
  open func setTitle(_ title: String?, for state: State) {
    if state == .normal { caption = title.map(Phrase.init(verbatim:)) } else { titles[state] = title }
  }

  override func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { recognizer.isOneFingerSingleTap }

  override func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {
    emit(.primaryActionTriggered, with: event)
  }

  override var naturalSize: CGSize? {
    CGSize(
      width: max(TextMetrics.size(of: currentTitle ?? "", fontSize: buttonType == .system ? 15 : 18).width, 30),
      height: buttonType == .system ? 30 : 34)
  }

  override var baselines: (belowTop: CGFloat, aboveBottom: CGFloat) { (20, 10) }
}
