import Foundation
import TouchCatalog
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

  /// A tap with `reaches`, on which the recognizers may not all have decided yet.
  private struct OpenTap {
    let view: String
    let goal: Goal
    let step: Step
    let point: CGPoint
    let time: Ticks
    let inputCount: Int
    /// The last turn before it.
    let turn: Int
  }

  /// Each explanation replays the script from its start, so later failures are only listed.
  private static let mostExplained = 20

  /// Zero for a script that only plays.
  package private(set) var checkCount = 0
  package private(set) var failures: [Failure] = []
  package var isCutShort: Bool { player.isCutShort }
  private let player: Player
  private var openTap: OpenTap?

  package init(_ script: Script, of scene: Scene) throws(SceneError) {
    player = Player(scene)
    var watched: [Call] = []
    let keep = { (calls: ArraySlice<Call>) in
      watched += calls.filter { call in script.watch.contains { $0.matches(call) } }
    }
    player.drainCalls(into: keep)
    do {
      for step in script.steps { try check(step) }
      if openTap != nil { player.settleTouches() }
      try judgeOpenTap()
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
    if case .wait(let seconds) = step.action, openTap != nil {
      let end = player.now + Ticks(seconds: seconds)
      player.settleTouches(until: end)
      if player.world.dispatcher.isIdle { try judgeOpenTap() }
      do { return try player.advance(to: end) } catch { throw Problem(error.fault, at: error.offset ?? step.offset) }
    }
    try judgeOpenTap()
    if case .tap(let place, _, _, _, let name?) = step.action {
      guard let view = player.live.object(name)?.view else { throw Problem(.noSuchObjectNow(name), at: step.offset) }
      openTap = OpenTap(
        view: name, goal: .tap(on: view, in: player.scene), step: step,
        point: try player.point(of: place, at: step.offset),
        time: player.now, inputCount: player.inputs.count, turn: player.world.tracer.turn)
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
        isRight ? nil : .read("\(object).\(property.name)", expected: expected, actual: actual), at: step.offset)
    case .sweep(let view, let minimum):
      guard let sweep = Sweep(of: ObjectID(view), in: player) else {
        return record(.notAnimating(view), at: step.offset)
      }
      sweep.work()
      record(sweep.meets(minimum: minimum) ? nil : .sweep(sweep, minimum: minimum), at: step.offset)
    default: break
    }
  }

  /// Judges by the script's own calls. Only if those leave it open is the tap made again on a copy, and left to settle.
  private mutating func judgeOpenTap() throws(Problem) {
    guard let tap = openTap else { return }
    openTap = nil
    let start = player.calls.partitionPoint { $0.turn > tap.turn }
    guard !tap.goal.isMet(by: player.calls[start...]) else { return record(nil, at: tap.step.offset) }
    let isDecided = player.world.dispatcher.isIdle && start > 0
    guard !isDecided || failures.count < Self.mostExplained else {
      return record(.notReached(tap.view, nil, causes: []), at: tap.step.offset)
    }
    let before = Trial.Setting(player.scene, after: player.inputs[..<tap.inputCount], at: tap.time, point: tap.point)
    let copy = before.replay(on: player.scene, recording: .trace).finished()
    let first = copy.calls.count
    try copy.perform(tap.step)
    copy.settleTouches()
    let calls = copy.calls[first...]
    record(
      tap.goal.isMet(by: calls)
        ? nil
        : .notReached(
          tap.view, copy.verdict(on: calls), causes: Why(view: tap.goal.view, before, isThorough: false)?.blockers ?? []
        ),
      at: tap.step.offset)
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
