import Foundation
import TouchGraphics
import TouchTrace

/// A button, or a view of your own, in a navigation bar.
@preconcurrency @MainActor open class UIBarButtonItem: NSObject {
  /// Its stock look. Here both are alike.
  public enum Style: Int, Sendable {
    /// The look of that name.
    case plain = 0
    case done = 2
  }

  /// The stock items. Each is shown by its name.
  public enum SystemItem: String, Sendable {
    /// The item of that name.
    case done, cancel, edit, save, add, compose, reply, action, organize, bookmarks, search, refresh, stop, camera,
      trash, play, pause, rewind, fastForward, undo, redo, close
  }

  /// Shown in place of a button.
  open var customView: UIView? { didSet { bar?.setNeedsLayout() } }
  /// With nil, the action goes up the responder chain.
  open weak var target: AnyObject? { didSet { if action != nil { rewire() } } }
  /// What a tap sends.
  open var action: Selector? { didSet { rewire() } }

  package let button: BarButton
  weak var bar: UINavigationBar?
  private(set) lazy var holder = button.world.enter { ItemHolder(rule: .barSwallows) }

  package init(_ button: BarButton) {
    self.button = button
  }

  /// An item that sends an action.
  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(BarButton())
    self.title = title
    connect(target, action)
  }

  /// A stock item that sends an action.
  public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
    self.init(
      title: systemItem == .add ? "+" : systemItem.rawValue.capitalized, style: .plain, target: target, action: action)
  }

  /// An item that runs a closure.
  public convenience init(title: String? = nil, primaryAction: UIAction?) {
    self.init(title: title ?? primaryAction?.title, style: .plain, target: nil, action: nil)
    if let primaryAction { button.addAction(primaryAction, for: .touchUpInside) }
  }

  /// An item that shows a view at that view's own size.
  public convenience init(customView: UIView) {
    self.init(BarButton())
    self.customView = customView
  }

  /// What its button says.
  open var title: String? {
    get { button.caption?.en }
    set {
      button.caption = newValue.map(Phrase.init(verbatim:))
      bar?.setNeedsLayout()
    }
  }

  /// Whether its button can be tapped.
  open var isEnabled: Bool {
    get { button.isEnabled }
    set { button.isEnabled = newValue }
  }

  /// Setting it also names its button in the trace.
  open var accessibilityIdentifier: String? {
    get { button.accessibilityIdentifier }
    set { button.accessibilityIdentifier = newValue }
  }

  private func rewire() {
    button.removeTarget(nil, action: nil, for: .allEvents)
    if let action { button.addTarget(target, action: action, for: .touchUpInside) }
  }

  /// Observers do not run in an initializer, but do here.
  private func connect(_ target: Any?, _ action: Selector?) {
    self.target = target.map { $0 as AnyObject }
    self.action = action
  }
}

/// The view around an item, which reaches as far as a stock item's button does.
final class ItemHolder: SystemView {
  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    super.point(inside: point, with: event)
      || bounds.inset(by: (subviews.first as? BarButton)?.reach ?? .zero).holds(point)
  }
}

/// What a navigation bar shows for one screen.
@preconcurrency @MainActor open class UINavigationItem: NSObject {
  /// The words in the middle.
  open var title: String? {
    get { caption?.en }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }
  /// Shown in the middle at its own size, in place of the title.
  open var titleView: UIView? { didSet { bar?.setNeedsLayout() } }
  /// From the left edge inwards. With any, there is no back button.
  open var leftBarButtonItems: [UIBarButtonItem]? { didSet { bar?.setNeedsLayout() } }
  /// From the right edge inwards.
  open var rightBarButtonItems: [UIBarButtonItem]? { didSet { bar?.setNeedsLayout() } }
  /// Whether there is no back button, and so no back swipe.
  open var hidesBackButton = false { didSet { bar?.setNeedsLayout() } }

  package final var caption: Phrase? { didSet { bar?.setNeedsLayout() } }
  weak var bar: UINavigationBar?

  /// An item with a title.
  public convenience init(title: String) {
    self.init()
    self.title = title
  }

  /// The outermost item on the left.
  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  /// The outermost item on the right.
  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }

  /// Sets it at once.
  open func setHidesBackButton(_ hidesBackButton: Bool, animated: Bool) { self.hidesBackButton = hidesBackButton }
  /// Sets it at once.
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  /// Sets it at once.
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
}
