import TouchTrace

/// A gesture as lanes: what each finger, recognizer, hit view and animation was doing when.
struct Timeline {
  struct Span: Equatable {
    enum Kind: Equatable {
      case down, delivered, beganHeld, endedHeld, ended, cancelled, withheld, swallowed, animating
      case waiting(for: [ObjectID])
      case state(RecognizerState)
    }

    let kind: Kind
    let start: Ticks
    /// That of the call with which it starts.
    var index = 0
    /// Nil if it lasts to the edge.
    var end: Ticks?
    let reason: Reason?
    /// Whether a timer brought it about, and not an event.
    let isTimed: Bool
  }

  struct Lane: Equatable {
    let id: ObjectID
    let kind: Subject.Kind
    var finger: Int?
    var spans: [Span] = []
  }

  /// Animations that start each other for ever would otherwise make each frame dearer than the last.
  private static let (mostSpans, mostLanes) = (60, 200)

  private var unsorted: [Lane] = []
  private var hitViews: Set<ObjectID> = []
  private var inputTurn = -1
  private var callIndex = 0
  private(set) var start: Ticks?
  /// The time of the last call that is part of the gesture.
  private(set) var end = Ticks.zero

  var lanes: [Lane] {
    [Subject.Kind.touch, .recognizer, .responder, .animation].flatMap { kind in unsorted.filter { $0.kind == kind } }
  }

  mutating func add(_ call: Call, at index: Int) {
    callIndex = index
    start = start ?? call.time
    if call.subject.kind != .animation { end = call.time }
    if call.member == .sendEvent { inputTurn = call.turn }
    let view = call.input.object ?? call.object
    switch (call.subject.kind, call.member) {
    case (.touch, .landed):
      begin(.down, in: call.object, .touch, call)
      hitViews.insert(view)
      if case .touch(.swallowed) = call.reason { begin(.swallowed, in: view, .responder, call) }
    case (.touch, .lifted), (.animation, .completion): close(call.object, at: call.time)
    case (.touch, .beganHeld) where call.reason?.rule != .deliverMultiTap: begin(.beganHeld, in: view, .responder, call)
    case (.touch, .endedHeld): begin(.endedHeld, in: view, .responder, call)
    case (.touch, .withheld) where call.reason?.rule != .touchSingle: begin(.withheld, in: view, .responder, call)
    case (.recognizer, .touchesBegan):
      let last = unsorted.first { $0.id == call.object }?.spans.last?.kind
      if [nil, .state(.ended), .state(.failed), .state(.cancelled)].contains(last) {
        begin(.state(.possible), in: call.object, .recognizer, call)
      }
    case (.recognizer, .state): begin(.state(call.output.state ?? .possible), in: call.object, .recognizer, call)
    case (.recognizer, .waits): begin(.waiting(for: call.input.objects), in: call.object, .recognizer, call)
    case (.responder, .touchesBegan), (.responder, .touchesEnded), (.responder, .touchesCancelled):
      // A hit view that is also another's ancestor hears that one's touch deeper in the trace.
      guard hitViews.contains(call.object), call.depth <= 2 else { break }
      begin(
        call.member == .touchesBegan ? .delivered : call.member == .touchesEnded ? .ended : .cancelled, in: call.object,
        .responder, call)
    case (.animation, .startAnimation): begin(.animating, in: call.object, .animation, call)
    default: break
    }
  }

  /// Gives a lane to an animation that was running before the gesture.
  mutating func addAnimation(_ id: ObjectID, style: AnimationStyle, since time: Ticks) {
    guard !unsorted.contains(where: { $0.id == id }) else { return }
    unsorted.append(
      Lane(
        id: id, kind: .animation,
        spans: [Span(kind: .animating, start: time, reason: .plain(style.rule), isTimed: false)]))
  }

  private mutating func begin(_ kind: Span.Kind, in id: ObjectID, _ laneKind: Subject.Kind, _ call: Call) {
    close(id, at: call.time)
    let index = unsorted.firstIndex { $0.id == id } ?? unsorted.count
    guard index < Self.mostLanes || index < unsorted.count else { return }
    if index == unsorted.count {
      unsorted.append(Lane(id: id, kind: laneKind, finger: laneKind == .touch ? call.subject.finger : nil))
    }
    if unsorted[index].spans.count == Self.mostSpans { unsorted[index].spans.removeFirst() }
    let isTimed = laneKind == .recognizer && call.turn != inputTurn && call.reason?.rule != .gestureExclusion
    unsorted[index].spans.append(
      Span(kind: kind, start: call.time, index: callIndex, reason: call.reason, isTimed: isTimed))
  }

  private mutating func close(_ id: ObjectID, at time: Ticks) {
    guard let lane = unsorted.firstIndex(where: { $0.id == id }), let last = unsorted[lane].spans.indices.last else {
      return
    }
    unsorted[lane].spans[last].end = unsorted[lane].spans[last].end ?? time
  }
}
