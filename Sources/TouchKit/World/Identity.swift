import TouchTrace

/// The id, class name and role under which an object appears in the trace. An id is made up on first use if not given.
@MainActor package struct Identity {
  package var id: ObjectID?
  package var className: String?
  package var role = Subject.Role.own
  /// For a part of another object, whose id it extends.
  var derivedID: (() -> ObjectID?)?
  /// Its number among the objects of its class.
  var ordinal: Int?

  package init(id: ObjectID? = nil, className: String? = nil, role: Subject.Role = .own) {
    self.id = id
    self.className = className
    self.role = role
  }

  /// For one of UIKit's own objects, whose id extends its owner's.
  init(part name: String, of owner: some Traceable, className: String, role: Subject.Role = .system) {
    self.init(className: className, role: role)
    derivedID = { [weak owner] in owner?.subject.id.part(name) }
  }

  /// Takes a name from the user's code, and stays apart from any other object that has it.
  mutating func take(name: String, in world: World) {
    if id?.name != name { id = ObjectID(name, namesakes: world.count("#" + name) - 1) }
  }

  mutating func subject(of object: AnyObject, kind: Subject.Kind, in world: World) -> Subject {
    let className = className ?? String(describing: type(of: object))
    let numbered = { (ordinal: Int) in ObjectID(Subject.idStem(forClass: className) + String(ordinal)) }
    let id = id ?? derivedID?() ?? ordinal.map(numbered) ?? world.makeID(forClass: className)
    self.id = id
    self.className = className
    return Subject(id: id, className: className, kind: kind, role: role)
  }
}

extension UIView {
  /// Makes it one of UIKit's own views.
  func asPart(_ name: String, of owner: some Traceable, _ className: String, role: Subject.Role = .system) -> Self {
    identity = Identity(part: name, of: owner, className: className, role: role)
    return self
  }

  /// Adds a subview that stays as large as this one.
  func fill(with view: UIView, at index: Int = .max) {
    view.frame = bounds
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    insertSubview(view, at: index)
  }
}

extension UIResponder {
  /// A plain view of UIKit's own that belongs to this object.
  func makePart(_ name: String, _ className: String) -> UIView {
    world.enter { UIView().asPart(name, of: self, className) }
  }
}
