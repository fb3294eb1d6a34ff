import TouchCatalog
import TouchKit
import TouchTrace

/// Edits change the scene's text and read it again, so an edited scene is checked like any other.
extension Scene {
  /// Applies `id.property=value`. A value that is not JSON5 is taken as text.
  package func setting(_ assignment: String) throws(SceneError) -> Scene {
    let label = "--set \(assignment)"
    let parts = assignment.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    guard parts.count == 2 else {
      throw SceneError(file: label, .wrongType(expected: Phrase(verbatim: "id.property=value"), found: assignment))
    }
    do {
      return try setting(parts[0], to: try JSON(typed: parts[1]))
    } catch {
      throw SceneError(file: label, faults: error.problems.map(\.fault))
    }
  }

  package func setting(all assignments: [String]) throws(SceneError) -> Scene {
    var scene = self
    for assignment in assignments { scene = try scene.setting(assignment) }
    return scene
  }

  /// Whether it has the object that `id.property=value` names.
  package func hasObject(of assignment: String) -> Bool {
    let id = String(assignment.prefix { $0 != "." && $0 != "=" })
    return ["device", "safeArea"].contains(id) || referent(of: id) != nil || templateObject(withID: id) != nil
  }

  /// Changes a property as it is at time 0. Null takes the key away.
  package func setting(_ path: String, to value: JSON) throws(SceneError) -> Scene {
    if path == "device" { return try changingDevice(to: value) }
    if path == "safeArea" {
      return try applying(source.edit(json, path: ["safeArea"], value: value.isNull ? nil : value.text))
    }
    let parts = path.split(separator: ".").map(String.init)
    let id = parts.first ?? ""
    let index = idTables[nil]?[id] ?? templateObject(withID: id)
    guard can.editObjects, let index, case let objectClass = objects[index].objectClass,
      let property = objectClass.property(named: parts.dropFirst().joined(separator: ".")),
      objectClass[property]?.access == .everywhere,
      json["setup"]?.elements?.contains(where: { $0["set"]?.string == path }) != true
    else {
      // What the file has no text for, such as one item of a list, is set by a step.
      let step = JSON.object([("set", .string(path)), ("to", value)]).text
      let earlier = json["setup"]?.elements?.last { $0["set"]?.string == path }
      return try applying(
        earlier.map { TextEdit(range: $0.range, replacement: step) }
          ?? source.edit(json, path: ["setup"], inserting: step))
    }
    return try setting(keys: Array(parts.dropFirst()), of: index, to: value.isNull ? nil : value)
  }

  /// A device that has a name brings its safe area, and an import's own was only that of its canvas.
  private func changingDevice(to device: JSON) throws(SceneError) -> Scene {
    let dropsSafeArea = imported != nil || device.string.flatMap(Device.init)?.name != nil
    var text = source
    for (key, value) in [("screen", nil), ("device", device.isNull ? nil : device.text)]
      + (dropsSafeArea ? [("safeArea", nil)] : [])
    {
      text = text.edit(try JSON5Parser.parse(text), path: [key], value: value)?.applied(to: text) ?? text
    }
    return try Scene(source: text, origin: origin)
  }

  /// The scene as if its `setup` ended with these steps, though its text does not. It is for spelling them, at no cost that
  /// grows with the scene.
  package func assuming(_ steps: [JSON]) -> Scene? {
    let reader = SceneReader(scene: self)
    let read = steps.compactMap { reader.step($0) }
    reader.scene.setup += read
    return reader.problems.isEmpty ? reader.scene : nil
  }

  /// Sets a key of an object to exactly this, or with nil removes it.
  package func setting(keys: [String], of index: Int, to value: JSON?) throws(SceneError) -> Scene {
    let (node, path) = anchor(of: index)
    return try applying(source.edit(node, path: (path + keys)[...], value: value?.text))
  }

  /// Adds a script, or replaces the one of that name.
  package func withScript(_ script: JSON) throws(SceneError) -> Scene {
    guard let old = json["scripts"]?.elements?.first(where: { $0["name"]?.string == script["name"]?.string }) else {
      return try applying(source.edit(json, path: ["scripts"], inserting: script.formatted(width: 112)))
    }
    guard !old.matches(script) else { return self }
    return try applying(TextEdit(range: old.range, replacement: script.formatted(indent: 4)))
  }

  /// The object's text, or for a built-in one that has none, the keys that lead to where it would be.
  func anchor(of index: Int) -> (node: JSON, path: [String]) {
    if let node = objects[index].json { return (node, []) }
    if index > Self.controllerIndex, let screen = objects[index].parent.flatMap({ objects[$0].json }) {
      return (screen, ["controller"])
    }
    return (json, index == Self.controllerIndex ? ["root", "controller"] : [objects[index].id])
  }

  func applying(_ edit: TextEdit?) throws(SceneError) -> Scene {
    guard let edit else { return self }
    return try Scene(source: edit.applied(to: source), origin: origin)
  }
}

extension JSON {
  /// What a person typed: JSON5 if it starts like it, else text without its quotes.
  package init(typed text: String) throws(SceneError) {
    do {
      self = try JSON5Parser.parse(SourceText(name: "", text: text))
    } catch {
      guard !"[{\"'".contains(text.first { !$0.isWhitespace } ?? " ") else { throw error }
      self = .string(text)
    }
  }
}

extension JSON {
  package init(parsing source: SourceText) throws(SceneError) {
    self = try JSON5Parser.parse(source)
  }
}
