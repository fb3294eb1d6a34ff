import Foundation
import TouchTrace

/// An object in the responder chain. By default it passes every event on to `next`.
@preconcurrency @MainActor open class UIResponder: AccessibleObject, Traceable {
  package final let world: World
  package final var identity = Identity()
  package final var overrides: Overrides? { didSet { traitsDidChange() } }
  /// The actions and routed events that a scene says this object handles.
  package final var implementedNames: Set<String> = []
  /// The input view that a scene gave it.
  package final var assignedInputView: UIView? {
    didSet { if isFirstResponder { world.application.updateInputView() } }
  }

  /// A responder in the current world.
  public override init() {
    world = .current
    super.init()
    identity.ordinal = world.count(type(of: self))
  }

  package final var subject: Subject { identity.subject(of: self, kind: .responder, in: world) }
  package final var id: ObjectID { identity.id ?? subject.id }

  /// Gives the object the id under which it appears in the trace.
  @discardableResult
  public final func named(_ id: String) -> Self {
    identity.take(name: id, in: world)
    traitsDidChange()
    return self
  }

  /// Called when its name or its overrides change.
  func traitsDidChange() {}

  /// The object of UIKit's own that has the id `this/name`.
  package func part(named name: String) -> (any Traceable)? { nil }

  /// Who gets what this one passes on.
  open var next: UIResponder? { nil }

  /// Never called, since there are no nibs. A test can call it, once it has set the outlets.
  open func awakeFromNib() {}
  /// Never called, since there is no Interface Builder.
  open func prepareForInterfaceBuilder() {}

  // MARK: Touches

  /// Fingers have landed. Like the three below, it passes them on to `next`.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { receive(.touchesBegan, touches, event) }
  /// Fingers have moved.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { receive(.touchesMoved, touches, event) }
  /// Fingers have lifted.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { receive(.touchesEnded, touches, event) }

  /// Touches have been taken away.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    receive(.touchesCancelled, touches, event)
  }

  /// Never called, since nothing about a finger is estimated.
  open func touchesEstimatedPropertiesUpdated(_ touches: Set<UITouch>) {}

  /// What the base touch methods do. Controls and scroll views put their own behaviour here.
  func handle(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    forward(method, touches, with: event)
  }

  private func receive(_ method: Member, _ touches: Set<UITouch>, _ event: UIEvent?) {
    world.tracer.base(self, method, touches.payload) { handle(method, touches, with: event) }
  }

  // MARK: Other events

  /// A shake has started.
  open func motionBegan(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {
    passOn(.motion(.motionBegan, motion), event)
  }

  /// A shake has ended.
  open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {
    passOn(.motion(.motionEnded, motion), event)
  }

  /// What began was no shake after all.
  open func motionCancelled(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {
    passOn(.motion(.motionCancelled, motion), event)
  }

  /// A button has gone down.
  open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    passOn(.presses(.pressesBegan, presses), event)
  }

  /// A button's pressure has changed.
  open func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    passOn(.presses(.pressesChanged, presses), event)
  }

  /// A button has come up.
  open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    passOn(.presses(.pressesEnded, presses), event)
  }

  /// A press has been taken away.
  open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    passOn(.presses(.pressesCancelled, presses), event)
  }

  /// A remote command has arrived.
  open func remoteControlReceived(with event: UIEvent?) {
    passOn(.remoteControl(event?.subtype ?? .none), event)
  }

  /// Not UIKit's, but common in apps: passes a named event up the chain. Override it to handle a name.
  open func routerEvent(_ name: String, userInfo: [String: Any]? = nil) {
    passOn(.routed(name, userInfo: userInfo), nil)
  }

  // MARK: First responder

  /// False by default.
  open var canBecomeFirstResponder: Bool { false }
  /// True by default.
  open var canResignFirstResponder: Bool { true }
  /// Whether it is the first responder.
  open var isFirstResponder: Bool { world.application.firstResponder === self }
  /// Shown at the bottom of the screen while this is first responder.
  open var inputView: UIView? { assignedInputView }

  /// Returns false if it is in no window or cannot become it, or if the present one will not resign.
  @discardableResult
  open func becomeFirstResponder() -> Bool {
    if isFirstResponder { return true }
    let application = world.application
    guard hostWindow != nil, overrides?.answers[.canBecomeFirstResponder]?(.init()) ?? canBecomeFirstResponder,
      application.firstResponder?.resignFirstResponder() ?? true
    else {
      world.tracer.line(subject, .ignored, .text("becomeFirstResponder"), because: .touch(.firstResponderRefused(id)))
      return false
    }
    application.setFirstResponder(self)
    return true
  }

  /// Returns false if it is not the first responder or cannot resign.
  @discardableResult
  open func resignFirstResponder() -> Bool {
    guard isFirstResponder, canResignFirstResponder else { return false }
    world.application.setFirstResponder(nil)
    return true
  }

  /// The window that this responder belongs to.
  var hostWindow: UIWindow? { world.application.keyWindow }
  var showsKeyboard: Bool { false }

  func firstResponderStatusDidChange() {}

  // MARK: Actions

  /// Whether an action with a nil target stops here.
  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool {
    implementedNames.contains(action.name) || action.isMethod(of: self)
  }

  /// The first responder from here up the chain that can perform the action.
  open func target(forAction action: Selector, withSender sender: Any?) -> Any? {
    responderChain.first { $0.canPerformAction(action, withSender: sender) }
  }
}
