import TouchCatalog
import TouchKit

/// One live object of a scene, with the settings that it has been given.
@MainActor package final class LiveObject {
  package let id: String
  package let objectClass: ClassDescriptor
  package let instance: AnyObject
  /// Where the ids in its settings are looked up.
  unowned let scope: Scope
  /// Groups are kept flat, with an empty entry for the group itself.
  var settings: [Property: Setting] = [:]
  /// Its delegate or data source, which UIKit's objects hold only weakly, or the item or action whose button it is.
  var helper: AnyObject?
  /// The delegate that Swift code gave it, which answers whatever an edit does not.
  weak var ownDelegate: (any UIGestureRecognizerDelegate)?
  /// The overrides of Swift code that an edit has taken away.
  var bypassed: Set<Property> = []
  var follower = Follower()
  /// Those of its `constraints` key, as written and as made.
  package internal(set) var constraints: [(spec: ConstraintSpec, made: NSLayoutConstraint)] = []
  /// Where it stands in the scene's text.
  var offset: Int?
  /// Whether its parent has it among its own subviews, so that nothing of UIKit's places it.
  var isSubview = false
  /// The objects that have no object in the file: those that UIKit has made for this one, as far as they have been named.
  var builtInObjects: [String: LiveObject] = [:]

  package let responder: UIResponder?
  package let view: UIView?
  package let recognizer: UIGestureRecognizer?

  init(id: String, objectClass: ClassDescriptor, instance: AnyObject, scope: Scope) {
    self.id = id
    self.objectClass = objectClass
    self.instance = instance
    self.scope = scope
    responder = instance as? UIResponder
    view = instance as? UIView
    recognizer = instance as? UIGestureRecognizer
  }

  var animation: SceneAnimation? { objectClass == .animation ? instance as? SceneAnimation : nil }

  package subscript(property: Property) -> Value? { settings[property]?.value }
}

/// The objects that can name each other by plain ids: the scene's own, or those of one item of a list.
@MainActor final class Scope {
  /// What goes before the ids of its objects: `list/3/`.
  let prefix: String
  private weak var outer: Scope?
  var objects: [String: LiveObject] = [:]
  /// Parts whose id a later one took over. They may still be in use.
  var replaced: [LiveObject] = []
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

  func object(_ id: String) -> LiveObject? { objects[id] ?? outer?.object(id) }
}
