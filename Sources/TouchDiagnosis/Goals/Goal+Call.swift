import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

extension Goal {
  private static let scrolling: Set<Member> = [
    .willBeginDragging, .didScroll, .willEndDragging, .didEndDragging, .willBeginDecelerating, .didEndDecelerating,
  ]
  private static let selecting: Set<Member> = [
    .didHighlight, .didUnhighlight, .willSelect, .didSelect, .willDeselect, .didDeselect,
  ]

  /// The view that a call would come by, and the way through it. Nil if no view has to do with it.
  /// - Parameter point: Where a finger landed, which decides among several that could bring the call about.
  @MainActor static func bringing(_ line: Expectation, in player: Player, near point: CGPoint, isDrag: Bool) -> (
    goal: Goal, view: UIView
  )? {
    let (live, member) = (player.live, Member(rawValue: line.member))
    let byRecognizer = { (recognizer: UIGestureRecognizer?) -> (Goal, UIView)? in
      guard let recognizer else { return nil }
      let first = player.scene.referent(of: recognizer.id.path)?.index.flatMap { player.scene.objects[$0].parent }
        .flatMap { live.object(player.scene.objects[$0].id)?.view }
      guard let view = recognizer.view ?? first else { return nil }
      var goal = Goal(view: view.id, route: .recognizer(recognizer.id))
      if recognizer.view !== first, let first, first.holds(point) { goal.formerView = first.id }
      return (goal, view)
    }
    let byControl = { (controls: [UIView]) -> (Goal, UIView)? in
      (controls.first { $0.holds(point) } ?? controls.first).map { (Goal(view: $0.id, route: .control), $0) }
    }
    guard let object = live.object(line.object) else { return byControl(player.senders(of: line.member)) }
    let part = { (name: String) in object.responder?.part(named: name) }
    if let recognizer = object.recognizer { return byRecognizer(recognizer) }
    if let controller = object.instance as? UIViewController, let member, !Member.touchMethods.contains(member) {
      if member == .didSelect, let tab = part("item" + (line.arguments ?? "0")) as? UIView { return byControl([tab]) }
      let mover = (controller as? UINavigationController ?? controller.navigationController)?
        .interactivePopGestureRecognizer
      let isOfSheet = member == .didDismiss || member == .didAttemptToDismiss || mover == nil
      if isDrag || member == .didDismiss {
        return byRecognizer(isOfSheet ? part(isDrag ? "pan" : "tap") as? UIGestureRecognizer : mover)
      }
      return byControl(player.world.allViews.filter { $0 is UIControl && $0.holds(point) }.reversed())
    }
    guard let member, member != .action else {
      let own = object.view.map { $0 is UIControl || member == .action ? [$0] : [] } ?? []
      guard member == .action, let view = own.first else { return byControl(own + player.senders(of: line.member)) }
      return (Goal(view: view.id, route: .noRecognizer), view)
    }
    guard
      let view = object.view ?? (object.instance as? UIViewController)?.viewIfLoaded
        ?? player.world.hitTest(at: point)?.view
    else { return nil }
    if scrolling.contains(member) { return byRecognizer(part("pan") as? UIGestureRecognizer) }
    if member == .didZoom {
      guard let scrollView = view as? UIScrollView, scrollView.pinchGestureRecognizer != nil,
        (scrollView.assignedZoomView ?? scrollView.delegate?.viewForZooming(in: scrollView)) != nil
      else { return (Goal(view: view.id, route: .zoom), view) }
      return byRecognizer(scrollView.pinchGestureRecognizer)
    }
    if selecting.contains(member), let items = view.listItems {
      let path =
        line.arguments.flatMap { Int($0) }.map { IndexPath(item: $0, section: 0) }
        ?? items.item(at: view.convert(point, from: nil))
      let cell = path.flatMap(items.cell) ?? view
      return (Goal(view: cell.id, route: .selection(list: view.id, isAllowed: view.selectsCells)), cell)
    }
    // A row's buttons are in no window until it has been swiped.
    if view is SwipeButton, view.window == nil,
      let list = player.world.hitTest(at: point)?.view.lineage.first(where: { $0.listItems != nil })
    {
      return byRecognizer(list.part(named: "swipe") as? UIGestureRecognizer)
    }
    return (
      Goal(view: view.id, route: view is UIControl && !Member.touchMethods.contains(member) ? .control : .touchMethods),
      view
    )
  }
}

extension UIView {
  /// Whether it is laid out over a point of the screen, be it in sight or not.
  func holds(_ point: CGPoint) -> Bool {
    window != nil && bounds.holds(point.applying(toScreen(in: .drawn).inverted()))
  }
}

extension Player {
  /// The controls that can send an action of this name.
  fileprivate func senders(of action: String) -> [UIView] {
    let onShow = world.allViews.filter { ($0 as? UIControl)?.actionNames.contains(action) == true }
    guard onShow.isEmpty else { return onShow }
    return scene.ids.compactMap { live.object($0)?.view }.filter {
      ($0 as? UIControl)?.actionNames.contains(action) == true
    }
  }
}
