import TouchTrace

/// The id, class name and role under which an object appears in the trace. An id is made up on first use if not given.
@MainActor package struct Identity {
  package var id: ObjectID?
  package var className: String?
  var role = Subject.Role.own
  /// For a part of another object, whose id it extends.
  var derivedID: (() -> ObjectID?)?
  /// Its number among the objects of its class.
  var ordinal: Int?

  package init(id: ObjectID? = nil, className: String? = nil, role: Subject.Role = .own) {
    self.id = id
    self.className = className
    self.role = role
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
