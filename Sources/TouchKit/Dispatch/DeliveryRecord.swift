import TouchTrace

/// What a touch's view has been told, and what is still owed to it. Its invariant is `touch.balance`.
struct DeliveryRecord {
  enum Progress {
    /// The window has not been sent the touch yet.
    case unannounced
    /// The view is owed began.
    case waiting
    /// The view has had began, and is owed an end.
    case delivered
    /// The view will hear no more.
    case closed
  }

  /// To whom a responder passed began. The later phases follow these.
  struct Link {
    let next: UIResponder?
  }

  var progress = Progress.unannounced
  var owesMove = false
  /// When the window was told of the lift.
  var liftTime: Ticks?
  /// Set once it is decided that the view loses the touch.
  var cancellation: Reason?
  /// Why the view is being kept waiting, so that the trace says it once.
  var hold: TouchReason?
  var wasQueued = false
  /// A recognizer that recognized and left the view its touch.
  var keptDespite: ObjectID?
  var route: [ObjectIdentifier: Link] = [:]

  /// Whether the view has the touch or may yet get it.
  var isOpen: Bool { progress == .waiting || progress == .delivered }
}
