import TouchCatalog
import TouchTrace

/// One beat of a lesson.
package struct Beat: Sendable {
  /// What stands beside the phone.
  package enum Exhibit: String, CaseIterable, Sendable { case calls, tree, chain, timeline, sweep }

  package let ask: Phrase?
  package let script: Script?
  package let answer: Phrase?
  package let code: Phrase?
  /// What the answer rests on, and so its grade.
  package let rule: Rule?
  package let exhibit: Exhibit
  /// The boxes of an illustration: something told, which the engine does not run.
  package let diagram: [Phrase]

  /// The change that the question is about, as `id.property = value`.
  package var changes: [String] {
    (script?.openingSets ?? []).compactMap { step in
      guard case .set(let object, let setting) = step.action else { return nil }
      return "\(object).\(setting.property.name) = \(setting.json.formatted(width: .max))"
    }
  }
}

extension Script {
  package var openingSets: [Step] { Array(steps.prefix { if case .set = $0.action { true } else { false } }) }

  /// What comes before the first touch: the opening sets, and the start of an animation right after them.
  package var prelude: [Step] {
    Array(
      steps.prefix { step in
        switch step.action {
        case .set, .call(_, .startAnimation, _): true
        default: false
        }
      })
  }

  /// An exercise's opening sets are its solution, so the student's scene is held to the rest.
  package var withoutOpeningSets: Script {
    Script(name: name, steps: Array(steps.dropFirst(openingSets.count)), watch: watch, expect: expect, offset: offset)
  }
}
