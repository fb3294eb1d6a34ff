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
}

/// How far an animation has got, as a function of the animation clock.
package struct Playhead: Equatable, Sendable {
  package let timing: AnimationTiming
  private var anchorTime: Ticks
  /// Seconds into the animation at the anchor time. Negative during the delay.
  private var anchorElapsed: TimeInterval
  package private(set) var isPaused = false
  package private(set) var isReversed = false
  /// A progress that was set by scrubbing, and that holds until the animation runs again.
  private var scrubbed: Double?

  package init(_ timing: AnimationTiming, startingAt time: Ticks) {
    self.timing = timing
    anchorTime = time
    anchorElapsed = -max(timing.delay, 0)
  }

  package func elapsed(at time: Ticks) -> TimeInterval {
    anchorElapsed + (isPaused ? 0 : (time - anchorTime).seconds * (isReversed ? -1 : 1))
  }

  /// Nil if it is paused or never ends.
  package var endTime: Ticks? {
    let remaining = isReversed ? anchorElapsed : timing.length - anchorElapsed
    return isPaused || !remaining.isFinite ? nil : anchorTime + Ticks(seconds: max(remaining, 0))
  }

  /// From 0 at the start value to 1 at the end value, or nil while it has no effect.
  package func progress(at time: Ticks) -> Double? {
    if let scrubbed { return scrubbed }
    let elapsed = elapsed(at: time)
    guard elapsed >= 0 else { return timing.fillsBackwards ? 0 : nil }
    guard timing.cycle > 0 else { return 1 }
    let played = min(elapsed, timing.length)
    var phase = played.truncatingRemainder(dividingBy: timing.cycle) / timing.duration
    if phase == 0, played > 0, played == timing.length { phase = timing.cycle / timing.duration }
    return timing.curve.progress(at: phase > 1 ? 2 - phase : phase)
  }

  package mutating func setPaused(_ paused: Bool, at time: Ticks) {
    reanchor(at: time)
    isPaused = paused
    if !paused { scrubbed = nil }
  }

  package mutating func setReversed(_ reversed: Bool, at time: Ticks) {
    reanchor(at: time)
    isReversed = reversed
  }

  /// Pauses at a progress. Running on from there takes up the curve where it has that value, so nothing jumps.
  package mutating func scrub(to progress: Double, at time: Ticks) {
    setPaused(true, at: time)
    scrubbed = progress
    anchorElapsed = timing.curve.time(reaching: progress) * timing.duration
  }

  private mutating func reanchor(at time: Ticks) {
    (anchorElapsed, anchorTime) = (elapsed(at: time), time)
  }
}
