import TouchCatalog
import TouchKit
import TouchScenes

extension TextSource: PlayableSource {
  func prepare(_: World) {}

  func build(in live: LiveScene) {
    let (world, scene) = (live.world, live.scene)
    world.device = scene.device
    world.hasSystemViews = scene.hasSystemViews
    world.presentsByStyle = true
    world.enter {
      world.tracer.silently {
        live.make(Array(0...Scene.rootIndex) + scene.windows + scene.screens + scene.animations, in: live.scope)
        live.applySizeClasses()
        world.layOutIfNeeded()
      }
    }
    world.turn { world.tracer.silently { live.runFromCallback(scene.setup, in: live.scope) } }
  }

  /// An item that is out of sight is made for the purpose.
  func object(_ name: String, from scope: Scope, in live: LiveScene) -> LiveObject? {
    guard name.utf8.contains(UInt8(ascii: "/")) else { return scope.object(name) }
    let names = name.split(separator: "/").map(String.init)
    return names.dropFirst().reduce(names.first.flatMap(scope.object)) { whole, name in
      guard let whole else { return nil }
      if let part = live.part(name, of: whole) { return part }
      if whole.objectClass == .cell { return whole.scope.objects[name] }
      return Int(name).flatMap { (whole.helper as? SceneDataSource)?.object(forItem: $0) }
    }
  }

  /// A colour or a text reads as it was written, since only a step can change it.
  func read(_ key: ClassKey, of instance: AnyObject) -> JSON? {
    key.type.hasSeveralSpellings ? nil : key.get?(instance)
  }
}
