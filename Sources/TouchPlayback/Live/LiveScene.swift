import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// The live objects of a scene, in one world.
@MainActor package final class LiveScene {
  let scene: Scene
  let world: World
  let source: any PlayableSource
  let scope = Scope()
  /// The first impossible step inside a callback, which has no way to throw.
  var problem: Problem?
  var callbacks = CallbackBudget()
  /// How many objects lists have made in the current turn.
  var madeForLists = (turn: -1, count: 0)

  /// For Swift code: its window, and the edits to objects that it has not made yet.
  package internal(set) var shownWindow: UIWindow?
  var pendingEdits: [Step] = []

  init(scene: Scene, world: World) {
    self.scene = scene
    self.world = world
    source = scene.playableSource
    world.lookOfControl = Catalog.look
    source.build(in: self)
  }

  /// The object that an id or a path such as `list/3/like` names.
  package func object(_ name: String) -> LiveObject? { object(name, from: scope) }

  package func object(_ id: ObjectID) -> LiveObject? { object(id.path) }

  func object(_ name: String, from scope: Scope) -> LiveObject? { source.object(name, from: scope, in: self) }

  /// A property's value now.
  package func read(_ property: Property, of object: LiveObject) -> JSON {
    guard let key = object.objectClass[property] else {
      // The x or y of a point.
      return property.group.flatMap { read($0, of: object).elements }?.dropFirst(property.key == "x" ? 0 : 1).first
        ?? .null
    }
    if let value = object.animation?.read(property) ?? source.read(key, of: object.instance) { return value }
    if case .group = key.type, object[property] != nil {
      let members = object.objectClass.keys.map(\.property).filter { $0.group == property }
      return .object(members.map { ($0.key, object.settings[$0]?.json) })
    }
    return object.settings[property]?.json ?? key.defaultText.flatMap { try? JSON(typed: $0) } ?? .null
  }

  /// Makes the objects at these indices and all inside them, and only then applies settings, which may name any.
  @discardableResult
  func make(_ indices: [Int], in scope: Scope) -> [LiveObject] {
    var queue = indices
    var made: [LiveObject] = []
    while made.count < queue.count {
      let object = scene.objects[queue[made.count]]
      made.append(makeObject(object, in: scope))
      for setting in object.settings where setting.property != .cell { queue += setting.value.objects }
    }
    var objects: [Int: LiveObject] = Dictionary(minimumCapacity: made.count)
    for (index, object) in zip(queue, made) { objects[index] = object }
    madeForLists.count += made.count
    if let root = objects[Scene.rootIndex]?.view { install(root, objects[Scene.controllerIndex]) }
    // These need subviews, which get their settings after their parent.
    let late: Set<Property> = [.zoomScale, .constraints, .axis, .intrinsicSize, .designSize, .cells]
    var last: [(setting: Setting, object: LiveObject, children: [LiveObject])] = []
    for (index, object) in zip(queue, made) {
      for setting in scene.objects[index].settings {
        var children: [LiveObject] = []
        for child in setting.value.objects { if let made = objects[child] { children.append(made) } }
        if late.contains(setting.property) {
          last.append((setting, object, children))
        } else {
          apply(setting, to: object, children: children)
        }
      }
    }
    // The innermost first, so that a view has its design size before its parent resizes it.
    for (setting, object, children) in last.reversed() where [.designSize, .cells].contains(setting.property) {
      apply(setting, to: object, children: children)
    }
    for (setting, object, _) in last where ![.designSize, .cells, .zoomScale].contains(setting.property) {
      apply(setting, to: object)
    }
    for (setting, object, _) in last where setting.property == .zoomScale {
      if world.layoutPass.solveConstraints != nil { world.layOutIfNeeded() }
      apply(setting, to: object)
    }
    return Array(made.prefix(indices.count))
  }

  private func install(_ root: UIView, _ controller: LiveObject?) {
    guard let window = scope.objects["window"]?.instance as? UIWindow,
      let controller = controller?.instance as? UIViewController
    else { return }
    controller.view = root
    window.rootViewController = controller
    window.makeKeyAndVisible()
  }

  private func makeObject(_ description: SceneObject, in scope: Scope) -> LiveObject {
    // Of a scene's objects, only a container's bar and a cell's content view have an id with a slash.
    if description.id.utf8.contains(UInt8(ascii: "/")), let bar = object(description.id, from: scope) { return bar }
    let isCell = description.objectClass == .cell
    let id = isCell ? String(scope.prefix.dropLast()) : scope.prefix + description.id
    let listClass = description.parent.map { scene.objects[$0].objectClass }
    let instance =
      description.objectClass.isKind(of: .cell) && listClass == .collectionView
      ? UICollectionViewCell() : description.objectClass.make?() ?? SceneAnimation(live: self)
    let object = adopt(instance, id: id, as: description.objectClass, in: scope)
    object.offset = description.json?.offset
    if let old = scope.objects.updateValue(object, forKey: description.id) { scope.replaced.append(old) }
    return object
  }

  /// One of the objects that UIKit makes for another. It becomes a live object when it is first named.
  func part(_ name: String, of whole: LiveObject) -> LiveObject? {
    let instance = whole.responder?.part(named: name)
    if let known = whole.builtInObjects[name], instance == nil || known.instance === instance { return known }
    guard let instance else { return nil }
    let objectClass = whole.objectClass.parts[name] ?? Catalog.descriptor(of: instance)
    let part = adopt(instance, id: "\(whole.id)/\(name)", as: objectClass, in: whole.scope)
    part.view?.wantsAutomaticColor = false
    whole.builtInObjects[name] = part
    return part
  }

  func adopt(_ instance: AnyObject, id: String, as objectClass: ClassDescriptor, in scope: Scope) -> LiveObject {
    let object = LiveObject(id: id, objectClass: objectClass, instance: instance, scope: scope)
    let className = instance is UICollectionViewCell ? "UICollectionViewCell" : objectClass.name
    object.responder?.identity.id = ObjectID(id)
    if let responder = object.responder { responder.identity.className = responder.identity.className ?? className }
    object.view?.wantsAutomaticColor = !objectClass.isDrawnByUIKit
    object.animation?.object = object
    if let recognizer = object.recognizer {
      recognizer.identity.id = ObjectID(id)
      recognizer.identity.className = recognizer.identity.className ?? className
      recognizer.addAction { [weak self, weak object] _ in if let object { self?.recognizerDidAct(object) } }
    }
    if let scrollView = instance as? UIScrollView {
      if scrollView.listItems != nil { object.helper = SceneDataSource(list: object, live: self) }
    }
    if instance is SystemButton { object.helper = makeItem(for: object) }
    if let cell = instance as? ListCell {
      object.builtInObjects["content"] = adopt(cell.storedContentView, id: "\(id)/content", as: .view, in: scope)
      cell.storedContentView.identity.className = instance is UITableViewCell ? "UITableViewCellContentView" : "UIView"
      cell.storedContentView.wantsAutomaticColor = false
    }
    return object
  }

}
