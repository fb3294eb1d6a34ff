import Foundation
import TouchTrace

/// The schedule of an animation.
package struct AnimationTiming: Equatable, Sendable {
  package var duration: TimeInterval
  package var delay: TimeInterval
  package var curve: TimingCurve
  package var repeatCount: Double
  package var autoreverses: Bool
  /// Whether the start value is drawn during the delay.
  package var fillsBackwards: Bool
  /// Whether the end value is drawn afterwards.
  package var fillsForwards: Bool

  package init(
    duration: TimeInterval, delay: TimeInterval = 0, curve: TimingCurve = TimingCurve.easeInOut,
    repeatCount: Double = 1, autoreverses: Bool = false, fillsBackwards: Bool = true, fillsForwards: Bool = false
  ) {
    self.duration = duration
    self.delay = delay
    self.curve = curve
    self.repeatCount = repeatCount
    self.autoreverses = autoreverses
    self.fillsBackwards = fillsBackwards
    self.fillsForwards = fillsForwards
  }

  package var cycle: TimeInterval { max(duration, 0) * (autoreverses ? 2 : 1) }
  /// Infinite if it repeats for ever.
  package var length: TimeInterval { cycle > 0 ? cycle * repeatCount : 0 }

  /// From 0 at the start value to 1 at the end value, or nil while it has no effect.
  /// - Parameter elapsed: Since the delay ended.
  func progress(after elapsed: TimeInterval) -> Double? {
    guard elapsed >= 0 else { return fillsBackwards ? 0 : nil }
    guard cycle > 0 else { return 1 }
    let played = min(elapsed, length)
    var phase = played.truncatingRemainder(dividingBy: cycle) / duration
    if phase == 0, played > 0, played == length { phase = cycle / duration }
    return curve.progress(at: phase > 1 ? 2 - phase : phase)
  }
}

/// How far an animation has got, as a function of the animation clock.
package struct Playhead: Equatable, Sendable {
  /// The rest of the way along another curve, from where `continueAnimation` found it.
  private struct Remainder: Equatable {
    let curve: TimingCurve
    let start: (elapsed: TimeInterval, progress: Double)

    static func == (left: Remainder, right: Remainder) -> Bool {
      left.curve == right.curve && left.start == right.start
    }
  }

  package let timing: AnimationTiming
  private var anchorTime: Ticks
  /// Seconds into the animation at the anchor time. Negative during the delay.
  private var anchorElapsed: TimeInterval
  package private(set) var isPaused = false
  package private(set) var isReversed = false
  /// A progress that was set by scrubbing, and that holds until the animation runs again.
  private var scrubbed: Double?
  private var rate = 1.0
  private var remainder: Remainder?

  package init(_ timing: AnimationTiming, startingAt time: Ticks) {
    self.timing = timing
    anchorTime = time
    anchorElapsed = -max(timing.delay, 0)
  }

  package func elapsed(at time: Ticks) -> TimeInterval {
    anchorElapsed + (isPaused ? 0 : (time - anchorTime).seconds * (isReversed ? -rate : rate))
  }

  /// Nil if it is paused or never ends.
  package var endTime: Ticks? {
    isPaused || !timeLeft.isFinite ? nil : anchorTime + Ticks(seconds: timeLeft / rate)
  }

  /// From the anchor, at the usual rate.
  package var timeLeft: TimeInterval {
    max(isReversed ? anchorElapsed : timing.length - anchorElapsed, 0)
  }

  /// From 0 at the start value to 1 at the end value, or nil while it has no effect.
  package func progress(at time: Ticks) -> Double? {
    if let scrubbed { return scrubbed }
    guard let (curve, start) = remainder.map({ ($0.curve, $0.start) }) else {
      return timing.progress(after: elapsed(at: time))
    }
    let (end, goal) = isReversed ? (0.0, 0.0) : (timing.length, 1.0)
    let share = (elapsed(at: time) - start.elapsed) / (end - start.elapsed)
    return start.progress + (goal - start.progress) * curve.progress(at: share)
  }

  package mutating func setPaused(_ paused: Bool, at time: Ticks) {
    reanchor(at: time)
    isPaused = paused
    if !paused { scrubbed = nil }
  }

  package mutating func setReversed(_ reversed: Bool, at time: Ticks) {
    reanchor(at: time)
    if reversed != isReversed, remainder != nil, let progress = progress(at: time) {
      let wasPaused = isPaused
      scrub(to: progress, at: time)
      setPaused(wasPaused, at: time)
    }
    isReversed = reversed
  }

  /// Pauses at a progress. Running on from there takes up the curve where it has that value, so nothing jumps.
  package mutating func scrub(to progress: Double, at time: Ticks) {
    setPaused(true, at: time)
    (scrubbed, remainder, rate) = (progress, nil, 1)
    anchorElapsed = timing.curve.time(reaching: progress) * timing.duration
  }

  /// Runs on from a pause with no jump.
  /// - Parameters:
  ///   - curve: For the rest of the way, in place of its own.
  ///   - length: How long the rest takes, in place of the time that is left.
  package mutating func resume(at time: Ticks, along curve: TimingCurve?, taking length: TimeInterval?) {
    let progress = progress(at: time) ?? 0
    setPaused(false, at: time)
    guard timeLeft > 0, timeLeft.isFinite else { return }
    if let length, length > 0 { rate = timeLeft / length }
    if let curve { remainder = Remainder(curve: curve, start: (anchorElapsed, progress)) }
  }

  private mutating func reanchor(at time: Ticks) {
    (anchorElapsed, anchorTime) = (elapsed(at: time), time)
  }
}
