import TouchKit
import TouchScenes
import TouchTrace

/// A user's Swift as the source of a scene: a closure that makes a view, a window or a controller.
@MainActor package final class App: SceneCode {
  private struct Description {
    let objectClass: ObjectClass
    let values: [Property: JSON]
  }

  private struct WeakCast {
    weak var cast: Cast?
  }

  /// Whether each call of the closure gives a fresh copy.
  package let isRepeatable: Bool

  let make: @MainActor () -> UIResponder
  /// Every copy starts from these, so that it gets the same ids and times as the first.
  let start: Ticks
  let idCounts: [String: Int]
  private let screen: CGSize
  /// Each object as it was when first asked for, before any edit.
  private var descriptions: [String: Description] = [:]
  private var casts: [WeakCast] = []

  /// - Parameter world: Where the first copy will live, if not in a new one.
  package init(isRepeatable: Bool, in world: World? = nil, make: @escaping @MainActor () -> UIResponder) {
    self.isRepeatable = isRepeatable
    self.make = make
    (start, idCounts, screen) = (
      world?.clock.now ?? .zero, world?.idCounts ?? [:], world?.screen ?? World.defaultScreen
    )
  }

  package func scene(titled title: String) -> Scene { Scene(code: self, title: title, screen: screen) }

  package nonisolated func objectClass(of name: String) -> ObjectClass? {
    MainActor.assumeIsolated { description(of: name)?.objectClass }
  }

  package nonisolated func value(of property: Property, of name: String) -> JSON? {
    MainActor.assumeIsolated { description(of: name)?.values[property] }
  }

  func register(_ cast: Cast) {
    casts = casts.filter { $0.cast != nil } + [WeakCast(cast: cast)]
  }

  func describe(_ part: Part, in cast: Cast) {
    guard descriptions[part.id] == nil else { return }
    let values = cast.values(of: part).filter { property, value in
      value.text != property.defaultText(for: part.objectClass)
    }
    descriptions[part.id] = Description(objectClass: part.objectClass, values: Dictionary(values) { first, _ in first })
  }

  private func description(of name: String) -> Description? {
    for held in casts where descriptions[name] == nil { _ = held.cast?.part(name) }
    return descriptions[name]
  }
}
