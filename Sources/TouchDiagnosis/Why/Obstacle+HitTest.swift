import Foundation
import TouchKit
import TouchTrace

extension Obstacle {
  /// Why the hit test did not end in the view or inside it, read from the first pass of its trace.
  @MainActor init?(inHitTestOf gesture: GestureSummary, hit: String?, for target: UIView, at point: CGPoint) {
    let lineage = Array(target.lineage.reversed())
    guard let window = target.window else {
      self.init(lineage[0].id, .inNoWindow, .hitWindows)
      return
    }
    guard CGRect(origin: .zero, size: target.world.screen).holds(point) else {
      self.init(offScreen: point, lineage: lineage)
      return
    }
    let subtree = Set(target.subtree.map(\.id))
    if let hit, subtree.contains(hit) { return nil }
    let entries = Dictionary(gesture.askedViews.map { ($0.object, $0) }) { first, _ in first }
    let asked = lineage.prefix { entries[$0.id] != nil }
    guard let deepest = asked.last, let entry = entries[deepest.id] else {
      let front = gesture.askedViews.last { $0.call.depth == 0 }?.object
      guard !window.isHidden, let front, let hit else {
        self.init(window.id, .ineligible(.hidden), .hitWindows)
        return
      }
      self.init(front, .covered(hit: hit, isWindow: true, isClear: false), .hitWindows)
      return
    }
    if subtree.contains(entry.call.result ?? "") {
      // It was found, so an ancestor changed the answer on the way back.
      let culprit = asked.last { !subtree.contains(entries[$0.id]?.call.result ?? "") } ?? window
      self.init(culprit.id, .hitTestOverridden, .hitOrder)
    } else if deepest !== target,
      let front = deepest.subviews.last(where: { (entries[$0.id]?.call.result ?? "nil") != "nil" })
    {
      let hit = entries[front.id]?.call.result ?? front.id
      let isClear = entries[hit]?.reason == .hit(.frontmostThoughClear)
      if (deepest as? ListCell)?.contentView === front {
        self.init(front.id, .behindContentView, .listContentView)
      } else if case let own = lineage[asked.count], own.layer.zPosition > front.layer.zPosition {
        self.init(front.id, .coveredThoughDrawnBehind(own.id), .hitZPosition)
      } else {
        self.init(front.id, .covered(hit: hit, isWindow: false, isClear: isClear), isClear ? .hitContent : .hitOrder)
      }
    } else {
      self.init(missOf: deepest, isTarget: deepest === target, reason: entry.reason)
    }
  }

  @MainActor private init(missOf view: UIView, isTarget: Bool, reason: Reason?) {
    let cause = if case .hit(let cause) = reason { cause } else { HitReason.overrideAnswered }
    switch cause {
    case .ineligible(let cause, _):
      self.init(view.id, .ineligible(cause), because: .hit(.ineligible(cause, coversPoint: true)))
    case .singularTransform: self.init(view.id, .singular, because: .hit(cause))
    case .drawnHereOnly(let style), .notHereYet(let style): self.init(view.id, .animating(style), because: .hit(cause))
    case .outsideOverriddenArea: self.init(view.id, .areaOverridden, isTarget ? .hitOrder : .hitParent)
    case .outside where !isTarget && view.bounds.isEmpty,
      .outsideWithSubviewThere where !isTarget && view.bounds.isEmpty:
      self.init(view.id, .emptyAncestor(hasWidth: view.bounds.width > 0), .hitParent)
    case .outside, .outsideTransformedShape, .outsideWithSubviewThere, .presentationOverride:
      self.init(
        view.id, isTarget ? .outside : .outsideAncestor,
        !isTarget ? .hitParent : cause == .outsideTransformedShape ? .hitTransform : .hitEdges)
    case .windowPassed where view.overrides?.hitTest == nil:
      self.init(view.id, isTarget ? .outside : .outsideAncestor, .hitParent)
    default: self.init(view.id, .hitTestOverridden, .hitOrder)
    }
  }

  /// The innermost ancestor that the point is outside of is the one that it has left.
  @MainActor private init(offScreen point: CGPoint, lineage: [UIView]) {
    let isOutside = { (view: UIView) in !view.bounds.holds(point.applying(view.toScreen(in: .drawn).inverted())) }
    let level = lineage.indices.dropLast().last { isOutside(lineage[$0]) } ?? 0
    let child = lineage[min(level + 1, lineage.count - 1)]
    self.init(
      lineage[level].id, .offScreen(child: child.id, isScrolledAway: lineage[level] is UIScrollView), .hitParent)
  }
}
