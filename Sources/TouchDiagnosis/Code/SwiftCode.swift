import Foundation
import TouchCatalog
import TouchKit
import TouchScenes

/// The Swift that an object of a scene stands for on iOS.
package struct SwiftCode {
  let scene: Scene
  private let id: String
  let name: String
  let objectClass: ClassDescriptor
  let object: SceneObject?

  init(_ object: SceneObject, in scene: Scene) {
    (self.scene, id, name, objectClass, self.object) = (
      scene, object.id, SwiftSpelling.name(object.id), object.objectClass, object
    )
  }

  package init(for id: String, in scene: Scene) {
    let referent = scene.referent(of: id)
    (self.scene, self.id) = (scene, id)
    name = SwiftSpelling.name(id)
    objectClass = referent?.objectClass ?? .view
    object = referent?.index.map { scene.objects[$0] }
  }

  package var lines: [String] {
    guard scene.can.editObjects else {
      return edits.isEmpty ? ["// Your code makes \(name). Edits to it show here."] : edits
    }
    guard let object, let index = scene.referent(of: id)?.index else {
      return ["// UIKit makes this object itself.", name]
    }
    guard objectClass != .constraint else {
      return object.parent.flatMap { scene.objects[$0][.constraints]?.constraints.first { $0.id == object.id }?.swift }
        ?? edits
    }
    guard objectClass != .animation else { return AnimationCode(object: object, scene: scene).lines }
    return SceneCode(scene).listing(of: index)
  }

  /// The Swift that gives the object one setting.
  package func lines(for setting: Setting) -> [String] {
    switch setting.property.group {
    case .overrides: override(setting).flatMap(\.lines)
    case .delegate: delegateMethod(setting).flatMap(\.lines)
    default: statements(setting)
    }
  }

  private var edits: [String] {
    scene.setup.flatMap { step -> [String] in
      guard case .set(id, let setting) = step.action, !setting.json.isNull else { return [] }
      return lines(for: setting)
    }
  }

  func statements(_ setting: Setting) -> [String] {
    objectClass[setting.property]?.swift(name, setting.value) ?? []
  }
}
