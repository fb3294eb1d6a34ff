import Foundation
import TouchTrace

/// The one place that settles who wins, sends actions, takes touches from views, and resets.
@MainActor final class GestureArbiter {
  /// The recognizers that are in an attempt, in the order of `gesture.first`.
  @exclusivity(unchecked) private(set) var engaged: [UIGestureRecognizer] = []
  private var actions: [(recognizer: UIGestureRecognizer, state: UIGestureRecognizer.State)] = []
  private let tracer: Tracer
  private static let phases: [(UITouch.Phase, Member)] = [
    (.began, .touchesBegan), (.moved, .touchesMoved), (.ended, .touchesEnded),
  ]

  init(tracer: Tracer) {
    self.tracer = tracer
  }

  // MARK: Touches

  func engage(_ recognizer: UIGestureRecognizer) {
    guard !engaged.holds(recognizer) else { return }
    let rank = { (other: UIGestureRecognizer) in (-other.attempt.depth, other.attempt.index) }
    engaged.insert(recognizer, at: engaged.firstIndex { rank($0) > rank(recognizer) } ?? engaged.count)
  }

  func bind(_ recognizer: UIGestureRecognizer, to touch: UITouch, depth: Int, index: Int) {
    if recognizer.attempt.touches.isEmpty { (recognizer.attempt.depth, recognizer.attempt.index) = (depth, index) }
    engage(recognizer)
    recognizer.attempt.touches.append(touch)
    if recognizer.attempt.state.isActive { recognizer.attempt.furtherTouches.append(touch) }
    touch.recognizers.append(recognizer)
  }

  /// Takes a touch from its recognizers without a word to them.
  func release(_ touch: UITouch) {
    for recognizer in touch.recognizers { recognizer.ignore(touch, for: recognizer.world.touchEvent) }
  }

  func askRequirements(for landed: [UITouch]) {
    for touch in landed {
      let recognizers = touch.recognizers
      for (index, first) in recognizers.enumerated() {
        for second in recognizers.dropFirst(index + 1)
        where first.attempt.askedAbout.insert(ObjectIdentifier(second)).inserted {
          _ = first.settlesRequirement(with: second) || second.settlesRequirement(with: first)
        }
      }
    }
  }

  /// Step 1: every recognizer hears of its own touches.
  func offer(_ changed: [UITouch], with event: UIEvent) {
    for (phase, method) in Self.phases {
      for recognizer in engaged where !recognizer.isDone {
        var own: [UITouch] = []
        for touch in changed where touch.phase == phase && touch.recognizers.holds(recognizer) { own.append(touch) }
        if !own.isEmpty { recognizer.owningTimers { recognizer.send(method, own, with: event) } }
      }
    }
  }

  /// Ends the attempts of the recognizers that hold any of the touches, whatever their overrides do.
  func abort(_ touches: [UITouch], stillDown: [UITouch], with event: UIEvent, because reason: Reason) {
    for recognizer in engaged where touches.contains(where: { $0.recognizers.holds(recognizer) }) {
      let own = stillDown.filter { $0.recognizers.holds(recognizer) }
      if !own.isEmpty, !recognizer.isDone { recognizer.send(.touchesCancelled, own, with: event) }
      recognizer.abandonAttempt(because: reason)
    }
  }

  // MARK: Step 2

  func decide() {
    guard hasAnythingToDecide else { return }
    for recognizer in engaged where !recognizer.attempt.furtherTouches.isEmpty {
      let further = recognizer.attempt.furtherTouches.filter(recognizer.attempt.touches.contains)
      recognizer.attempt.furtherTouches = []
      claim(further, for: recognizer)
    }
    while failAbandoned() || grantNextWish() || breakCircle() {}
    for recognizer in engaged where recognizer.attempt.wish != nil { noteWait(of: recognizer) }
  }

  /// False for most of the moves of a drag.
  private var hasAnythingToDecide: Bool {
    for recognizer in engaged {
      if recognizer.attempt.wish != nil || !recognizer.attempt.furtherTouches.isEmpty { return true }
      if recognizer.isUndecided, recognizer.attempt.touches.last?.isFinished != false { return true }
    }
    return false
  }

  private func failAbandoned() -> Bool {
    let abandoned = engaged.filter { $0.isUndecided && $0.attempt.wish == nil && $0.hasNothingToCome }
    for recognizer in abandoned { recognizer.fail(.leftUndecided) }
    return !abandoned.isEmpty
  }

  private func grantNextWish() -> Bool {
    let ready = engaged.filter { $0.attempt.wish != nil && $0.blockers.isEmpty }
      .sorted { ($0.attempt.depth, $0.attempt.index) > ($1.attempt.depth, $1.attempt.index) }
    guard var winner = ready.first else { return false }
    while let keener = ready.first(where: { winner.defers(to: $0) && winner.sharesTouch(with: $0) }) { winner = keener }
    guard let wish = winner.attempt.wish else { return false }
    winner.enter(
      wish.state, because: winner.attempt.waitingFor.last.map { .gesture(.released(after: $0)) } ?? wish.reason)
    claim(winner.attempt.touches, for: winner)
    if wish.hasEnded { winner.request(.ended, because: .plain(.gestureRequireHeld)) }
    return true
  }

  /// Fails the rivals for these touches, and marks the touches that their views lose.
  private func claim(_ touches: [UITouch], for winner: UIGestureRecognizer) {
    for other in engaged where other !== winner && touches.contains(where: { $0.recognizers.holds(other) }) {
      guard other.isUndecided else { continue }
      if other.blockers.contains(winner) {
        other.fail(.requiredOneRecognized(winner.id))
      } else if winner.prevents(other), other.isUndecided {
        let wasReady = other.attempt.wish != nil && other.attempt.waitingFor.isEmpty && winner.attempt.state != .changed
        other.fail(
          !wasReady
            ? .prevented(by: winner.id)
            : other.defers(to: winner) ? .lostToMoreTaps(winner.id) : .lostTie(to: winner.id))
      }
    }
    for touch in touches where touch.delivery.isOpen && touch.delivery.cancellation == nil {
      let isUnseen = touch.delivery.progress == .waiting
      if isUnseen, winner.delaysTouchesBegan {
        touch.delivery.cancellation = .touch(.droppedByDelayer(winner.id))
      } else if winner.cancelsTouchesInView {
        touch.delivery.cancellation = .touch(isUnseen ? .droppedUnseen(by: winner.id) : .cancelled(by: winner.id))
      } else {
        touch.delivery.keptDespite = winner.id
      }
    }
  }

  /// Fails the recognizers that are ready and wait, by way of others that are ready, for themselves.
  private func breakCircle() -> Bool {
    let circle = engaged.filter { start in
      var reached: [UIGestureRecognizer] = []
      var frontier = [start]
      while let next = frontier.popLast() {
        let new = next.attempt.wish == nil ? [] : next.blockers.filter { !reached.contains($0) }
        reached += new
        frontier += new
      }
      return reached.contains(start)
    }
    for recognizer in circle { recognizer.fail(.waitedInCircle(circle.map(\.id))) }
    return !circle.isEmpty
  }

  private func noteWait(of recognizer: UIGestureRecognizer) {
    let blockers = recognizer.blockers.map(\.id)
    guard blockers != recognizer.attempt.waitingFor else { return }
    recognizer.attempt.waitingFor = blockers
    tracer.line(recognizer.subject, .waits, .objects(blockers), because: .gesture(.waitsFor(blockers)))
  }

  // MARK: Steps 3 and 5

  func queueAction(of recognizer: UIGestureRecognizer) {
    let state = recognizer.attempt.state
    if !actions.contains(where: { $0.recognizer === recognizer && $0.state == state }) {
      actions.append((recognizer, state))
    }
  }

  func sendActions() {
    guard !actions.isEmpty else { return }
    let due = actions
    actions = []
    for (recognizer, state) in due {
      recognizer.attempt.stateOfAction = state
      tracer.scope(recognizer.subject, .action, .state(state.traced), because: .plain(.gestureActions)) {
        recognizer.callTargets()
      }
      recognizer.attempt.stateOfAction = nil
    }
  }

  /// Cancels those that have begun and can never end, as `gesture.stuck` says.
  func cancelStuck() {
    for recognizer in engaged where recognizer.attempt.state.isActive && !recognizer.attempt.touches.isEmpty {
      if recognizer.hasNothingToCome { recognizer.request(.cancelled, because: .gesture(.stuck)) }
    }
  }

  func resetFinished() {
    for recognizer in engaged where recognizer.attempt.state.isFinal {
      tracer.call(recognizer, .reset) {
        tracer.explain(.plain(.gestureReset))
        recognizer.reset()
      }
      disengage(recognizer)
    }
  }

  func end() {
    for recognizer in engaged { disengage(recognizer) }
    actions = []
  }

  private func disengage(_ recognizer: UIGestureRecognizer) {
    recognizer.stopTimer()
    for touch in recognizer.attempt.touches { touch.recognizers.removeAll { $0 === recognizer } }
    recognizer.attempt = Attempt()
    engaged.removeAll { $0 === recognizer }
    for other in engaged {
      other.attempt.askedAbout.remove(ObjectIdentifier(recognizer))
      other.attempt.dynamicRequirements.removeAll { $0 === recognizer }
    }
  }
}
