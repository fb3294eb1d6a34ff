import TouchTrace

/// All that a recognizer holds from its first touch to its reset.
struct Attempt {
  typealias State = UIGestureRecognizer.State

  /// A state that the recognizer has asked for and the arbiter has not granted yet.
  struct Wish {
    var state: State
    var reason: Reason
    /// A continuous gesture that ended while it waited. It still sends began first.
    var hasEnded = false
  }

  var state = State.possible
  var wish: Wish?
  /// What `state` reads as while an action is being sent.
  var stateOfAction: State?

  /// Every touch that it was given, lifted or not.
  var touches: [UITouch] = []
  /// The touches that it got after it had begun, and has not claimed yet.
  var furtherTouches: [UITouch] = []
  /// The fingers that a stock recognizer saw land and that are still down.
  var fingers: [UITouch] = []
  var timer: VirtualClock.Timer?
  /// The timers that a subclass started from its touch methods.
  var subclassTimers: [VirtualTimer] = []

  /// Its view's depth, and its place among that view's recognizers.
  var depth = 0
  var index = 0

  var askedAbout: Set<ObjectIdentifier> = []
  var dynamicRequirements: [UIGestureRecognizer] = []
  var waitingFor: [ObjectID] = []
}
