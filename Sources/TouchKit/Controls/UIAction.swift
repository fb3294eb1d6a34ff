/// A closure that a control runs in place of a target's method.
@MainActor public final class UIAction {
  public let title: String
  /// The control that is sending the action.
  public private(set) weak var sender: AnyObject?
  private let handler: @MainActor (UIAction) -> Void

  public init(title: String = "", handler: @escaping @MainActor (UIAction) -> Void) {
    self.title = title
    self.handler = handler
  }

  var traceName: String { title.isEmpty ? "UIAction" : title }

  func perform(sender: AnyObject) {
    self.sender = sender
    handler(self)
  }
}
