import TouchCatalog
import TouchTrace

extension SceneReader {
  /// Far more than anyone writes, and far less than the stack holds.
  private static let deepestCondition = 40

  func isCondition(_ json: JSON) -> Bool { json.entries?.contains { Condition.keys.contains($0.key) } ?? false }

  /// A Boolean or a condition.
  func answer(_ json: JSON) -> Value? {
    json.bool.map(Value.bool) ?? condition(json).map(Value.condition)
  }

  /// Ids, `{ ids, if }`, or an answer that holds for any recognizer.
  func rivals(_ json: JSON) -> Value? {
    let ids = { (json: JSON) in self.oneOrMany(json).compactMap { self.reference($0, to: .recognizer) } }
    if json.bool != nil || isCondition(json) { return condition(json).map { .namesIf(nil, $0) } }
    guard json.entries != nil else { return .names(ids(json)) }
    _ = checkKeys(of: json, allowed: ["ids", "if"])
    guard let test = json["if"] else { return required("ids", in: json).map { .names(ids($0)) } }
    return condition(test).map { .namesIf(json["ids"].map(ids), $0) }
  }

  private func condition(_ json: JSON, depth: Int = 0) -> Condition? {
    if let answer = json.bool { return .always(answer) }
    guard let entry = json.entries?.first(where: { Condition.keys.contains($0.key) }), depth < Self.deepestCondition
    else {
      if json.entries?.isEmpty == false, depth < Self.deepestCondition, checkKeys(of: json, allowed: Condition.keys) {
        return nil
      }
      return mismatch(json, shape: "true / false / { \(Condition.keys.joined(separator: " | ")): … }")
    }
    let subject = entry.value
    _ = checkKeys(
      of: json, allowed: [entry.key] + (entry.key == "read" ? Condition.Comparison.allCases.map(\.rawValue) : []))
    switch entry.key {
    case "direction": return enumeration(subject).map(Condition.direction)
    case "in":
      return subject.string == nil
        ? rect(subject)?.rect.map(Condition.inRect) : reference(subject, to: .view).map(Condition.inView)
    case "kindOf":
      let own = scene.objects.compactMap { $0.json?["className"]?.string }
      let known = Catalog.all.map(\.name).filter { $0.hasPrefix("UI") } + Catalog.privateClasses.sorted() + own
      return choice(subject, among: known).map(Condition.kindOf)
    case "read": return comparison(of: subject, in: json)
    case "not": return condition(subject, depth: depth + 1).map(Condition.not)
    default:
      let parts = list(subject)?.compactMap { condition($0, depth: depth + 1) }
      return parts.map(entry.key == "all" ? Condition.all : Condition.any)
    }
  }

  private func comparison(of path: JSON, in json: JSON) -> Condition? {
    guard let (id, property) = reading(path) else { return nil }
    let tests = Condition.Comparison.allCases.compactMap { comparison -> Condition? in
      guard let value = json[comparison.rawValue], comparison == .is || number(value) != nil else { return nil }
      return .read(object: id, property, comparison, value)
    }
    guard !tests.isEmpty else { return report(.missingKey("is"), at: json.offset, as: Condition.self) }
    return tests.count == 1 ? tests[0] : .all(tests)
  }
}
