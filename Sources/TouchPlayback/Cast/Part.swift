import TouchKit
import TouchScenes

/// One live object of a scene, with the settings that it has been given.
@MainActor package final class Part {
  package let id: String
  package let objectClass: ObjectClass
  package let object: AnyObject
  /// Where the ids in its settings are looked up.
  unowned let scope: Scope
  /// Groups are kept flat, with an empty entry for the group itself.
  var settings: [Property: Setting] = [:]
  /// Its delegate or data source, which UIKit's objects hold only weakly.
  var helper: AnyObject?
  /// The delegate that Swift code gave it, which answers whatever an edit does not.
  weak var ownDelegate: (any UIGestureRecognizerDelegate)?
  /// The overrides of Swift code that an edit has taken away.
  var bypassed: Set<Property> = []
  var follower = Follower()
  /// The parts that have no object in the file: a scroll view's recognizers and a cell's content view.
  var builtInParts: [String: Part] = [:]

  package let responder: UIResponder?
  package let view: UIView?
  package let recognizer: UIGestureRecognizer?

  init(id: String, objectClass: ObjectClass, object: AnyObject, scope: Scope) {
    self.id = id
    self.objectClass = objectClass
    self.object = object
    self.scope = scope
    (responder, view, recognizer) = (object as? UIResponder, object as? UIView, object as? UIGestureRecognizer)
  }

  var animation: SceneAnimation? { objectClass == .animation ? object as? SceneAnimation : nil }

  package subscript(property: Property) -> Value? { settings[property]?.value }
}

/// The parts that can name each other by plain ids: the scene's own, or those of one item of a list.
@MainActor final class Scope {
  /// What goes before the ids of its parts: `list/3/`.
  let prefix: String
  private weak var outer: Scope?
  var parts: [String: Part] = [:]
  /// Parts whose id a later one took over. They may still be in use.
  var replaced: [Part] = []
  /// A step has changed this item, so it must outlive its time on the screen.
  private(set) var isPinned = false

  init(prefix: String = "", outer: Scope? = nil) {
    self.prefix = prefix
    self.outer = outer
  }

  func pin() {
    isPinned = true
    outer?.pin()
  }

  func part(_ id: String) -> Part? { parts[id] ?? outer?.part(id) }
}
