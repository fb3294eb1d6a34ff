import TouchCatalog
import TouchDiagnosis
import TouchScenes

/// The edits that would spoil a lesson's earlier slides. They are taken out of the scene, and open the next slide's script.
@MainActor struct SlideChanges {
  private struct Change {
    let path: String
    let old: JSON
    let new: JSON
  }

  /// How many edits back a version is looked for in which the slides still hold.
  private static let mostVersions = 40

  /// Without the changes.
  private(set) var scene: Scene
  private var changes: [Change] = []

  init(keeping scene: Scene) {
    self.scene = scene
  }

  init(in edited: Scene, since earlier: some Sequence<Scene>) {
    scene = edited
    let spoilt = edited.lesson.compactMap(\.script).filter { !edited.passes([$0]) }
    guard !spoilt.isEmpty, let base = earlier.prefix(Self.mostVersions).first(where: { $0.passes(spoilt) }) else {
      return
    }
    let mends = { (changes: [Change]) in (try? Self.undo(changes, in: edited))?.passes(spoilt) == true }
    var needed = Self.differences(from: base, to: edited)
    guard mends(needed) else { return }
    // A new colour or title can stay in the scene.
    for change in needed {
      let others = needed.filter { $0.path != change.path }
      if mends(others) { needed = others }
    }
    (scene, changes) = ((try? Self.undo(needed, in: edited)) ?? edited, needed)
  }

  var isEmpty: Bool { changes.isEmpty }

  func apply(to scene: Scene) throws(SceneError) -> Scene { try Self.undo(changes, in: scene) }

  /// The same script, after steps that make the changes.
  func opening(_ script: JSON) -> JSON {
    let sets = changes.map { JSON.object([("set", .string($0.path)), ("to", $0.new)]) }
    return .object(
      (script.entries ?? []).map { ($0.key, $0.key == "steps" ? .array(sets + ($0.value.elements ?? [])) : $0.value) })
  }

  private static func undo(_ changes: [Change], in scene: Scene) throws(SceneError) -> Scene {
    var scene = scene
    for change in changes { scene = try scene.setting(change.path, to: change.old) }
    return scene
  }

  private static func differences(from base: Scene, to edited: Scene) -> [Change] {
    edited.objects.filter { $0.template == nil }.flatMap { object -> [Change] in
      let id = object.id
      guard base.referent(of: id) != nil else {
        // No step can add an object, so a new one is there from the start, and is switched on.
        let (key, isOn) = object.objectClass.isKind(of: .recognizer) ? ("isEnabled", true) : ("isHidden", false)
        return object.objectClass.property(named: key) == nil
          ? [] : [Change(path: "\(id).\(key)", old: .bool(!isOn), new: .bool(isOn))]
      }
      return object.objectClass.keys.filter { $0.isEditable && !object.objectClass.groups.contains($0.property) }
        .compactMap { key in
          let (old, new) = (base.written(key.property, of: id) ?? .null, edited.written(key.property, of: id))
          let usual = key.defaultText.flatMap { try? JSON(typed: $0) } ?? .null
          return old.matches(new ?? .null)
            ? nil : Change(path: "\(id).\(key.property.name)", old: old, new: new ?? usual)
        }
    }
  }
}

extension Scene {
  @MainActor func passes(_ scripts: some Sequence<Script>) -> Bool {
    scripts.allSatisfy { (try? ScriptCheck($0, of: self))?.failures.isEmpty == true }
  }
}
