import Foundation
import TouchCatalog
import TouchPlayback
import TouchTrace

extension Player {
  /// Taps, waits until every recognizer has decided, and returns the calls.
  package func tapAndSettle(at point: CGPoint, count: Int = 1) -> ArraySlice<Call> {
    let start = calls.count
    _ = try? perform(Step(.tap(.point(point), count: count)))
    settleTouches()
    return calls[start...]
  }

  package func settleTouches(until end: Ticks? = nil) {
    let limit = min(now + Ticks(seconds: 5), end ?? Ticks(count: .max))
    while !world.dispatcher.isIdle, let deadline = world.clock.nextDeadline, deadline <= limit {
      world.advance(to: deadline)
    }
  }

  /// The verdict on some of the calls.
  package func verdict(on calls: ArraySlice<Call>) -> Verdict? {
    Verdict(GestureSummary(calls), calls: calls, in: world.snapshot())
  }
}
