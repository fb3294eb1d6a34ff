import TouchKit
import TouchTrace

/// Snapshots of a world as it ran. Looking back reads these, and never runs the engine.
@MainActor package final class History {
  private struct Moment {
    /// How many calls had been entered.
    var callCount: Int
    let time: Ticks
    /// The size of all that had been recorded.
    let weight: Int
    let snapshot: WorldSnapshot
  }

  /// In units of roughly 100 bytes, of which a call takes two.
  package static let usualCapacity = 300_000

  private var moments: [Moment] = []
  package private(set) var latest: WorldSnapshot
  private var recordedTurn = -1

  /// The earliest time that it can show.
  package private(set) var start: Ticks
  private var momentsMade = 0

  init(of world: World) {
    (latest, start) = (world.snapshot(), world.clock.now)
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

  /// Forgets the older half if it and the trace are over capacity. Returns how many calls went, if anything did.
  package func trim(to capacity: Int, _ tracer: Tracer) -> Int? {
    let size = { (moment: Moment) in moment.weight - self.moments[0].weight + 2 * moment.callCount }
    guard let last = moments.last, size(last) > capacity else { return nil }
    let middle = moments[moments.partitionPoint { size($0) >= size(last) / 2 }]
    // Whole gestures go, unless one of them is most of what there is.
    let quarter = moments[moments.partitionPoint { size($0) >= size(last) / 4 }].callCount
    let starts = tracer.gestureStarts.filter { $0 > quarter && $0 < tracer.calls.count }
    let cut = starts.first { $0 >= middle.callCount } ?? starts.last
    let time = cut.map { tracer.calls[$0].time } ?? middle.time
    let count = cut ?? tracer.calls.partitionPoint { $0.time >= time }
    moments.removeFirst(max(moments.partitionPoint { $0.time >= time } - 1, 0))
    for index in moments.indices { moments[index].callCount = max(moments[index].callCount - count, 0) }
    tracer.dropCalls(before: count)
    defer { start = time }
    return time > start || count > 0 ? count : nil
  }

  private func record(_ world: World) {
    recordedTurn = world.tracer.turn
    latest = world.snapshot()
    momentsMade += 1
    let weight = world.snapshotWeight + 10 * momentsMade
    moments.append(Moment(callCount: world.tracer.calls.count, time: world.clock.now, weight: weight, snapshot: latest))
  }
}
