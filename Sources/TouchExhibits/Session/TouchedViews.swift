import Foundation
import TouchKit
import TouchTrace

/// Changes whenever a picture of the touch's way through the views would.
struct Moment: Equatable {
  let generation: Int
  let gesture: Int
  let version: Int
  let selectedCall: Int?
  let views: ObjectIdentifier
  let unfolds: Bool
}

/// The views as they stood when the latest touch came down, or with no touch as they stand now.
@MainActor final class TouchedViews {
  private let session: Session
  private var cached: (index: ViewIndex, time: Ticks?)?

  init(_ session: Session) {
    self.session = session
  }

  private var firstAsk: Entry? { session.digest.journey.asks.first?.entry }

  var index: ViewIndex {
    let ask = firstAsk
    let snapshot = ask.map { session.snapshot(at: $0.call.time, callCount: $0.index + 1) } ?? session.snapshot
    if let cached, cached.index.snapshot.windows == snapshot.windows, cached.time == ask?.call.time {
      return cached.index
    }
    let index = ViewIndex(snapshot, at: ask?.call.time ?? session.time)
    cached = (index, ask?.call.time)
    return index
  }

  var moment: Moment {
    Moment(
      generation: session.generation, gesture: session.gesture.lowerBound, version: session.digest.journey.version,
      selectedCall: session.selectedCall, views: ObjectIdentifier(index), unfolds: session.unfoldsSystemViews)
  }

  /// Where the touch came down, on the screen.
  var point: CGPoint? { session.pointOfHitTest }

  /// The views that explain the hit test's answer or lie under the finger, the most telling first.
  var notable: [Int] {
    let index = index
    var (first, second): ([ObjectID], [ObjectID]) = ([], [])
    for ask in session.digest.journey.asks {
      guard let reason = ask.entry.reason?.ofHitTest, reason.isNotable, reason.remark != nil else { continue }
      if case .outsideWithSubviewThere(let subview) = reason { first.append(subview) }
      second.append(ask.entry.object)
    }
    let under =
      point.map(index.views(under:))?.filter { session.unfoldsSystemViews || !index.views[$0].view.isOfUIKit } ?? []
    let controls = under.prefix { index.views[$0].view.content.control != nil }
    let ranked =
      first.compactMap { index[$0] } + controls.prefix(2) + second.suffix(4).compactMap { index[$0] } + under.prefix(12)
    return ranked.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
  }
}

extension Session {
  /// The point on the screen that the latest hit test was asked about.
  var pointOfHitTest: CGPoint? {
    guard let ask = digest.journey.asks.first?.entry else { return nil }
    let window = snapshot(at: ask.call.time, callCount: ask.index + 1).windows.first { $0.id == ask.object }
    return window.flatMap { ask.call.input.point?.applying($0.model.toSuperlayer) }
  }
}

extension Session {
  /// Whether the views on show have any of UIKit's own near the top, which is where a screen's are.
  package var hasSystemViews: Bool {
    let levels = sequence(first: snapshot.windows) { $0.prefix(8).flatMap(\.subviews) }.prefix(4)
    return levels.contains { $0.prefix(50).contains(where: \.isOfUIKit) }
  }
}
