import Foundation
import TouchTrace

/// Tells views what their touches' delivery records owe them, as far as the recognizers allow.
@MainActor struct ViewDelivery {
  /// Oldest first.
  let touches: [UITouch]
  let event: UIEvent
  let world: World

  func sendCancels() {
    guard isAnyTouchOpen else { return }
    for touch in touches where touch.delivery.progress == .waiting {
      if let reason = touch.delivery.cancellation { withhold(touch, because: reason) }
    }
    let isDoomed = { (touch: UITouch) in touch.delivery.progress == .delivered && touch.delivery.cancellation != nil }
    while let first = touches.first(where: isDoomed) {
      let group = touches.filter { isDoomed($0) && $0.view === first.view }
      for touch in group { touch.delivery.progress = .closed }
      call(.touchesCancelled, group, because: first.delivery.cancellation) { $0.phase = .cancelled }
    }
  }

  /// Makes one call, with every finger that the view is owed in that phase. Returns false if none is due.
  func sendNext() -> Bool {
    guard isAnyTouchOpen else { return false }
    let due = touches.compactMap { touch in nextMethod(for: touch).map { (touch: touch, method: $0) } }
    guard let first = due.first else { return false }
    let group = due.filter { $0.touch.view === first.touch.view && $0.method == first.method }.map(\.touch)
    switch first.method {
    case .touchesBegan: sendBegan(group)
    case .touchesMoved:
      for touch in group { touch.delivery.owesMove = false }
      call(.touchesMoved, group, because: keeping(first.touch)) { $0.phase = .moved }
    default:
      let delay = world.clock.now - (first.touch.delivery.liftTime ?? world.clock.now)
      for touch in group { touch.delivery.progress = .closed }
      let release: Reason? = delay > .zero ? .touch(.endedReleased(after: delay.seconds)) : nil
      call(.touchesEnded, group, because: keeping(first.touch) ?? release) { $0.phase = .ended }
    }
    return true
  }

  private var isAnyTouchOpen: Bool {
    for touch in touches where touch.delivery.isOpen { return true }
    return false
  }

  private func nextMethod(for touch: UITouch) -> Member? {
    switch touch.delivery.progress {
    case .unannounced, .closed: return nil
    case .waiting:
      guard isViewFree(for: touch) else { return nil }
      guard let delayer = touch.recognizers.first(where: { $0.isUndecided && $0.delaysTouchesBegan }) else {
        return .touchesBegan
      }
      hold(touch, .beganHeld, because: delayer.reasonForHoldingBegan)
      return nil
    case .delivered:
      guard touch.delivery.liftTime != nil else { return touch.delivery.owesMove ? .touchesMoved : nil }
      guard let delayer = touch.recognizers.first(where: { $0.isUndecided && $0.delaysTouchesEnded }) else {
        return .touchesEnded
      }
      hold(touch, .endedHeld, because: .endedHeld(by: delayer.id))
      return nil
    }
  }

  /// Applies `touch.exclusive`, `touch.single` and `deliver.multiTap`, and closes a touch that can never arrive.
  private func isViewFree(for touch: UITouch) -> Bool {
    guard let view = touch.view else { return false }
    let earlier = touches.prefix { $0 !== touch }.filter(\.delivery.isOpen)
    for other in earlier where other.window === touch.window && other.view !== view {
      guard let sole = [other.view, view].compactMap(\.self).first(where: \.isExclusiveTouch) else { continue }
      // One that is ending in this very event is as good as gone.
      if nextMethod(for: other) == .touchesEnded { return false }
      withhold(touch, because: .touch(.exclusive(view: sole.id)))
      return false
    }
    let occupants = view.isMultipleTouchEnabled ? [] : earlier.filter { $0.view === view }
    if occupants.contains(where: { $0.delivery.liftTime == nil }) {
      withhold(touch, because: .touch(.secondFinger(view: view.id)))
    } else if !occupants.isEmpty {
      touch.delivery.wasQueued = true
      hold(touch, .beganHeld, because: .queuedBehindHeldEnd(view: view.id))
    }
    return occupants.isEmpty
  }

  private func sendBegan(_ group: [UITouch]) {
    guard let first = group.first, let view = first.view else { return }
    for ancestor in view.lineage.dropFirst() {
      guard let objection = ancestor.objection(toDelivering: Set(fingers: group), to: view, with: event) else {
        continue
      }
      for touch in group { withhold(touch, because: objection) }
      return
    }
    let delay = (world.clock.now - first.landing.time).seconds
    let reason: TouchReason? =
      first.delivery.wasQueued ? .dequeued : first.delivery.hold == nil ? nil : .beganReleased(after: delay)
    for touch in group {
      touch.delivery.progress = .delivered
      touch.delivery.hold = nil
    }
    let latest = group.map(\.sample)
    for touch in group { touch.sample = touch.landing }
    call(.touchesBegan, group, because: reason.map(Reason.touch)) { _ in }
    for (touch, sample) in zip(group, latest) { touch.sample = sample }
  }

  /// Calls the view while the touches read as that phase would show them.
  private func call(_ method: Member, _ group: [UITouch], because reason: Reason?, show: (inout UITouch.Sample) -> Void)
  {
    guard let first = group.first, let view = first.view else { return }
    let actual = group.map(\.sample)
    for touch in group { show(&touch.sample) }
    view.send(method, Set(fingers: group), with: event, because: reason)
    for (touch, sample) in zip(group, actual) {
      touch.sample = sample
      if touch.delivery.progress == .closed { touch.delivery.route = [:] }
    }
  }

  private func keeping(_ touch: UITouch) -> Reason? {
    touch.delivery.keptDespite.map { .touch(.kept(despite: $0)) }
  }

  private func hold(_ touch: UITouch, _ note: Member, because reason: TouchReason) {
    guard touch.delivery.hold != reason else { return }
    touch.delivery.hold = reason
    world.tracer.line(touch.subject, note, .object(touch.view?.id), because: .touch(reason))
  }

  private func withhold(_ touch: UITouch, because reason: Reason) {
    touch.delivery.progress = .closed
    world.tracer.line(touch.subject, .withheld, .object(touch.view?.id), because: reason)
  }
}
