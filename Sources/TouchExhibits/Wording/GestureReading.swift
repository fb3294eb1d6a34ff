import Foundation
import TouchKit
import TouchTrace

/// How near an undecided recognizer is at one instant, in words and as a share.
struct GestureReading {
  let progress: GestureProgress
  let timer: VirtualClock.Timer?
  let time: Ticks
  let isFingerDown: Bool

  var gauge: (words: Phrase, share: CGFloat?) {
    let length = timer.map { ($0.deadline - $0.start).seconds } ?? 0
    let gone = timer.map { (time - $0.start).seconds.clamped(0, length) } ?? 0
    let (seconds, limit, timeShare) = (gone.trimmed(), length.trimmed(), length > 0 ? CGFloat(gone / length) : nil)
    let distance = { (value: CGFloat, needed: CGFloat, words: (String, String) -> Phrase) in
      (words(Double(value).trimmed(1), Double(needed).trimmed(1)), Optional((value / max(needed, 0.001)).clamped(0, 1)))
    }
    return switch progress {
    case .taps(let count, let needed) where isFingerDown:
      (
        Phrase(
          en: "Tap \(count + 1) of \(needed): down for \(seconds) s, and it gives up at \(limit) s.",
          zh: "第 \(count + 1) 次点按（共需 \(needed) 次）：已按 \(seconds) 秒，\(limit) 秒时放弃。"), timeShare
      )
    case .taps(let count, let needed):
      timer == nil || count >= needed
        ? (Phrase(en: "\(count) of \(needed) taps.", zh: "已点按 \(count) 次，共需 \(needed) 次。"), nil)
        : (
          Phrase(
            en: "\(count) of \(needed) taps · \(seconds) of \(limit) s gone.",
            zh: "已点按 \(count) 次，共需 \(needed) 次 · 已等 \(seconds) 秒，最多 \(limit) 秒。"), timeShare
        )
    case .hold:
      (
        Phrase(en: "Held for \(seconds) of the \(limit) s that it needs.", zh: "已按住 \(seconds) 秒，需要 \(limit) 秒。"),
        timeShare
      )
    case .scrollDelay:
      (
        Phrase(en: "Has held the touch back for \(seconds) of \(limit) s.", zh: "已扣住触摸 \(seconds) 秒，最多 \(limit) 秒。"),
        timeShare
      )
    case .travel(let value, let needed), .swipe(let value, let needed):
      distance(value, needed) { Phrase(en: "\($0) of the \($1) pt that it needs.", zh: "已移动 \($0) pt，需要 \($1) pt。") }
    case .span(let value, let needed):
      distance(value, needed) {
        Phrase(en: "The span has changed by \($0) of \($1) pt.", zh: "间距变化了 \($0) pt，需要超过 \($1) pt。")
      }
    case .turn(let value, let needed):
      distance(value, needed) { Phrase(en: "Turned by \($0)° of \($1)°.", zh: "已转过 \($0)°，需要 \($1)°。") }
    case .fingers(let count, let needed):
      (
        Phrase(en: "\(count) of the \(needed) fingers that it needs.", zh: "已有 \(count) 根手指，需要 \(needed) 根。"),
        CGFloat(count) / CGFloat(needed)
      )
    }
  }
}

extension GestureProgress {
  /// The state that it leads to. Nil where that cannot be told, or is only failure.
  var goal: RecognizerState? {
    switch self {
    case .taps, .swipe: .ended
    case .hold, .travel, .span, .turn: .began
    case .scrollDelay, .fingers: nil
    }
  }
}
