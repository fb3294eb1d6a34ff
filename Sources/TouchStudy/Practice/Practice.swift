import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchScenes
import TouchTrace

/// An endless run of small questions. The same seed gives the same ones.
package struct Practice: Equatable, Sendable {
  /// The chapters of the built-in course.
  package static let chapters = 1...Twist.chapters.count

  /// Counted from 1. Nil for all of them in turn.
  package let chapter: Int?
  package let seed: Int

  package init(chapter: Int?, seed: Int) {
    (self.chapter, self.seed) = (chapter, seed)
  }

  /// A lesson of one beat, whose answer is left to the engine.
  /// - Parameter number: Counted from 0.
  package func question(_ number: Int) throws(SceneError) -> Course.Lesson {
    let count = Twist.chapters.count
    let twists = Twist.chapters[chapter.map { $0 - 1 } ?? number % count]
    // Every twist comes once before any comes again.
    let (round, place) = (chapter == nil ? number / count : number).quotientAndRemainder(dividingBy: twists.count)
    let twist = Dice(seed: seed &* 7919 &+ round).shuffled(twists)[place]
    let sketch = Sketch(Dice(seed: seed &* 1_000_003 &+ number))
    let gesture = twist.make(sketch, sketch.names, sketch.dice)
    let name = "practice-\(seed)-\(number + 1)"
    let scene = { (code: [String]) throws(SceneError) in
      let beat = JSON.object([
        ("ask", gesture.words.json), ("script", .string("the touch")), ("show", .string(twist.exhibit.rawValue)),
        ("rule", twist.rule.map { .string($0.rawValue) }),
        ("code", code.isEmpty ? nil : .string(code.joined(separator: "\n"))),
      ])
      let script = JSON.object([("name", .string("the touch")), ("steps", .array(sketch.sets + gesture.steps))])
      let keys: [(String, JSON?)] =
        [
          ("format", .number(Scene.format)),
          ("title", Phrase(en: "Question \(number + 1)", zh: "第 \(number + 1) 题").json),
          ("screen", CGPoint(x: Sketch.screen.width, y: Sketch.screen.height).json),
          ("recap", twist.recap.json),
        ] + sketch.views + [
          ("animations", sketch.animations.isEmpty ? nil : .array(sketch.animations)),
          ("lesson", .array([beat])), ("scripts", .array([script])),
        ]
      return try Scene(name: name, text: JSON.object(keys).formatted() + "\n")
    }
    let bare = try scene([])
    let motion = sketch.animations.isEmpty ? [] : SwiftCode(for: "move", in: bare).lines
    return Course.Lesson(name: name, scene: try scene(sketch.code + motion + bare.scripts[0].changesInSwift(of: bare)))
  }
}
