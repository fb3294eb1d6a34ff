import Foundation
import TouchCatalog
import TouchTrace

extension SceneReader {
  func readScript(_ json: JSON) {
    guard checkKeys(of: json, allowed: ["name", "steps", "watch", "expect"]) else { return }
    let name = json["name"].flatMap(string) ?? "script \(scene.scripts.count + 1)"
    if !scriptNames.insert(name).inserted { report(.repeatedScript(name), at: json["name"]?.offset) }
    let written = required("steps", in: json).flatMap(list) ?? []
    let steps = written.compactMap { hasGivenUp ? nil : step($0) }
    // After a step that could not be read, the fingers would seem wrong too.
    if steps.count == written.count, let problem = ScriptTally.firstProblem(in: steps) {
      report(problem.fault, at: problem.offset)
    }
    if (json["watch"] == nil) != (json["expect"] == nil) {
      report(.watchWithoutExpect, at: (json["watch"] ?? json["expect"])?.offset)
    }
    scene.scripts.append(
      Script(
        name: name, steps: steps, watch: json["watch"].flatMap(list)?.compactMap(pattern) ?? [],
        expect: json["expect"].flatMap(list)?.compactMap(expectation), offset: json.offset))
  }

  /// An expected line, about an object that there is.
  func call(_ json: JSON) -> Expectation? {
    expectation(json).flatMap { line in
      referent(String(line.name.prefix { $0 != "." }), in: .any, at: json.offset).map { _ in line }
    }
  }

  private func expectation(_ json: JSON) -> Expectation? {
    string(json).flatMap {
      Expectation($0, at: json.offset) ?? report(.badExpectation, at: json.offset, as: Expectation.self)
    }
  }

  private func pattern(_ json: JSON) -> CallPattern? {
    guard let text = string(json) else { return nil }
    // The object is what stands before the dot. With no dot, a star has to cover it.
    let object =
      text.contains(".") ? text.prefix { $0 != "." } : text.contains("*") ? text.prefix { $0 != "*" } + "*" : ""
    if object == "*" || scene.referent(of: String(object)) != nil { return CallPattern(text) }
    let items = ["0"] + object.split { !$0.isNumber }.map(String.init)
    let names = scene.traceNames(items: items) + ["script", "inputWindow"]
    if names.contains(where: CallPattern(String(object)).matches(name:)) { return CallPattern(text) }
    let suggestion =
      wantsSuggestions ? names.closest(to: String(object)).map { $0 + text.dropFirst(object.count) } : nil
    return report(.patternMatchesNothing(text, suggestion: suggestion), at: json.offset, as: CallPattern.self)
  }
}

extension Scene {
  /// Checks a call that comes from outside the file, so that a slip of the finger is not taken for a call that never came.
  package func requireCall(_ text: String) throws(SceneError) -> Expectation {
    let reader = SceneReader(scene: self)
    guard let line = reader.call(.string(text)) else {
      throw SceneError(file: text, faults: reader.problems.map(\.fault))
    }
    let member = String(line.name.drop { $0 != "." }.dropFirst())
    let known = Member.allCases.filter { !$0.isNote }.map(\.rawValue) + ["pop", "select", "dismiss"]
    guard
      known.contains(member)
        || source.text.split(whereSeparator: { !$0.isLetter && !$0.isNumber && $0 != "_" }).contains(member[...])
    else {
      let actions = objects.flatMap {
        ($0[.actions]?.actions.map(\.action) ?? []) + [$0[.action]?.name].compactMap(\.self)
      }
      throw SceneError(
        file: text,
        .unknownName(
          member, choices: Array(actions.prefix(6)) + ["action", "didScroll", "didSelect", "touchesEnded", "…"],
          suggestion: (known + actions).closest(to: member)))
    }
    return line
  }
}
