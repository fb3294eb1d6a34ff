import Foundation
import TouchKit
import TouchTrace

/// A gesture's calls and the views as they stood, held against a goal. Every cause is read from one of these, and none
/// runs the engine again.
@MainActor struct Recording {
  /// Where the hit test left the way to the view.
  enum Miss {
    case noWindow
    case offScreen
    case hiddenWindow
    /// A window, or a subview of one of its ancestors, was asked before `own` and found a view.
    case covered(by: ObjectID, own: ViewSnapshot, hit: ObjectID)
    /// The view was found, and this ancestor changed the answer on the way back.
    case changed(by: ObjectID)
    /// The view or an ancestor gave up the point.
    case refused(by: ViewSnapshot, HitReason)
  }

  let goal: Goal
  let gesture: GestureSummary
  let calls: ArraySlice<Call>
  /// The view and its ancestors, the outermost first.
  let path: [ViewSnapshot]
  let target: ViewSnapshot
  let point: CGPoint?
  let animationTime: Ticks
  /// How far the finger went on the screen, at its furthest on each axis, and how long it stayed down.
  var travel = CGPoint.zero
  var duration = 0.0
  /// Nil if the hit test ended in the view or inside it.
  private(set) var miss: Miss?

  var view: ObjectID { goal.view }

  /// - Parameter before: The views before the gesture.
  init(
    _ calls: ArraySlice<Call>, gesture: GestureSummary? = nil, hit: ObjectID? = nil, against goal: Goal, before: Place
  ) {
    self.goal = goal
    self.calls = calls
    self.gesture = gesture ?? GestureSummary(calls)
    path = before.path
    target = before.target
    point = before.point
    animationTime = before.animationTime
    miss = before.isInWindow ? before.isOnScreen ? findMiss(hit: hit ?? self.gesture.hitView) : .offScreen : .noWindow
  }

  /// The first thing that stands in the goal's way, if it is of a kind that is known.
  var cause: Cause? { Cause.kinds.lazy.compactMap { $0.find(in: self) }.first }

  /// The reason for which a view of the path gave up the point, if one did.
  var refusal: (view: ViewSnapshot, reason: HitReason)? {
    if case .refused(let view, let reason) = miss { (view, reason) } else { nil }
  }

  private func findMiss(hit: ObjectID?) -> Miss? {
    let inside = Set(target.subtree.map(\.id))
    if let hit, inside.contains(hit) { return nil }
    let entries = Dictionary(gesture.askedViews.map { ($0.object, $0.call) }) { first, _ in first }
    let foundInside = { (view: ViewSnapshot) in entries[view.id]?.output.object.map(inside.contains) ?? false }
    let asked = path.prefix { entries[$0.id] != nil }
    guard let deepest = asked.last else {
      guard !path[0].isHidden, let front = gesture.askedViews.last(where: { $0.call.depth == 0 }), let hit else {
        return .hiddenWindow
      }
      return .covered(by: front.object, own: path[0], hit: hit)
    }
    if foundInside(deepest) { return .changed(by: (asked.last { !foundInside($0) } ?? path[0]).id) }
    if deepest != target, let front = deepest.subviews.last(where: { entries[$0.id]?.output.object != nil }) {
      return .covered(by: front.id, own: path[asked.count], hit: entries[front.id]?.output.object ?? front.id)
    }
    guard case .hit(let reason) = entries[deepest.id]?.reason else { return .refused(by: deepest, .overrideAnswered) }
    return .refused(by: deepest, reason)
  }
}

extension Recording {
  /// A view as it stands, and the point at which it is about to be touched.
  struct Place {
    let path: [ViewSnapshot]
    let target: ViewSnapshot
    var point: CGPoint?
    var animationTime = Ticks.zero
    var isInWindow = true
    var isOnScreen = true
  }
}

extension Recording.Place {
  @MainActor init(_ view: UIView, at point: CGPoint) {
    self.init(
      path: view.lineage.reversed().map(\.snapshot), target: view.snapshot, point: point,
      animationTime: view.world.animations.now, isInWindow: view.window != nil,
      isOnScreen: CGRect(origin: .zero, size: view.world.screen).holds(point))
  }
}
