import Foundation
import TouchTrace

/// One simulated phone: its clock, application, touches and trace. An object stays in the world that it was made in.
@MainActor package final class World {
  /// A loop that would hang or crash iOS, and that the engine broke.
  package enum Fault: Equatable, Sendable {
    case actionCycle([String])
    case timerStorm
    case endlessSettling
  }

  package nonisolated static let defaultScreen = CGSize(width: 390, height: 844)
  private static let mostTimersPerSecond = 20_000

  @TaskLocal private static var bound: World?
  private static let fallback = World()
  package static var current: World { bound ?? fallback }

  package let screen: CGSize
  package let clock = VirtualClock()
  package let tracer: Tracer
  package private(set) lazy var animations = AnimationSystem(clock: clock, tracer: tracer)
  package private(set) lazy var dispatcher = TouchDispatcher(world: self)
  package var fault: Fault?
  /// Off unless a script reads `UIView.lastTouch`, since it costs a conversion at every stop of the chain.
  package var keepsLastTouches = false
  /// Called when an event, or the timers of an instant, has been dealt with.
  package var turnDidEnd: (() -> Void)?

  /// While set, `UIView.convert` goes by where views take touches, as hit-test overrides need.
  var isHitTesting = false
  var viewsNeedingLayout: [UIView] = []
  var chainWalks = Set<ChainWalkStop>()

  private var madeApplication: UIApplication?
  private var idCounts: [String: Int] = [:]
  private var isInTurn = false
  private var recentTimers = (since: Ticks.zero, count: 0)

  package init(screen: CGSize = World.defaultScreen) {
    self.screen = screen
    tracer = Tracer(clock: clock)
  }

  /// Made on first use. A subclass can be put in its place before any window is made.
  package var application: UIApplication {
    get {
      let application = madeApplication ?? enter { UIApplication() }
      madeApplication = application
      return application
    }
    set { madeApplication = newValue }
  }

  /// Runs the work with this as the world of whatever it creates.
  package func enter<Result>(_ work: () throws -> Result) rethrows -> Result {
    try Self.$bound.withValue(self, operation: work)
  }

  /// Handles one event. Whatever the work sets in motion is settled before this returns.
  package func turn(_ work: () -> Void) {
    guard !isInTurn else { return work() }
    isInTurn = true
    tracer.turn += 1
    enter {
      layOutIfNeeded()
      work()
      dispatcher.settle()
      layOutIfNeeded()
    }
    isInTurn = false
    turnDidEnd?()
  }

  /// Lets time pass, firing every timer that is due on the way, those at `time` included.
  package func advance(to time: Ticks) {
    while let deadline = clock.nextDeadline, deadline <= max(time, clock.now) {
      clock.move(to: deadline)
      turn { fireDueTimers() }
    }
    clock.move(to: time)
  }

  /// Lets time pass until no timer and no finite animation is left, but for no longer than the limit.
  package func runUntilIdle(limit: Ticks = Ticks(seconds: 60)) {
    let end = clock.now + limit
    while let deadline = clock.nextDeadline, clock.now < end {
      advance(to: min(deadline, end))
    }
  }

  /// Lets go of every object, since the objects hold on to their world.
  package func end() {
    turnDidEnd = nil
    tracer.callWillStart = nil
    clock.cancelAll()
    dispatcher.end()
    animations.end()
    viewsNeedingLayout = []
    madeApplication?.end()
    madeApplication = nil
  }

  /// An id for an object that was given none: `UITapGestureRecognizer` gives `tap1`.
  func makeID(forClass className: String) -> String {
    let stem = Subject.idStem(forClass: className)
    idCounts[stem, default: 0] += 1
    return stem + String(idCounts[stem, default: 0])
  }

  package func layOutIfNeeded() {
    while !viewsNeedingLayout.isEmpty {
      let views = viewsNeedingLayout
      viewsNeedingLayout = []
      for view in views { view.performPendingLayout() }
    }
  }

  private func fireDueTimers() {
    if clock.now - recentTimers.since > Ticks(seconds: 1) { recentTimers = (clock.now, 0) }
    while let work = clock.takeDueTimer() {
      recentTimers.count += 1
      guard recentTimers.count <= Self.mostTimersPerSecond else {
        fault = .timerStorm
        recentTimers.count = 0
        return clock.cancelAll()
      }
      work()
    }
  }
}
