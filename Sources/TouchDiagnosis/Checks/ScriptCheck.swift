import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Plays a script and judges it.
@MainActor package struct ScriptCheck {
  package struct Failure {
    package enum Kind {
      /// With what became of the gesture at the first difference.
      case trace(TraceComparison, Verdict?)
      case hit(expected: JSON, actual: JSON, Verdict?)
      case read(String, expected: JSON, actual: JSON)
      case notReached(String, Verdict?, causes: [Finding])
      case sweep(Sweep, minimum: Double)
      case notAnimating(String)
    }

    package let kind: Kind
    package let offset: Int?
  }

  /// Zero for a script that only plays.
  package private(set) var checkCount = 0
  package private(set) var failures: [Failure] = []
  private let player: Player

  package init(_ script: Script, of scene: Scene) throws(SceneError) {
    player = Player(scene)
    var watched: [Call] = []
    let keep = { (calls: ArraySlice<Call>) in
      watched += calls.filter { call in script.watch.contains { $0.matches(call) } }
    }
    player.drainCalls(into: keep)
    do {
      for step in script.steps { try check(step) }
      try player.finish()
    } catch {
      throw scene.error(error)
    }
    guard let expected = script.expect else { return }
    keep(player.calls[...])
    let comparison = TraceComparison(expected: expected, actual: watched)
    var offset = script.offset
    if case .missing(let line) = comparison.firstDifference { offset = line.offset }
    record(
      comparison.firstDifference == nil ? nil : .trace(comparison, verdict(atFirstDifferenceOf: comparison)), at: offset
    )
  }

  private mutating func check(_ step: Step) throws(Problem) {
    if case .tap(let place, let hold, let count, let gap, let name?) = step.action {
      let copy = player.copy(recording: .trace)
      guard let view = copy.cast.part(name)?.view else { throw Problem(.noSuchObjectNow(name), at: step.offset) }
      let (goal, start) = (TapGoal(for: view), copy.calls.count)
      try copy.perform(Step(.tap(place, hold: hold, count: count, gap: gap), at: step.offset))
      copy.settleTouches()
      let calls = copy.calls[start...]
      let setting = TapTrial.Setting(player, point: try player.point(of: place, at: step.offset))
      record(
        goal.isMet(by: calls)
          ? nil
          : .notReached(
            name, copy.verdict(on: calls), causes: Why(view: name, setting, isThorough: false)?.blockers ?? []),
        at: step.offset)
    }
    let actual = try player.perform(step) ?? .null
    switch step.action {
    case .hit(let place, let expected?):
      guard !actual.matches(expected) else { return record(nil, at: step.offset) }
      let copy = player.copy(recording: .trace)
      record(
        .hit(expected: expected, actual: actual, copy.verdict(on: copy.tapAndSettle(at: try copy.point(of: place)))),
        at: step.offset)
    case .read(let object, let property, let expected?, let tolerance):
      let isRight = actual.matches(expected, within: tolerance)
      record(
        isRight ? nil : .read("\(object).\(property.rawValue)", expected: expected, actual: actual), at: step.offset)
    case .sweep(let view, let minimum):
      guard let sweep = Sweep(of: view, in: player) else { return record(.notAnimating(view), at: step.offset) }
      sweep.work()
      record(sweep.meets(minimum: minimum) ? nil : .sweep(sweep, minimum: minimum), at: step.offset)
    default: break
    }
  }

  private mutating func record(_ failure: Failure.Kind?, at offset: Int?) {
    checkCount += 1
    if let failure { failures.append(Failure(kind: failure, offset: offset)) }
  }

  private func verdict(atFirstDifferenceOf comparison: TraceComparison) -> Verdict? {
    let calls = player.calls
    let after = comparison.rows.drop { if case .same = $0 { true } else { false } }
    let nearby = after.lazy.compactMap { if case .unexpected(let call) = $0 { call } else { nil as Call? } }.first
    let index = nearby.flatMap(calls.firstIndex) ?? calls.count
    let starts = player.world.tracer.gestureStarts
    guard let start = starts.last(where: { $0 <= index }) else { return nil }
    return player.verdict(on: calls[start..<(starts.first { $0 > index } ?? calls.count)])
  }
}
