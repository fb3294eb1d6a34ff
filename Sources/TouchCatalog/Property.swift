import Synchronization

/// The name of a key, such as `alpha` or `overrides.hitTest`. What it means for a class is that class's `ClassKey`.
///
/// There is one object for each name, so that comparing two takes no look at their text.
package final class Property: Hashable, Sendable {
  private static let known = Mutex<[String: Property]>([:])

  package let name: String
  /// The name within its group: `hitTest` for `overrides.hitTest`.
  package let key: String
  package let group: Property?

  private init(name: String, group: Property?) {
    self.name = name
    self.group = group
    key = String(name.dropFirst(group.map { $0.name.count + 1 } ?? 0))
  }

  /// For names in the source. One from a file is looked up in its class.
  package static func named(_ name: String) -> Property {
    let group = name.firstIndex(of: ".").map { named(String(name[..<$0])) }
    return known.withLock { known in
      let property = known[name] ?? Property(name: name, group: group)
      known[name] = property
      return property
    }
  }

  package static func == (left: Property, right: Property) -> Bool { left === right }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
