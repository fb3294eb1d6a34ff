import Foundation
import TouchGraphics

/// A drag that moves or resizes the selected view. Points are on the phone's screen.
package struct Reframing {
  package let start: CGPoint
  package var end: CGPoint
  /// The corner that is held, clockwise from the top left, or nil for the whole view.
  package let corner: Int?

  package init(at start: CGPoint, corner: Int?) {
    self.start = start
    self.corner = corner
    end = start
  }

  package var isClick: Bool { start.distance(to: end) < 4 }

  /// How the top-left and bottom-right corners move, in the view's superview.
  package func change(of view: PlacedView) -> (origin: CGPoint, corner: CGPoint) {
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
