import Foundation
import TouchCatalog
import TouchTrace

extension SceneReader {
  private static let idStems = Dictionary(
    uniqueKeysWithValues: Catalog.all.map { ($0, Subject.idStem(forClass: $0.name)) })

  func readObjects() {
    let json = scene.json
    let classes: [ClassDescriptor] = [.appDelegate, .application, .windowScene, .window]
    for (id, objectClass) in zip(Scene.builtInIDs, classes) {
      add(json[id], classes: [objectClass], parent: nil, fixedID: id)
    }
    let root = add(json["root"], classes: Catalog.subviews, parent: nil, fixedID: "root")
    // Only a container takes an id of its own.
    let written = json["root"]?["controller"]
    let hasOwnID =
      written?["id"] != nil && written?["class"].map { $0.string != ClassDescriptor.controller.name } == true
    let rootClasses = Catalog.controllers.filter { $0 != .alert }
    children[root] = [
      .controller: [add(written, classes: rootClasses, parent: root, fixedID: hasOwnID ? nil : "controller")]
    ]
    for screen in json["screens"].flatMap(list) ?? [] {
      let index = add(screen, classes: Catalog.subviews, parent: nil)
      scene.screens.append(index)
      children[index] = [.controller: [add(screen["controller"], classes: Catalog.controllers, parent: index)]]
    }
    scene.windows = (json["windows"].flatMap(list) ?? []).map { add($0, classes: [.window], parent: nil) }
    scene.animations = (json["animations"].flatMap(list) ?? []).map { add($0, classes: [.animation], parent: nil) }
    if scene.animations.count > Limits.animations { report(.tooMany(.animations), at: json["animations"]?.offset) }
    completeObjects(from: 0, mayRedefine: false)
    checkNesting()
  }

  /// Reads objects that a step brings in. They may take over the ids of those that they replace.
  func declareObjects(_ json: JSON, type: ValueType, owner: Int?) -> Value {
    let first = scene.objects.count
    let indices = addChildren(json, type: type, parent: owner)
    completeObjects(from: first, mayRedefine: true)
    return .objects(indices)
  }

  /// Reads constraints that a step brings in. They may take over the ids of earlier ones.
  func declareConstraints(_ json: JSON, owner: Int?) -> Value? {
    let first = scene.objects.count
    addNamedConstraints(json, parent: owner)
    completeObjects(from: first, mayRedefine: true)
    return constraints(json)
  }

  /// The property that a key names for this class, within a group or not.
  func property(_ path: String, of objectClass: ClassDescriptor, at offset: Int) -> Property? {
    if let property = objectClass.property(named: path) { return property }
    let owners = Catalog.all.filter { $0.property(named: path) != nil }.map(\.name)
    guard owners.isEmpty else {
      return report(
        .keyOfAnotherClass(path, here: objectClass.name, owners: owners.prefix(4) + (owners.count > 4 ? ["…"] : [])),
        at: offset, as: Property.self)
    }
    let known = objectClass.keys.map(\.property)
    let key = path.split(separator: ".").last.map(String.init) ?? path
    let suggestion = known.first { $0.key == key }?.name ?? (known.map(\.name) + ["id", "class"]).closest(to: path)
    return report(.unknownKey(path, suggestion: suggestion), at: offset, as: Property.self)
  }

  func sorted(_ settings: [Setting], for objectClass: ClassDescriptor) -> [Setting] {
    settings.sorted { objectClass.place(of: $0.property) ?? 0 < objectClass.place(of: $1.property) ?? 0 }
  }

  /// - Parameter classes: What `class` may say. The first is the default, if there is one.
  @discardableResult
  private func add(_ json: JSON?, classes: [ClassDescriptor], parent: Int?, fixedID: String? = nil) -> Int {
    let json = json.flatMap { entries($0) == nil ? nil : $0 }
    let isRecognizer = classes == Catalog.recognizers
    let className = isRecognizer ? json.flatMap { required("class", in: $0) } : json?["class"]
    let given = className.flatMap { choice($0, among: classes.map(\.name)) }.flatMap { name in
      classes.first { $0.name == name }
    }
    let objectClass = given ?? classes[0]
    let index = scene.objects.count
    let level = parent.map { scene.objects[$0].level + 1 } ?? 0
    if objectClass.isKind(of: .view), fixedID == nil {
      viewCount += 1
      if viewCount == Limits.views + 1 { report(.tooMany(.views), at: json?.offset) }
      if level == Limits.levels + 1 { report(.tooMany(.levels), at: json?.offset) }
    }
    var id = json?["id"].flatMap(string) ?? ""
    if let fixedID = fixedID ?? (objectClass == .cell ? "cell" : nil) {
      if !id.isEmpty, id != fixedID { report(.fixedID(fixedID), at: json?["id"]?.offset) }
      id = fixedID
    } else if let written = json?["id"], written.string != nil,
      ["", "nil", "script"].contains(id) || id.contains(where: { $0 == "." || $0 == "/" })
    {
      report(.badID(id), at: written.offset)
    }
    // The keys of an object whose class is unknown would each be reported as well.
    let isReadable = given != nil || (className == nil && !isRecognizer)
    scene.objects.append(
      SceneObject(
        id: id, objectClass: objectClass, parent: parent,
        template: objectClass == .cell ? index : parent.flatMap { scene.objects[$0].template },
        json: isReadable ? json : nil, level: level))
    return index
  }

  private func addChildren(_ json: JSON, type: ValueType, parent: Int?) -> [Int] {
    let (role, nodes): (ValueType.Role, [JSON])
    switch type {
    case .object(let single): (role, nodes) = (single, json.isNull ? [] : [json])
    case .objects(let many): (role, nodes) = (many, list(json) ?? [])
    default: return []
    }
    let classes: [ClassDescriptor] =
      switch role {
      case .view: Catalog.subviews
      case .recognizer: Catalog.recognizers
      case .controller: Catalog.controllers
      case .bar: [parent.map { scene.objects[$0].objectClass } == .tabBarController ? .tabBar : .navigationBar]
      case .barItem: [.barItem]
      case .alertAction: [.alertAction]
      case .swipeAction: [.swipeAction]
      case .cell: [.cell]
      case .fixedCell: [.fixedCell]
      case .contentView: [.view]
      }
    return nodes.map { add($0, classes: classes, parent: parent) }
  }

  /// Finds the objects inside those from `first` on, gives all of them ids, and then reads their values.
  private func completeObjects(from first: Int, mayRedefine: Bool) {
    var index = first
    while index < scene.objects.count, viewCount <= Limits.views {
      for entry in scene.objects[index].json?.entries ?? [] {
        if entry.key == Property.constraints.name, scene.objects[index].objectClass != .animation {
          addNamedConstraints(entry.value, parent: index)
        }
        let objectClass = scene.objects[index].objectClass
        guard let property = objectClass.property(named: entry.key), let type = objectClass[property]?.type,
          type.holdsObjects,
          children[index]?[property] == nil
        else { continue }
        let added = addChildren(entry.value, type: type, parent: index)
        children[index, default: [:]][property] = added
      }
      index += 1
    }
    guard viewCount <= Limits.views else { return }
    let added = first..<scene.objects.count
    if first == 0 {
      scene.hasSystemViews =
        scene.json["systemViews"].flatMap(bool) ?? scene.objects.contains(where: \.objectClass.isContainer)
    }
    let inFileOrder = added.map { (index: $0, place: fileOrder(of: $0)) }.sorted { $0.place < $1.place }.map(\.index)
    for index in inFileOrder where !scene.objects[index].id.isEmpty {
      register(index, mayRedefine: mayRedefine ? first : 0)
    }
    for index in inFileOrder where scene.objects[index].id.isEmpty && !isNamedAfterParent(index) {
      makeUpID(for: index)
    }
    for index in added where scene.objects[index].id.isEmpty { nameAfterParent(index) }
    let outer = (template, owner)
    for index in added where !hasGivenUp {
      (template, owner) = (scene.objects[index].template, index)
      let settings = readSettings(of: index)
      scene.objects[index].settings = settings
      checkConsistency(of: scene.objects[index])
    }
    (template, owner) = outer
  }

  private func fileOrder(of index: Int) -> Int {
    index < Scene.builtInIDs.count
      ? index - Scene.builtInIDs.count : scene.objects[index].json?.offset ?? constraintOffsets[index] ?? 0
  }

  /// - Parameter mayRedefine: Objects before this index can lose their id to the new one.
  private func register(_ index: Int, mayRedefine: Int) {
    let object = scene.objects[index]
    let holder = scene.idTables[object.template]?[object.id]
    let isTaken =
      holder.map { $0 >= mayRedefine || $0 < Scene.builtInIDs.count && $0 != Scene.controllerIndex } ?? false
    if isTaken || (object.template != nil && object.id == "content") {
      report(.repeatedID(object.id), at: object.json?["id"]?.offset ?? constraintOffsets[index])
    } else {
      scene.idTables[object.template, default: [:]][object.id] = index
    }
  }

  /// Whether it is a screen's controller, a container's bar, or a cell's content view.
  private func isNamedAfterParent(_ index: Int) -> Bool {
    guard let parent = scene.objects[index].parent else { return false }
    return partName(of: index) != nil
      || (scene.objects[index].objectClass.isKind(of: .controller) && scene.screens.contains(parent))
  }

  /// The last part of its id, if it describes a view that UIKit makes.
  private func partName(of index: Int) -> String? {
    guard let siblings = scene.objects[index].parent.flatMap({ children[$0] }) else { return nil }
    return siblings[.bar] == [index] ? "bar" : siblings[.contentView] == [index] ? "content" : nil
  }

  private func nameAfterParent(_ index: Int) {
    let object = scene.objects[index]
    let id = (object.parent.map { scene.objects[$0].id } ?? "") + (partName(of: index).map { "/" + $0 } ?? "Controller")
    guard scene.index(ofID: id, within: object.template) == nil || partName(of: index) != nil else {
      return makeUpID(for: index)
    }
    scene.objects[index].id = id
    scene.idTables[object.template, default: [:]][id] = index
  }

  private func makeUpID(for index: Int) {
    let object = scene.objects[index]
    let stem = Self.idStems[object.objectClass] ?? ""
    var id: String
    repeat {
      madeUpIDs[stem, default: 0] += 1
      id = stem + String(madeUpIDs[stem, default: 0])
    } while scene.index(ofID: id, within: object.template) != nil
    scene.objects[index].id = id
    scene.idTables[object.template, default: [:]][id] = index
  }

  private func readSettings(of index: Int) -> [Setting] {
    let object = scene.objects[index]
    var settings: [Setting] = []
    if partName(of: index) != nil, let id = object.json?["id"] { report(.notSettable("id"), at: id.offset) }
    for entry in object.json?.entries ?? [] where entry.key != "id" && entry.key != "class" {
      guard let property = property(entry.key, of: object.objectClass, at: entry.keyOffset) else { continue }
      if property.group != nil || object.objectClass[property]?.canBeWritten != true {
        report(.notSettable(entry.key), at: entry.keyOffset)
      } else if let indices = children[index]?[property] {
        settings.append(Setting(property, .objects(indices), json: entry.value))
      } else if let value = value(entry.value, for: property, of: object.objectClass) {
        settings.append(Setting(property, value, json: entry.value))
      }
    }
    if object.parent == nil, children[index]?[.controller] != nil, object.json?["controller"] == nil {
      settings.append(Setting(.controller, .objects(children[index]?[.controller] ?? []), json: .object([])))
    }
    return sorted(settings, for: object.objectClass)
  }
}
