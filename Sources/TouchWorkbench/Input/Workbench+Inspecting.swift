import Foundation
import TouchGraphics

/// A drag that moves or resizes the selected view. Points are on the phone's screen.
struct Reframing {
  let start: CGPoint
  var end: CGPoint
  /// The corner that is held, clockwise from the top left, or nil for the whole view.
  let corner: Int?
  /// The view was selected already, so a click with no drag goes on to the one behind.
  let goesDeeper: Bool

  var isClick: Bool { start.distance(to: end) < 4 }

  /// How the top-left and bottom-right corners move, in the view's superview.
  func change(of view: PlacedView) -> (origin: CGPoint, corner: CGPoint) {
    let toParent = view.parentToScreen.inverted()
    let offset = end.applying(toParent) - start.applying(toParent)
    guard let corner else { return (offset, offset) }
    let (isLeft, isTop) = (corner == 0 || corner == 3, corner < 2)
    return (
      CGPoint(x: isLeft ? offset.x : 0, y: isTop ? offset.y : 0),
      CGPoint(x: isLeft ? 0 : offset.x, y: isTop ? 0 : offset.y)
    )
  }
}

extension Workbench {
  func inspectStage(at point: CGPoint, _ geometry: StageGeometry) {
    let placement = Placement(session.snapshot, at: session.time)
    let corner = selection.flatMap { placement[$0] }?.outline.firstIndex {
      $0.distance(to: point) * geometry.scale <= 9
    }
    let under = placement.views(under: point)
    // A selection that fills the screen is under every click, and would otherwise keep all of them.
    let keepsSelection =
      corner != nil || (under.contains { $0 == selection } && selection != "root" && selection != "window")
      || (gesturePoint?.distance(to: point) ?? .infinity < 4 && under.contains { $0 == selection })
    if !keepsSelection { select(under.first) }
    let isSameSpot = gesturePoint?.distance(to: point) ?? .infinity < 4
    gesturePoint = point
    pointer.drag = .reframe(
      Reframing(start: point, end: point, corner: corner, goesDeeper: keepsSelection && isSameSpot))
  }

  func finish(_ reframing: Reframing) {
    let placement = Placement(session.snapshot, at: session.time)
    guard !reframing.isClick else {
      let under = placement.views(under: reframing.start)
      let behind = reframing.goesDeeper ? under.drop { $0 != selection }.dropFirst().first : nil
      return select(behind ?? under.first)
    }
    guard let view = selection.flatMap({ placement[$0] }) else { return }
    let change = reframing.change(of: view)
    reframeSelection(origin: change.origin, corner: change.corner)
  }
}
