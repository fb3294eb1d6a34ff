import Foundation

/// An action method. It stands in for Objective-C's selector, which Linux lacks: where iOS code has `#selector(save)`,
/// write `Selector("save", Self.save)`, or let the `UIKitSources` plugin do that. Selectors with the same name are equal.
public struct Selector: Hashable, Sendable, CustomStringConvertible {
  private typealias Invocation = @MainActor @Sendable (_ target: AnyObject, _ sender: AnyObject?, UIEvent?) -> Bool

  /// What the trace calls the method.
  public let name: String
  /// Nil for an action of a scene.
  private let isMethod: (@MainActor @Sendable (AnyObject) -> Bool)?
  private let invoke: Invocation

  /// An action of a scene: any target can be sent it, but a nil target's search goes by `implements`.
  package init(name: String, work: @escaping @MainActor @Sendable () -> Void = {}) {
    self.name = name
    isMethod = nil
    invoke = { _, _, _ in
      work()
      return true
    }
  }

  /// A method without arguments.
  @preconcurrency @MainActor public init<Target, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor () -> Result
  ) {
    self.init(name) { (target: Target) in { (_: Any?, _: UIEvent?) in _ = method(target)() } }
  }

  /// A method that takes the sender.
  @preconcurrency @MainActor public init<Target, Sender, Result>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Sender) -> Result
  ) {
    self.init(name) { (target: Target) in { (sender: Sender, _: UIEvent?) in _ = method(target)(sender) } }
  }

  /// A method that takes the sender and the event.
  @preconcurrency @MainActor public init<Target, Sender, Event>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Sender, Event) -> Void
  ) {
    self.name = name
    isMethod = { $0 is Target }
    invoke = { target, sender, event in
      // Objective-C reads any sender as true, which is how `endEditing(_:)` serves as an action.
      guard let target = target as? Target,
        let sender = sender as? Sender ?? (Sender.self == Bool.self ? true as? Sender : nil),
        let event = event as? Event
      else {
        return false
      }
      method(target)(sender, event)
      return true
    }
  }

  /// The name.
  public var description: String { name }

  /// Whether the names are the same.
  public static func == (left: Selector, right: Selector) -> Bool { left.name == right.name }
  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  var isOfScene: Bool { isMethod == nil }

  @MainActor func isMethod(of object: AnyObject) -> Bool { isMethod?(object) ?? false }

  /// Returns false if the target has no such method.
  @MainActor func perform(on target: AnyObject, sender: AnyObject?, event: UIEvent? = nil) -> Bool {
    invoke(target, sender, event)
  }
}
