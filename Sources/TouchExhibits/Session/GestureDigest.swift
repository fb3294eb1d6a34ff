import TouchDiagnosis

typealias Entry = GestureSummary.Entry

/// What the panels derive from the gesture on show. It takes in only new calls, so a frame's cost does not grow with
/// the length of a drag.
@MainActor package struct GestureDigest {
  private static let mostGroups = 300

  /// Up to the playhead.
  package private(set) var summary = GestureSummary(startingAt: 0)
  package private(set) var verdict: Verdict?
  private(set) var journey = Journey()
  private(set) var contest = Contest()
  private(set) var delivery = Delivery()
  /// The last call before the playhead, and those that it was made from, outermost first.
  private(set) var openCalls: [Entry] = []
  /// Of the whole gesture.
  private(set) var timeline = Timeline()
  private var groups: [TurnGroup] = []
  /// Which gesture it is about.
  package private(set) var source = (generation: -1, start: 0)

  /// The events to list: all of them, unless the gesture has gone on for hundreds that differ.
  package func groups(around callCount: Int) -> [TurnGroup] {
    let end = min(groups.partitionPoint { $0.end >= callCount } + Self.mostGroups / 2, groups.count)
    return Array(groups[max(end - Self.mostGroups, 0)...].prefix(Self.mostGroups))
  }

  package mutating func update(from session: Session) {
    let (gesture, calls) = (session.gesture, session.player.calls)
    // The time before the first gesture starts at the same call, and has none of its calls.
    let isNew = source != (session.generation, gesture.lowerBound) || groups.last?.end ?? 0 > gesture.upperBound
    if isNew {
      self = GestureDigest()
      source = (session.generation, gesture.lowerBound)
      for view in session.snapshot(at: calls[gesture].first?.time ?? .zero, callCount: gesture.lowerBound).allViews {
        for track in view.tracks { timeline.addAnimation(track.animationID, style: track.style, since: .zero) }
      }
    }
    for index in (groups.last?.end ?? gesture.lowerBound)..<gesture.upperBound { timeline.add(calls[index], at: index) }
    TurnGroup.extend(&groups, with: calls[gesture])
    let shown = max(min(session.callCount, gesture.upperBound), gesture.lowerBound)
    guard isNew || shown != summary.nextIndex else { return }
    if isNew || shown < summary.nextIndex {
      summary = GestureSummary(startingAt: gesture.lowerBound)
      (journey, contest, delivery, openCalls) = (Journey(), Contest(), Delivery(), [])
    }
    for index in summary.nextIndex..<shown { add(Entry(index: index, call: calls[index])) }
    summary.add(calls[gesture.lowerBound..<shown])
    verdict = Verdict(summary, calls: calls[gesture.lowerBound..<shown], in: session.snapshot)
  }

  private mutating func add(_ entry: Entry) {
    while openCalls.last?.call.depth ?? -1 >= entry.call.depth { openCalls.removeLast() }
    journey.add(entry, inside: openCalls)
    contest.add(entry)
    delivery.add(entry)
    openCalls.append(entry)
  }
}
