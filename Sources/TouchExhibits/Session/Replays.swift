import TouchPlayback
import TouchScenes
import TouchTrace

/// The second runs that a session has under way. Short ones are made on the spot, and long ones over several frames.
@MainActor struct Replays {
  /// So many inputs can be replayed before a delay is felt.
  private static let promptSteps = 15_000
  /// A replay of a long session records only about this many of the latest inputs, until someone looks further back.
  private static let recordedInputs = 150

  /// A world at a moment in the past, to ask questions of.
  private var past: Replay?
  /// The run that will take the session's place, and what to do then.
  private var successor: (replay: Replay, then: () -> Void)?

  var progress: Double? { successor?.replay.progress }
  var isBusy: Bool { successor != nil || past?.isFinished == false }

  /// Nil while it is being made.
  mutating func replica(of player: Player, at time: Ticks) -> Player? {
    if past?.end != time {
      let inputs = player.inputs(through: time)
      if let past, past.end < time {
        past.extend(to: time, sending: inputs)
      } else {
        past = Replay(player.scene, sending: inputs, until: time, recording: .nothing)
      }
      _ = past?.work(steps: Self.recordedInputs)
    }
    return past?.isFinished == true ? past?.player : nil
  }

  mutating func dropReplica() {
    past = nil
  }

  /// Returns whether it is ready at once.
  mutating func rebuild(_ player: Player, as scene: Scene, until end: Ticks, since: Ticks, then: @escaping () -> Void)
    -> Bool
  {
    let inputs = player.inputs(through: end)
    let replay = Replay(scene, sending: inputs, until: end, recording: .traceAndPictures, since: since)
    (successor, past) = ((replay, then), nil)
    // Recording makes an input about four times as dear.
    return inputs.count - player.inputs(through: since).count < Self.promptSteps / 4
      && replay.work(steps: Self.promptSteps)
  }

  /// Returns the successor once it is ready.
  func work(while hasTime: () -> Bool) -> (player: Player, then: () -> Void)? {
    past?.work(while: hasTime)
    return successor.flatMap { $0.replay.work(while: hasTime) ? ($0.replay.player, $0.then) : nil }
  }

  /// The start of a gesture some way before a time. Nil if the session is short enough to record whole.
  static func shortRecordingStart(of player: Player, including time: Ticks) -> Ticks? {
    let inputs = player.inputs(through: time)
    guard inputs.count > 10 * recordedInputs else { return nil }
    let (limit, calls) = (inputs[inputs.count - recordedInputs].time, player.calls)
    let start = player.world.tracer.gestureStarts.last { $0 < calls.count && calls[$0].time <= limit }
    return start.map { calls[$0].time } ?? player.history?.start
  }
}
