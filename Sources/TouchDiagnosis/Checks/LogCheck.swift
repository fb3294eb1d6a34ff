import Foundation
import TouchCatalog
import TouchPlayback
import TouchScenes
import TouchTrace

/// Holds the console log of an exported scene against a script.
@MainActor package struct LogCheck {
  /// How many lines of the log are watched calls.
  package let lineCount: Int
  /// The expected calls that no app can print, and that were therefore not looked for.
  package let unchecked: [String]
  /// Whether the script expects only such calls, so that agreeing says nothing.
  package let isEmpty: Bool
  /// Nil if the log agrees.
  package let difference: [Phrase]?

  package init(_ log: String, against script: Script, of scene: Scene) throws(SceneError) {
    let watch = SceneExport.watch(of: script, in: scene)
    let player = Player(scene)
    try player.play(script.steps)
    let own = player.calls.filter { call in watch.contains { $0.matches(call) } }
    let lines = log.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated()
    let logged = lines.compactMap { Self.call(in: $1, line: $0 + 1, of: scene) }.filter { call in
      watch.contains { $0.matches(call) }
    }
    // A person's timing is not the script's.
    let all = (script.expect?.map(\.text) ?? own.map(\.line)).compactMap {
      Expectation($0.replacing(#/^\s*@\S+\s+/#, with: ""))
    }
    let names = Set(logged.map(\.name))
    let unchecked = SceneExport.unprinted(among: all, in: scene).filter { !names.contains($0) }
    (self.unchecked, lineCount) = (unchecked, logged.count)
    let expected = all.filter { !unchecked.contains($0.name) }
    isEmpty = expected.isEmpty && !all.isEmpty
    let rows = TraceComparison(expected: expected, actual: logged).rows
    guard let place = rows.firstIndex(where: { if case .same = $0 { false } else { true } }) else {
      difference = nil
      return
    }
    let agreed = rows[..<place].reduce(0) { if case .same(_, let count) = $1 { $0 + count } else { $0 } }
    let (wanted, found) = (expected.dropFirst(place).first, logged.dropFirst(agreed).first)
    // The engine's own run of the script says which rule stands behind the line.
    let ownRows = TraceComparison(expected: expected, actual: own.filter { !unchecked.contains($0.name) }).rows
    let call = ownRows.dropFirst(place).lazy.compactMap {
      if case .same(let call, _) = $0 { call } else { nil as Call? }
    }.first
    let reason = call.flatMap { call in
      call.reason ?? player.calls.firstIndex(of: call).flatMap { player.calls[..<$0].last { $0.reason != nil }?.reason }
    }
    let verdict = player.verdict(on: player.calls[(player.world.tracer.gestureStarts.last ?? 0)...])
    let rule = reason?.rule ?? verdict?.rule ?? .touchBalance
    let why = (reason?.sentence ?? verdict?.cause ?? verdict?.headline).map { Self.citing(rule, for: $0) }
    // A call that the engine never makes also goes against the rule that last decided about its object, a reset aside.
    let against = found.flatMap { found -> Reason? in
      guard !own.contains(where: { $0.name == found.name }) else { return nil }
      let reasons = player.calls.filter { $0.subject.id.name == found.subject.id.name }.compactMap(\.reason)
      return reasons.last { $0.rule != .gestureReset }
    }
    let also = against.flatMap { $0.rule == rule ? nil : Self.citing($0.rule, for: $0.sentence) }
    difference = [Self.sentence(wanted: wanted, found: found), also, why].compactMap(\.self)
  }

  private static func citing(_ rule: Rule, for sentence: Phrase) -> Phrase {
    Phrase(en: "\(sentence.en) [\(rule.citation(in: .en))]", zh: "\(sentence.zh) [\(rule.citation(in: .zh))]")
  }

  private static func sentence(wanted: Expectation?, found: Call?) -> Phrase {
    switch (wanted?.text, found) {
    case (let text?, let call?):
      Phrase(
        en: "Line \(call.turn) of the log has \(call.line), where the script expects \(text).",
        zh: "日志第 \(call.turn) 行是 \(call.line)，而脚本期望 \(text)。")
    case (nil, let call?):
      Phrase(
        en: "Line \(call.turn) of the log has \(call.line), where the script expects no more.",
        zh: "日志第 \(call.turn) 行是 \(call.line)，而脚本不期望更多调用。")
    case (let text, nil):
      Phrase(en: "The log ends where the script expects \(text ?? "").", zh: "日志到此结束，而脚本还期望 \(text ?? "")。")
    }
  }

  /// Nil unless the whole line is a call of one of the scene's objects. Its number is kept as the call's turn.
  private static func call(in text: Substring, line: Int, of scene: Scene) -> Call? {
    guard let parsed = Expectation(String(text)), parsed.time == nil, !parsed.repeats,
      let dot = parsed.name.firstIndex(of: ".")
    else { return nil }
    let (id, name) = (String(parsed.name[..<dot]), String(parsed.name[dot...].dropFirst()))
    guard scene.referent(of: id) != nil,
      Member(rawValue: name) != nil || !name.contains(where: { $0.isWhitespace || $0 == "." })
    else { return nil }
    var call = Call(
      time: .zero, depth: 0, turn: line, subject: Subject(id: ObjectID(id), className: "", kind: .responder),
      member: Member(rawValue: name) ?? .handler, input: parsed.arguments.map(Payload.text) ?? .none)
    (call.detail, call.output) = (name, parsed.result.map(Payload.text) ?? .none)
    return call
  }
}
