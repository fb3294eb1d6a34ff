import Foundation
import TouchKit
import TouchTrace

/// Where a view is drawn and where it takes touches at one instant, divided into patches that a tap should treat alike.
///
/// The views' rectangles only say where to ask. Every answer is the engine's hit test.
@MainActor struct TapSurvey {
  struct Kind: Hashable {
    let hit: ObjectID?
    /// Whether the touch-down comes to the view or a subview, unswallowed.
    let reaches: Bool
    /// Whether the view's margin will still be under the finger when that lifts.
    let isNearAtLift: Bool
    /// Whether the view is not drawn there.
    let isGhost: Bool
  }

  typealias Patch = AreaSurvey<Kind>.Patch

  /// Of the part that shows.
  let shown: [Patch]
  /// Where the view is reached, at the place that an animation has it take touches, though it is not drawn there.
  private(set) var ghosts: [Patch] = []

  /// - Parameter later: Gives the work a view as it will be when the finger lifts.
  init(of view: UIView, later: (UIView, (UIView) -> Void) -> Void) {
    let (world, visible) = (view.world, VisibleArea(of: view))
    let (bounds, toScreen) = (view.layer.geometry(in: .touch).bounds, view.toScreen(in: .touch))
    let touchable = bounds.applying(toScreen).intersection(CGRect(origin: .zero, size: world.screen))
    var (edges, areAllEdges) = Self.edges(in: world, near: visible.box.union(touchable))
    var margin = (rect: CGRect.infinite, fromScreen: CGAffineTransform.identity)
    if view is UIControl {
      later(view) { control in
        let rect = control.layer.geometry(in: .touch).bounds.insetBy(dx: -UIControl.margin, dy: -UIControl.margin)
        margin = (rect, control.toScreen(in: .touch).inverted())
        edges.append(rect.applying(control.toScreen(in: .touch)))
      }
    }
    let kind = { (point: CGPoint, isGhost: Bool) in
      let hit = world.tracer.silently { world.hitTest(at: point) }
      let reaches = hit?.reaches(view) == true
      return Kind(
        hit: hit?.view.id, reaches: reaches,
        isNearAtLift: !reaches || margin.rect.contains(point.applying(margin.fromScreen)),
        isGhost: isGhost)
    }
    areAllEdges = areAllEdges && margin.fromScreen.isUpright
    shown =
      AreaSurvey(visible.box, edges: edges, areAllEdges: areAllEdges && visible.isRectangle) {
        visible.contains($0) ? kind($0, false) : nil
      }.patches
    let isElsewhere = toScreen != view.toScreen(in: .drawn) || bounds != view.layer.geometry(in: .drawn).bounds
    guard isElsewhere || visible.box.isEmpty, view.lineage.contains(where: { !$0.layer.tracks.isEmpty }) else { return }
    let (drawn, fromScreen) = (view.toScreen(in: .drawn), toScreen.inverted())
    edges.append(view.layer.geometry(in: .drawn).bounds.applying(drawn))
    let patches = AreaSurvey(touchable, edges: edges, areAllEdges: areAllEdges && drawn.isUpright) {
      !visible.isOver($0) && bounds.holds($0.applying(fromScreen)) ? kind($0, true) : nil
    }.patches.filter(\.answer.reaches)
    // A view that has all but arrived is no ghost.
    if patches.area > 0.1 * touchable.width * touchable.height { ghosts = patches }
  }

  /// The rectangles of the views that may take a touch there, and whether a hit test goes by those alone.
  private static func edges(in world: World, near box: CGRect) -> (edges: [CGRect], areAll: Bool) {
    var (edges, areAll) = ([CGRect](), true)
    var pending = world.application.windows.map { (view: $0 as UIView, outer: CGAffineTransform.identity) }
    while let (view, outer) = pending.popLast() {
      let geometry = view.layer.geometry(in: .touch)
      let toScreen = geometry.toSuperlayer.concatenating(outer)
      let rect = geometry.bounds.applying(toScreen)
      if view.mayOverrideHitTesting {
        areAll = false
        edges.append(view.layer.geometry(in: .drawn).bounds.applying(view.toScreen(in: .drawn)))
      } else if view.isHidden || !rect.intersects(box) {
        continue
      }
      areAll = areAll && toScreen.isUpright
      edges.append(rect)
      for subview in view.subviews { pending.append((subview, toScreen)) }
    }
    return (edges, areAll)
  }
}

extension [TapSurvey.Patch] {
  @MainActor var area: Double { reduce(0) { $0 + $1.area } }
}
