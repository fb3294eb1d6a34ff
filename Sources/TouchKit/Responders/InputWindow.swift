import Foundation
import TouchTrace

/// The window above all others in which the first responder's input view is shown.
final class InputWindow: UIWindow {
  init(screen: CGSize) {
    super.init(frame: CGRect(origin: .zero, size: screen))
    identity = Identity(id: ObjectID("inputWindow"), className: "UITextEffectsWindow", role: .inputWindow)
    windowLevel = Level(rawValue: .greatestFiniteMagnitude)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ view: UIView?) {
    guard subviews.first !== view else { return }
    isHidden = view == nil
    subviews.first?.removeFromSuperview()
    guard let view else { return }
    let height = view.bounds.height
    view.frame = CGRect(x: 0, y: bounds.height - height, width: bounds.width, height: height)
    addSubview(view)
  }

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    let found = super.hitTest(point, with: event)
    return found === self ? nil : found
  }
}
