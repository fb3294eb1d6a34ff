/// A reason's rule and its sentence.
struct Explanation {
  let rule: Rule
  let sentence: Phrase

  init(_ rule: Rule, en: String, zh: String) {
    self.rule = rule
    self.sentence = Phrase(en: en, zh: zh)
  }
}

extension Reason {
  var explanation: Explanation {
    switch self {
    case .hit(let reason): reason.explanation
    case .touch(let reason): reason.explanation
    case .gesture(let reason): reason.explanation
    case .control(let reason): reason.explanation
    case .scroll(let reason): reason.explanation
    case .container(let reason): reason.explanation
    case .plain(let rule): Explanation(rule, en: rule.entry.statement.en, zh: rule.entry.statement.zh)
    }
  }
}
