import TouchCatalog
import TouchKit
import TouchTrace

extension SceneReader {
  func constraints(_ json: JSON) -> Value? {
    list(json).map { .constraints($0.compactMap(constraint)) }
  }

  /// Makes an object of each constraint that has an id, so that steps can name it.
  func addNamedConstraints(_ json: JSON, parent: Int?) {
    for line in json.elements ?? [] {
      guard let id = line.string.flatMap(ConstraintSpec.id) else { continue }
      if ["", "nil", "script"].contains(id) || id.contains("/") { report(.badID(id), at: line.offset) }
      constraintOffsets[scene.objects.count] = line.offset
      scene.objects.append(
        SceneObject(
          id: id, objectClass: .constraint, parent: parent, template: parent.flatMap { scene.objects[$0].template },
          json: nil, level: 0))
    }
  }

  func sizeClassSteps(_ json: JSON) -> SizeClassSteps? {
    guard checkKeys(of: json, allowed: ["width", "height", "do"]) else { return nil }
    let isRegular = { (key: String) in
      json[key].flatMap { self.choice($0, among: ["compact", "regular"]) }.map { $0 == "regular" }
    }
    let steps = required("do", in: json).flatMap(list)?.compactMap { step($0, allowed: ["set"]) }
    return SizeClassSteps(isWide: isRegular("width"), isTall: isRegular("height"), steps: steps ?? [])
  }

  private func constraint(_ json: JSON) -> ConstraintSpec? {
    guard let text = string(json) else { return nil }
    do {
      var spec = try ConstraintSpec(parsing: text)
      spec.offset = json.offset
      let sides = [spec.first, spec.second].compactMap(\.self)
      return sides.count(where: { isSound($0, at: json.offset) }) == sides.count ? spec : nil
    } catch {
      return report(fault(for: error, in: text), at: json.offset, as: ConstraintSpec.self)
    }
  }

  private func isSound(_ side: ConstraintSpec.Side, at offset: Int) -> Bool {
    guard let found = referent(side.view, in: .view, at: offset) else { return false }
    guard side.guide == .content || side.guide == .frame, !found.objectClass.isKind(of: .scrollView) else {
      return true
    }
    report(.wrongKindOfObject(side.view, expected: Phrase(en: "a scroll view", zh: "滚动视图")), at: offset)
    return false
  }

  private func fault(for mistake: ConstraintSpec.Mistake, in text: String) -> Fault {
    let unknown = { (name: String, choices: [String]) in
      Fault.unknownName(
        name, choices: choices,
        suggestion: choices.first { name.hasPrefix($0) && name.count > $0.count + 4 } ?? choices.closest(to: name))
    }
    return switch mistake {
    case .form: .badConstraint(String(text.prefix(80)))
    case .pairing: .badPairing(String(text.prefix(80)))
    case .priority(let number): .outOfRange(number, least: 1, most: 1000)
    case .attribute(let name): unknown(name, NSLayoutConstraint.Attribute.all.map(\.name))
    case .guide(let name): unknown(name, UILayoutGuide.Kind.allCases.map(\.rawValue))
    }
  }
}
