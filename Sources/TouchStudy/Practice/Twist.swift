import Foundation
import TouchCatalog
import TouchGraphics
import TouchScenes
import TouchTrace

/// One kind of practice question: it finishes a sketch with the one thing that matters, and says what the finger does.
/// It does not know the answer, which the engine finds.
struct Twist: Sendable {
  /// What the finger does, in words and in steps.
  struct Gesture {
    let words: Phrase
    let steps: [JSON]

    static func tap(at point: CGPoint, count: Int = 1) -> Gesture {
      Gesture(
        words: count == 1
          ? Phrase(en: "We tap at the ring.", zh: "在圆圈处点一下。") : Phrase(en: "We double tap at the ring.", zh: "在圆圈处双击。"),
        steps: [.object([("tap", point.json), ("count", count == 1 ? nil : .number(count))])])
    }

    static func hold(at point: CGPoint, for seconds: Double) -> Gesture {
      Gesture(
        words: Phrase(
          en: "We hold a finger at the ring for \(seconds.trimmed()) s.", zh: "在圆圈处按住 \(seconds.trimmed()) 秒。"),
        steps: [.object([("tap", point.json), ("hold", .number(seconds))])])
    }

    static func drag(from point: CGPoint, down distance: CGFloat) -> Gesture {
      let length = Int(abs(distance))
      return Gesture(
        words: Phrase(
          en: "A finger lands at the ring, moves \(length) pt \(distance < 0 ? "up" : "down") and lifts.",
          zh: "手指落在圆圈处，向\(distance < 0 ? "上" : "下")移动 \(length) pt 后抬起。"),
        steps: [.object([("drag", point.json), ("by", CGPoint(x: 0, y: distance).json)])])
    }

    static func swipeRight(from point: CGPoint) -> Gesture {
      Gesture(
        words: Phrase(
          en: "A finger lands at the ring, moves 100 pt to the right and lifts.", zh: "手指落在圆圈处，向右移动 100 pt 后抬起。"),
        steps: [.object([("drag", point.json), ("by", CGPoint(x: 100, y: 0).json), ("duration", .number(0.8))])])
    }

    func after(_ fact: Phrase) -> Gesture { Gesture(words: fact.then(words), steps: steps) }
  }

  /// In the order of the course's chapters.
  static let chapters: [[Twist]] = [basics, hitTesting, chain, recognizers, controls, animation, screens]

  let exhibit: Beat.Exhibit
  /// Nil where it depends on what the dice choose.
  let rule: Rule?
  /// What to remember, which is true whatever they choose.
  let recap: Phrase
  let make: @Sendable (Sketch, Sketch.Names, Dice) -> Gesture

  init(
    _ exhibit: Beat.Exhibit, _ rule: Rule?, en: String, zh: String,
    make: @escaping @Sendable (Sketch, Sketch.Names, Dice) -> Gesture
  ) {
    (self.exhibit, self.rule, recap, self.make) = (exhibit, rule, Phrase(en: en, zh: zh), make)
  }
}
