import TouchKit
import TouchTrace

/// One sentence on what came of a gesture. If it plainly failed some view, the cause is the one that `why` would give.
package struct Verdict: Equatable, Sendable {
  package enum Outcome: Equatable, Sendable {
    case nobodyHit
    case swallowed(view: ObjectID)
    case missed(view: ObjectID, hit: ObjectID)
    case fired(control: ObjectID, handlers: [String])
    case unhandled(control: ObjectID, action: String)
    case valueChanged(control: ObjectID)
    case becameFirstResponder(ObjectID)
    case liftedOutside(control: ObjectID)
    case notTracked(control: ObjectID)
    case controlCancelled(control: ObjectID, by: ObjectID)
    case selected(item: String, list: ObjectID)
    case notSelected(cell: ObjectID, by: ObjectID)
    case scrolled(ObjectID)
    case recognized([ObjectID], hit: ObjectID, viewLostTouch: Bool)
    case recognizerFailed(ObjectID, hit: ObjectID)
    case backSwipe(ObjectID, finishes: Bool)
    case sheetReleased(ObjectID, dismisses: Bool)
    case withheld(view: ObjectID)
    case cancelled(view: ObjectID)
    case delayed(view: ObjectID)
    case underWay(view: ObjectID)
    case delivered(view: ObjectID, upTo: ObjectID?)
    case otherEvent(Member, from: ObjectID, upTo: ObjectID?)
    case otherEventIgnored
  }

  package enum Tone: Sendable { case success, failure, neutral }

  package let outcome: Outcome
  package private(set) var rule: Rule?
  package private(set) var cause: Phrase?
  /// The object that the reason speaks of, and the place of its call in the trace.
  package private(set) var subject: ObjectID?
  package let callIndex: Int?

  private init(_ outcome: Outcome, _ evidence: GestureSummary.Entry?) {
    self.outcome = outcome
    rule = evidence?.reason?.rule
    subject = evidence.flatMap { $0.call.subject.kind == .touch ? nil : $0.object }
    cause = evidence?.reason?.sentence(about: subject)
    callIndex = evidence?.index
  }

  /// Nil if nothing has happened yet.
  @MainActor package init?(_ gesture: GestureSummary, calls: ArraySlice<Call>, in snapshot: WorldSnapshot) {
    if let release = Self.onRelease(in: calls) {
      self = release
      return
    }
    self.init(describing: gesture, in: snapshot)
    guard let path = victim.map(snapshot.path), let target = path.last,
      let found = Recording(
        calls, gesture: gesture, against: Goal(reaching: path, target), before: .init(path: path, target: target)
      ).cause
    else { return }
    rule = found.rule
    subject = found.culprit
    // The headline has named the culprit already, so the engine's own words say more.
    cause = found.reason?.sentence(about: found.culprit) ?? found.sentence
  }

  private init?(describing gesture: GestureSummary, in snapshot: WorldSnapshot) {
    guard let landing = gesture.landing else {
      guard let verdict = Self.onOtherEvent(gesture) else { return nil }
      self = verdict
      return
    }
    guard let hit = gesture.hitView else {
      self.init(.nobodyHit, landing)
      return
    }
    if case .touch(.swallowed) = landing.reason {
      self.init(.swallowed(view: hit), landing)
      return
    }
    self =
      Self.onControl(gesture) ?? Self.onList(gesture) ?? Self.onMiss(gesture, hit: hit, in: snapshot)
      ?? Self.onRecognizer(gesture, hit: hit, path: snapshot.path(to: hit)) ?? Self.onUnaskedControl(
        gesture, hit: hit, in: snapshot) ?? Self.onDelivery(gesture, hit: hit)
  }

  package var tone: Tone {
    switch outcome {
    case .fired, .valueChanged, .becameFirstResponder, .selected, .scrolled, .recognized, .backSwipe(_, true),
      .sheetReleased(_, true):
      .success
    case .backSwipe, .sheetReleased: .neutral
    case .delayed, .underWay, .delivered, .otherEvent: .neutral
    case .nobodyHit, .swallowed, .missed, .unhandled, .liftedOutside, .notTracked, .controlCancelled, .notSelected,
      .recognizerFailed, .withheld, .cancelled, .otherEventIgnored:
      .failure
    }
  }

  /// The view that the gesture was evidently meant for and failed.
  package var victim: ObjectID? {
    switch outcome {
    case .swallowed(let view), .missed(let view, _), .unhandled(let view, _), .notTracked(let view),
      .controlCancelled(let view, _), .notSelected(let view, _):
      view
    case .liftedOutside(let view): rule == .animateButton ? view : nil
    default: nil
    }
  }

  private static func onOtherEvent(_ gesture: GestureSummary) -> Verdict? {
    guard let first = gesture.receivers.first, let last = gesture.receivers.last else {
      return gesture[.ignored].map { Verdict(.otherEventIgnored, $0) }
    }
    return Verdict(.otherEvent(first.call.member, from: first.object, upTo: last == first ? nil : last.object), first)
  }

  /// That a back swipe or a sheet's pan recognized says little. What matters is how it was let go.
  private static func onRelease(in calls: ArraySlice<Call>) -> Verdict? {
    for index in calls.indices.reversed() {
      let entry = GestureSummary.Entry(index: index, call: calls[index])
      switch entry.reason {
      case .container(.backReleased(let finishes, _, _)):
        return Verdict(.backSwipe(entry.object, finishes: finishes), entry)
      case .container(.sheetReleased(let dismisses, _)):
        let isRefused = calls[index...].contains { $0.member == .didAttemptToDismiss }
        return Verdict(.sheetReleased(entry.object, dismisses: dismisses && !isRefused), entry)
      default: if calls[index].member == .landed { return nil }
      }
    }
    return nil
  }

  private static func onControl(_ gesture: GestureSummary) -> Verdict? {
    let current = { (member: Member) in gesture[member].flatMap { $0.index > gesture.landing?.index ?? 0 ? $0 : nil } }
    if let lift = current(.touchUpOutside), current(.valueChanged) == nil {
      return Verdict(.liftedOutside(control: lift.object), lift)
    }
    guard let event = current(.valueChanged) ?? current(.touchUpInside) else { return nil }
    if let lost = gesture.unhandledAction {
      return Verdict(.unhandled(control: event.object, action: lost.call.input.text), lost)
    }
    if event.call.member == .valueChanged {
      return Verdict(.valueChanged(control: event.object), gesture.veto ?? event)
    }
    if let focus = current(.becameFirstResponder), focus.object == event.object {
      return Verdict(.becameFirstResponder(event.object), focus)
    }
    let handlers = gesture.handlers.filter { $0.index > event.index }.map(\.call.name)
    let onTheMove = gesture.hitTests.last {
      $0.reason?.rule.rawValue.hasPrefix("anim") == true && $0.call.output.object == event.object
    }
    let onLayer = gesture.hitTests.last { $0.reason == .hit(.hitAtModelFrame(.layer)) }
    return Verdict(.fired(control: event.object, handlers: handlers), gesture.veto ?? onTheMove ?? onLayer ?? event)
  }

  private static func onList(_ gesture: GestureSummary) -> Verdict? {
    if let selection = gesture[.didSelect] {
      return Verdict(.selected(item: selection.call.input.text, list: selection.object), selection)
    }
    guard let drag = gesture[.willBeginDragging] else { return nil }
    return Verdict(.scrolled(drag.object), gesture[.willBeginDecelerating] ?? gesture.viewLoss ?? drag)
  }

  /// A view that the finger was plainly on, and that the hit test went past.
  private static func onMiss(_ gesture: GestureSummary, hit: ObjectID, in snapshot: WorldSnapshot) -> Verdict? {
    for entry in gesture.hitTests {
      switch entry.reason {
      case .hit(.drawnHereOnly), .hit(.ineligible(.disabled, true)), .hit(.ineligible(.fadingOut, true)):
        return Verdict(.missed(view: entry.object, hit: hit), entry)
      case .hit(.ineligible(.interactionOff, true))
      where snapshot.path(to: entry.object).last?.content.control != nil:
        return Verdict(.missed(view: entry.object, hit: hit), entry)
      case .hit(.outsideWithSubviewThere(let subview)): return Verdict(.missed(view: subview, hit: hit), entry)
      default: continue
      }
    }
    return nil
  }

  /// A control that shows under the finger, and that a clear view or a deaf ancestor kept from being asked at all.
  private static func onUnaskedControl(_ gesture: GestureSummary, hit: ObjectID, in snapshot: WorldSnapshot) -> Verdict?
  {
    guard gesture[.beginTracking] == nil,
      let point = snapshot.fingers.last(where: { $0.number == gesture.finger })?.landing
    else { return nil }
    let obstacle = gesture.hitTests.first { entry in
      switch entry.reason {
      case .hit(.frontmostThoughClear), .hit(.ineligible(.interactionOff, true)),
        .hit(.ineligible(.interactionOffByDefault, true)):
        true
      default: false
      }
    }
    guard let obstacle,
      let seen = snapshot.windows.reversed().lazy.compactMap({ $0.frontmostPainted(at: point) }).first,
      seen.content.control?.isEnabled == true, !gesture.hitTests.contains(where: { $0.object == seen.id })
    else { return nil }
    return Verdict(.missed(view: seen.id, hit: hit), obstacle)
  }

  private static func onRecognizer(_ gesture: GestureSummary, hit: ObjectID, path: [ViewSnapshot]) -> Verdict? {
    guard let winner = gesture.recognitions.last else {
      guard path.last?.content == .plain || path.last?.content == .image,
        let own = path.last?.recognizers.compactMap({ gesture.recognizerStates[$0.id] }),
        own.allSatisfy({ $0.call.output == .state(.failed) }), let last = own.max(by: { $0.index < $1.index })
      else { return nil }
      return Verdict(.recognizerFailed(last.object, hit: hit), last)
    }
    let loss = gesture.viewLoss
    let owner = path.lastIndex { $0.recognizers.contains { $0.id == winner.object } } ?? 0
    let isTap = winner.reason?.rule == .tapLimits || winner.reason?.rule == .gestureRequire
    if let loss, path.last?.content.control != nil {
      return Verdict(.controlCancelled(control: hit, by: winner.object), loss)
    }
    if let loss, isTap, let cell = path.dropFirst(owner).last(where: \.content.isCell) {
      return Verdict(.notSelected(cell: cell.id, by: winner.object), loss)
    }
    let winners = gesture.recognizers.filter { id in gesture.recognitions.contains { $0.object == id } }
    return Verdict(
      .recognized(winners, hit: hit, viewLostTouch: loss != nil), owner == path.count - 1 ? winner : loss ?? winner)
  }

  private static func onDelivery(_ gesture: GestureSummary, hit: ObjectID) -> Verdict {
    if let loss = gesture[.withheld], loss.object == gesture.landing?.object {
      return Verdict(.withheld(view: loss.call.input.object ?? hit), loss)
    }
    if let cancel = gesture[.touchesCancelled] { return Verdict(.cancelled(view: hit), cancel) }
    if let refusal = gesture[.beginTracking], refusal.call.output == .flag(false) {
      return Verdict(.notTracked(control: hit), refusal)
    }
    if let control = gesture.receivers.first(where: { $0.reason?.rule == .controlSubview }) {
      return Verdict(.notTracked(control: control.object), control)
    }
    guard let last = gesture.receivers.last else {
      return Verdict(.delayed(view: hit), gesture[.beganHeld] ?? gesture.landing)
    }
    let stop = last.call.omittedSuper ? last : nil
    let why =
      gesture.passedOver ?? gesture.veto ?? stop ?? gesture.hitTests.last { $0.object == hit } ?? gesture.landing
    guard gesture[.touchesEnded]?.index ?? 0 > gesture[.touchesBegan]?.index ?? 0 else {
      return Verdict(.underWay(view: hit), gesture[.endedHeld] ?? why)
    }
    return Verdict(.delivered(view: hit, upTo: last.object == hit ? nil : last.object), why)
  }
}

extension GestureSummary {
  /// The call or note by which the hit view lost its touch.
  fileprivate var viewLoss: Entry? {
    self[.touchesCancelled] ?? self[.withheld].flatMap { $0.reason?.rule == .touchSingle ? nil : $0 }
  }

  /// A view under the finger that the hit test went past. A label on a button is no news, so a miss must show.
  fileprivate var passedOver: Entry? {
    hitTests.first { entry in
      switch entry.reason {
      case .hit(.ineligible(_, let coversPoint)): coversPoint && self[.beginTracking] == nil
      case .hit(.outsideOverriddenArea), .hit(.notHereYet), .hit(.overrideAnswered):
        true
      default: false
      }
    }
  }
}

extension ViewSnapshot {
  /// What a person sees at a point of the superview, and so what they meant to touch. It says nothing of what is hit.
  fileprivate func frontmostPainted(at outer: CGPoint) -> ViewSnapshot? {
    guard !isHidden, model.opacity >= 0.01, let point = model.fromSuperlayer(outer), model.bounds.holds(point) else {
      return nil
    }
    if content.control != nil { return self }
    for subview in subviews.reversed() { if let found = subview.frontmostPainted(at: point) { return found } }
    let isPainted =
      backgroundColor.map { $0.alpha > 0 } ?? (wantsAutomaticColor && content != .label && content != .stack)
    return isPainted ? self : nil
  }
}
