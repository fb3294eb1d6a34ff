import Foundation
import TouchTrace

extension UIGestureRecognizer {
  private var arbiter: GestureArbiter { world.dispatcher.arbiter }

  /// Still `possible`, though it may be ready and waiting.
  var isUndecided: Bool { attempt.state == .possible }
  /// Begun, or ready to begin.
  var isUnderWay: Bool { attempt.state.isActive || attempt.wish?.state == .began }
  /// It has said all that it has to say, so further touches are of no use to it.
  var isDone: Bool { attempt.state.isFinal || attempt.wish.map { $0.state == .ended || $0.hasEnded } ?? false }

  /// No finger is down and no timer is running, so nothing is left that could change its state.
  var hasNothingToCome: Bool {
    attempt.timer == nil && attempt.touches.allSatisfy(\.isFinished)
      && !attempt.subclassTimers.contains(where: \.isValid)
  }

  /// Runs its own code, so that a timer started there counts as this recognizer's.
  func owningTimers(_ work: () -> Void) {
    let outer = world.timerOwner
    world.timerOwner = self
    work()
    world.timerOwner = outer
  }

  var visibleState: State {
    if let state = attempt.stateOfAction { return state }
    guard let wish = attempt.wish, blockers.isEmpty else { return attempt.state }
    return wish.hasEnded ? .ended : wish.state
  }

  /// The recognizers that it needs to fail, and that have one of its touches and have not.
  var blockers: [UIGestureRecognizer] {
    (requiredToFail + attempt.dynamicRequirements).uniqued.filter {
      $0.attempt.state != .failed && sharesTouch(with: $0)
    }
  }

  func sharesTouch(with other: UIGestureRecognizer) -> Bool {
    attempt.touches.contains { $0.recognizers.holds(other) }
  }

  /// Moves to a state, or records the wish to, as far as the state machine allows.
  func request(_ state: State, because reason: Reason) {
    guard state != .possible, !attempt.state.isFinal else { return }
    arbiter.engage(self)
    if attempt.state.isActive {
      enter(state == .began ? .changed : state == .failed ? .cancelled : state, because: reason)
    } else if state == .failed || state == .cancelled {
      enter(.failed, because: reason)
    } else if attempt.wish != nil {
      if state == .ended, attempt.wish?.state == .began { attempt.wish?.hasEnded = true }
    } else if let refusal = refusalToBegin() {
      if isUndecided { enter(.failed, because: refusal) }
    } else if isUndecided {
      stopTimer()
      attempt.wish = Attempt.Wish(state: state == .ended ? .ended : .began, reason: reason)
    }
    world.dispatcher.setNeedsSettling()
  }

  func fail(_ reason: GestureReason) {
    request(.failed, because: .gesture(reason))
  }

  /// Cancels it if it has begun, and fails it if it has touches and has not.
  func abandonAttempt(because reason: Reason) {
    if arbiter.engaged.holds(self) { request(.cancelled, because: reason) }
  }

  /// Takes on a state, traces it if it is new, and queues its action.
  func enter(_ state: State, because reason: Reason) {
    let isNew = attempt.state != state
    attempt.state = state
    attempt.wish = nil
    if state.isFinal { stopTimer() }
    if isNew {
      world.tracer.line(
        subject, .state, result: .state(state.traced), because: state == .changed ? .plain(.gestureActions) : reason)
    }
    if state != .failed { arbiter.queueAction(of: self) }
  }

  func startTimer(after delay: TimeInterval, _ work: @escaping @MainActor () -> Void) {
    stopTimer()
    attempt.timer = world.clock.schedule(after: Ticks(seconds: delay)) { [self] in
      attempt.timer = nil
      work()
    }
  }

  func stopTimer() {
    world.clock.cancel(attempt.timer)
    attempt.timer = nil
  }

  /// Keeps `attempt.fingers` for a stock recognizer, and tells it of the change.
  func follow(_ method: Member, _ touches: [UITouch]) {
    var known: [UITouch] = []
    for touch in touches where attempt.fingers.holds(touch) { known.append(touch) }
    switch method {
    case .touchesBegan:
      attempt.fingers += touches
      fingersDidLand(touches)
    case .touchesMoved:
      if !known.isEmpty { fingersDidMove() }
    case .touchesEnded:
      guard known.count == touches.count else { return fail(.missedBeginning) }
      attempt.fingers.removeAll(where: touches.contains)
      fingersDidLift(touches)
    default:
      // The arbiter cancels or fails it next, with the cause.
      attempt.fingers.removeAll(where: touches.contains)
    }
  }

  /// The middle of the fingers that are down, on the screen.
  var centroid: CGPoint {
    attempt.fingers.count == 1
      ? attempt.fingers[0].screenLocation : CGPoint(centroidOf: attempt.fingers.map(\.screenLocation))
  }

  /// The failure of a finger that has gone further than the limit.
  func strayFinger(limit: CGFloat, rule: Rule) -> GestureReason? {
    guard let furthest = attempt.fingers.map(\.travel).max(), furthest > limit + lengthTolerance else { return nil }
    return .movedTooFar(distance: furthest, limit: limit, rule)
  }

  /// Nil once it has enough fingers.
  func missingFingers(of needed: Int) -> GestureProgress? {
    attempt.fingers.count < needed ? .fingers(attempt.fingers.count, needed: needed) : nil
  }
}
