import TouchCatalog

/// Edits that add, remove, copy and move objects.
extension Scene {
  /// An id that no object has: `tap`, then `tap2`.
  package func freshID(stem: String) -> String { Self.freshID(stem: stem, taken: Set(objects.map(\.id))) }

  private static func freshID(stem: String, taken: Set<String>) -> String {
    (1...).lazy.map { $0 == 1 ? stem : stem + String($0) }.first { !taken.contains($0) } ?? stem
  }

  /// Appends to a list of an object, or with no object to a list of the scene.
  package func adding(_ element: JSON, toList keys: [String], of index: Int?) throws(SceneError) -> Scene {
    let (node, path) = index.map(anchor(of:)) ?? (json, [])
    return try applying(source.edit(node, path: path + keys, inserting: element.text))
  }

  /// Whether the object stands in a list or key from which it can be taken.
  package func canRemove(_ index: Int) -> Bool { index >= Self.builtInIDs.count && objects[index].json != nil }

  /// Removes an object, and the constraints, scripts, animations, steps and beats that would then name something that is gone.
  package func removing(_ index: Int) throws(SceneError) -> Scene {
    guard canRemove(index), let node = objects[index].json else { return self }
    let entry = objects[index].parent.flatMap { objects[$0].json?.entries?.first { $0.value.range == node.range } }
    var text = source.removal(of: (entry?.keyOffset ?? node.offset)..<node.range.upperBound).applied(to: source)
    while true {
      do {
        return try Scene(source: text)
      } catch {
        let json = try JSON5Parser.parse(text)
        // A script does as well without a step that only set something on the object.
        let sets = (json["scripts"]?.elements ?? []).flatMap { $0["steps"]?.elements ?? [] }.filter { $0["set"] != nil }
        var dependents = (sets + ["scripts", "animations", "setup", "lesson"].flatMap { json[$0]?.elements ?? [] }).map(
          \.range)
        dependents =
          [error.problems.first?.offset.flatMap(json.string(at:))].compactMap {
            $0?.string.flatMap { try? ConstraintSpec(parsing: $0) } == nil ? nil : $0?.range
          }
          + (json["sizeClasses"]?.elements ?? []).flatMap { $0["do"]?.elements ?? [] }.map(\.range) + dependents
        dependents +=
          json.entries?.filter { ["question", "exercise"].contains($0.key) }.map {
            $0.keyOffset..<$0.value.range.upperBound
          } ?? []
        guard let offset = error.problems.first?.offset, let broken = dependents.first(where: { $0.contains(offset) })
        else { throw error }
        text = text.removal(of: broken).applied(to: text)
      }
    }
  }

  /// Swaps an object with the one before or after it in its list. Nil if there is none.
  package func swapping(_ index: Int, withNeighbour step: Int) throws(SceneError) -> Scene? {
    guard let (_, list, place) = listing(of: index),
      let edit = source.swap(place, withNeighbour: step, in: list.value.elements ?? [])
    else { return nil }
    return try applying(edit)
  }

  /// Whether it stands in a list, such as its superview's `subviews`.
  package func isListed(_ index: Int) -> Bool { listing(of: index) != nil }

  /// Whether an object is another, or somewhere inside it.
  package func object(_ index: Int, isInside outer: Int) -> Bool {
    sequence(first: index) { objects[$0].parent }.contains(outer)
  }

  /// Takes an object out of its list, and appends it to a list of another. Nil if that is inside it, or holds it already.
  package func moving(_ index: Int, toList keys: [String], of owner: Int) throws(SceneError) -> Scene? {
    guard isListed(index), let node = objects[index].json, !object(owner, isInside: index),
      objects[index].parent != owner
    else { return nil }
    let (holder, path) = anchor(of: owner)
    let insertion = source.edit(holder, path: path + keys, inserting: source.excerpt(of: node))
    return try Scene(source: [source.removal(of: node.range), insertion].compactMap(\.self).applied(to: source))
  }

  /// Puts a copy of an object after it. What the copy's parts say of each other, they say of the copies.
  package func duplicating(_ index: Int) throws(SceneError) -> (scene: Scene, id: String)? {
    guard let (holder, list, place) = listing(of: index), let range = objects[index].json?.range else { return nil }
    var taken = Set(objects.map(\.id))
    var ids: [Int: String] = [:]
    for (inner, object) in objects.enumerated()
    where inner == index
      || (object.template == nil
        && (object.objectClass == .constraint
          ? self.object(inner, isInside: index) : object.json?["id"].map { range.contains($0.offset) } == true))
    {
      let digits = object.id.dropFirst().reversed().prefix(while: \.isNumber).count
      let id = Self.freshID(
        stem: String(object.id.dropLast(digits)), taken: taken.union([String(object.id.dropLast(digits))]))
      ids[inner] = id
      taken.insert(id)
    }
    let withoutScripts = (json.entries ?? []).filter { ["scripts", "lesson", "exercise", "question"].contains($0.key) }
      .map { source.removal(of: $0.keyOffset..<$0.value.range.upperBound) }
    let renamed = try Scene(source: withoutScripts.applied(to: source)).renaming(ids)
    guard let copy = renamed.objects[index].json, let id = ids[index] else { return nil }
    return (
      try applying(source.edit(holder, path: [list.key], inserting: renamed.source.excerpt(of: copy), at: place + 1)),
      id
    )
  }

  private func listing(of index: Int) -> (holder: JSON, list: JSON.Entry, place: Int)? {
    guard let node = objects[index].json else { return nil }
    let holder = objects[index].parent.flatMap { objects[$0].json } ?? json
    for list in holder.entries ?? [] {
      if let place = list.value.elements?.firstIndex(where: { $0.range == node.range }) { return (holder, list, place) }
    }
    return nil
  }

  /// What an object's property is at time 0, as written. Nil if it is left to its default.
  package func written(_ property: Property, of name: String) -> JSON? {
    initial(property, of: name)?.json ?? origin.value(of: property, of: name)
  }

  package func initial(_ property: Property, of name: String) -> Setting? {
    for case .set(name, let setting) in setup.reversed().map(\.action) where setting.property == property {
      return setting.json.isNull ? nil : setting
    }
    return referent(of: name)?.index.flatMap { objects[$0].setting(property) }
  }

  /// Makes the root view a screen, and the first child of a new container. Whatever named it goes on naming it.
  package func embeddingRoot(in container: ClassDescriptor, id: String) throws(SceneError) -> Scene {
    let screen = freshID(stem: "home")
    let old = objects[Self.controllerIndex].id
    let ids = ["root": screen, "controller": screen + "Controller"]
    let keys = (json["root"]?.entries ?? []).filter { !["id", "frame"].contains($0.key) }.map {
      ($0.key, Optional($0.value))
    }
    let controller = JSON.object([
      ("id", .string(id)), ("class", .string(container.name)), ("viewControllers", .strings([screen])),
    ])
    var text = source
    for (path, value) in [
      ("screens", JSON.array([.object([("id", .string(screen))] + keys)] + (json["screens"]?.elements ?? []))),
      ("root", .object([("controller", controller)])),
    ] {
      text =
        text.edit(try JSON5Parser.parse(text), path: [path], value: value.formatted(indent: 2))?.applied(to: text)
        ?? text
    }
    return try Scene(source: text.renamingReferences(old == "controller" ? ids : ["root": screen]))
  }

  /// Reads one step that could stand in this scene's `setup`.
  package func step(_ json: JSON) throws(SceneError) -> Step? {
    try adding(json, toList: ["setup"], of: nil).setup.last
  }
}
