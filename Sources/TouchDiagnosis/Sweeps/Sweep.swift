import Foundation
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
  }

  /// A stretch of samples in which not all of the view can be tapped, for one reason.
  package struct Interval: Sendable {
    package let start: Ticks
    package internal(set) var end: Ticks
    /// Whether none of it can.
    package let isTotal: Bool
    package let cause: Cause?
  }

  /// An instant whose taps are being tried.
  private struct Moment {
    let time: Ticks
    let goal: Goal
    let reachable: Double
    /// The reachable points that get a tap each.
    let reached: [CGPoint]
    var failure: CGPoint?
    var tried = 0
    var fired = 0
  }

  package static let sampleCount = 40
  private static let longestSearch = Ticks(seconds: 60)

  package let view: ObjectID
  package let span: Range<Ticks>
  package private(set) var samples: [Sample] = []
  /// Whether hit tests and a control's margin stand in for real taps, as they must in a world that cannot be copied.
  package let isPredicted: Bool

  private let source: Player
  private var instantsDone = 0
  private var moment: Moment?

  /// Nil if no span is given and neither the view nor an ancestor animates from the player's present on.
  package init?(of view: ObjectID, in player: Player, from start: Ticks? = nil, to end: Ticks? = nil) {
    let animated = Self.animatedSpan(of: view, in: player.copy(recording: .nothing))
    guard let end = end ?? animated?.upperBound else { return nil }
    let start = start ?? animated?.lowerBound ?? player.now
    guard start < end else { return nil }
    self.view = view
    span = start..<end
    (source, isPredicted) = (player.copy(recording: .nothing), false)
  }

  /// Looks ahead along the animations that are running now, and leaves the world as it is.
  package init?(predicting view: ObjectID, in player: Player) {
    guard let animated = Self.animatedSpan(of: view, in: player, searching: .zero) else { return nil }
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
      if let moment { advance(moment) } else { startInstant() }
      guard shouldGoOn() else { return }
    }
  }

  package var stride: Ticks { Ticks(count: (span.upperBound - span.lowerBound).count / Self.sampleCount) }

  private func startInstant() {
    let time = span.lowerBound + Ticks(count: stride.count * instantsDone)
    guard !isPredicted else {
      instantsDone += 1
      samples += [source.world.animations.peeking(ahead: time - source.now) { predict(at: time) }].compactMap(\.self)
      return
    }
    let probe = source.copy(at: time, recording: .nothing)
    guard let target = probe.live.object(view)?.view, case let points = VisibleArea(of: target, lattice: .fine).points,
      !points.isEmpty
    else {
      instantsDone += 1
      return
    }
    let reaches = { (point: CGPoint) in
      probe.world.hitTest(at: point)?.reaches(target) == true
    }
    let (reached, missed) = points.reduce(into: ([CGPoint](), [CGPoint]())) {
      if reaches($1) { $0.0.append($1) } else { $0.1.append($1) }
    }
    // A tap needs a world of its own, so there are fewer of those than of hit tests.
    let tapped = VisibleArea(of: target, lattice: .coarse).points.filter(reaches)
    moment = Moment(
      time: time, goal: .tap(on: target, in: source.scene), reachable: Double(reached.count) / Double(points.count),
      reached: tapped.isEmpty ? reached : tapped, failure: missed.dropFirst(missed.count / 2).first)
  }

  private func predict(at time: Ticks) -> Sample? {
    guard let target = source.live.object(view)?.view, case let points = VisibleArea(of: target, lattice: .fine).points,
      !points.isEmpty
    else { return nil }
    let world = source.world
    let (reached, lost) = world.tracer.silently {
      (
        points.count { world.hitTest(at: $0)?.reaches(target) == true },
        points.filter { world.predictTap(at: $0, hold: Goal.tapHold)?.isDescendant(of: target) != true }
      )
    }
    let cause = lost.dropFirst(lost.count / 2).first.flatMap { point in
      let calls = world.tracer.aside { _ = world.predictTap(at: point, hold: Goal.tapHold) }
      return Recording(calls[...], against: .tap(on: target, in: source.scene), before: .init(target, at: point))
        .causeOfFailure
    }
    let share = { (count: Int) in Double(count) / Double(points.count) }
    return Sample(time: time, reachable: share(reached), fires: share(points.count - lost.count), cause: cause)
  }

  private func advance(_ current: Moment) {
    guard current.tried == current.reached.count else {
      let point = current.reached[current.tried]
      let calls = source.copy(at: current.time, recording: .trace).tapAndSettle(at: point, count: current.goal.tapCount)
      moment?.tried += 1
      if current.goal.isMet(by: calls) { moment?.fired += 1 } else if current.failure == nil { moment?.failure = point }
      return
    }
    let cause = current.failure.flatMap { point in
      let player = source.copy(at: current.time, recording: .trace)
      return player.live.object(view)?.view.flatMap { Trial(on: $0, at: point, in: player, isDry: false).cause }
    }
    let fires = current.reachable * Double(current.fired) / Double(max(current.tried, 1))
    samples.append(Sample(time: current.time, reachable: current.reachable, fires: fires, cause: cause))
    moment = nil
    instantsDone += 1
  }

  /// Runs the player on, to find from when to when the view or an ancestor animates. Completions may start more.
  private static func animatedSpan(of name: ObjectID, in player: Player, searching length: Ticks = longestSearch)
    -> Range<Ticks>?
  {
    let world = player.world
    let limit = player.now + length
    var span: Range<Ticks>?
    var endlessSeen: Set<ObjectID> = []
    while true {
      let tracks = player.live.object(name)?.view?.lineage.flatMap(\.layer.tracks) ?? []
      for track in tracks {
        let playhead = track.playhead
        let elapsed = playhead.elapsed(at: world.animations.now)
        // One that repeats or stands still has no end, and is given one cycle.
        let oneCycle =
          player.now
          + Ticks(
            seconds: (playhead.timing.cycle + max(-elapsed, 0))
              / (world.animations.speed > 0 ? world.animations.speed : 1))
        let end = playhead.endTime.flatMap(world.animations.animationClock.worldTime)
        guard end != nil || endlessSeen.insert(track.animationID).inserted, end ?? oneCycle > player.now else {
          continue
        }
        span = (span?.lowerBound ?? player.now)..<max(span?.upperBound ?? player.now, end ?? oneCycle)
      }
      guard let next = world.clock.nextDeadline, next <= limit else { return span }
      world.advance(to: next)
    }
  }
}
