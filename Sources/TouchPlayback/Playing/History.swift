import TouchKit
import TouchTrace

/// Snapshots of a world as it ran. Looking back reads these, and never runs the engine.
@MainActor package final class History {
  private struct Moment {
    /// How many calls had been entered.
    let callCount: Int
    let time: Ticks
    let snapshot: WorldSnapshot
  }

  private var moments: [Moment] = []
  package private(set) var latest: WorldSnapshot
  private var recordedTurn = -1

  init(of world: World) {
    latest = world.snapshot()
    record(world)
    world.turnDidEnd = { [weak self, unowned world] in self?.record(world) }
    world.tracer.callWillStart = { [weak self, unowned world] in
      if self?.recordedTurn != world.tracer.turn || world.needsDisplay { self?.record(world) }
    }
  }

  /// The world as it was at a time, with this many calls entered.
  package func snapshot(at time: Ticks, callCount: Int) -> WorldSnapshot {
    let after = moments.partitionPoint { $0.time > time || $0.callCount > callCount }
    return moments[max(after - 1, 0)].snapshot
  }

  private func record(_ world: World) {
    recordedTurn = world.tracer.turn
    latest = world.snapshot()
    moments.append(Moment(callCount: world.tracer.calls.count, time: world.clock.now, snapshot: latest))
  }
}
