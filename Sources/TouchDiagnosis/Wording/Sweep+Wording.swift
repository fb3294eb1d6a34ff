import TouchCatalog
import TouchTrace

extension Sweep {
  package static func nothingToSweep(_ view: ObjectID) -> Phrase {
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
      return Phrase(en: "A tap always fires on all that shows of \(view).", zh: "\(view) 的全部可见区域始终都能触发点按。")
    }
    return meets(minimum: minimum)
      ? Phrase(
        en: "A tap always fires on at least \(share) of \(view), and \(needed) is needed.",
        zh: "\(view) 始终至少有 \(share) 的区域能触发点按，要求是 \(needed)。")
      : Phrase(
        en: "At \(time) s a tap fires on only \(share) of \(view), and \(needed) is needed.",
        zh: "\(time) 秒时 \(view) 只有 \(share) 的区域能触发点按，要求是 \(needed)。")
  }

  /// What the chart shows at an instant, or with none at its lowest, and whether all of the view can be tapped there.
  package func sentence(at time: Ticks?) -> (sentence: Phrase, isWhole: Bool) {
    let instant = time.flatMap { span.contains($0) ? $0 : nil }
    guard
      let sample = instant == nil
        ? worst : samples.last(where: { ($0.time..<$0.time + stride).contains(instant ?? $0.time) })
    else {
      return (
        instant == nil ? judgement(minimum: 0) : Phrase(en: "\(view) is out of sight now.", zh: "\(view) 此刻不可见。"), false
      )
    }
    guard instant != nil || sample.fires < 1 else { return (judgement(minimum: 0), true) }
    let (when, share) = (sample.time.seconds.trimmed(), Self.percent(sample.fires))
    let figure = Phrase(
      en: "At \(when) s a tap fires on \(share) of \(view).", zh: "\(when) 秒时，\(view) 有 \(share) 的区域能触发点按。")
    let rest = sample.fires > 0 ? Phrase(en: "On the rest:", zh: "其余部分：") : nil
    // The figure has named the view already.
    let cause = sample.cause.map {
      Phrase(
        en: String($0.sentence.en.trimmingPrefix("\(view): ")), zh: String($0.sentence.zh.trimmingPrefix("\(view)：")))
    }
    return (sample.fires < 1 ? cause.map { figure.then(rest).then($0) } ?? figure : figure, sample.fires >= 1)
  }

  package func intervalLines(in language: Language) -> [String] {
    let when = { (start: Ticks, end: Ticks) in "\(start.seconds.fixed(2))–\(end.seconds.fixed(2))" }
    let losses = intervals.map { interval in
      let time = when(interval.start, interval.end)
      let what =
        interval.isTotal
        ? Phrase(en: "\(time) s: cannot be tapped.", zh: "\(time) 秒：无法点按。")
        : Phrase(en: "\(time) s: can be tapped only in part.", zh: "\(time) 秒：只有部分可以点按。")
      let why = interval.cause.map { ["  \($0.sentence[language]) [\($0.rule.citation(in: language))]"] } ?? []
      return (start: interval.start, lines: [what[language]] + why)
    }
    let gaps = outOfSight.map { gap in
      let time = when(gap.lowerBound, gap.upperBound)
      return (start: gap.lowerBound, lines: [Phrase(en: "\(time) s: out of sight.", zh: "\(time) 秒：不可见。")[language]])
    }
    let allIsWell =
      gaps.isEmpty
      ? Phrase(en: "All of it can be tapped throughout.", zh: "全程都可以点按。")
      : Phrase(en: "While it is in sight, all that shows of it can be tapped.", zh: "可见期间，露出的部分都可以点按。")
    let ghostLines = ghosts.flatMap { ghost in
      let time = when(ghost.start, ghost.end)
      return [
        Phrase(en: "\(time) s: a ghost.", zh: "\(time) 秒：幽灵点按。")[language],
        "  \(sentence(about: ghost)[language]) [\(ghost.rule.citation(in: language))]",
      ]
    }
    return (losses.isEmpty && !samples.isEmpty ? [allIsWell[language]] : [])
      + (losses + gaps).sorted { $0.start < $1.start }.flatMap(\.lines) + ghostLines
  }

  package func sentence(about ghost: Ghost) -> Phrase {
    let box = ghost.box
    let (xs, ys) = (
      "x \(Double(box.minX).fixed(0))–\(Double(box.maxX).fixed(0))",
      "y \(Double(box.minY).fixed(0))–\(Double(box.maxY).fixed(0))"
    )
    guard let drawn = ghost.drawn else {
      return Phrase(
        en: "A tap at \(xs), \(ys) fires \(view), of which nothing shows there.",
        zh: "点按 \(xs)、\(ys) 会触发 \(view)，而那里看不到它。")
    }
    return Phrase(
      en: "A tap on \(drawn), at \(xs), \(ys), fires \(view), which is not drawn there.",
      zh: "点按 \(drawn)（\(xs)、\(ys)）会触发 \(view)，而它并没有画在那里。")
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

  package func json(in language: Language, fixes: [SweptFix] = []) -> JSON {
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
        ("rule", .string(interval.cause?.rule.rawValue)),
        ("reason", .string(interval.cause?.sentence[language])), ("object", .string(interval.cause?.culprit.name)),
      ])
    }
    let ghosts = ghosts.map { ghost in
      JSON.object([
        ("from", rounded(ghost.start.seconds)), ("to", rounded(ghost.end.seconds)),
        ("box", .array([ghost.box.minX, ghost.box.minY, ghost.box.width, ghost.box.height].map { rounded($0) })),
        ("object", .string(ghost.drawn?.name)), ("rule", .string(ghost.rule.rawValue)),
        ("reason", .string(sentence(about: ghost)[language])),
      ])
    }
    let fixes = fixes.map { swept in
      JSON.object([
        ("swift", .strings(swept.fixes.map(\.swift))),
        ("set", .strings(swept.fixes.flatMap(\.assignments).map(\.text))),
        ("setup", .array(swept.fixes.flatMap(\.steps))), ("worst", rounded(swept.worst)),
        ("ghost", .bool(swept.hasGhost)),
      ])
    }
    return .object([
      ("view", .string(view.name)), ("from", rounded(span.lowerBound.seconds)),
      ("to", rounded(span.upperBound.seconds)),
      ("samples", .array(samples)), ("intervals", .array(intervals)), ("ghosts", .array(ghosts)),
      ("fixes", .array(fixes)),
      (
        "outOfSight",
        .array(
          outOfSight.map {
            .object([("from", rounded($0.lowerBound.seconds)), ("to", rounded($0.upperBound.seconds))])
          })
      ),
    ])
  }
}

extension SweptFix {
  @MainActor package func lines(in language: Language) -> [String] {
    let share = Sweep.percent(worst)
    let result =
      worst >= 1
      ? Phrase(en: "Swept again with that, all of it can be tapped throughout.", zh: "改后重新扫描：全程都可以点按。")
      : Phrase(en: "Swept again with that, a tap fires on \(share) at worst.", zh: "改后重新扫描：最差时 \(share) 的区域能触发。")
    let ghost = hasGhost ? Phrase(en: "There is still a ghost.", zh: "仍有幽灵点按。") : nil
    return fixes.flatMap { $0.lines(in: language) } + [result.then(ghost)[language]]
  }
}
