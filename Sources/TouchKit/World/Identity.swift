import TouchTrace

/// The id and class name under which an object appears in the trace, made up on first use if not given.
@MainActor package struct Identity {
  package var id: String?
  package var className: String?
  /// For a part of another object, whose id it extends.
  var derivedID: (() -> String?)?
  /// Its number among the objects of its class.
  var ordinal: Int?

  package init(id: String? = nil, className: String? = nil) {
    self.id = id
    self.className = className
  }

  mutating func subject(of object: AnyObject, kind: Subject.Kind, in world: World) -> Subject {
    let className = className ?? String(describing: type(of: object))
    let numbered = { (ordinal: Int) in Subject.idStem(forClass: className) + String(ordinal) }
    let id = id ?? derivedID?() ?? ordinal.map(numbered) ?? world.makeID(forClass: className)
    (self.id, self.className) = (id, className)
    return Subject(id: id, className: className, kind: kind)
  }
}
