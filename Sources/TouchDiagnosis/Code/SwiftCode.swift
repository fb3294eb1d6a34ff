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
    guard let object else { return ["// UIKit makes this object itself.", name] }
    guard objectClass != .constraint else {
      return object.parent.flatMap { scene.objects[$0][.constraints]?.constraints.first { $0.id == object.id }?.swift }
        ?? edits
    }
    guard objectClass != .animation else { return AnimationCode(object: object, scene: scene).lines }
    guard !Catalog.items.contains(objectClass) else { return item(object) }
    let methods = members(of: .overrides).flatMap(override)
    let base = objectClass == .appDelegate ? "UIResponder" : objectClass.name
    let own =
      object[.className]?.name.map(SwiftSpelling.typeName)
      ?? (methods.isEmpty ? base : SwiftSpelling.typeName(object.id) + "Subclass")
    var lines = own == base ? [] : ["class \(own): \(base) {"] + methods.map { "  " + $0 } + ["}", ""]
    if objectClass.isKind(of: .recognizer) {
      lines.append("let \(name) = \(own)(target: self, action: #selector(\(name)Acted))")
    } else if !Scene.builtInIDs.contains(object.id) || object.id == "root" {
      let frame = object[.frame].flatMap(SwiftSpelling.literal) ?? ".zero"
      let arguments =
        objectClass == .collectionView
        ? "frame: \(frame), collectionViewLayout: UICollectionViewFlowLayout()" : "frame: \(frame)"
      lines.append(
        "let \(name) = \(own)(\(objectClass.isKind(of: .view) && objectClass != .cell ? arguments : ""))")
    }
    if object[.frame] == nil, object[.constraints] != nil, object.parent != nil, !objectClass.isKind(of: .cell) {
      lines.append("\(name).translatesAutoresizingMaskIntoConstraints = false")
    }
    if let screens = object[.viewControllers]?.names {
      let controllers = screens.map { SwiftSpelling.name(scene.controllerID(near: scene.referent(of: $0)?.index)) }
      lines.append("\(name).viewControllers = [\(controllers.joined(separator: ", "))]")
    }
    lines += object.settings.filter { $0.property != .frame && $0.property != .constraints }.flatMap(statements)
    if let parent = object.parent.map({ scene.objects[$0] }), let line = attachment(of: object, to: parent) {
      lines.append(line)
    }
    lines += object.setting(.constraints).map(statements) ?? []
    let answers = members(of: .delegate).flatMap(delegateMethod)
    return lines + (answers.isEmpty ? [] : ["", "// In its UIGestureRecognizerDelegate:"] + answers)
  }

  /// The Swift that gives the object one setting.
  package func lines(for setting: Setting) -> [String] {
    switch setting.property.group {
    case .overrides: override(setting)
    case .delegate: delegateMethod(setting)
    default: statements(setting)
    }
  }

  private var edits: [String] {
    scene.setup.flatMap { step -> [String] in
      guard case .set(id, let setting) = step.action, !setting.json.isNull else { return [] }
      return lines(for: setting)
    }
  }

  private func members(of group: Property) -> [Setting] {
    object?[group]?.members ?? []
  }

  private func attachment(of object: SceneObject, to parent: SceneObject) -> String? {
    let owner = SwiftSpelling.name(parent.id)
    let key = parent.settings.first { $0.value.objects.contains { scene.objects[$0].id == object.id } }?.property
    return switch key {
    case .subviews where parent[.axis] != nil: "\(owner).addArrangedSubview(\(name))"
    case .subviews: "\(owner)\(parent.objectClass == .cell ? ".contentView" : "").addSubview(\(name))"
    case .cellSubviews: "\(owner).addSubview(\(name))"
    case .recognizers: "\(owner).addGestureRecognizer(\(name))"
    case .controller: "\(name).view = \(owner)"
    default: nil
    }
  }

  func statements(_ setting: Setting) -> [String] {
    objectClass[setting.property]?.swift(name, setting.value) ?? []
  }

  private func item(_ object: SceneObject) -> [String] {
    let (title, owner) = (SwiftSpelling.string(object[.title]?.text?.en ?? ""), object.parent.map { scene.objects[$0] })
    let holder = SwiftSpelling.name(owner?.id ?? "")
    guard objectClass == .barItem else {
      return objectClass == .alertAction
        ? ["\(holder).addAction(UIAlertAction(title: \(title), style: .default) { _ in })"]
        : [
          "// in tableView(_:trailingSwipeActionsConfigurationForRowAt:)",
          "let \(name) = UIContextualAction(style: .normal, title: \(title)) { _, _, done in done(true) }",
        ]
    }
    let custom = object[.customView]?.objects.first.map { "customView: " + SwiftSpelling.name(scene.objects[$0].id) }
    let action = object[.action]?.name.map { "#selector(\(SwiftSpelling.name($0)))" } ?? "nil"
    let side =
      owner?[.leftBarButtonItem]?.objects.contains { scene.objects[$0].id == object.id } == true ? "left" : "right"
    return [
      "\(holder).navigationItem.\(side)BarButtonItem = UIBarButtonItem(\(custom ?? "title: \(title), style: .plain, target: self, action: \(action)"))"
    ]
  }
}
