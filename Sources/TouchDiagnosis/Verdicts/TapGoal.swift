import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchTrace

/// What it means for a view to get a tap, in the sense in which its author would mean it.
@MainActor package struct TapGoal {
  /// How long the finger of a tap stays down.
  static let hold = Ticks(seconds: 0.05)

  private let id: String
  private let isControl: Bool
  private let isSlider: Bool
  /// The list that must select, and the item if it matters which.
  let selection: (list: String, item: String?)?
  let tapRecognizers: [String]
  /// More than one for a view whose only tap recognizer needs more.
  package let tapCount: Int

  package init(for view: UIView) {
    id = view.id
    isControl = view is UIControl
    isSlider = view is UISlider
    if let cell = view as? ListCell, let list = cell.superview, let path = cell.indexPath {
      selection = (list.id, path.traceName)
    } else {
      selection = view.listItems?.cells.isEmpty == false ? (view.id, nil) : nil
    }
    let taps = view.recognizers.compactMap { $0 as? UITapGestureRecognizer }.filter { $0.numberOfTouchesRequired == 1 }
    let fewest = taps.map(\.numberOfTapsRequired).min() ?? 1
    tapCount = isControl || selection != nil ? 1 : fewest
    // A recognizer on a control must not cost the control its own action.
    let events = (view as? UIControl)?.allControlEvents ?? []
    let hasAction = !events.isDisjoint(with: [.touchUpInside, .primaryActionTriggered, .valueChanged])
    tapRecognizers = hasAction ? [] : taps.filter { $0.numberOfTapsRequired == fewest }.map(\.id)
  }

  package func isMet(by calls: ArraySlice<Call>) -> Bool {
    let has = { (object: String, member: Member) in calls.contains { $0.member == member && $0.object == object } }
    if let selection {
      return calls.contains {
        $0.member == .didSelect && $0.object == selection.list && [nil, $0.arguments.first].contains(selection.item)
      }
    }
    if tapRecognizers.contains(where: { has($0, .action) }) { return true }
    guard isControl else { return tapRecognizers.isEmpty && has(id, .touchesBegan) && has(id, .touchesEnded) }
    // A slider has nothing to say to a tap off its thumb, and that is not a fault.
    let responded = isSlider ? has(id, .beginTracking) && has(id, .touchesEnded) : has(id, .touchUpInside)
    return responded && GestureSummary(calls).unhandledAction == nil
  }
}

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
  package func verdict(on calls: ArraySlice<Call>) -> Verdict? { Verdict(GestureSummary(calls), in: world.snapshot()) }
}
