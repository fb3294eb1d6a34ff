import Foundation
import TouchTrace

/// What one finger does in an event. Points are on the screen.
package struct FingerChange: Equatable, Sendable {
  package enum Kind: Equatable, Sendable {
    case down(CGPoint)
    case move(to: CGPoint)
    case up
  }

  package var finger: Int
  package var kind: Kind

  package init(_ finger: Int, _ kind: Kind) {
    self.finger = finger
    self.kind = kind
  }
}

/// Turns fingers into touches, and takes each event through the steps of `gesture.steps`.
@MainActor package final class TouchDispatcher {
  package nonisolated static let fingerNumbers = 1...10
  private static let longestTrail = 48
  private static let mostSettlingRounds = 10_000

  unowned let world: World
  let event: UIEvent
  let arbiter: GestureArbiter
  /// Touches that are down, or that a view or recognizer is not done with, oldest first.
  @exclusivity(unchecked) private(set) var touches: [UITouch] = []
  /// The latest touches of the current gesture, for drawing.
  private(set) var recentTouches: [UITouch] = []

  @exclusivity(unchecked) private var fingers: [Int: UITouch] = [:]
  /// Touches that changed in this event and whose window has not been told yet.
  @exclusivity(unchecked) private var news: [UITouch] = []
  /// Those that landed while touches were being ignored. The app never hears of them.
  private var ignoredFingers: Set<Int> = []
  private var tapCounter = TapCounter()
  @exclusivity(unchecked) private var isBusy = false
  @exclusivity(unchecked) private var needsSettling = false
  private var settledTurn = -1

  init(world: World) {
    (self.world, event) = (world, world.touchEvent)
    arbiter = GestureArbiter(tracer: world.tracer)
  }

  package var fingersDown: [Int] { fingers.keys.sorted() }

  package func location(ofFinger finger: Int) -> CGPoint? { fingers[finger]?.screenLocation }

  /// Whether no finger is down and no touch or recognizer is left over.
  package var isIdle: Bool { fingers.isEmpty && touches.isEmpty && arbiter.engaged.isEmpty }

  /// Sends one event. A change that makes no sense for its finger is passed over.
  package func send(_ changes: [FingerChange]) {
    startGestureIfIdle()
    world.turn {
      beginEvent()
      whileBusy {
        for change in changes.count == 1 ? changes : changes.sorted(by: { $0.finger < $1.finger }) { apply(change) }
      }
      if changes.isEmpty || changes.contains(where: { !ignoredFingers.contains($0.finger) }) {
        world.sendToApplication(event)
      }
      if !ignoredFingers.isEmpty { ignoredFingers.formIntersection(fingers.keys) }
      endEvent()
    }
  }

  /// Cancels every touch and frees every finger, as an incoming call does.
  package func interrupt() {
    world.turn {
      beginEvent()
      tapCounter = TapCounter()
      for touch in event.touches { world.tracer.line(touch.subject, .lifted, because: .touch(.interrupted)) }
      news = touches.filter { !$0.isFinished || $0.delivery.isOpen || !$0.recognizers.isEmpty }
      for touch in news { touch.sample.phase = .cancelled }
      if !news.isEmpty { world.sendToApplication(event) }
      whileBusy { abort(news, because: .interrupted) }
      needsSettling = true
      fingers = [:]
      ignoredFingers = []
      news = []
    }
  }

  var windowsWithNews: [UIWindow] {
    var windows: [UIWindow] = []
    for touch in news { if let window = touch.window, !windows.holds(window) { windows.append(window) } }
    return windows
  }

  /// The work of `UIWindow.sendEvent`.
  func deliverTouches(in window: UIWindow) {
    var (changed, others, landed, cancelled): ([UITouch], [UITouch], [UITouch], [UITouch]) = ([], [], [], [])
    for touch in news { if touch.window === window { changed.append(touch) } else { others.append(touch) } }
    news = others
    whileBusy {
      for touch in changed where touch.phase == .cancelled { cancelled.append(touch) }
      if !cancelled.isEmpty { abort(cancelled, because: .interrupted) }
      for touch in changed {
        announce(touch)
        if touch.phase == .began { landed.append(touch) }
      }
      arbiter.askRequirements(for: landed)
      arbiter.offer(changed, with: event)
    }
    settle()
  }

  /// Settles a change now or, from inside a callback, as soon as that has returned.
  func setNeedsSettling() {
    needsSettling = true
    if !isBusy, !isIdle { world.turn {} }
  }

  /// Most turns are one event, which the window has settled already.
  func settleUnlessDone() {
    if needsSettling || settledTurn != world.tracer.turn { settle() }
  }

  /// Steps 2 to 6 of `gesture.steps`, repeated while callbacks change something.
  func settle() {
    guard !isBusy, !isIdle else { return }
    settledTurn = world.tracer.turn
    let delivery = ViewDelivery(touches: touches, event: event, world: world)
    whileBusy {
      for _ in 0..<Self.mostSettlingRounds {
        needsSettling = false
        abortTouchesOfRemovedViews()
        arbiter.decide()
        needsSettling = false
        arbiter.sendActions()
        delivery.sendCancels()
        arbiter.cancelStuck()
        if needsSettling { continue }
        arbiter.resetFinished()
        while !needsSettling, delivery.sendNext() {}
        if !needsSettling { return }
      }
      world.fault = .endlessSettling
    }
    touches.removeAll { $0.isFinished && !$0.delivery.isOpen && $0.recognizers.isEmpty }
  }

  func startGestureIfIdle() {
    guard fingers.isEmpty, !arbiter.engaged.contains(where: \.isUndecided) else { return }
    world.tracer.startGesture()
    recentTouches = []
  }

  func end() {
    arbiter.end()
    for touch in touches + recentTouches + event.touches { touch.forgetEverything() }
    (touches, recentTouches, event.touches, news, fingers) = ([], [], [], [], [:])
  }

  private func whileBusy(_ work: () -> Void) {
    let wasBusy = isBusy
    isBusy = true
    work()
    isBusy = wasBusy
  }

  private func beginEvent() {
    needsSettling = true
    event.touches = fingers.count == 1 ? Array(fingers.values) : fingersDown.compactMap { fingers[$0] }
    if !ignoredFingers.isEmpty { event.touches.removeAll { ignoredFingers.contains($0.finger) } }
    for touch in event.touches { touch.sample.phase = .stationary }
  }

  /// Closes the touches whose landing or lift an override of `sendEvent` kept from the window.
  private func endEvent() {
    whileBusy {
      for touch in news where touch.phase != .moved {
        needsSettling = true
        arbiter.release(touch)
        touch.delivery.progress = .closed
        touch.finish()
      }
    }
    news = []
  }

  private func apply(_ change: FingerChange) {
    let now = world.clock.now
    switch (change.kind, fingers[change.finger]) {
    case (.down(let point), nil):
      let touch = UITouch(
        finger: change.finger, at: point, time: now, tapCount: tapCounter.count(landingAt: point, time: now))
      fingers[change.finger] = touch
      recentTouches = recentTouches.suffix(Self.fingerNumbers.count - 1) + [touch]
      if let reason = world.application.reasonForIgnoring {
        ignoredFingers.insert(touch.finger)
        touch.delivery.progress = .closed
        world.tracer.line(touch.subject, .landed, because: .container(reason))
        return touch.finish()
      }
      event.touches.append(touch)
      guard TouchBinding(world: world, event: event).bind(touch) else { return touch.finish() }
      touches.append(touch)
      news.append(touch)
    case (.move(let point), let touch?):
      if touch.trail.count == Self.longestTrail { touch.trail.removeFirst() }
      touch.trail.append(point)
      update(touch, phase: .moved, location: point)
    case (.up, let touch?):
      fingers[change.finger] = nil
      world.tracer.line(touch.subject, .lifted)
      update(touch, phase: .ended, location: touch.screenLocation)
    default: break
    }
  }

  private func update(_ touch: UITouch, phase: UITouch.Phase, location: CGPoint) {
    touch.sample = UITouch.Sample(
      phase: phase, location: location, previousLocation: touch.screenLocation, time: world.clock.now,
      tapCount: touch.tapCount)
    if !ignoredFingers.contains(touch.finger) { tapCounter.update(touch) }
    if !touch.isFinished { news.append(touch) }
  }

  private func announce(_ touch: UITouch) {
    switch touch.phase {
    case .began: if touch.delivery.progress == .unannounced { touch.delivery.progress = .waiting }
    case .moved: touch.delivery.owesMove = true
    case .ended:
      touch.delivery.liftTime = world.clock.now
      touch.finish()
    case .stationary, .cancelled, .regionEntered, .regionMoved, .regionExited: break
    }
  }

  private func abortTouchesOfRemovedViews() {
    for touch in touches where touch.delivery.isOpen || !touch.recognizers.isEmpty {
      guard let view = touch.view, view.window !== touch.window else { continue }
      abort([touch], because: .viewRemoved(view.id))
    }
  }

  private func abort(_ aborted: [UITouch], because reason: TouchReason) {
    let stillDown = aborted.filter { !$0.isFinished }
    for touch in stillDown { touch.sample.phase = .cancelled }
    for touch in aborted where touch.delivery.isOpen && touch.delivery.cancellation == nil {
      touch.delivery.cancellation = .touch(reason)
    }
    arbiter.abort(aborted, stillDown: stillDown, with: event, because: .touch(reason))
    for touch in stillDown { touch.finish() }
  }
}

extension UITouch {
  fileprivate func finish() {
    isFinished = true
    let work = whenFinished
    whenFinished = []
    for item in work { item() }
  }

  fileprivate func forgetEverything() {
    (view, window, recognizers, whenFinished, delivery) = (nil, nil, [], [], DeliveryRecord())
  }
}
