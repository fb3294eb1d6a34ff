/// One key of a class: its type and default, how it is got and set, and how it is spelt in Swift and in a storyboard.
package struct ClassKey: Sendable {
  package enum Access: Sendable {
    case everywhere, fileOnly, stepOnly, readOnly
  }

  package let property: Property
  package let type: ValueType
  /// UIKit's default, as JSON5. Nil if the key can simply be absent.
  package internal(set) var defaultText: String?
  package internal(set) var access = Access.everywhere
  /// Nil if it reads as it was written.
  package internal(set) var get: (@MainActor @Sendable (AnyObject) -> JSON?)?
  /// The value that would make an object as it is now, where that is not what `get` gives.
  package internal(set) var getForFile: (@MainActor @Sendable (AnyObject) -> JSON?)?
  /// Nil if its value names other objects or holds steps, which only a live scene can act on.
  package internal(set) var set: (@MainActor @Sendable (AnyObject, Value) -> Void)?
  /// The statements that give a variable this value on iOS.
  package internal(set) var swift: @Sendable (_ variable: String, Value) -> [String]
  /// Its attribute in a storyboard or xib.
  package internal(set) var attribute: String?
  /// Whether it stands for something that Swift code does in its own way, and so cannot be set on its objects.
  package internal(set) var isOfScenesOnly = false

  package var canBeWritten: Bool { access == .everywhere || access == .fileOnly }
  /// Whether an edit or `--set` can give it a plain value.
  package var isEditable: Bool { access == .everywhere && !type.holdsObjects }
}
