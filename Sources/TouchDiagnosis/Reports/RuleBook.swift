import TouchTrace

/// The rule table, laid out for a terminal and for `docs/rules.md`.
package struct RuleBook {
  private let language: Language

  package init(language: Language) {
    self.language = language
  }

  package var text: [String] {
    [Evidence.disclaimer[language], ""] + Grade.allCases.map { "  \($0.name[language]): \($0.meaning[language])" }
      + RuleTopic.all.flatMap { ["", $0.title[language]] + $0.entries.flatMap(lines) }
  }

  package func lines(for entry: RuleEntry) -> [String] {
    ["  \(entry.rule.rawValue)  [\(entry.grade.name[language])]", "    " + entry.statement[language]]
      + (entry.choice.map { ["    " + say("Our choice: ", "我们的选择：") + $0[language]] } ?? [])
  }

  package var markdown: [String] {
    var lines = ["# " + say("The rules", "规则"), "", "**\(Evidence.disclaimer[language])**", ""]
    lines += [
      say(
        "The rules describe an iPhone on iOS 13 or later. *Italics* mark what the evidence leaves open and touchlab chose. `touchlab rules --markdown` makes this page.",
        "规则描述的是 iOS 13 及以后的 iPhone。*斜体*是证据未涉及、由 touchlab 决定的细节。本页由 `touchlab rules --markdown` 生成。")
    ]
    lines += ["", say("| grade | meaning |", "| 等级 | 含义 |"), "| --- | --- |"]
    lines += Grade.allCases.map { "| \($0.name[language]) | \($0.meaning[language]) |" }
    for topic in RuleTopic.all {
      lines += [
        "", "## " + topic.title[language], "", say("| id | rule | grade |", "| id | 规则 | 等级 |"), "| --- | --- | --- |",
      ]
      lines += topic.entries.map { entry in
        "| `\(entry.rule.rawValue)` | \(entry.statement[language])\(entry.choice.map { " *\($0[language])*" } ?? "") | \(entry.grade.name[language]) |"
      }
    }
    lines +=
      ["", "## " + say("Known differences from real UIKit", "与真实 UIKit 的已知差异"), ""]
      + Evidence.differences.map { "- " + $0[language] }
    return lines + ["", "## " + say("Sources", "来源"), ""] + Evidence.sources.map { "- " + $0[language] }
  }

  private func say(_ en: String, _ zh: String) -> String { Phrase(en: en, zh: zh)[language] }
}
