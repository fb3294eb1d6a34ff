import TouchCatalog

/// Edits that add, remove and reorder objects.
extension Scene {
  /// An id that no object has: `tap`, then `tap2`.
  package func freshID(stem: String) -> String {
    let taken = Set(objects.map(\.id))
    return (1...).lazy.map { $0 == 1 ? stem : stem + String($0) }.first { !taken.contains($0) } ?? stem
  }

  /// Appends to a list of an object, or with no object to a list of the scene.
  package func adding(_ element: JSON, toList keys: [String], of index: Int?) throws(SceneError) -> Scene {
    let (node, path) = index.map(anchor(of:)) ?? (json, [])
    return try applying(source.edit(node, path: path + keys, inserting: element.text))
  }

  /// Whether the object stands in a list or key from which it can be taken.
  package func canRemove(_ index: Int) -> Bool { index >= Self.builtInIDs.count && objects[index].json != nil }

  /// Removes an object, and the scripts, animations, steps and beats that would then name something that is gone.
  package func removing(_ index: Int) throws(SceneError) -> Scene {
    guard canRemove(index), let node = objects[index].json else { return self }
    let entry = objects[index].parent.flatMap { objects[$0].json?.entries?.first { $0.value.range == node.range } }
    var text = source.removal(of: (entry?.keyOffset ?? node.offset)..<node.range.upperBound).applied(to: source)
    while true {
      do {
        return try Scene(source: text)
      } catch {
        let json = try JSON5Parser.parse(text)
        var dependents = ["scripts", "animations", "setup", "lesson"].flatMap { json[$0]?.elements ?? [] }.map(\.range)
        dependents +=
          json.entries?.filter { $0.key == "question" }.map { $0.keyOffset..<$0.value.range.upperBound } ?? []
        guard let offset = error.problems.first?.offset, let broken = dependents.first(where: { $0.contains(offset) })
        else { throw error }
        text = text.removal(of: broken).applied(to: text)
      }
    }
  }

  /// Swaps an object with the one before or after it in its list. Nil if there is none.
  package func swapping(_ index: Int, withNeighbour step: Int) throws(SceneError) -> Scene? {
    guard let node = objects[index].json else { return nil }
    let holder = objects[index].parent.flatMap { objects[$0].json } ?? json
    let siblings =
      holder.entries?.lazy.compactMap(\.value.elements).first { $0.contains { $0.range == node.range } } ?? []
    guard let place = siblings.firstIndex(where: { $0.range == node.range }), siblings.indices.contains(place + step)
    else { return nil }
    let (first, second) = (siblings[min(place, place + step)].range, siblings[max(place, place + step)].range)
    let swapped = source.bytes[second] + source.bytes[first.upperBound..<second.lowerBound] + source.bytes[first]
    return try applying(
      TextEdit(range: first.lowerBound..<second.upperBound, replacement: String(decoding: swapped, as: UTF8.self)))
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
}
