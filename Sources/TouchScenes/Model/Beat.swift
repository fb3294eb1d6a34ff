import TouchCatalog
import TouchTrace

/// One beat of a lesson.
package struct Beat: Sendable {
  /// What stands beside the phone.
  package enum Exhibit: String, CaseIterable, Sendable {
    case journey, contest, layers, timeline, calls, sweep
    /// One half of the journey: the hit test, or the climb.
    case tree, chain
  }

  /// Boxes of an illustration that belong together, such as the steps in one process.
  package struct Stage: Sendable {
    package let name: Phrase?
    package let steps: [Phrase]
  }

  package let ask: Phrase?
  package let script: Script?
  package let answer: Phrase?
  package let code: Phrase?
  /// What the answer rests on, and so its grade.
  package let rule: Rule?
  package let exhibit: Exhibit
  /// An illustration: something told, which the engine does not run.
  package let stages: [Stage]
  /// For the speaker, and not for the class.
  package let notes: Phrase?
  /// Whether each of UIKit's own views gets a box.
  package var unfolds = false
  /// For an exercise. Those that are missing come from the engine.
  package let hints: [Phrase]

  package var diagram: [Phrase] { stages.flatMap(\.steps) }

  /// A beat for a scene that has no lesson, which leaves the answer to the engine.
  package static func unprepared(playing script: Script?) -> Beat {
    Beat(
      ask: script.map { Phrase(en: "Who gets the touch in “\($0.name)”?", zh: "在“\($0.name)”中，谁会收到触摸？") }
        ?? Phrase(en: "Touch the phone. Who gets the touch?", zh: "请触摸手机。谁会收到这次触摸？"),
      script: script, answer: nil, code: nil, rule: nil, exhibit: .journey, stages: [], notes: nil, hints: [])
  }
}

extension Script {
  package var openingSets: [Step] { Array(steps.prefix(while: \.isSet)) }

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
