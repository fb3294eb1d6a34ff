import TouchCatalog
import TouchTrace

extension Audit {
  /// - Parameter place: The file, and the scene within it.
  package func lines(for place: String, in language: Language) -> [String] {
    let found = findings.flatMap { finding in
      let (name, percent) = ("\(finding.object) (\(finding.className))", Sweep.percent(finding.share))
      let head =
        finding.share > 0.995
        ? Phrase(en: "\(name) cannot be reached.", zh: "\(name) 完全无法触达。")
        : Phrase(en: "\(percent) of \(name) cannot be reached.", zh: "\(name) 有 \(percent) 的区域无法触达。")
      return ["\(place): \(head[language])"]
        + finding.causes.flatMap { $0.lines(in: language, bullet: "-") }.map { "  " + $0 }
    }
    return found + notes.map { "\(place): \(Phrase(en: "note: ", zh: "提示：")[language])\($0.sentence[language])" }
  }

  package func findingsJSON(file: String, scene: String?, in language: Language) -> [JSON] {
    findings.map { finding in
      let cause = finding.causes.first
      return .object([
        ("file", .string(file)), ("scene", .string(scene)), ("object", .string(finding.object.name)),
        ("className", .string(finding.className)),
        ("share", .number((finding.share * 1000).rounded() / 1000)), ("rule", .string(cause?.rule.rawValue)),
        ("reason", .string(cause?.sentence[language])),
        ("blockers", .array(finding.causes.map { $0.json(in: language) })),
      ])
    }
  }

  package func notesJSON(file: String, scene: String?, in language: Language) -> [JSON] {
    notes.map {
      .object([
        ("file", .string(file)), ("scene", .string(scene)), ("object", .string($0.object.name)),
        ("reason", .string($0.sentence[language])),
      ])
    }
  }
}

extension Audit.Note {
  fileprivate var object: ObjectID {
    switch self {
    case .small(let id, _), .disabled(let id): id
    }
  }

  fileprivate var sentence: Phrase {
    switch self {
    case .small(let id, let size):
      let sides = "\(Double(size.width).trimmed(1))×\(Double(size.height).trimmed(1))"
      return Phrase(en: "\(id) is \(sides) pt, under 44×44.", zh: "\(id) 只有 \(sides) pt，小于 44×44。")
    case .disabled(let id): return Phrase(en: "\(id) is disabled, and was not checked.", zh: "\(id) 已禁用，未作检查。")
    }
  }
}
