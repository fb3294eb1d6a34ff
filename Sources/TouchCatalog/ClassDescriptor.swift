import Foundation
import TouchGraphics

/// All that is known of a class that a scene can hold. The reader, the schema, the editor, the importer, `set`, `read`
/// and the Swift spelling are loops over this.
package final class ClassDescriptor: Hashable, Sendable {
  /// UIKit's name.
  package let name: String
  package let parent: ClassDescriptor?
  /// Inherited ones first and groups last. A file's settings are applied in this order.
  package let keys: [ClassKey]
  /// The keys that hold others, such as `overrides`.
  package let groups: [Property]
  /// The objects that UIKit makes for one, by the last part of their ids.
  package let parts: [String: ClassDescriptor]
  /// What the editor gives a new one.
  package let example: [(key: String, value: JSON)]
  /// Makes one in the current world. Nil if UIKit or a live scene makes it.
  package let make: (@MainActor @Sendable () -> AnyObject)?
  let look: (@MainActor @Sendable (AnyObject) -> Look?)?
  let describes: @MainActor @Sendable (AnyObject) -> Bool
  private let places: [Property: Int]
  private let placesByName: [String: Int]

  /// - Parameters:
  ///   - size: That of a new one in the editor.
  ///   - defaults: For inherited keys, as JSON5.
  ///   - keys: One with an inherited key's name takes its place.
  init<Object: AnyObject & SendableMetatype>(
    _: Object.Type, name: String? = nil, parent: ClassDescriptor?, size: CGSize? = nil,
    example: [(key: String, value: JSON)] = [], make: (@MainActor @Sendable () -> Object)? = nil,
    parts: [String: ClassDescriptor] = [:], defaults: [String: String] = [:], keys own: [KeyOf<Object>] = [],
    look: (@MainActor @Sendable (Object) -> Look)? = nil
  ) {
    self.name = name ?? String(describing: Object.self)
    self.parent = parent
    self.example = (size.map { [("frame", .numbers([20, 10, $0.width, $0.height]))] } ?? []) + example
    self.make = make
    self.parts = parts.merging(parent?.parts ?? [:]) { own, _ in own }
    self.look = if let look { { ($0 as? Object).map(look) } } else { parent?.look }
    describes = { $0 is Object }
    var keys = parent?.keys ?? []
    for index in keys.indices {
      keys[index].defaultText = defaults[keys[index].property.name] ?? keys[index].defaultText
    }
    for key in own.map(\.key) {
      if let index = keys.firstIndex(where: { $0.property == key.property }) {
        keys[index] = key
      } else {
        keys.append(key)
      }
    }
    let rank = { (key: ClassKey) in
      [Property.delegate, .overrides].firstIndex(of: key.property.group ?? key.property) ?? -1
    }
    self.keys = keys.sorted { rank($0) < rank($1) }
    groups = keys.filter { if case .group = $0.type { true } else { false } }.map(\.property)
    places = Dictionary(uniqueKeysWithValues: self.keys.enumerated().map { ($1.property, $0) })
    placesByName = Dictionary(uniqueKeysWithValues: places.map { ($0.name, $1) })
  }

  package subscript(property: Property) -> ClassKey? { places[property].map { keys[$0] } }
  /// Spares the copy of a whole key, which would be paid for every setting of every view in every replay.
  package func setter(of property: Property) -> (@MainActor @Sendable (AnyObject, Value) -> Void)? {
    places[property].flatMap { keys[$0].set }
  }

  package func property(named name: String) -> Property? { placesByName[name].map { keys[$0].property } }
  /// Where a key comes in `keys`.
  package func place(of property: Property) -> Int? { places[property] }

  /// Whether it is that class or descends from it.
  package func isKind(of other: ClassDescriptor) -> Bool { self === other || parent?.isKind(of: other) == true }

  package static func == (left: ClassDescriptor, right: ClassDescriptor) -> Bool { left === right }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
