/// What a rule says and how sure that is.
package struct RuleEntry: Sendable {
  package let rule: Rule
  package let grade: Grade
  package let statement: Phrase
  /// Details that the evidence leaves open and that touchlab decided, whatever the grade.
  package let choice: Phrase?

  init(_ rule: Rule, _ grade: Grade, en: String, zh: String, choice: Phrase? = nil) {
    self.rule = rule
    self.grade = grade
    self.statement = Phrase(en: en, zh: zh)
    self.choice = choice
  }
}

/// A section of the rule table.
package struct RuleTopic: Sendable {
  package let title: Phrase
  package let entries: [RuleEntry]

  package static let all: [RuleTopic] = [
    .hitTesting, .touches, .otherEvents, .recognizers, .delivery, .thresholds, .controls, .scrolling, .animation,
    .layout, .systemViews, .transitions, .sheets,
  ]
}

extension Rule {
  private static let table = Dictionary(uniqueKeysWithValues: RuleTopic.all.flatMap(\.entries).map { ($0.rule, $0) })

  package var entry: RuleEntry {
    guard let entry = Self.table[self] else { preconditionFailure("\(rawValue) is missing from the rule table") }
    return entry
  }

  package var grade: Grade { entry.grade }
}
