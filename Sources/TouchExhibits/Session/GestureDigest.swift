import TouchDiagnosis

/// What the panels derive from the gesture on show. It takes in only new calls, so a frame's cost does not grow with
/// the length of a drag.
@MainActor package struct GestureDigest {
  private static let mostGroups = 300

  /// Up to the playhead.
  package private(set) var summary = GestureSummary(startingAt: 0)
  package private(set) var verdict: Verdict?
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
    for call in calls[(groups.last?.end ?? gesture.lowerBound)..<gesture.upperBound] { timeline.add(call) }
    TurnGroup.extend(&groups, with: calls[gesture])
    let shown = max(min(session.callCount, gesture.upperBound), gesture.lowerBound)
    guard isNew || shown != summary.nextIndex else { return }
    if isNew || shown < summary.nextIndex { summary = GestureSummary(startingAt: gesture.lowerBound) }
    summary.add(calls[gesture.lowerBound..<shown])
    verdict = Verdict(summary, calls: calls[gesture.lowerBound..<shown], in: session.snapshot)
  }
}
