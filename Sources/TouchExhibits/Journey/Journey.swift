import TouchDiagnosis
import TouchTrace

/// The way that the latest touch or event has gone so far: down by the hit test, and up the responder chain.
struct Journey {
  /// One view's `hitTest`.
  struct Ask {
    let entry: Entry
    /// The place of the ask that made this one.
    let parent: Int?
    /// Its own `point(inside:)`.
    var inside: Entry?
  }

  /// An action on its way through the application.
  struct Action {
    let sender: ObjectID?
    let sending: Entry
    var handler: Entry?
  }

  /// The first pass, in the order asked.
  private(set) var asks: [Ask] = []
  private(set) var landing: Entry?
  /// The note on an event that nobody was sent.
  private(set) var ignored: Entry?
  private(set) var action: Action?
  /// The responders that got the latest message, in order.
  private(set) var latestClimb: [Entry] = []
  /// Rises whenever the picture at rest may have changed, which a mere move does not do.
  private(set) var version = 0

  private var firstClimb: [Entry] = []
  private var lastClimb: [Entry] = []
  private var routedClimb: [Entry] = []
  private var isInSecondPass = false
  /// By the index of the call.
  private var places: [Int: Int] = [:]

  var hitView: ObjectID? { landing?.call.input.object }
  var isEmpty: Bool { asks.isEmpty && latestClimb.isEmpty && ignored == nil && action == nil }

  /// The climb that says most: an app's own event, else the last phase if it fell short, else the first.
  var tellingClimb: [Entry] {
    !routedClimb.isEmpty
      ? routedClimb : !lastClimb.isEmpty && lastClimb.count < firstClimb.count ? lastClimb : firstClimb
  }

  func ask(at callIndex: Int) -> Ask? { places[callIndex].map { asks[$0] } }

  /// - Parameter open: The calls that it was made from.
  mutating func add(_ entry: Entry, inside open: [Entry]) {
    let call = entry.call
    if call.member == .state ? call.output != .state(.changed) : !Self.routine.contains(call.member) { version += 1 }
    guard call.subject.kind != .recognizer else { return }
    switch call.member {
    case .hitTest where (open.first ?? entry).call.member == .hitTest: addAsk(entry, inside: open)
    case .pointInside:
      if let place = open.last.flatMap({ places[$0.index] }), asks[place].entry.object == call.object {
        asks[place].inside = entry
      }
    case .landed: landing = entry
    case .ignored:
      startAgain()
      ignored = entry
    case .sendAction where call.subject.role == .application:
      action = Action(sender: open.last { $0.call.member == .sendAction }?.object, sending: entry)
    case .handler: if action?.sending.index == open.last?.index { action?.handler = entry }
    case _ where call.member.climbs: addReceiver(entry, from: open.last)
    default: break
    }
  }

  /// What every move of a drag brings.
  private static let routine: Set<Member> = [
    .sendEvent, .touchesMoved, .action, .didScroll, .continueTracking, .touchDragInside, .touchDragOutside,
    .pointInside,
  ]

  private mutating func startAgain() {
    let next = version
    self = Journey()
    version = next
  }

  private mutating func addAsk(_ entry: Entry, inside open: [Entry]) {
    if open.isEmpty {
      if landing != nil || asks.isEmpty { startAgain() }
      isInSecondPass = entry.reason == .hit(.secondPass)
    }
    guard !isInSecondPass else { return }
    places[entry.index] = asks.count
    asks.append(Ask(entry: entry, parent: open.last { $0.call.member == .hitTest }.flatMap { places[$0.index] }))
  }

  private mutating func addReceiver(_ entry: Entry, from caller: Entry?) {
    let member = entry.call.member
    if caller?.index != latestClimb.last?.index || caller?.call.member != member {
      if [.motionBegan, .pressesBegan, .remoteControlReceived].contains(member) { startAgain() }
      latestClimb = []
    }
    latestClimb.append(entry)
    // Another finger's view hears of its own touch in the same events.
    guard member == .routerEvent || hitView == nil || latestClimb[0].object == hitView else { return }
    switch member {
    case .routerEvent: routedClimb = latestClimb
    case .touchesBegan, .motionBegan, .pressesBegan, .remoteControlReceived: firstClimb = latestClimb
    case .touchesMoved, .pressesChanged: break
    default: lastClimb = latestClimb
    }
  }
}

extension Member {
  /// Whether a responder passes it on to `next`.
  var climbs: Bool { Self.climbing.contains(self) }

  private static let climbing = Set(
    touchMethods + motionMethods + pressMethods + [.remoteControlReceived, .routerEvent])
}
