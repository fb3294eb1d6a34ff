import TouchTrace

extension ScriptCheck.Failure {
  private static let mostRows = 60

  /// The first line says what is wrong; the rest show it.
  @MainActor package func lines(in language: Language) -> [String] {
    switch kind {
    case .trace(let comparison, let verdict):
      let title = Phrase(en: "The watched calls differ (- expected, + actual):", zh: "监视的调用不符（- 期望，+ 实际）：")[language]
      return [title] + Self.diff(of: comparison) + Self.firstReason(in: comparison, language)
        + (verdict?.lines(in: language) ?? [])
    case .hit(let expected, let actual, let verdict):
      let sentence = Phrase(
        en: "The hit view is \(actual.brief), not \(expected.brief).", zh: "命中的是 \(actual.brief)，不是 \(expected.brief)。")
      return [sentence[language]] + (verdict?.lines(in: language) ?? [])
    case .read(let path, let expected, let actual):
      return [
        Phrase(
          en: "\(path) is \(actual.brief), not \(expected.brief).",
          zh: "\(path) 是 \(actual.brief)，不是 \(expected.brief)。")[language]
      ]
    case .notReached(let view, let verdict, let causes):
      let account =
        causes.isEmpty ? verdict?.lines(in: language) ?? [] : causes.flatMap { $0.lines(in: language, bullet: "-") }
      return [Phrase(en: "\(view) did not get the tap.", zh: "\(view) 没有收到点按。")[language]] + account
    case .sweep(let sweep, let minimum):
      return [sweep.judgement(minimum: minimum)[language]] + sweep.intervalLines(in: language)
    case .notAnimating(let view): return [Sweep.nothingToSweep(ObjectID(view))[language]]
    }
  }

  private static func diff(of comparison: TraceComparison) -> [String] {
    let agreed = comparison.rows.prefix { if case .same = $0 { true } else { false } }.count
    let shown = comparison.rows.dropFirst(max(agreed - 8, 0))
    let lines = shown.prefix(mostRows).map { row in
      switch row {
      case .same(let call, let count):
        "  @\(call.time.seconds.trimmed(3)) \(call.line)\(count > 1 ? " ... (\(count))" : "")"
      case .missing(let line): "- \(line.text)"
      case .unexpected(let call): "+ @\(call.time.seconds.trimmed(3)) \(call.line)"
      }
    }
    return (agreed > 8 ? ["  …"] : []) + lines + (shown.count > mostRows ? ["  …"] : [])
  }

  private static func firstReason(in comparison: TraceComparison, _ language: Language) -> [String] {
    for case .unexpected(let call) in comparison.rows {
      guard let reason = call.reason else { return [] }
      return ["\(call.name): \(reason.sentence[language]) [\(reason.rule.citation(in: language))]"]
    }
    return []
  }
}

extension Verdict {
  /// The headline, then the cause with its rule and grade.
  package func lines(in language: Language) -> [String] {
    guard let cause, let rule else { return [headline[language]] }
    return [headline[language], "\(cause[language]) [\(rule.citation(in: language))]"]
  }
}
