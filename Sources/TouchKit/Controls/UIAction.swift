/// What a `UIAction` runs.
public typealias UIActionHandler = @MainActor (UIAction) -> Void

/// A closure that a control runs in place of a target's method.
@preconcurrency @MainActor public final class UIAction {
  /// What the trace calls it.
  public var title: String
  /// The control that is sending the action, while the handler runs.
  public private(set) var sender: Any?
  private let handler: UIActionHandler

  /// An action that runs the handler.
  public init(title: String = "", handler: @escaping UIActionHandler) {
    self.title = title
    self.handler = handler
  }

  var traceName: String { title.isEmpty ? "UIAction" : title }

  func perform(sender: AnyObject) {
    let outer = self.sender
    self.sender = sender
    handler(self)
    self.sender = outer
  }
}
