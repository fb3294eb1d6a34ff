import Foundation
import TouchTrace

/// A view that tracks one finger and turns it into control events and actions.
open class UIControl: UIView {
  private struct Registration {
    enum Receiver {
      case method(WeakObject, Selector)
      case closure(UIAction)
    }

    var events: Event
    let receiver: Receiver
  }

  /// A control that is not enabled is passed over by the hit test.
  open var isEnabled = true { didSet { pictureDidChange() } }
  /// Whether it is shown as pressed.
  open var isHighlighted = false { didSet { pictureDidChange() } }
  /// Yours to set. No touch changes it.
  open var isSelected = false { didSet { pictureDidChange() } }
  /// Where a button's title and image stand across it.
  open var contentHorizontalAlignment = ContentHorizontalAlignment.center { didSet { pictureDidChange() } }
  /// Kept, and of no effect.
  open var contentVerticalAlignment = ContentVerticalAlignment.center
  /// Whether it is following a finger.
  open var isTracking: Bool { trackedTouch != nil }
  /// Whether that finger is within 70 pt of the bounds.
  public internal(set) var isTouchInside = false

  final weak var trackedTouch: UITouch?
  private var registrations: [Registration] = []

  /// A control that runs the action for `primaryActionTriggered`.
  public convenience init(frame: CGRect, primaryAction: UIAction?) {
    self.init(frame: frame)
    guard let primaryAction else { return }
    addAction(primaryAction, for: .primaryActionTriggered)
    if !primaryAction.title.isEmpty { (self as? UIButton)?.setTitle(primaryAction.title, for: .normal) }
  }

  /// The three flags together.
  open var state: State {
    State(rawValue: (isHighlighted ? 1 : 0) | (isEnabled ? 0 : 2) | (isSelected ? 4 : 0))
  }

  // MARK: Tracking

  /// Returning false gives the touch up.
  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    world.tracer.base(self, .beginTracking, result: Payload.flag) { startTracking(touch) }
  }

  /// Returning false gives the touch up.
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    world.tracer.base(self, .continueTracking) { true }
  }

  /// Called when the finger lifts, before the events for that.
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    world.tracer.base(self, .endTracking) {}
  }

  /// Called when the touch is cancelled.
  open func cancelTracking(with event: UIEvent?) {
    world.tracer.base(self, .cancelTracking) {}
  }

  // MARK: Actions

  /// With a nil target, the action goes up the responder chain.
  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    // As on iOS, adding the same pair again changes nothing.
    let fresh = registrations.reduce(controlEvents) { events, old in
      guard !action.isOfScene, case .method(let held, action) = old.receiver, held.isExactly(target) else {
        return events
      }
      return events.subtracting(old.events)
    }
    registrations.append(
      Registration(events: fresh, receiver: .method(WeakObject(target.map { $0 as AnyObject }), action)))
  }

  /// Nil matches any target or action.
  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
    unregister(controlEvents) { receiver in
      guard case .method(let held, let selector) = receiver else { return false }
      return held.matches(target) && (action == nil || action?.name == selector.name)
    }
  }

  /// Runs the closure for each of the events.
  open func addAction(_ action: UIAction, for controlEvents: Event) {
    removeAction(action, for: controlEvents)
    registrations.append(Registration(events: controlEvents, receiver: .closure(action)))
  }

  /// Stops running it for these events.
  open func removeAction(_ action: UIAction, for controlEvents: Event) {
    unregister(controlEvents) { receiver in
      if case .closure(let held) = receiver { held === action } else { false }
    }
  }

  /// The names of the methods that a target is sent for an event.
  open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
    let names = registrations.compactMap { entry -> String? in
      guard case .method(let held, let action) = entry.receiver, held.isExactly(target) else { return nil }
      return entry.events.isDisjoint(with: controlEvent) ? nil : action.name
    }
    return names.isEmpty ? nil : names
  }

  /// Its targets that are `NSObject`s, with `NSNull` for a nil target.
  open var allTargets: Set<AnyHashable> {
    Set(
      registrations.compactMap { entry -> NSObject? in
        guard case .method(let held, _) = entry.receiver else { return nil }
        return held.object == nil ? NSNull() : held.object as? NSObject
      })
  }

  /// The events for which it has an action.
  open var allControlEvents: Event { registrations.reduce([]) { $0.union($1.events) } }

  /// The names under which its actions appear in the trace.
  package final var actionNames: [String] {
    registrations.map {
      switch $0.receiver {
      case .method(_, let action): action.name
      case .closure(let action): action.traceName
      }
    }
  }

  /// Hands an action to the application. Override it to redirect or watch actions.
  open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
    world.tracer.base(self, .sendAction, .text(action.name)) {
      world.application.dispatchAction(action, to: target.map { $0 as AnyObject }, from: self, for: event)
    }
  }

  /// Runs a closure action.
  open func sendAction(_ action: UIAction) {
    world.tracer.base(self, .sendAction, .text(action.traceName)) {
      let application = world.application
      guard application.admit("\(id).\(action.traceName)") else { return }
      defer { application.actionsUnderWay.removeLast() }
      world.tracer.scope(subject, .handler, detail: action.traceName) {
        if !world.mutesActions { action.perform(sender: self) }
      }
    }
  }

  /// Sends the actions of the events, with no touch.
  open func sendActions(for controlEvents: Event) {
    for member in controlEvents.members {
      emit(member, with: nil, because: isEnabled ? nil : .plain(.controlDisabledMidway))
    }
  }

  /// Traces a control event and sends the actions that are registered for it.
  final func emit(_ member: Member, with event: UIEvent?, because reason: Reason? = nil) {
    let tracer = world.tracer
    tracer.scope(subject, member, because: reason ?? .plain(.controlEvents)) {
      for registration in registrations where registration.events.contains(Event(member)) {
        switch registration.receiver {
        case .closure(let action): tracer.call(self, .sendAction, .text(action.traceName)) { sendAction(action) }
        case .method(let target, let action):
          tracer.call(self, .sendAction, .text(action.name)) {
            tracer.explain(.plain(.actionRoute))
            let sent = overrides?.sendAction?() ?? (action: action, target: target.object)
            sendAction(sent.action, to: sent.target, for: event)
          }
        }
      }
    }
  }

  /// The primary action of a control with a value is that value's change. It is traced only if anything listens.
  final func emitValueChange(with event: UIEvent?, because rule: Rule) {
    emit(.valueChanged, with: event, because: .plain(rule))
    if allControlEvents.contains(.primaryActionTriggered) { emit(.primaryActionTriggered, with: event) }
  }

  private func unregister(_ events: Event, where matches: (Registration.Receiver) -> Bool) {
    for index in registrations.indices where matches(registrations[index].receiver) {
      registrations[index].events.subtract(events)
    }
    registrations.removeAll { $0.events.isEmpty }
  }

  // MARK: What stock subclasses add

  override var content: ViewContent { .control(ControlState(self)) }
  override var ownIneligibility: Ineligibility? { isEnabled ? nil : .disabled }

  override func handle(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    track(method, touches, with: event)
  }

  override func refuses(_ recognizer: UIGestureRecognizer) -> Bool {
    recognizer.view !== self && isOwnGesture(recognizer)
  }

  func isOwnGesture(_ recognizer: UIGestureRecognizer) -> Bool { false }
  func startTracking(_ touch: UITouch) -> Bool { true }
  func trackedTouchDidMove(_ touch: UITouch, with event: UIEvent?) {}
  func trackedTouchWillLift(with event: UIEvent?) {}
  func trackingDidStop() {}
  func trackedTouchDidLiftInside(_ touch: UITouch, with event: UIEvent?) {}
}
