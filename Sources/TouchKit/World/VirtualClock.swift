import TouchTrace

/// Time that moves only when told to, and the timers that wait on it.
@MainActor package final class VirtualClock {
  package struct Timer: Hashable, Sendable {
    package let start: Ticks
    package let deadline: Ticks
    fileprivate let serial: Int
  }

  @exclusivity(unchecked) package private(set) var now = Ticks.zero
  /// Sorted by deadline, then by order of creation.
  private var queue: [(timer: Timer, work: @MainActor () -> Void)] = []
  private var timersMade = 0

  package var nextDeadline: Ticks? { queue.first?.timer.deadline }

  @discardableResult
  package func schedule(after delay: Ticks, _ work: @escaping @MainActor () -> Void) -> Timer {
    timersMade += 1
    let timer = Timer(start: now, deadline: now + max(delay, .zero), serial: timersMade)
    let index = queue.lastIndex { $0.timer.deadline <= timer.deadline }.map { $0 + 1 } ?? 0
    queue.insert((timer, work), at: index)
    return timer
  }

  package func cancel(_ timer: Timer?) {
    guard let timer else { return }
    queue.removeAll { $0.timer == timer }
  }

  func cancelAll() {
    queue = []
  }

  func move(to time: Ticks) {
    now = max(now, time)
  }

  /// Timers come off one at a time, since each may cancel the next.
  func takeDueTimer() -> (@MainActor () -> Void)? {
    guard let deadline = nextDeadline, deadline <= now else { return nil }
    return queue.removeFirst().work
  }
}
