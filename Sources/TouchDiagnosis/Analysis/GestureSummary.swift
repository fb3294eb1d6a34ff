import TouchTrace

/// What one gesture's calls come to. It only gathers the engine's own reasons, and decides nothing anew.
package struct GestureSummary {
  /// A call, and its place in the trace.
  package struct Entry: Equatable, Sendable {
    package let index: Int
    package let call: Call

    package init(index: Int, call: Call) {
      self.index = index
      self.call = call
    }

    package var object: ObjectID { call.object }
    package var reason: Reason? { call.reason }
  }

  /// The first pass of the hit test for the finger that the summary is about, in the order asked.
  package private(set) var hitTests: [Entry] = []
  /// The latest finger to land, unless it only joined another on the same view or in the same event.
  package private(set) var landing: Entry?
  package private(set) var fingersDown = 0
  /// The recognizers that got a touch, in that order, with the latest word on each.
  package private(set) var recognizers: [ObjectID] = []
  package private(set) var recognizerStates: [ObjectID: Entry] = [:]
  /// The responders that got began, or the event if it was no touch, in that order.
  package private(set) var receivers: [Entry] = []
  /// The latest call of each kind by a responder, or note on a touch.
  private var latest: [Member: Entry] = [:]
  private(set) var recognitions: [Entry] = []
  private(set) var handlers: [Entry] = []
  private(set) var unhandledAction: Entry?
  private(set) var veto: Entry?
  private var pendingHitTests: [Entry] = []
  private var isInSecondPass = false
  package private(set) var nextIndex: Int

  package init(startingAt index: Int) {
    nextIndex = index
  }

  package init(_ calls: ArraySlice<Call>) {
    self.init(startingAt: calls.startIndex)
    add(calls)
  }

  /// The views that the hit test under way has asked so far, or else those of the last.
  package var askedViews: [Entry] { isHitTesting ? pendingHitTests : hitTests }
  package var isHitTesting: Bool { !pendingHitTests.isEmpty }
  package var hitView: ObjectID? { landing?.call.input.object }
  package var finger: Int? { landing?.call.subject.finger }

  subscript(member: Member) -> Entry? { latest[member] }

  /// Takes in those of the calls that it has not seen yet.
  package mutating func add(_ calls: ArraySlice<Call>) {
    for index in calls.indices.drop(while: { $0 < nextIndex }) { add(Entry(index: index, call: calls[index])) }
    nextIndex = max(nextIndex, calls.endIndex)
  }

  private mutating func add(_ entry: Entry) {
    let call = entry.call
    guard call.subject.kind != .recognizer else { return addRecognizerCall(entry) }
    switch call.member {
    case .hitTest:
      if call.depth == 0 { isInSecondPass = call.reason == .hit(.secondPass) }
      if !isInSecondPass { pendingHitTests.append(entry) }
    case .landed:
      if landing == nil || call.input.object != hitView, call.turn != landing?.call.turn {
        (latest, receivers, recognitions, handlers, unhandledAction, veto) = ([:], [], [], [], nil, nil)
        (landing, hitTests) = (entry, pendingHitTests)
      } else if fingersDown == 0 {
        (landing, hitTests) = (entry, pendingHitTests)
      }
      pendingHitTests = []
      fingersDown += 1
    case .lifted: fingersDown = max(fingersDown - 1, 0)
    case .touchesBegan, .motionBegan, .pressesBegan, .remoteControlReceived:
      if !receivers.contains(where: { $0.object == call.object }) { receivers.append(entry) }
    case .handler: handlers.append(entry)
    case .gestureRecognizerShouldBegin where call.output == .flag(false): veto = entry
    case .sendAction:
      switch call.reason {
      case .control(.nobodyHandles), .control(.nobodyHandlesFromFirstResponder), .control(.actionCycle):
        unhandledAction = entry
      default: break
      }
    default: break
    }
    // Of a walk up the chain, the first call is the one that says why the touch arrived.
    if !Member.touchMethods.contains(call.member) || call.object == hitView { latest[call.member] = entry }
  }

  private mutating func addRecognizerCall(_ entry: Entry) {
    let call = entry.call
    let state = recognizerStates[call.object]?.call
    let startsAttempt =
      call.member == .touchesBegan && (state == nil || state?.output.state?.isFinal == true)
    let isKeptOut =
      call.member == .shouldReceiveTouch && call.output == .flag(false) && state == nil && !call.isRefusalAtRoot
    guard startsAttempt || isKeptOut || call.member == .state || call.member == .waits else { return }
    if state == nil { recognizers.append(call.object) }
    if call.member == .state,
      call.output == .state(.began) || (call.output == .state(.ended) && state?.member != .state)
    {
      recognitions.append(entry)
    }
    recognizerStates[call.object] = entry
  }
}

extension Call {
  /// On the first screen the back swipe refuses every touch, which is no news.
  fileprivate var isRefusalAtRoot: Bool {
    if case .container(.backRefused(.atRoot, _)) = reason { true } else { false }
  }
}
