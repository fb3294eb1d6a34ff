import TouchCatalog
import TouchTrace

extension Sweep {
  package static func nothingToSweep(_ view: String) -> Phrase {
    Phrase(
      en:
        "Neither \(view) nor an ancestor animates in that time. Start its animation with a script, or give --from and --to.",
      zh: "这段时间里 \(view) 及其祖先都没有动画。请用脚本启动动画，或给出 --from 和 --to。")
  }

  package static func percent(_ share: Double) -> String { (share * 100).fixed(0) + "%" }

  package var title: Phrase {
    Phrase(en: "How much of \(view), as drawn, takes a whole tap", zh: "\(view) 的绘制区域中点按能触发的比例")
  }

  package func judgement(minimum: Double) -> Phrase {
    guard let worst else { return Phrase(en: "\(view) is never visible in that time.", zh: "这段时间里 \(view) 始终不可见。") }
    let (share, time, needed) = (Self.percent(worst.fires), worst.time.seconds.fixed(2), Self.percent(minimum))
    guard worst.fires < 1 else {
      return Phrase(en: "A tap always fires on all of \(view).", zh: "\(view) 的全部区域始终都能触发点按。")
    }
    return meets(minimum: minimum)
      ? Phrase(
        en: "A tap always fires on at least \(share) of \(view), and \(needed) is needed.",
        zh: "\(view) 始终至少有 \(share) 的区域能触发点按，要求是 \(needed)。")
      : Phrase(
        en: "At \(time) s a tap fires on only \(share) of \(view), and \(needed) is needed.",
        zh: "\(time) 秒时 \(view) 只有 \(share) 的区域能触发点按，要求是 \(needed)。")
  }

  package func intervalLines(in language: Language) -> [String] {
    guard !intervals.isEmpty || samples.isEmpty else {
      return [Phrase(en: "All of it can be tapped throughout.", zh: "全程都可以点按。")[language]]
    }
    return intervals.flatMap { interval in
      let when = "\(interval.start.seconds.fixed(2))–\(interval.end.seconds.fixed(2))"
      let what =
        interval.isTotal
        ? Phrase(en: "\(when) s: cannot be tapped.", zh: "\(when) 秒：无法点按。")
        : Phrase(en: "\(when) s: can be tapped only in part.", zh: "\(when) 秒：只有部分可以点按。")
      return [what[language]] + (interval.verdict?.lines(in: language) ?? []).map { "  " + $0 }
    }
  }

  /// A column for each instant, four lines high. A dot is an instant with no share, a blank one with nothing visible.
  package var chart: [String] {
    let shares = (0..<Self.sampleCount).map { index in
      samples.first { $0.time == span.lowerBound + Ticks(count: stride.count * index) }?.fires
    }
    let blocks = Array(" ▁▂▃▄▅▆▇█")
    let rows = ["100% ┤", "     │", "     │", "   0 ┤"].enumerated().map { row, axis in
      axis
        + shares.map { share -> String in
          let eighths = Int(((share ?? 0) * 32).rounded(.up)) - (3 - row) * 8
          return row == 3 && share == 0 ? "." : String(blocks[max(0, min(eighths, 8))])
        }.joined()
    }
    let (start, end) = ("\(span.lowerBound.seconds.trimmed()) s", "\(span.upperBound.seconds.trimmed()) s")
    return rows + ["      " + start.padded(to: Self.sampleCount - end.count) + end]
  }

  package func json(in language: Language) -> JSON {
    let rounded = { (value: Double) in JSON.number((value * 1e6).rounded() / 1e6) }
    let samples = samples.map {
      JSON.object([
        ("time", rounded($0.time.seconds)), ("reachable", rounded($0.reachable)), ("fires", rounded($0.fires)),
      ])
    }
    let intervals = intervals.map { interval in
      JSON.object([
        ("from", rounded(interval.start.seconds)), ("to", rounded(interval.end.seconds)),
        ("total", .bool(interval.isTotal)),
        ("rule", .string(interval.verdict?.reason?.rule.rawValue)),
        ("reason", .string(interval.verdict.map { $0.headline.then($0.cause)[language] })),
      ])
    }
    return .object([
      ("view", .string(view)), ("from", rounded(span.lowerBound.seconds)), ("to", rounded(span.upperBound.seconds)),
      ("samples", .array(samples)), ("intervals", .array(intervals)),
    ])
  }
}
