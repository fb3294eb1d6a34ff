import Foundation
import TouchCatalog
import TouchKit

extension Scene {
  /// Reads and checks a scene, and reports all of its problems at once.
  package init(source: SourceText, origin: any SceneSource = TextSource()) throws(SceneError) {
    let reader = SceneReader(scene: Scene(source: source, json: try JSON5Parser.parse(source), origin: origin))
    reader.readScene()
    guard reader.problems.isEmpty else { throw SceneError(source: source, problems: reader.problems) }
    self = reader.scene
  }

  package init(name: String = "scene", text: String) throws(SceneError) {
    try self.init(source: SourceText(name: name, text: text))
  }
}

/// Turns JSON into a scene. It first finds every object, so that references can point forwards, and then reads values.
final class SceneReader {
  static let keys = [
    "format", "title", "about", "source", "evidence", "screen", "root", "windows", "window", "windowScene",
    "application", "appDelegate", "animations", "setup", "scripts", "lesson", "question", "imported", "$schema",
    "chapter", "recap", "shortCourse", "exercise", "device", "safeArea", "systemViews", "screens", "sizeClasses",
  ]
  private static let mostProblems = 1000

  var scene: Scene
  private(set) var problems: [Problem] = []
  /// The cell template whose values are being read.
  var template: Int?
  /// The object whose values are being read.
  var owner: Int?
  /// The objects in each key of each object.
  var children: [Int: [Property: [Int]]] = [:]
  /// Where the constraints that have ids stand, by their places in the scene's objects.
  var constraintOffsets: [Int: Int] = [:]
  var viewCount = 0
  var scriptNames: Set<String> = []
  var madeUpIDs: [String: Int] = [:]

  init(scene: Scene) {
    self.scene = scene
  }

  /// Whether a search for a suggestion is still worth its time.
  var wantsSuggestions: Bool { problems.count < 40 && problems.count * scene.objects.count < 100_000 }
  /// Whether so much is wrong that reading on would tell nobody anything.
  var hasGivenUp: Bool { problems.count >= Self.mostProblems }

  /// Records a problem. The nil that it returns is the reading that failed.
  @discardableResult
  func report<Reading>(_ fault: Fault, at offset: Int?, as _: Reading.Type = Never.self) -> Reading? {
    if problems.count < Self.mostProblems { problems.append(Problem(fault, at: offset)) }
    return nil
  }

  func readScene() {
    let json = scene.json
    if let format = json["format"], let number = integer(format, in: 1...1_000_000), number > Scene.format {
      report(.newerFormat(number), at: format.offset)
      return
    }
    guard checkKeys(of: json, allowed: Self.keys) else { return }
    scene.title = json["title"].flatMap(text)
    scene.about = json["about"].flatMap(text)
    scene.provenance = json["source"].flatMap(text)
    scene.evidence = json["evidence"].flatMap(enumeration)
    if let size = json["screen"].flatMap({ numbers($0, count: 2, shape: "[width, height]", in: 1...100_000) }) {
      scene.device = Device(size: CGSize(width: size[0], height: size[1]))
    }
    if let named = json["device"].flatMap(device) {
      if json["screen"] != nil, named.size != scene.screen { report(.screenAndDevice, at: json["screen"]?.offset) }
      scene.device = named
    }
    if let insets = json["safeArea"].flatMap({ insets($0, in: 0...100_000) }) {
      scene.device = scene.device.with(safeArea: insets)
    }
    readObjects()
    if problems.isEmpty { checkViewsOnShow() }
    checkContainers()
    scene.sizeClasses = json["sizeClasses"].flatMap(list)?.compactMap(sizeClassSteps) ?? []
    scene.setup = json["setup"].flatMap(effects) ?? []
    for script in json["scripts"].flatMap(list) ?? [] where !hasGivenUp { readScript(script) }
    scene.lesson = json["lesson"].flatMap(list)?.compactMap(beat) ?? []
    scene.chapter = json["chapter"].flatMap(text)
    scene.recap = json["recap"].flatMap(text)
    scene.isInShortCourse = json["shortCourse"].flatMap(bool) ?? false
    scene.exercise = json["exercise"].flatMap(namedScript)
    scene.imported = json["imported"].flatMap(provenance)
    scene.question = json["question"].flatMap(question)
  }

  private func provenance(_ json: JSON) -> Provenance? {
    guard
      checkKeys(
        of: json, allowed: ["from", "notes", "withRecognizers", "withDelegates", "animating", "cells", "outlets"]),
      let format: Provenance.Format = required("from", in: json).flatMap(enumeration)
    else { return nil }
    let names = { (key: String) in json[key].flatMap(self.list)?.compactMap(self.string) ?? [] }
    return Provenance(
      format: format, notes: json["notes"].flatMap(list)?.compactMap(text) ?? [],
      withRecognizers: names("withRecognizers"),
      withDelegates: names("withDelegates"), animating: names("animating"), cells: names("cells"),
      outlets: names("outlets"))
  }

  private func beat(_ json: JSON) -> Beat? {
    guard
      checkKeys(
        of: json, allowed: ["ask", "script", "answer", "code", "rule", "show", "diagram", "notes", "hints", "unfold"])
    else {
      return nil
    }
    return Beat(
      ask: json["ask"].flatMap(text), script: json["script"].flatMap(namedScript), answer: json["answer"].flatMap(text),
      code: json["code"].flatMap(text), rule: json["rule"].flatMap(enumeration),
      exhibit: json["show"].flatMap(enumeration) ?? .calls,
      stages: stages(json["diagram"].flatMap(list) ?? []), notes: json["notes"].flatMap(text),
      unfolds: json["unfold"].flatMap(bool) ?? false, hints: json["hints"].flatMap(list)?.compactMap(text) ?? [])
  }

  /// An item is a text, or `{ in, steps }`. Texts next to each other make one stage with no name.
  private func stages(_ items: [JSON]) -> [Beat.Stage] {
    items.reduce(into: []) { stages, item in
      if item["steps"] != nil || item["in"] != nil {
        guard checkKeys(of: item, allowed: ["in", "steps"]) else { return }
        let steps = required("steps", in: item).flatMap(list)?.compactMap(text) ?? []
        stages.append(Beat.Stage(name: item["in"].flatMap(text), steps: steps))
      } else if let step = text(item) {
        let earlier = stages.last.map { $0.name == nil } == true ? stages.removeLast().steps : []
        stages.append(Beat.Stage(name: nil, steps: earlier + [step]))
      }
    }
  }

  private func namedScript(_ json: JSON) -> Script? {
    guard let name = string(json) else { return nil }
    let script = scene.scripts.first { $0.name == name }
    if script == nil { report(.unknownScript(name, names: scene.scripts.map(\.name)), at: json.offset) }
    return script
  }

  private func question(_ json: JSON) -> Question? {
    let isOfScript = json["script"] != nil
    guard
      checkKeys(
        of: json,
        allowed: (isOfScript ? ["script", "want", "unwanted", "within"] : ["view", "point", "at"]) + [
          "blocker", "rules",
        ])
    else { return nil }
    let view = isOfScript ? nil : required("view", in: json).flatMap { reference($0, to: .view) }
    let calls = { (key: String) in json[key].map(self.oneOrMany)?.compactMap(self.call) ?? [] }
    if isOfScript, json["unwanted"] == nil { _ = required("want", in: json) }
    return Question(
      view: view, script: json["script"].flatMap(namedScript), wanted: calls("want"), unwanted: calls("unwanted"),
      within: json["within"].flatMap(duration), point: json["point"].flatMap(point),
      time: json["at"].flatMap(duration) ?? 0,
      blockers: required("blocker", in: json).map(oneOrMany)?.compactMap { reference($0, to: .any) } ?? [],
      rules: json["rules"].map(oneOrMany)?.compactMap(enumeration) ?? [], offset: json.offset)
  }
}
