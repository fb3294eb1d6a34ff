import Foundation
import TouchTrace

/// A timer on the phone's clock. It stands in for `Timer` and `asyncAfter`, which go by the wall clock.
@MainActor public final class VirtualTimer {
  /// Foundation's timers have the same floor.
  private static let shortestRepeat: TimeInterval = 0.0001

  /// The time between firings, or zero if it does not repeat.
  public let timeInterval: TimeInterval

  private let world = World.current
  private var block: (@MainActor (VirtualTimer) -> Void)?
  private var pending: VirtualClock.Timer?

  private weak var owner: UIGestureRecognizer?

  private init(interval: TimeInterval, block: @escaping @MainActor (VirtualTimer) -> Void) {
    timeInterval = interval
    self.block = block
    owner = world.timerOwner
    if let owner { owner.attempt.subclassTimers = owner.attempt.subclassTimers.filter(\.isValid) + [self] }
  }

  /// Starts a timer, which lives until it has fired for the last time or is invalidated.
  @discardableResult
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (VirtualTimer) -> Void
  ) -> VirtualTimer {
    let timer = VirtualTimer(interval: repeats ? max(shortestRepeat, interval) : 0, block: block)
    timer.schedule(after: repeats ? timer.timeInterval : interval)
    return timer
  }

  /// Whether it will fire again.
  public var isValid: Bool { block != nil }

  /// Runs the block now. One that does not repeat is then done.
  public func fire() {
    let due = block
    if timeInterval == 0 { invalidate() }
    if let owner { owner.owningTimers { due?(self) } } else { due?(self) }
  }

  /// Stops it for good.
  public func invalidate() {
    world.clock.cancel(pending)
    (block, pending) = (nil, nil)
  }

  private func schedule(after delay: TimeInterval) {
    pending = world.clock.schedule(after: Ticks(seconds: delay)) { [self] in
      if timeInterval > 0 { schedule(after: timeInterval) }
      fire()
    }
  }
}
