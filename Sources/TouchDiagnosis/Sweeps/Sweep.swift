import Foundation
import TouchKit
import TouchPlayback
import TouchTrace

/// How much of a moving view can be tapped, over time, by real hit tests and real taps on copies of the world.
/// It works in slices, so that a window can keep drawing.
@MainActor package final class Sweep {
  package struct Sample: Sendable {
    package let time: Ticks
    /// The share of the drawn view where a touch-down reaches it or a subview, unswallowed.
    package let reachable: Double
    /// The share where it gets a whole tap.
    package let fires: Double
    /// Why a tap that it did not get was lost.
    package let cause: Cause?
    /// Where that tap was made.
    let failure: CGPoint?
  }

  /// A stretch of samples in which not all of the view can be tapped, for one reason.
  package struct Interval: Sendable {
    package let start: Ticks
    package internal(set) var end: Ticks
    /// Whether none of it can.
    package let isTotal: Bool
    package let cause: Cause?
  }

  /// A stretch in which a tap on something else fires the view.
  package struct Ghost: Sendable {
    package let start: Ticks
    package internal(set) var end: Ticks
    /// Around the places where that happens, on the screen.
    package internal(set) var box: CGRect
    /// What is drawn there. Nil if that is the view itself, with nothing of it showing.
    package let drawn: ObjectID?
    package let rule: Rule
  }

  package static let sampleCount = 40
  /// Of one instant. The smaller ones are left to the hit test and a control's margin.
  private static let mostTappedPatches = 8

  package let view: ObjectID
  package let span: Range<Ticks>
  package private(set) var samples: [Sample] = []
  package private(set) var ghosts: [Ghost] = []
  /// Whether hit tests and a control's margin stand in for real taps, as they must in a world that cannot be copied.
  package let isPredicted: Bool

  let source: Player
  /// Off, only the shares are measured.
  var findsCauses = true
  private var instantsDone = 0
  private lazy var taps = TrialTaps(on: view, in: source)
  /// Copies that are never touched: one at the instant, and one at the end of a tap that is made then.
  private var probes: (now: Replay, lift: Replay)?

  /// Nil if no span is given and neither the view nor an ancestor animates from the player's present on.
  package init?(of view: ObjectID, in player: Player, from start: Ticks? = nil, to end: Ticks? = nil) {
    let animated = start != nil && end != nil ? nil : Self.animatedSpan(of: view, in: player.copy(recording: .nothing))
    guard let end = end ?? animated?.upperBound else { return nil }
    let start = start ?? animated?.lowerBound ?? player.now
    guard start < end else { return nil }
    self.view = view
    span = start..<end
    (source, isPredicted) = (player.copy(recording: .nothing), false)
  }

  /// Looks ahead along the animations that are running now, and leaves the world as it is.
  package init?(predicting view: ObjectID, in player: Player) {
    guard let animated = Self.animatedSpan(of: view, in: player, runningOn: false) else { return nil }
    (self.view, span, source, isPredicted) = (view, animated, player, true)
  }

  package var isFinished: Bool { instantsDone == Self.sampleCount }
  package var progress: Double { Double(instantsDone) / Double(Self.sampleCount) }
  package var worst: Sample? { samples.min { $0.fires < $1.fires } }

  /// False too for a view that is never visible.
  package func meets(minimum: Double) -> Bool { worst.map { $0.fires >= minimum - 1e-9 } ?? false }

  package var intervals: [Interval] {
    samples.filter { $0.fires < 1 }.reduce(into: []) { intervals, sample in
      let end = min(sample.time + stride, span.upperBound)
      if let last = intervals.last, last.end == sample.time, last.isTotal == (sample.fires == 0),
        last.cause?.rule == sample.cause?.rule, last.cause?.culprit == sample.cause?.culprit
      {
        intervals[intervals.count - 1].end = end
      } else {
        intervals.append(Interval(start: sample.time, end: end, isTotal: sample.fires == 0, cause: sample.cause))
      }
    }
  }

  /// The stretches in which none of the view can be seen, and of which there are no samples.
  package var outOfSight: [Range<Ticks>] {
    let times = (0..<instantsDone).map { span.lowerBound + Ticks(count: stride.count * $0) }
    return times.filter { time in !samples.contains { $0.time == time } }.reduce(into: []) { gaps, time in
      let start = gaps.last?.upperBound == time ? gaps.removeLast().lowerBound : time
      gaps.append(start..<time + stride)
    }
  }

  /// Works until it has finished or is told to stop.
  package func work(while shouldGoOn: () -> Bool = { true }) {
    while !isFinished {
      measureInstant()
      guard shouldGoOn() else { return }
    }
  }

  package var stride: Ticks { Ticks(count: (span.upperBound - span.lowerBound).count / Self.sampleCount) }

  private func measureInstant() {
    let time = span.lowerBound + Ticks(count: stride.count * instantsDone)
    instantsDone += 1
    guard !isPredicted else {
      let animations = source.world.animations
      return animations.peeking(ahead: time - source.now) {
        measure(in: source, at: time) { view, work in animations.peeking(ahead: Goal.tapHold) { work(view) } }
      }
    }
    let make = { Replay(self.source.scene, sending: [], until: .zero, recording: .nothing) }
    let (now, lift) = probes ?? (make(), make())
    probes = isFinished ? nil : (now, lift)
    now.extend(to: time, sending: source.inputs(through: time))
    let wasUneven = taps.isUneven
    measure(in: now.finished(), at: time) { view, work in
      lift.extend(to: time + Goal.tapHold, sending: source.inputs(through: time))
      work(lift.finished().live.object(view.id)?.view ?? view)
    }
    // What has been measured rests on taps being alike, which they are not.
    if taps.isUneven, !wasUneven { (instantsDone, samples, ghosts, probes) = (0, [], [], nil) }
  }

  private func measure(in player: Player, at time: Ticks, later: (UIView, (UIView) -> Void) -> Void) {
    guard let target = player.live.object(view)?.view else { return }
    let (survey, goal) = (TapSurvey(of: target, later: later), Goal.tap(on: target, in: source.scene))
    let outcomes = { (patches: [TapSurvey.Patch]) in
      patches.enumerated().map {
        (patch: $1, outcome: self.outcome(of: $1, isLarge: $0 < Self.mostTappedPatches, goal: goal, in: player))
      }
    }
    let firing = outcomes(survey.ghosts).filter { $0.outcome.share > 0 }.map(\.patch)
    if !firing.isEmpty { addGhost(of: target, over: firing, at: time) }
    guard case let whole = survey.shown.area, whole > 0 else { return }
    let all = outcomes(survey.shown)
    let losses = all.map { (area: $0.patch.area * (1 - $0.outcome.share), point: $0.outcome.failure) }
    let failure = losses.max { $0.area < $1.area }?.point
    let share = { (lost: Double) in ((1 - lost / whole) * 1e9).rounded() / 1e9 }
    let fires = share(losses.reduce(0) { $0 + $1.area })
    samples.append(
      Sample(
        time: time, reachable: share(survey.shown.filter { !$0.answer.reaches }.area), fires: fires,
        cause: failure.flatMap { findsCauses && fires < 1 ? cause(at: $0, on: target, goal: goal, in: player) : nil },
        failure: failure))
  }

  private func outcome(of patch: TapSurvey.Patch, isLarge: Bool, goal: Goal, in player: Player) -> TrialTaps.Outcome {
    if patch.answer.reaches, isLarge, !isPredicted { return taps.outcome(of: patch, goal: goal, in: player) }
    let world = player.world
    let fires =
      patch.answer.reaches && world.tracer.silently { world.predictTap(at: patch.point, hold: Goal.tapHold) } != nil
    return TrialTaps.Outcome(share: fires ? 1 : 0, failure: fires ? nil : patch.point)
  }

  /// From the hit test and a control's margin if they lose the tap, and otherwise from a real one.
  private func cause(at point: CGPoint, on target: UIView, goal: Goal, in player: Player) -> Cause? {
    let world = player.world
    var reached: UIView?
    let calls = world.tracing(alongTo: target) { reached = world.predictTap(at: point, hold: Goal.tapHold) }
    guard reached?.isDescendant(of: target) == true, !isPredicted else {
      return Recording(calls[...], against: goal, before: .init(target, at: point)).causeOfFailure
    }
    let copy = source.copy(at: player.now, recording: .trace)
    return copy.live.object(view)?.view.flatMap { Trial(on: $0, at: point, in: copy, isDry: false).cause }
  }

  private func addGhost(of target: UIView, over patches: [TapSurvey.Patch], at time: Ticks) {
    let (box, end) = (patches.reduce(CGRect.null) { $0.union($1.box) }, min(time + stride, span.upperBound))
    if let last = ghosts.last, last.end == time {
      (ghosts[ghosts.count - 1].end, ghosts[ghosts.count - 1].box) = (end, last.box.union(box))
      return
    }
    let drawn = target.window?.layer.presentation()?.hitTest(patches[0].point)?.delegate as? UIView
    let style = target.lineage.lazy.compactMap(\.layer.tracks.decidingStyle).first
    ghosts.append(
      Ghost(
        start: time, end: end, box: box, drawn: drawn?.isDescendant(of: target) == true ? nil : drawn?.id,
        rule: style?.rule ?? .animateModel))
  }
}

extension World {
  /// Traces hit tests apart, and only along a view's ancestors and the views that may answer. Tracing every sibling
  /// would make each cost as much as the whole scene.
  /// - Parameter guess: Where a view probably stands among its siblings.
  func tracing(alongTo view: UIView, guess: (UIView) -> Int? = { _ in nil }, _ work: () -> Void) -> [Call] {
    tracedSubviews = Dictionary(
      uniqueKeysWithValues: view.lineage.compactMap { inner in
        guard let parent = inner.superview else { return nil }
        let known = guess(inner).flatMap { parent.subviews.dropFirst($0).first === inner ? $0 : nil }
        return (known ?? parent.subviews.firstIndex { $0 === inner }).map { (ObjectIdentifier(parent), $0) }
      })
    defer { tracedSubviews = nil }
    return tracer.aside(work)
  }
}
