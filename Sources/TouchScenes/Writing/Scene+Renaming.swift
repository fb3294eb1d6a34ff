import TouchCatalog
import TouchTrace

extension Scene {
  /// Gives objects, by their places in `objects`, new ids, there and wherever else they are named. Prose stays as it is.
  package func renaming(_ ids: [Int: String]) throws(SceneError) -> Scene {
    // A screen's controller with no id of its own is called after the screen.
    let controllers = ids.filter { screens.contains($0.key) && objects[$0.key].json?["controller"]?["id"] == nil }
      .map { (objects[$0.key].id + "Controller", $0.value + "Controller") }
    let renaming = Renaming(
      own: ids.reduce(into: Dictionary(uniqueKeysWithValues: controllers)) {
        if objects[$1.key].template == nil { $0[objects[$1.key].id] = $1.value }
      },
      inCells: ids.reduce(into: [:]) { if objects[$1.key].template != nil { $0[objects[$1.key].id] = $1.value } })
    var edits = ids.compactMap { index, id in
      objects[index].json.flatMap { source.edit($0, path: ["id"], value: JSON.string(id).text) }
    }
    edits += uncheckedNames.compactMap { $0.edited(by: renaming.path) }
    edits += (json["scripts"]?.elements ?? []).flatMap { $0["expect"]?.elements ?? [] }.compactMap {
      $0.edited(by: renaming.line)
    }
    var text = source
    // The reader knows every place that names an object, so its complaints say what is left to change.
    while true {
      text = edits.applied(to: text)
      do {
        return try Scene(source: text, origin: origin)
      } catch {
        let json = try JSON5Parser.parse(text)
        let offsets = error.problems.compactMap { problem -> Int? in
          switch problem.fault {
          case .unknownID, .patternMatchesNothing: problem.offset
          default: nil
          }
        }
        edits = Set(offsets).compactMap { json.string(at: $0)?.edited(by: renaming.path) }
        guard !edits.isEmpty, offsets.count == error.problems.count else { throw error }
      }
    }
  }

  /// The ids that are only compared, and that the reader therefore lets through whatever they say.
  private var uncheckedNames: [JSON] {
    let holdsIDs = [
      ".responderChain", ".subviews", ".recognizers", ".controller", ".inputView", ".requireToFail", "ViewController",
      ".viewControllers",
    ]
    let answers = (json["scripts"]?.elements ?? []).flatMap { $0["steps"]?.elements ?? [] }.compactMap { step in
      step["hit"] != nil || holdsIDs.contains { step["read"]?.string?.hasSuffix($0) == true } ? step["is"] : nil
    }
    let constraints = objects.compactMap { $0.setting(.constraints)?.json }
    return (answers + constraints + (json["imported"]?.entries ?? []).map(\.value).filter { $0.elements != nil })
      .flatMap { $0.elements ?? [$0] }
  }
}

/// Old ids and their new ones.
private struct Renaming {
  let own: [String: String]
  let inCells: [String: String]

  /// Of `id`, `list/3/id`, `id.property` or a constraint.
  func path(_ text: String) -> String {
    if var constraint = try? ConstraintSpec(parsing: text) {
      let (old, name) = (
        constraint, { (side: ConstraintSpec.Side) in ConstraintSpec.Side(path(side.view), side.guide, side.attribute) }
      )
      constraint.id = old.id.map(path)
      constraint.first = name(old.first)
      constraint.second = old.second.map(name)
      return constraint.text == old.text ? text : constraint.text
    }
    let object = text.prefix { $0 != "." }
    let parts = object.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
    let renamed = parts.enumerated().map { place, part in
      (place == 0 ? own[part] : nil) ?? (place > 0 || parts.count == 1 ? inCells[part] : nil) ?? part
    }
    return renamed.joined(separator: "/") + text.dropFirst(object.count)
  }

  /// Of an expected line. Only some calls have an id as their argument or result.
  func line(_ text: String) -> String {
    guard let line = Expectation(text), let name = text.firstRange(of: line.name) else { return text }
    let member = line.name.drop { $0 != "." }.dropFirst()
    var rest = String(text[name.upperBound...])
    if let argument = line.arguments, member.lowercased().contains("should") || ["read", "didShow"].contains(member) {
      rest = rest.replacing("(\(argument))", with: "(\(path(argument)))", maxReplacements: 1)
    }
    if let result = line.result, member == "hitTest" || member == "hit" {
      rest = rest.replacing("-> \(result)", with: "-> \(path(result))", maxReplacements: 1)
    }
    return text[..<name.lowerBound] + path(line.name) + rest
  }
}

extension JSON {
  func string(at offset: Int) -> JSON? {
    var node = self
    while let inner = (node.elements ?? node.entries?.map(\.value))?.first(where: { $0.range.contains(offset) }) {
      node = inner
    }
    return node.string == nil ? nil : node
  }

  /// Nil if it is no string, or stays the same.
  fileprivate func edited(by change: (String) -> String) -> TextEdit? {
    guard let string, case let changed = change(string), changed != string else { return nil }
    return TextEdit(range: range, replacement: JSON.string(changed).text)
  }
}

extension SourceText {
  /// Changes the ids that steps, settings and expected lines name, where no reader's complaint would point them out.
  func renamingReferences(_ ids: [String: String]) throws(SceneError) -> SourceText {
    let renaming = Renaming(own: ids, inCells: [:])
    let prose: Set<String> = [
      "id", "title", "about", "source", "text", "name", "lesson", "recap", "chapter", "message", "action", "imported",
    ]
    var (edits, pending): ([TextEdit], [(key: String, value: JSON)]) = ([], [("", try JSON5Parser.parse(self))])
    while let (key, value) = pending.popLast() {
      pending +=
        (value.elements ?? []).map { (key, $0) }
        + (value.entries ?? []).filter { !prose.contains($0.key) }.map { ($0.key, $0.value) }
      if let edit = value.edited(by: key == "expect" ? renaming.line : renaming.path) { edits.append(edit) }
    }
    return edits.applied(to: self)
  }
}
