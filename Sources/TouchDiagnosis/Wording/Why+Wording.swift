import TouchCatalog
import TouchTrace

extension Why {
  /// The answer in one sentence.
  package var headline: Phrase {
    let place = "\(Double(first.point.x).trimmed(1)), \(Double(first.point.y).trimmed(1))"
    if let inquiry = setting.inquiry { return headline(of: inquiry) }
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

  private func headline(of inquiry: Inquiry) -> Phrase {
    let (wanted, unwanted) = (inquiry.wish.wanted.compactMap(\.first?.text), inquiry.wish.unwanted.map(\.text))
    let subject = inquiry.subject.map {
      Phrase(en: "A \($0.gesture.name) on \($0.view)", zh: "对 \($0.view) 的 \($0.gesture.name)")
    }
    guard let cause = blockers.first?.sentence else {
      if scene.imported != nil { return Phrase(en: "Nothing in this file stands in the way.", zh: "这个文件里没有什么阻碍。") }
      if let subject { return Phrase(en: "\(subject.en) works.", zh: "\(subject.zh) 有效。") }
      let (come, stay) = (Phrase.list(wanted), Phrase.list(unwanted))
      return Phrase(en: "It goes as asked.", zh: "结果符合要求。")
        .then(wanted.isEmpty ? nil : Phrase(en: "Came: \(come.en).", zh: "出现了：\(come.zh)。"))
        .then(unwanted.isEmpty ? nil : Phrase(en: "Did not come: \(stay.en).", zh: "没有出现：\(stay.zh)。"))
    }
    let lead = subject.map { Phrase(en: "\($0.en) fails.", zh: "\($0.zh) 失败了。") } ?? first.lack
    let count = Phrase(en: "There are \(blockers.count) reasons.", zh: "有 \(blockers.count) 个原因。")
    return lead.map { $0.then(blockers.count > 1 ? count : nil) } ?? cause
  }

  package func lines(in language: Language) -> [String] {
    var lines = [headline[language]]
    if view == nil, setting.inquiry == nil, scene.imported == nil, let verdict = first.verdict {
      lines += verdict.lines(in: language)
    }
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
    for (index, fix) in fixes.prefix(3).enumerated() {
      details += fix.lines(in: language, isAlternative: index > 0)
    }
    if expectsFix, let advice { details.append(advice[language]) }
    return ["\(bullet) \(sentence[language]) [\(rule.citation(in: language))]"]
      + details.map { String(repeating: " ", count: bullet.count + 1) + $0 }
  }

  func json(in language: Language) -> JSON {
    // Programs pass `set` to `--set`, so a fix that needs a call gives the best one that does not.
    let bySetting = fixes.first { $0.calls.isEmpty }?.assignments ?? []
    let fixes = fixes.map { fix in
      JSON.object([
        ("swift", .string(fix.swift)), ("set", .strings((fix.calls.isEmpty ? fix.assignments : bySetting).map(\.text))),
        ("takesTapFrom", .strings(fix.takesTapFrom.map(\.name))), ("steps", .array(fix.steps)),
        ("breaks", .strings(fix.breaks.map(\.name))), ("tried", .bool(fix.isTried)),
      ])
    }
    return .object([
      ("object", .string(object.name)), ("rule", .string(rule.rawValue)), ("grade", .string(rule.grade.rawValue)),
      ("reason", .string(sentence[language])), ("fix", fixes.first ?? .null), ("fixes", .array(fixes)),
      ("advice", advice.map { .string($0[language]) }), ("check", check.map(JSON.string)),
    ])
  }
}

extension Fix {
  func lines(in language: Language, isAlternative: Bool = false) -> [String] {
    let label =
      isAlternative
      ? Phrase(en: "Or:   ", zh: "或者：")
      : isTried ? Phrase(en: "Fix:  ", zh: "修复：") : Phrase(en: "Fix (untried):  ", zh: "修复（未验证）：")
    let trial = calls.isEmpty ? flags : "setup: " + JSON.array(steps).text
    return [label[language] + swift]
      + (!isAlternative && isOfFile ? [Phrase(en: "See:  ", zh: "验证：")[language] + trial] : [])
      + (sideEffect.map { [(isAlternative ? "      " : "") + $0[language]] } ?? [])
  }

  package var sideEffect: Phrase? {
    let (victims, broken) = (Phrase.list(takesTapFrom), Phrase.list(breaks.filter { !takesTapFrom.contains($0) }))
    let taking = Phrase(
      en: "This takes the tap from \(victims.en), which gets it today.", zh: "这会让目前能收到点按的 \(victims.zh) 收不到。")
    let breaking = broken.en.isEmpty ? nil : Phrase(en: "This breaks \(broken.en).", zh: "这会使 \(broken.zh) 失效。")
    return takesTapFrom.isEmpty ? breaking : taking.then(breaking)
  }
}
