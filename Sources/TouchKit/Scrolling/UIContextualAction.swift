import Foundation
import TouchGraphics
import TouchTrace

/// A button behind a row.
@preconcurrency @MainActor open class UIContextualAction: NSObject {
  /// How it is drawn.
  public enum Style: Int, Sendable {
    /// Grey or red.
    case normal, destructive
  }

  /// Given the action, its button, and a closure to call when done. The row closes whether or not it is called.
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  /// How it is drawn.
  public let style: Style
  package let button: SwipeButton
  let handler: Handler

  /// An action whose handler runs for a tap on it, or for a full swipe if it is the first.
  public convenience init(style: Style, title: String?, handler: @escaping Handler) {
    self.init(SwipeButton(), style: style, handler: handler)
    self.title = title
  }

  package init(_ button: SwipeButton, style: Style, handler: @escaping Handler) {
    self.button = button
    self.style = style
    self.handler = handler
    button.backgroundColor = UIColor(style == .normal ? Color(0x6E7380) : Color(0xD92D20))
  }

  /// What its button says.
  open var title: String? {
    get { button.caption?.en }
    set { button.caption = newValue.map(Phrase.init(verbatim:)) }
  }

  /// Its button's colour.
  open var backgroundColor: UIColor! {
    get { button.backgroundColor }
    set { button.backgroundColor = newValue }
  }
}

/// The buttons behind a row.
@preconcurrency @MainActor open class UISwipeActionsConfiguration: NSObject {
  /// From the right edge inwards.
  public let actions: [UIContextualAction]
  /// Whether swiping the row all the way runs the first.
  open var performsFirstActionWithFullSwipe = true

  /// A configuration of these actions.
  public init(actions: [UIContextualAction]) {
    self.actions = actions
  }
}
