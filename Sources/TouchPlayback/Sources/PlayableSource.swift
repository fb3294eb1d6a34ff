import TouchCatalog
import TouchKit
import TouchScenes

/// What playback asks of a scene's source. Nothing else in this module tells one kind of source from the other.
@MainActor protocol PlayableSource: SceneSource {
  /// Readies a new world, before anything is made in it.
  func prepare(_ world: World)
  /// Makes the objects, shows them, and runs the scene's `setup`.
  func build(in live: LiveScene)
  /// The object that an id or a path such as `list/3/like` names.
  func object(_ name: String, from scope: Scope, in live: LiveScene) -> LiveObject?
  /// A key's value now. Nil if it is as the scene has set it.
  func read(_ key: ClassKey, of instance: AnyObject) -> JSON?
}

extension Scene {
  @MainActor var playableSource: any PlayableSource { origin as? any PlayableSource ?? TextSource() }
}
