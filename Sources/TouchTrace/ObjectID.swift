/// Tells one object from every other in a run, and is the same in a replay. It prints as the object's name, which
/// Swift code may have given to several.
package struct ObjectID: Hashable, Sendable, CustomStringConvertible {
  package let name: String
  /// How many objects were given the name before this one.
  private let namesakes: Int

  package static let window = ObjectID("window")
  package static let root = ObjectID("root")
  package static let controller = ObjectID("controller")

  package init(_ name: String, namesakes: Int = 0) {
    self.name = name
    self.namesakes = namesakes
  }

  /// No scene's object can be taken for a finger, even a list's item of the same name.
  init(finger: Int) {
    self.init("touch/\(finger)", namesakes: -1)
  }

  package var description: String { name }
  /// How a scene, a step or a fix names it.
  package var path: String { namesakes > 0 ? "\(name)#\(namesakes + 1)" : name }
  /// For a label with little room: `like` for `list/3/like`.
  package var shortName: String { name.split(separator: "/").last.map(String.init) ?? "" }

  /// The id of a part of this object, such as a cell's content view.
  package func part(_ part: String) -> ObjectID { ObjectID("\(name)/\(part)", namesakes: namesakes) }
}
