import TouchCatalog
import TouchTrace

extension Why {
  /// The answer in one sentence.
  package var headline: Phrase {
    let place = "\(Double(first.point.x).trimmed(1)), \(Double(first.point.y).trimmed(1))"
    guard let view else {
      guard let hit else { return Phrase(en: "A tap at \(place) hits nothing.", zh: "(\(place)) 处的点按没有命中任何视图。") }
      let lead =
        scene.imported == nil ? Phrase(en: "A tap", zh: "") : Phrase(en: "Going by this file, a tap", zh: "从这个文件看，")
      return Phrase(
        en: "\(lead.en) at \(place) hits \(hit.id) (\(hit.subject.className)).",
        zh: "\(lead.zh)(\(place)) 处的点按命中 \(hit.id)（\(hit.subject.className)）。")
    }
    guard var cause = blockers.first?.sentence else {
      return scene.imported == nil
        ? Phrase(en: "\(view) gets a tap at \(place).", zh: "\(view) 能收到 (\(place)) 处的点按。")
        : Phrase(
          en: "Nothing in this file blocks a tap on \(view) at \(place).", zh: "这个文件里没有什么会挡住 \(view) 在 (\(place)) 处的点按。"
        )
    }
    let culprits = Phrase.list(
      blockers.map(\.object).reduce(into: [ObjectID]()) { if !$0.contains($1) { $0.append($1) } })
    guard blockers.count == 1 else {
      return Phrase(
        en: "A tap on \(view) fails for \(blockers.count) reasons, in \(culprits.en).",
        zh: "对 \(view) 的点按失败，有 \(blockers.count) 个原因，出在 \(culprits.zh)。")
    }
    cause = Phrase(en: String(cause.en.trimmingPrefix("\(view): ")), zh: String(cause.zh.trimmingPrefix("\(view)：")))
    let opening =
      cause.en.split(separator: ". ", maxSplits: 1).first.map { $0.hasSuffix(".") ? String($0) : $0 + "." } ?? cause.en
    let startsPlainly = ["The ", "Its "].contains(where: opening.hasPrefix)
    return Phrase(
      en: "A tap on \(view) fails: \(startsPlainly ? opening.prefix(1).lowercased() + opening.dropFirst() : opening)",
      zh: "对 \(view) 的点按失败：\(cause.zh.prefix { $0 != "。" })。")
  }

  package func lines(in language: Language) -> [String] {
    var lines = [headline[language]]
    if view == nil, scene.imported == nil, let verdict = first.verdict { lines += verdict.lines(in: language) }
    for (index, blocker) in blockers.enumerated() {
      lines += [""] + blocker.lines(in: language, bullet: "\(index + 1).", expectsFix: true)
    }
    let sections: [(Phrase, [Finding])] = [
      (Phrase(en: "But:", zh: "不过："), warnings.filter { $0.check == nil }),
      (
        Phrase(en: "What this file cannot show, and how to check it in lldb:", zh: "这个文件看不出的情况，以及在 lldb 中的检查方法："),
        warnings.filter { $0.check != nil }
      ),
    ]
    for (title, findings) in sections where !findings.isEmpty {
      lines += ["", title[language]] + findings.flatMap { $0.lines(in: language, bullet: "-") }
    }
    if warnings.contains(where: { $0.check?.hasPrefix("po ") == true }) {
      lines.append(
        Phrase(
          en:
            "Type the po lines at a breakpoint in Swift, in the class that has the outlets. In place of <#…#>, write your code's name for that object.",
          zh: "请在 Swift 代码的断点处输入 po 命令，断点要在持有 outlet 的类里。<#…#> 要换成该对象在你代码里的名字。")[language])
    }
    let notes = scene.imported?.notes ?? []
    return lines
      + (notes.isEmpty
        ? [] : ["", Phrase(en: "From the import:", zh: "导入时的说明：")[language]] + notes.map { "- " + $0[language] })
  }

  package func json(in language: Language) -> JSON {
    .object([
      ("view", .string(view?.name)), ("point", first.point.json), ("summary", .string(headline[language])),
      ("hit", .string(hit?.id.name)),
      ("hitClassName", .string(hitClassName)), ("blockers", .array(blockers.map { $0.json(in: language) })),
      ("warnings", .array(warnings.map { $0.json(in: language) })),
      ("notes", .strings(scene.imported?.notes.map { $0[language] } ?? [])),
    ])
  }
}

extension Finding {
  func lines(in language: Language, bullet: String, expectsFix: Bool = false) -> [String] {
    var details = check.map { [$0] } ?? []
    if let fix {
      let label = fix.isTried ? Phrase(en: "Fix:  ", zh: "修复：") : Phrase(en: "Fix (untried):  ", zh: "修复（未验证）：")
      details = [label[language] + fix.swift]
      if fix.isOfFile { details.append(Phrase(en: "See:  ", zh: "验证：")[language] + fix.flags) }
      details += fix.sideEffect.map { [$0[language]] } ?? []
    } else if expectsFix {
      details = [Phrase(en: "No fix that was tried removes this.", zh: "试过的修改都无法消除这个原因。")[language]]
    }
    return ["\(bullet) \(sentence[language]) [\(rule.citation(in: language))]"]
      + details.map { String(repeating: " ", count: bullet.count + 1) + $0 }
  }

  func json(in language: Language) -> JSON {
    let fix = fix.map { fix in
      JSON.object([
        ("swift", .string(fix.swift)), ("set", .strings(fix.assignments.map(\.text))),
        ("takesTapFrom", .strings(fix.takesTapFrom.map(\.name))),
      ])
    }
    return .object([
      ("object", .string(object.name)), ("rule", .string(rule.rawValue)), ("grade", .string(rule.grade.rawValue)),
      ("reason", .string(sentence[language])), ("fix", fix ?? .null), ("check", check.map(JSON.string)),
    ])
  }
}

extension Fix {
  package var sideEffect: Phrase? {
    let victims = Phrase.list(takesTapFrom)
    return takesTapFrom.isEmpty
      ? nil
      : Phrase(en: "This takes the tap from \(victims.en), which gets it today.", zh: "这会让目前能收到点按的 \(victims.zh) 收不到。")
  }
}
