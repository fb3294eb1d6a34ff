import Foundation

/// An action method. It stands in for Objective-C's selector, which Linux lacks.
@MainActor public struct Selector {
  public let name: String
  private let isMethod: (AnyObject) -> Bool
  private let invoke: (_ target: AnyObject, _ sender: AnyObject?) -> Bool

  /// An action of a scene: any target can be sent it, but a nil target's search goes by `implements`.
  package init(name: String, work: @escaping () -> Void = {}) {
    self.name = name
    isMethod = { _ in false }
    invoke = { _, _ in
      work()
      return true
    }
  }

  /// A method without arguments, as in `Selector("save", Editor.save)`.
  public init<Target: AnyObject>(_ name: String, _ method: @escaping @MainActor (Target) -> @MainActor () -> Void) {
    self.name = name
    isMethod = { $0 is Target }
    invoke = { target, _ in (target as? Target).map { method($0)() } != nil }
  }

  /// A method that takes the sender.
  public init<Target: AnyObject, Sender>(
    _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Sender) -> Void
  ) {
    self.name = name
    isMethod = { $0 is Target }
    invoke = { target, sender in
      guard let target = target as? Target, let sender = sender as? Sender else { return false }
      method(target)(sender)
      return true
    }
  }

  func isMethod(of object: AnyObject) -> Bool { isMethod(object) }

  /// Returns false if the target has no such method.
  func perform(on target: AnyObject, sender: AnyObject?) -> Bool { invoke(target, sender) }
}
