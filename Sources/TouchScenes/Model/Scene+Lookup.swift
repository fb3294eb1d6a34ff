import TouchCatalog
import TouchTrace

extension Scene {
  /// What an id or a path such as `list/3/like` names.
  package struct Referent: Sendable {
    package let objectClass: ClassDescriptor
    /// The object that describes it: for an item's part, that of the template. A scroll view's own parts have none.
    package let index: Int?

    package init(objectClass: ClassDescriptor, index: Int?) {
      self.objectClass = objectClass
      self.index = index
    }
  }

  /// - Parameter template: The cell template from within which the name is used.
  package func referent(of name: String, within template: Int? = nil) -> Referent? {
    origin.referent(of: name, within: template, in: self)
  }

  func describedReferent(of name: String, within template: Int?) -> Referent? {
    let parts = name.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
    guard let first = parts.first.flatMap({ index(ofID: $0, within: template) }) else { return nil }
    return parts.dropFirst().reduce(referent(at: first)) { found, part in found.flatMap { self.part(part, of: $0) } }
  }

  /// The place in `objects` of the object that describes a name.
  package func index(of name: String) throws(SceneError) -> Int {
    guard let index = referent(of: name)?.index else {
      throw SceneError(file: source.name, .unknownID(name, suggestion: nil))
    }
    return index
  }

  /// The path of an object once its own id has changed.
  package static func path(_ path: String, renamedTo id: String) -> String {
    (path.split(separator: "/").dropLast() + [id[...]]).joined(separator: "/")
  }

  /// The path of an object that has just been added to another, which may be a list or part of an item.
  package func path(ofNew id: String, near owner: String) -> String? {
    let item = owner.split(separator: "/").reversed().drop { Int($0) == nil }.reversed().joined(separator: "/")
    return [id, "\(item)/\(id)", "\(owner)/0/\(id)"].first { referent(of: $0) != nil }
  }

  /// Checks a view's name that comes from outside the file.
  package func requireView(_ name: String) throws(SceneError) -> String {
    guard let found = referent(of: name) else {
      throw SceneError(file: source.name, .unknownID(name, suggestion: traceNames(items: ["0"]).closest(to: name)))
    }
    guard found.objectClass.isKind(of: .view) else {
      throw SceneError(file: source.name, .wrongKindOfObject(name, expected: ObjectGroup.view.name))
    }
    return name
  }

  /// The ids that can be used as they are, in the order of the file.
  package var ids: [String] { objects.filter { $0.template == nil }.map(\.id) }

  /// The one object with this id in any cell template.
  func templateObject(withID id: String) -> Int? {
    let found = idTables.compactMap { template, table in template == nil ? nil : table[id] }
    return found.count == 1 ? found.first : nil
  }

  /// The names that an object can have in a trace, taking these item numbers for every list.
  func traceNames(items: [String]) -> [String] {
    var names: [String] = []
    var pending = objects.indices.filter { objects[$0].template == nil }.map { (objects[$0].id, $0) }
    while let (name, index) = pending.popLast(), names.count < 4 * Limits.views {
      names.append(name)
      let object = objects[index]
      names += parts(of: object).map { "\(name)/\($0)" }
      guard object.objectClass.isKind(of: .list) else { continue }
      for item in items {
        names += ["\(name)/\(item)", "\(name)/\(item)/content"]
        let parts = object[.cell]?.objects.first.flatMap { idTables[$0] } ?? [:]
        pending += parts.filter { $0.key != "cell" }.sorted { $0.value < $1.value }.map {
          ("\(name)/\(item)/\($0.key)", $0.value)
        }
      }
    }
    return names
  }

  func index(ofID id: String, within template: Int?) -> Int? {
    var scope = template
    while let current = scope {
      if let found = idTables[current]?[id] { return found }
      scope = objects[current].parent.flatMap { objects[$0].template }
    }
    return idTables[nil]?[id]
  }

  /// The last parts of the ids of what UIKit makes for an object.
  private func parts(of object: SceneObject) -> [String] {
    guard object.objectClass != .window || hasSystemViews else { return [] }
    let tabs =
      object.objectClass == .tabBarController ? object[.viewControllers]?.names.count : object[.items]?.texts.count
    return object.objectClass.parts.keys.sorted() + (0..<(tabs ?? 0)).map { "item\($0)" }
  }

  private func referent(at index: Int) -> Referent? { Referent(objectClass: objects[index].objectClass, index: index) }

  private func part(_ name: String, of whole: Referent) -> Referent? {
    if whole.objectClass == .cell {
      if name == "content" { return Referent(objectClass: .view, index: nil) }
      return whole.index.flatMap { idTables[$0]?[name] }.flatMap(referent(at:))
    }
    if let own = whole.objectClass.parts[name], whole.objectClass != .window || hasSystemViews {
      return Referent(
        objectClass: own,
        index: whole.index.flatMap { index(ofID: objects[$0].id + "/" + name, within: objects[$0].template) })
    }
    let isTab = name.hasPrefix("item") && [.tabBarController, .tabBar].contains(whole.objectClass)
    let number = isTab ? String(name.dropFirst(4)) : name
    guard let item = Int(number), item >= 0, String(item) == number else { return nil }
    if isTab { return Referent(objectClass: .control, index: nil) }
    guard whole.objectClass.isKind(of: .list) else { return nil }
    if let cells = whole.index.flatMap({ objects[$0][.cells]?.objects }) {
      return cells.dropFirst(item).first.flatMap(referent(at:))
    }
    return Referent(
      objectClass: .cell, index: objects.firstIndex { $0.objectClass == .cell && $0.parent == whole.index })
  }
}
