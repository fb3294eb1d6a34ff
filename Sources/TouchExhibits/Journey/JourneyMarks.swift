import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchKit
import TouchTrace

/// A few words beside a box.
struct Remark {
  let text: String
  let color: Color
}

/// What the journey says of each object at the playhead, before anything has a place.
@MainActor struct JourneyMarks {
  enum Half { case down, up, both }

  struct Ask {
    enum State { case open, found, nothing }

    /// Counted from 1.
    let number: Int
    let state: State
    /// Nil until it has returned.
    let reason: HitReason?
  }

  /// A message on its way up.
  struct Route {
    var reached: [ObjectID] = []
    var unreached: [ObjectID] = []
    var color: Color
    var title = ""
    /// Why it went no further. Nil while it is still on its way.
    var end: Remark?
  }

  let showsDown: Bool
  let showsUp: Bool
  /// Whether the playhead is in the hit test, so that more views may yet be asked.
  let isAsking: Bool
  private(set) var asks: [ObjectID: Ask] = [:]
  /// The object of the call that the playhead is on.
  let current: ObjectID?
  let hitView: ObjectID?
  private(set) var route: Route
  /// An action that goes straight to an object.
  private(set) var send: (from: ObjectID, to: ObjectID, name: String)?
  private(set) var remarks: [ObjectID: [Remark]] = [:]
  private(set) var recognizers: [ObjectID: Remark] = [:]
  /// The responders that are to be shown even if they are no views.
  private(set) var chain: [ObjectID] = []

  private let session: Session
  private let (theme, language): (Theme, Language)

  init(_ session: Session, half: Half, on canvas: Canvas) {
    (self.session, theme, language) = (session, canvas.theme, canvas.language)
    let (digest, selected) = (session.digest, session.selectedCall)
    let journey = digest.journey
    let isInHitTest = selected != nil && digest.openCalls.first?.call.member == .hitTest
    let isAtHitTest = isInHitTest || (selected != nil && selected == journey.landing?.index)
    isAsking = isInHitTest && digest.openCalls.first?.reason != .hit(.secondPass)
    showsDown = !journey.asks.isEmpty && (half != .up || isAtHitTest)
    showsUp = !isAtHitTest && (half != .down || (journey.asks.isEmpty && !journey.isEmpty))
    current = selected.map { session.player.calls[$0] }.flatMap { $0.subject.kind == .touch ? nil : $0.object }
    hitView = journey.hitView
    route = Route(color: canvas.theme.blue)
    let open = Set(selected == nil ? [] : digest.openCalls.map(\.index).filter { !session.hasReturned($0) })
    for (place, ask) in journey.asks.enumerated() where asks[ask.entry.object] == nil {
      let isOpen = open.contains(ask.entry.index)
      asks[ask.entry.object] = Ask(
        number: place + 1, state: isOpen ? .open : ask.entry.call.output.object == nil ? .nothing : .found,
        reason: isOpen ? nil : ask.entry.reason?.ofHitTest)
    }
    markHitView(digest.delivery)
    guard showsUp else { return }
    markRoute(journey)
    markRecognizers(digest.contest)
    if let first = session.snapshot.firstResponder {
      remarks[first, default: []].append(Remark(text: language.say("first responder", "第一响应者"), color: theme.purple))
    }
    if let (last, end) = route.reached.last.flatMap({ last in route.end.map { (last, $0) } }) {
      remarks[last, default: []].append(end)
    }
  }

  private mutating func markHitView(_ delivery: Delivery) {
    guard let hitView else { return }
    let isClear = asks[hitView]?.reason == .frontmostThoughClear
    remarks[hitView] = [
      Remark(
        text: isClear ? language.say("hit view, though clear", "命中视图，虽然透明") : language.say("hit view", "命中视图"),
        color: theme.green)
    ]
    if let fate = delivery.fate(theme: theme, language: language) { remarks[hitView]?.append(fate) }
  }

  private mutating func markRecognizers(_ contest: Contest) {
    for card in contest.cards {
      let text =
        card.subject.id.name + language.say(": ", "：") + (card.latest?.call.stateName(in: language) ?? "possible")
      recognizers[card.subject.id] = Remark(text: text, color: card.color(in: theme))
    }
  }

  private mutating func markRoute(_ journey: Journey) {
    let snapshot = session.snapshot
    let fingerChain = snapshot.fingers.last { $0.chain.first?.id == hitView }?.chain.map(\.id) ?? []
    let rest = { (id: ObjectID?) in
      [fingerChain, snapshot.eventChain].lazy.map { Array($0.drop { $0 != id }) }.first { !$0.isEmpty } ?? []
    }
    let isOnClimb = session.selectedCall != nil && session.selectedCall == journey.latestClimb.last?.index
    let climb = isOnClimb ? journey.latestClimb : journey.tellingClimb
    let action = isOnClimb || climb.first?.call.member == .routerEvent ? nil : journey.action
    if let action, let start = action.sending.reason?.startOfSearch {
      markSearch(for: action, along: rest(start).isEmpty ? [start] : rest(start))
    } else if let last = climb.last {
      route.reached = climb.map(\.object)
      route.unreached = Array(rest(last.object).dropFirst().prefix { !route.reached.contains($0) })
      route.title = last.call.memberName
      // Nothing on the phone shows an event that is no touch.
      if let first = climb.first, first.call.subject.kind == .responder,
        !Member.touchMethods.contains(first.call.member),
        first.call.member != .routerEvent, climb.count > 1
      {
        remarks[first.object, default: []].append(
          Remark(
            text: first.call.memberName
              + (first.call.member == .remoteControlReceived ? ": " + first.call.input.text : ""), color: theme.blue))
      }
      let goesOn = session.selectedCall == last.index && session.player.calls.passesOn(last.index)
      route.end = goesOn ? nil : last.call.endOfClimb(theme: theme, language: language)
      if goesOn { route.unreached = [] }
    }
    if let action, send == nil, action.sending.reason?.startOfSearch == nil, let sender = action.sender,
      let handler = action.handler
    {
      send = (sender, handler.object, handler.call.memberName)
    }
    if let ignored = journey.ignored {
      remarks[ignored.object] = [
        Remark(
          text: language.say("\(ignored.call.input.text) is not delivered", "\(ignored.call.input.text) 没有送达"),
          color: theme.red)
      ]
    }
    chain = route.reached + route.unreached + (route.reached.isEmpty ? rest(hitView ?? snapshot.eventChain.first) : [])
    if chain.isEmpty { chain = snapshot.eventChain }
    if let target = send?.to { chain.append(target) }
  }

  /// An action with no target is offered to each responder in turn.
  private mutating func markSearch(for action: Journey.Action, along chain: [ObjectID]) {
    let name = action.sending.call.input.text
    let handler = action.handler?.object
    (route.color, route.title) = (theme.green, name)
    if handler == nil, !session.hasReturned(action.sending.index) {
      route.reached = Array(chain.prefix(1))
    } else {
      let count = handler.flatMap(chain.firstIndex).map { $0 + 1 } ?? chain.count
      (route.reached, route.unreached) = (Array(chain[..<count]), Array(chain[count...]))
      route.end =
        handler == nil
        ? Remark(text: language.say("nobody performs \(name)", "没有对象能执行 \(name)"), color: theme.red)
        : Remark(text: language.say("performs \(name)", "执行 \(name)"), color: theme.green)
    }
    if let sender = action.sender, sender != chain[0] { send = (sender, chain[0], name) }
  }
}

extension Reason {
  var ofHitTest: HitReason? { if case .hit(let reason) = self { reason } else { nil } }

  /// Where the search for an action's handler began, if it had no target.
  fileprivate var startOfSearch: ObjectID? {
    switch self {
    case .control(.foundInChain(_, let start)), .control(.nobodyHandles(let start)),
      .control(.nobodyHandlesFromFirstResponder(let start)):
      start
    default: nil
    }
  }
}

extension [Call] {
  /// Whether a responder's call hands the same message to another.
  func passesOn(_ index: Int) -> Bool {
    self[(index + 1)...].prefix { $0.depth > self[index].depth }.contains { $0.member == self[index].member }
  }
}
