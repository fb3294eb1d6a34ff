import Foundation
import TouchGraphics
import TouchTrace

/// A button that UIKit makes for an item or an action.
package class SystemButton: UIButton {
  /// How far beyond its frame it can be hit, as negative insets.
  final var reach = UIEdgeInsets.zero
  /// What UIKit does for a tap on it.
  final var onTap: (() -> Void)?

  /// - Parameter action: What the trace calls that.
  init(_ className: String, action: String?) {
    super.init(frame: .zero)
    identity.className = className
    if let action { addAction(UIAction(title: action) { [weak self] _ in self?.onTap?() }, for: .touchUpInside) }
  }

  package required init?(coder: NSCoder) { nil }

  package override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    super.point(inside: point, with: event) || bounds.inset(by: reach).holds(point)
  }
}

package final class BarButton: SystemButton {
  private let isBack: Bool

  package init(isBack: Bool = false) {
    self.isBack = isBack
    super.init("_UIButtonBarButton", action: isBack ? "pop" : nil)
  }

  package required init?(coder: NSCoder) { nil }

  override var ruleOfHit: Rule? { .barItem }
  override var ownLook: Look? { .barButton(caption, isBack: isBack, isHeld: isHighlighted) }
}

package final class AlertButton: SystemButton {
  var style = UIAlertAction.Style.default

  package init() { super.init("_UIAlertControllerActionView", action: "dismiss") }
  package required init?(coder: NSCoder) { nil }

  override var ownLook: Look? { .alertButton(caption, style: style, isHeld: isHighlighted) }
}

package final class SwipeButton: SystemButton {
  package init() { super.init("UISwipeActionStandardButton", action: Member.handler.rawValue) }
  package required init?(coder: NSCoder) { nil }

  override var ownLook: Look? { .swipeButton(caption, isHeld: isHighlighted) }
}

/// As on iOS it is a control and no `UIButton`, and code can find it by this name.
final class UITabBarButton: UIControl {
  /// The gaps around it go to the nearest button.
  private static let reach = UIEdgeInsets(top: -1, left: -2, bottom: 0, right: -2)

  override class var overridesHitTesting: Bool { true }
  override var ruleOfHit: Rule? { .tabButtons }
  override var ownLook: Look? { .tab(caption, isSelected: isSelected, isLow: (superview?.bounds.height ?? 49) < 40) }

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    super.point(inside: point, with: event) || bounds.inset(by: Self.reach).holds(point)
  }
}
