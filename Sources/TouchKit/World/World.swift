import Foundation
import TouchTrace

/// One simulated phone: its clock, application, touches and trace. An object stays in the world that it was made in.
@MainActor package final class World {
  /// A loop that would hang or crash iOS, and that the engine broke.
  package enum Fault: Equatable, Sendable {
    case actionCycle([String])
    case timerStorm
    case endlessSettling
    case endlessLayout(String)
    case noCommonAncestor(String)
    case tooManyConstraints
    case ownSubtree(view: String, parent: String)
    case unregisteredCell(String)
    case unrecognizedSelector(String, target: String)
    case unusableAnimationValue(keyPath: String, type: String)
    case tooManyCells, tooManyRecognizers
    case unknownLayerClass(String)
    /// An object of another world was put into this one.
    case foreignObject(String)
  }

  package nonisolated static let defaultScreen = CGSize(width: 390, height: 844)
  private static let mostTimersPerSecond = 20_000

  private static let mostInstantsPerWait = Limits.events

  private static var idStems: [ObjectIdentifier: String] = [:]

  @TaskLocal private static var bound: World?
  private static var fallback = World()
  package static var current: World { bound ?? fallback }

  package var device: Device
  /// Whether a window has the views and the recognizer that iOS puts around its root view.
  package var hasSystemViews = false
  /// Off, `present` covers the window at once, unless it is given an alert or a sheet that has been configured.
  package var presentsByStyle = false
  package let clock = VirtualClock()
  package let tracer: Tracer
  package let animations: AnimationSystem
  package private(set) lazy var dispatcher = TouchDispatcher(world: self)
  package var fault: Fault?
  /// Off unless a script reads `UIView.lastTouch`, since it costs a conversion at every stop of the chain.
  package var keepsLastTouches = false
  /// Called when an event, or the timers of an instant, has been dealt with.
  package var turnDidEnd: (() -> Void)?

  /// Called at the end of a turn, while changes still count as part of it.
  package var turnWillEnd: (() -> Void)?
  /// Says how a control is drawn, which the engine does not know.
  package var lookOfControl: ((UIControl) -> Look?)?
  /// While set, actions and selections are traced, and the app is not told of them.
  private(set) var mutesActions = false
  /// The haptics that the app has played, and what it has told VoiceOver, in order.
  package internal(set) var feedback: [String] = []
  /// The calls that `perform(_:with:afterDelay:)` has put off.
  var delayedCalls: [DelayedCall] = []
  /// Whoever is showing views in this world now.
  package var phoneInUse: AnyObject?
  /// How many objects of each kind have been made, from which those with no name get theirs.
  package var idCounts: [String: Int] = [:]

  /// The one object that serves all touch events.
  let touchEvent = UIEvent(type: .touches)
  /// While set, `UIView.convert` goes by where views take touches, as hit-test overrides need.
  @exclusivity(unchecked) var isHitTesting = false
  /// Counts the times that a hit test has asked a view that may run code of its own, or that moves.
  @exclusivity(unchecked) package internal(set) var unpredictableAsks = 0
  /// The size of the snapshots that have been made, in units of roughly 100 bytes.
  package internal(set) var snapshotWeight = 0
  /// If set, a traced hit test passes over the subviews that cannot answer, but for the one at this place in each parent.
  package var tracedSubviews: [ObjectIdentifier: Int]?
  /// Off, a touch's hit test is left out of the trace.
  package var tracesHitTests = true
  package let layoutPass = LayoutPass()
  package private(set) lazy var layout = AutoLayout(world: self)
  /// The recognizer whose code is running, if any.
  @exclusivity(unchecked) var timerOwner: UIGestureRecognizer?
  var chainWalks = Set<ChainWalkStop>()

  @exclusivity(unchecked) private var madeApplication: UIApplication?

  private var isInTurn = false

  private var recentTimers = (since: Ticks.zero, count: 0)

  package init(screen: CGSize = World.defaultScreen) {
    device = Device(size: screen)
    tracer = Tracer(clock: clock)
    animations = AnimationSystem(clock: clock, tracer: tracer)
  }

  package var screen: CGSize { device.size }

  /// Made on first use.
  package var application: UIApplication { madeApplication ?? enter { UIApplication() } }

  func adoptIfFirst(_ application: UIApplication) {
    madeApplication = madeApplication ?? application
  }

  func noteIfForeign(_ other: World, id: @autoclosure () -> ObjectID) {
    if other !== self { fault = .foreignObject(id().name) }
  }

  /// Makes this the world of code that runs in no other, as a dispatch block does.
  package func becomeFallback() {
    Self.fallback = self
  }

  /// Runs the work with this as the world of whatever it creates.
  package func enter<Result>(_ work: () throws -> Result) rethrows -> Result {
    try Self.bound === self ? work() : Self.$bound.withValue(self, operation: work)
  }

  /// The same for work that suspends.
  package func enterSuspending<Result>(_ work: () async throws -> Result) async rethrows -> Result {
    try await Self.$bound.withValue(self, operation: work)
  }

  /// Runs work in which actions and selections are only traced, so that a trial tap leaves the app as it was.
  package func withoutActions<Result>(_ work: () -> Result) -> Result {
    mutesActions = true
    defer { mutesActions = false }
    return work()
  }

  /// Handles one event. Whatever the work sets in motion is settled before this returns.
  package func turn(_ work: () -> Void) {
    guard !isInTurn else { return work() }
    isInTurn = true
    tracer.turn += 1
    enter {
      layOutIfNeeded()
      work()
      dispatcher.settleUnlessDone()
      layOutIfNeeded()
      turnWillEnd?()
    }
    isInTurn = false
    turnDidEnd?()
  }

  /// Lets time pass, firing every timer that is due on the way, those at `time` included.
  package func advance(to time: Ticks) {
    var instants = 0
    while let deadline = clock.nextDeadline, deadline <= max(time, clock.now) {
      instants += 1
      guard instants <= Self.mostInstantsPerWait else {
        fault = .timerStorm
        clock.cancelAll()
        break
      }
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
    (turnDidEnd, turnWillEnd, phoneInUse) = (nil, nil, nil)
    tracer.callWillStart = nil
    clock.cancelAll()
    dispatcher.end()
    animations.end()
    layoutPass.clear()
    delayedCalls = []
    layout.end()
    madeApplication?.end()
    madeApplication = nil
  }

  /// An id for something that was given none: `Animation` gives `animation1`.
  func makeID(forClass className: String) -> ObjectID {
    let stem = Subject.idStem(forClass: className)
    return ObjectID(stem + String(count(stem)))
  }

  /// Numbers an object as it is made, so that its id does not depend on when it is first traced.
  func count(_ type: AnyClass) -> Int {
    let stem = Self.idStems[ObjectIdentifier(type)] ?? Subject.idStem(forClass: String(describing: type))
    Self.idStems[ObjectIdentifier(type)] = stem
    return count(stem)
  }

  func count(_ stem: String) -> Int {
    idCounts[stem, default: 0] += 1
    return idCounts[stem, default: 0]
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
