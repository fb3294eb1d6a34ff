import Foundation
import TouchTrace

/// The delegate of the application. One that is a responder ends the responder chain.
@preconcurrency @MainActor public protocol UIApplicationDelegate: AnyObject {}

/// The responder between the windows and the application.
open class UIWindowScene: UIResponder {
  /// The application's windows.
  open var windows: [UIWindow] { world.application.windows }
  /// The application's key window.
  open var keyWindow: UIWindow? { world.application.keyWindow }

  /// The application.
  open override var next: UIResponder? { world.application }
}

/// Where events and actions enter the app.
open class UIApplication: UIResponder {
  /// The application of the current world.
  public static var shared: UIApplication { World.current.application }

  /// Held strongly, since nothing else here would keep it.
  open var delegate: (any UIApplicationDelegate)?
  /// In the order in which they were made.
  @exclusivity(unchecked) public package(set) final var windows: [UIWindow] = []
  /// The window that gets events when there is no first responder.
  public package(set) weak var keyWindow: UIWindow?

  package private(set) lazy var windowScene = world.enter { UIWindowScene().named("windowScene") }
  package private(set) weak var firstResponder: UIResponder?
  package private(set) var receivesRemoteControlEvents = false
  /// The controllers whose transitions are keeping touches out, and one whose transition will never end.
  package internal(set) var transitions: [ObjectID] = []
  var hungController: ObjectID?
  private var ignoreCount = 0
  var actionsUnderWay: [String] = []
  private var inputWindow: InputWindow?

  /// The first one made in a world becomes `shared`, which is how a subclass is put in place.
  public override init() {
    super.init()
    identity.id = ObjectID("application")
    identity.role = .application
    world.adoptIfFirst(self)
  }

  /// The delegate, if that is a responder.
  open override var next: UIResponder? { delegate as? UIResponder }

  /// Hands an event to the windows that it is for.
  open func sendEvent(_ event: UIEvent) {
    world.tracer.base(self, .sendEvent) {
      let targets =
        event.type == .touches
        ? world.dispatcher.windowsWithNews : [firstResponder?.hostWindow ?? keyWindow].compactMap(\.self)
      for window in targets {
        world.tracer.call(window, .sendEvent, whenSuperIsOmitted: .touch(.eventNotPassedOn)) { window.sendEvent(event) }
      }
    }
  }

  /// Sends an action to its target, or with a nil target to the first responder in the chain that can perform it.
  @discardableResult
  open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
    world.tracer.base(self, .sendAction, .text(action.name)) {
      route(action, to: target.map { $0 as AnyObject }, from: sender.map { $0 as AnyObject }, for: event)
    }
  }

  /// Without this, no remote command arrives.
  open func beginReceivingRemoteControlEvents() { receivesRemoteControlEvents = true }
  /// Stops remote commands.
  open func endReceivingRemoteControlEvents() { receivesRemoteControlEvents = false }

  /// Whether a finger that lands now is dropped.
  open var isIgnoringInteractionEvents: Bool { reasonForIgnoring != nil }

  /// Drops every finger that lands, until `endIgnoringInteractionEvents` has been called as often as this.
  open func beginIgnoringInteractionEvents() { ignoreCount += 1 }

  /// Undoes one `beginIgnoringInteractionEvents`.
  open func endIgnoringInteractionEvents() { ignoreCount = max(ignoreCount - 1, 0) }

  package var reasonForIgnoring: ContainerReason? {
    if let hungController { return .frozen(hungController) }
    return ignoreCount > 0 ? .ignoredByApp(ignoreCount) : transitions.first.map { .ignoredInTransition(of: $0) }
  }

  /// Whether the first responder has its input view, or the keyboard, on the screen.
  package var isInputViewShown: Bool { firstResponder.map { $0.inputView != nil || $0.showsKeyboard } ?? false }

  func setFirstResponder(_ responder: UIResponder?) {
    let old = firstResponder
    firstResponder = responder
    updateInputView()
    if let old { world.tracer.line(old.subject, .resignedFirstResponder, because: .plain(.firstBecome)) }
    old?.firstResponderStatusDidChange()
    guard let responder else { return }
    let rule: Rule =
      responder.inputView != nil ? .firstInputView : responder.showsKeyboard ? .firstTextField : .firstBecome
    world.tracer.line(responder.subject, .becameFirstResponder, because: .plain(rule))
    responder.firstResponderStatusDidChange()
  }

  func updateInputView() {
    let view = firstResponder?.inputView
    if view != nil, inputWindow == nil { inputWindow = world.enter { InputWindow(screen: world.screen) } }
    inputWindow?.show(view)
  }

  func end() {
    windows = []
    inputWindow = nil
    delegate = nil
  }
}
