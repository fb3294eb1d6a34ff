import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// A user's Swift as the source of a scene: a closure that makes a view, a window or a controller.
@MainActor package final class CodeSource: PlayableSource {
  private struct Description {
    let objectClass: ClassDescriptor
    let values: [Property: JSON]
  }

  private struct WeakScene {
    weak var live: LiveScene?
  }

  package nonisolated let can: Abilities

  private let make: @MainActor () -> UIResponder
  /// Every copy starts from these, so that it gets the same ids and times as the first.
  private let start: Ticks
  private let idCounts: [String: Int]
  private let device: Device
  private let isLikeIOS: Bool
  /// Each object as it was when first asked for, before any edit.
  private var descriptions: [String: Description] = [:]
  private var scenes: [WeakScene] = []

  /// - Parameter isRepeatable: Whether each call of the closure gives a fresh copy.
  /// - Parameter world: Where the first copy will live, if not in a new one.
  package init(isRepeatable: Bool, in world: World? = nil, make: @escaping @MainActor () -> UIResponder) {
    can = isRepeatable ? .copy : []
    self.make = make
    start = world?.clock.now ?? .zero
    idCounts = world?.idCounts ?? [:]
    device = world?.device ?? Device(size: World.defaultScreen)
    isLikeIOS = world?.hasSystemViews ?? false
  }

  package func scene(titled title: String) -> Scene { Scene(origin: self, title: title, screen: device.size) }

  package nonisolated func referent(of name: String, within _: Int?, in _: Scene) -> Scene.Referent? {
    MainActor.assumeIsolated { description(of: name).map { Scene.Referent(objectClass: $0.objectClass, index: nil) } }
  }

  package nonisolated func value(of property: Property, of name: String) -> JSON? {
    MainActor.assumeIsolated { description(of: name)?.values[property] }
  }

  func prepare(_ world: World) {
    world.advance(to: start)
    world.idCounts = idCounts
    world.device = device
    world.hasSystemViews = isLikeIOS
    world.presentsByStyle = isLikeIOS
  }

  func build(in live: LiveScene) {
    scenes = scenes.filter { $0.live != nil } + [WeakScene(live: live)]
    live.pendingEdits = live.scene.setup
    if !live.pendingEdits.isEmpty { live.world.turnWillEnd = { [weak live] in live?.applyPendingEdits() } }
    live.world.turn { live.show(make()) }
  }

  func object(_ name: String, from _: Scope, in live: LiveScene) -> LiveObject? { live.findInWorld(name) }

  func read(_ key: ClassKey, of instance: AnyObject) -> JSON? { key.getForFile?(instance) ?? key.get?(instance) }

  func describe(_ object: LiveObject) {
    guard descriptions[object.id] == nil else { return }
    let values = values(of: object).filter { property, value in
      value.text != object.objectClass[property]?.defaultText
    }
    descriptions[object.id] = Description(
      objectClass: object.objectClass, values: Dictionary(values) { first, _ in first })
  }

  /// The settings that would make an object as the code has left it.
  func values(of object: LiveObject) -> [(property: Property, value: JSON)] {
    object.objectClass.keys.filter { $0.isEditable && !$0.isOfScenesOnly }.compactMap { key in
      read(key, of: object.instance).map { (key.property, $0) }
    }
  }

  private func description(of name: String) -> Description? {
    for held in scenes where descriptions[name] == nil { _ = held.live?.object(name) }
    return descriptions[name]
  }
}
