import TouchCatalog
import TouchScenes
import TouchTrace

/// One change to a scene that a class might ask about.
package struct Variation: Equatable, Sendable {
  let assignment: Assignment
  /// Swift where that is one short statement, and else words.
  package let title: Phrase
  package let isCode: Bool

  /// Nil if the scene does not take it.
  init?(_ assignment: Assignment, in scene: Scene) {
    guard let edited = try? scene.setting(assignment.text) else { return nil }
    self.assignment = assignment
    let statements = Fix.statements(for: [assignment], in: edited)
    let words = Self.words(
      for: assignment, isAnimation: scene.referent(of: assignment.object)?.objectClass == .animation)
    guard let title = words ?? statements.first.map({ Phrase(verbatim: $0) }) else { return nil }
    (self.title, isCode) = (title, words == nil)
  }

  /// Whether both set the same key, so that only one can hold.
  package func conflicts(with other: Variation) -> Bool {
    assignment.object == other.assignment.object && assignment.property == other.assignment.property
  }

  private static func words(for change: Assignment, isAnimation: Bool) -> Phrase? {
    let (id, value) = (change.object, change.value)
    let names = ["pointInside": "point(inside:)", "touches": "touches…", "motion": "motion…", "presses": "presses…"]
    let method = names[change.property.key] ?? change.property.key
    let answer = value == "true" || value == "false" ? value : nil
    switch (change.property.group, value == "null") {
    case (.overrides?, true): return Phrase(en: "\(id) does not override \(method)", zh: "\(id) 不重写 \(method)")
    case (.delegate?, true): return Phrase(en: "\(id)'s delegate has no \(method)", zh: "\(id) 的代理不实现 \(method)")
    case (.overrides?, false):
      let how =
        answer.map { Phrase(en: " to return \($0)", zh: "，返回 \($0)") }
        ?? (value == #""super""# ? Phrase(en: " and calls super", zh: "并调用 super") : nil)
      return Phrase(
        en: "\(id) overrides \(method)\(how?.en ?? "")",
        zh: "\(id) 重写 \(method)\(how.map { ($0.zh.first == "，" ? "" : " ") + $0.zh } ?? "")")
    case (.delegate?, false): return Phrase(en: "\(id)'s delegate implements \(method)", zh: "\(id) 的代理实现 \(method)")
    default: break
    }
    // These two are too long in Swift for a switch.
    let listed = Phrase.list((try? JSON(typed: value)).map { $0.elements ?? [$0] }?.compactMap(\.string) ?? [])
    if change.property == .requireToFail {
      return listed.en.isEmpty
        ? Phrase(en: "\(id) waits for nothing", zh: "\(id) 不等任何识别器")
        : Phrase(en: "\(id) waits for \(listed.en) to fail", zh: "\(id) 等 \(listed.zh) 失败")
    }
    if change.property == .named("preferredScreenEdgesDeferringSystemGestures") {
      return listed.en.isEmpty
        ? Phrase(en: "\(id) defers no system gesture", zh: "\(id) 不推迟系统手势")
        : Phrase(en: "\(id) defers system gestures at \(listed.en)", zh: "\(id) 推迟 \(listed.zh) 边的系统手势")
    }
    guard isAnimation else { return nil }
    switch change.property {
    case .api:
      let api = value.filter { $0 != "\"" }
      return Phrase(en: "\(id) uses \(api)", zh: "\(id) 改用 \(api)")
    case .options where value.contains("allowUserInteraction"):
      return Phrase(en: "\(id) has .allowUserInteraction", zh: "\(id) 加上 .allowUserInteraction")
    case .options: return Phrase(en: "\(id) has no .allowUserInteraction", zh: "\(id) 不加 .allowUserInteraction")
    default: return Phrase(verbatim: "\(id).\(change.property.key) = \(value)")
    }
  }
}

extension [Variation] {
  package func applied(to scene: Scene) throws(SceneError) -> Scene { try scene.setting(all: map(\.assignment.text)) }

  /// Without the opening sets that would undo them.
  package func applied(to steps: [Step]) -> [Step] {
    let sets = steps.prefix { $0.assignment != nil }
    let kept = sets.filter { step in
      !contains {
        $0.assignment.object == step.assignment?.object && $0.assignment.property == step.assignment?.property
      }
    }
    return kept + steps.dropFirst(sets.count)
  }
}

extension Step {
  package var assignment: Assignment? {
    guard case .set(let object, let setting) = action else { return nil }
    return Assignment(ObjectID(object), setting.property, setting.json)
  }
}

extension Script {
  /// What its opening sets come to in an app.
  package func changesInSwift(of scene: Scene) -> [String] {
    let changes = openingSets.compactMap(\.assignment)
    guard let edited = try? scene.setting(all: changes.map(\.text)) else { return [] }
    // A fix on one line ends with the comment that says where it goes. Here that comment heads its method.
    let statements = Fix.statements(for: changes, in: edited)
    var (lines, start) = ([String](), 0)
    for line in statements {
      if line.hasPrefix("func ") || line.hasPrefix("override ") { start = lines.count }
      lines.insert(line, at: line.hasPrefix("// in ") ? start : lines.count)
    }
    return lines
  }
}

extension Scene {
  /// The Swift that goes with a beat: its own, or else that of its opening sets.
  package func code(of beat: Beat, in language: Language) -> [String] {
    beat.code?[language].split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
      ?? beat.script?.changesInSwift(of: self) ?? []
  }
}
