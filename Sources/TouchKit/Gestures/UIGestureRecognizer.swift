import Foundation
import TouchTrace

/// Watches the touches on a view and its subviews for a gesture. A subclass only has to set `state`.
@preconcurrency @MainActor open class UIGestureRecognizer: NSObject, Traceable {
  /// Where a recognizer stands in an attempt.
  public enum State: Int, Sendable {
    /// It has not decided.
    case possible
    /// A continuous gesture has started.
    case began
    /// A continuous gesture has gone on.
    case changed
    /// The gesture is complete.
    case ended
    /// A continuous gesture was broken off.
    case cancelled
    /// The touches were not its gesture.
    case failed

    /// Another name for `ended`.
    public static var recognized: State { .ended }

    var traced: RecognizerState { RecognizerState.allCases[rawValue] }
    package var name: String { traced.rawValue }
    var isActive: Bool { self == .began || self == .changed }
    var isFinal: Bool { self != .possible && !isActive }
  }

  private enum Target {
    case method(WeakObject, Selector)
    case closure((UIGestureRecognizer) -> Void)
  }

  /// Has a say in which touches it gets, whether it begins, and how it gets on with others.
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  /// The view that it was added to.
  public internal(set) weak var view: UIView?
  /// Whether recognizing takes its touches from their views.
  open var cancelsTouchesInView = true
  /// Whether views wait for began until it has failed.
  open var delaysTouchesBegan = false
  /// Whether views wait for ended until it has failed.
  open var delaysTouchesEnded = true

  /// Turning it off cancels or fails the attempt under way.
  open var isEnabled = true {
    didSet {
      view?.pictureDidChange()
      if !isEnabled { abandonAttempt(because: .gesture(.disabled)) }
    }
  }

  /// Setting it also names the recognizer in the trace.
  open var name: String? { didSet { if let name { named(name) } } }
  /// The `UITouch.TouchType`s that it takes. Without `direct` it gets no touch here.
  open var allowedTouchTypes: [NSNumber] = [0, 1, 2, 3]

  /// Kept. Every touch is of one type here.
  open var requiresExclusiveTouchType = true

  package final let world = World.current
  package final var identity = Identity()
  package final var overrides: Overrides?
  @exclusivity(unchecked) final var attempt = Attempt()
  private var requirements: [WeakObject] = []
  private var targets: [Target] = []

  /// A recognizer that sends the action to the target, if both are given.
  public init(target: Any?, action: Selector?) {
    super.init()
    identity.ordinal = world.count(type(of: self))
    if let target, let action { addTarget(target, action: action) }
  }

  /// A recognizer with no target.
  public convenience override init() {
    self.init(target: nil, action: nil)
  }

  package final var subject: Subject { identity.subject(of: self, kind: .recognizer, in: world) }
  package final var id: ObjectID { identity.id ?? subject.id }

  /// Gives the recognizer the id under which it appears in the trace.
  @discardableResult
  public final func named(_ id: String) -> Self {
    identity.take(name: id, in: world)
    return self
  }

  /// Setting it asks `shouldBegin`. Who wins is settled once every recognizer has heard the event.
  open var state: State {
    get { visibleState }
    set { request(newValue, because: .gesture(.setBySubclass)) }
  }

  // MARK: Targets

  /// Adds a target, which is held weakly.
  open func addTarget(_ target: Any, action: Selector) {
    removeTarget(target, action: action)
    targets.append(.method(WeakObject(target as AnyObject), action))
  }

  /// Removes the pairs that match. Nil matches any.
  open func removeTarget(_ target: Any?, action: Selector?) {
    targets.removeAll { entry in
      guard case .method(let held, let selector) = entry else { return target == nil && action == nil }
      return held.matches(target) && (action == nil || action?.name == selector.name)
    }
  }

  /// Adds a closure as a target.
  public final func addAction(_ action: @escaping (UIGestureRecognizer) -> Void) {
    targets.append(.closure(action))
  }

  final func callTargets() {
    guard !world.mutesActions else { return }
    for target in targets {
      switch target {
      case .closure(let action): action(self)
      case .method(let held, let action):
        guard let object = held.object, !action.perform(on: object, sender: self) else { continue }
        world.fault = .unrecognizedSelector(action.name, target: String(describing: type(of: object)))
      }
    }
  }

  // MARK: Readings

  /// How many fingers it has.
  open var numberOfTouches: Int { locatingTouches.count }

  /// The middle of the fingers.
  open func location(in view: UIView?) -> CGPoint {
    CGPoint(centroidOf: locatingTouches.map { $0.location(in: view) })
  }

  /// Where one of its fingers is.
  open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
    locatingTouches.dropFirst(max(touchIndex, 0)).first?.location(in: view) ?? .zero
  }

  /// The fingers that are down or, once all are up, the last to lift.
  private var locatingTouches: [UITouch] {
    let down = attempt.touches.filter { !$0.isFinished }
    let lastLift = attempt.touches.map(\.sample.time).max()
    return down.isEmpty ? attempt.touches.filter { $0.sample.time == lastLift } : down
  }

  // MARK: Other recognizers

  /// Makes it wait until the other has failed.
  open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
    requirements.append(WeakObject(otherGestureRecognizer))
  }

  /// Those given to `require(toFail:)`.
  package final var requiredToFail: [UIGestureRecognizer] {
    get { requirements.compactMap { $0.object as? UIGestureRecognizer } }
    set { requirements = newValue.map(WeakObject.init) }
  }

  /// Whether recognizing fails the other. True by default.
  open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
  /// Whether the other's recognizing fails this one. True by default.
  open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }
  /// Whether it waits for the other in this attempt. False by default.
  open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
  /// Whether the other waits for it in this attempt. False by default.
  open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
  /// Whether it takes the touches of an event. True by default.
  open func shouldReceive(_ event: UIEvent) -> Bool { true }

  // MARK: For subclasses

  /// Fingers have landed on its view or a subview. It hears before they do.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { receive(.touchesBegan, touches) }
  /// Fingers have moved.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) { receive(.touchesMoved, touches) }
  /// Fingers have lifted.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { receive(.touchesEnded, touches) }
  /// Touches have been taken away.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { receive(.touchesCancelled, touches) }

  /// Called after every final state, to get ready for the next attempt.
  open func reset() {
    world.tracer.base(self, .reset) { clearReadings() }
  }

  /// Lets go of one touch, which this recognizer then neither delays nor cancels.
  open func ignore(_ touch: UITouch, for event: UIEvent) {
    world.tracer.line(subject, .ignored, .fingers([touch.finger]), because: .gesture(.ignoresFinger))
    attempt.touches.removeAll { $0 === touch }
    attempt.fingers.removeAll { $0 === touch }
    touch.recognizers.removeAll { $0 === self }
    world.dispatcher.setNeedsSettling()
  }

  // MARK: What stock subclasses add

  /// Whether it keeps `attempt.fingers` and is told of them below, as every stock recognizer is.
  var followsFingers: Bool { false }
  /// How far a finger may go while it is undecided, for drawing.
  var allowedMovement: CGFloat? { nil }
  /// Nil for a subclass of the base class, whose needs are its own.
  var progress: GestureProgress? { nil }
  /// Whether a hit view can refuse it while that view's touch is still held back.
  var yieldsToDelayedViews: Bool { true }
  var reasonForHoldingBegan: TouchReason { .beganHeld(by: id) }

  /// Whether a touch concerns it at all. One that does not is kept from it with no line in the trace.
  func admits(_ touch: UITouch) -> Bool { true }
  func fingersDidLand(_ landed: [UITouch]) {}
  func fingersDidMove() {}
  func fingersDidLift(_ lifted: [UITouch]) {}
  func clearReadings() {}

  /// Whether, ready in the same event, the other goes first wherever its view is.
  func defers(to other: UIGestureRecognizer) -> Bool { false }

  private func receive(_ method: Member, _ touches: Set<UITouch>) {
    world.tracer.base(self, method, touches.payload) {
      world.tracer.explain(.plain(.gestureFirst))
      if followsFingers { follow(method, touches.inFingerOrder) }
    }
  }
}

/// A reference that does not keep its object alive, for use in arrays.
struct WeakObject {
  private(set) weak var object: AnyObject?

  init(_ object: AnyObject?) {
    self.object = object
  }

  /// Whether it is that object. Nil matches any.
  func matches(_ other: Any?) -> Bool { other == nil || isExactly(other) }
  func isExactly(_ other: Any?) -> Bool { other.map { $0 as AnyObject } === object }
}
