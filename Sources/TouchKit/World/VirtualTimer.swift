import Foundation
import TouchTrace

/// A timer on the phone's clock. It stands in for `Timer` and `asyncAfter`, which go by the wall clock.
@preconcurrency @MainActor public final class VirtualTimer {
  /// Foundation's timers have the same floor.
  private static let shortestRepeat: TimeInterval = 0.0001

  /// The time between firings, or zero if it does not repeat.
  public let timeInterval: TimeInterval

  private let world = World.current
  private var block: (@MainActor (VirtualTimer) -> Void)?
  private var pending: VirtualClock.Timer?

  /// What it was started with, for its target to read.
  public private(set) var userInfo: Any?
  /// Kept, and of no effect: it is always on time.
  public var tolerance: TimeInterval = 0

  private var firstDelay: TimeInterval = 0
  private weak var owner: UIGestureRecognizer?

  /// A timer that starts when it is added to a run loop.
  public init(timeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (VirtualTimer) -> Void) {
    timeInterval = repeats ? max(Self.shortestRepeat, interval) : 0
    firstDelay = repeats ? timeInterval : interval
    self.block = block
    owner = world.timerOwner
    if let owner { owner.attempt.subclassTimers = owner.attempt.subclassTimers.filter(\.isValid) + [self] }
  }

  /// Starts a timer, which lives until it has fired for the last time or is invalidated.
  @discardableResult
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (VirtualTimer) -> Void
  ) -> VirtualTimer {
    let timer = VirtualTimer(timeInterval: interval, repeats: repeats, block: block)
    timer.start()
    return timer
  }

  /// A timer that calls a method once it is added to a run loop. It holds the target strongly.
  public convenience init(
    timeInterval interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) {
    self.init(timeInterval: interval, repeats: repeats) {
      $0.world.perform(selector, on: target as AnyObject, sender: $0)
    }
    self.userInfo = userInfo
  }

  /// Starts such a timer.
  @discardableResult
  public static func scheduledTimer(
    timeInterval interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> VirtualTimer {
    let timer = VirtualTimer(
      timeInterval: interval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
    timer.start()
    return timer
  }

  fileprivate func start() {
    if pending == nil, isValid { schedule(after: firstDelay) }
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

extension RunLoop {
  /// Starts a timer. The mode makes no difference.
  @preconcurrency @MainActor public func add(_ timer: VirtualTimer, forMode mode: RunLoop.Mode) {
    timer.start()
  }
}
