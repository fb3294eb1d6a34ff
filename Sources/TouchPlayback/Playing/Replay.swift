import TouchScenes
import TouchTrace

/// A second run of some inputs, made in slices so that a window can keep drawing. An input that an edit has made
/// impossible is passed over.
@MainActor package final class Replay {
  /// Timers alone can fill a long wait, so that too is taken in steps.
  private static let longestStep = Ticks(seconds: 5)

  package let player: Player
  package private(set) var end: Ticks
  private var pending: ArraySlice<TimedInput>
  /// What to start recording, and when.
  private var deferred: (record: Player.Record, time: Ticks)?

  /// - Parameter since: Nothing is recorded before this, which is several times faster.
  package init(
    _ scene: Scene, sending inputs: ArraySlice<TimedInput>, until end: Ticks, recording record: Player.Record,
    since: Ticks = .zero
  ) {
    player = Player(scene, recording: since > .zero ? .nothing : record)
    player.reserve(inputs: inputs.count)
    (pending, self.end, deferred) = (inputs, end, since > .zero ? (record, min(since, end)) : nil)
  }

  package var isFinished: Bool { pending.isEmpty && player.now >= end && deferred == nil }
  package var progress: Double { end > .zero ? player.now.seconds / end.seconds : 1 }

  /// Works until it has finished or is told to stop, and returns whether it has finished.
  @discardableResult
  package func work(while shouldGoOn: () -> Bool = { true }) -> Bool {
    player.world.enter { advance(while: shouldGoOn) }
    return isFinished
  }

  private func advance(while shouldGoOn: () -> Bool) {
    while !isFinished {
      let due = min(pending.first?.time ?? end, deferred?.time ?? end)
      if due - player.now > Self.longestStep {
        player.world.advance(to: player.now + Self.longestStep)
      } else if let (record, time) = deferred, time == due {
        player.world.advance(to: time)
        player.startRecording(record)
        deferred = nil
      } else if let next = pending.popFirst() {
        try? player.send(next)
      } else {
        player.world.advance(to: end)
      }
      guard shouldGoOn() else { return }
    }
  }

  /// Works for a number of inputs at most.
  package func work(steps: Int) -> Bool {
    var left = steps
    return work {
      left -= 1
      return left > 0
    }
  }

  /// Moves the end to a later time. The inputs must start with those that it has had.
  package func extend(to time: Ticks, sending inputs: ArraySlice<TimedInput>) {
    (end, pending) = (time, inputs.dropFirst(player.inputs.count))
  }

  package func finished() -> Player {
    work()
    return player
  }
}
