import TouchDiagnosis
import TouchTrace

extension Option {
  fileprivate static let markdown = Option(
    "--markdown", en: "Print the whole table as a Markdown page.", zh: "以 Markdown 页面输出整张表。")
}

extension Command {
  static let rules = Command(
    name: "rules", operands: ["[ID]"],
    summary: Phrase(en: "Print the rules that the engine follows, and how sure each is.", zh: "打印引擎遵循的规则及其可信度。"),
    options: [.markdown]
  ) { invocation in
    let book = RuleBook(language: invocation.language)
    guard let id = invocation.operands.first else {
      Console.print(invocation.has(.markdown) ? book.markdown : book.text)
      return .fine
    }
    let found = Rule.allCases.filter { $0.rawValue == id || $0.rawValue.hasPrefix(id + ".") }
    guard !found.isEmpty else {
      throw UsageError(
        en: "No rule has the id \"\(id)\".", zh: "没有 id 为 \"\(id)\" 的规则。",
        suggestion: Rule.allCases.map(\.rawValue).closest(to: id))
    }
    Console.print(found.flatMap { book.lines(for: $0.entry) + ["    " + $0.grade.meaning[invocation.language]] })
    return .fine
  }
}
