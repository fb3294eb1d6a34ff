import Foundation
import TouchKit

/// Points spread evenly over the part of a view that is drawn on the screen.
@MainActor struct VisibleArea {
  /// A Fibonacci lattice: no two points share a row or a column, so an upright edge is measured to 1/count.
  struct Lattice {
    let count: Int
    let stride: Int

    static let coarse = Lattice(count: 144, stride: 89)
    /// Slanted edges need many more.
    static let fine = Lattice(count: 1597, stride: 987)
  }

  /// On the screen. Empty if none of the view can be seen.
  let points: [CGPoint]

  init(of view: UIView, lattice: Lattice) {
    let lineage = view.lineage
    let drawn = view.layer.geometry(in: .drawn)
    let toScreen = view.toScreen(in: .drawn)
    guard view.window != nil, let fromScreen = toScreen.inverse,
      lineage.allSatisfy({ !$0.isHidden && $0.layer.geometry(in: .drawn).opacity > 0 })
    else {
      points = []
      return
    }
    let screen = (rect: CGRect(origin: .zero, size: view.world.screen), toScreen: CGAffineTransform.identity)
    let clips =
      [screen]
      + lineage.dropFirst().filter(\.clipsToBounds).map {
        (rect: $0.layer.geometry(in: .drawn).bounds, toScreen: $0.toScreen(in: .drawn))
      }
    // Spending the points on the box around the visible part keeps a sliver as well measured as the whole.
    let box = clips.reduce(drawn.bounds) { $0.intersection($1.rect.applying($1.toScreen.concatenating(fromScreen))) }
    let (count, stride) = (lattice.count, lattice.stride)
    let local = (0..<(box.isEmpty ? 0 : count)).map { index in
      CGPoint(
        x: box.minX + box.width * (CGFloat(index) + 0.5) / CGFloat(count),
        y: box.minY + box.height * (CGFloat(index * stride % count) + 0.5) / CGFloat(count))
    }
    let radius = min(view.layer.cornerRadius, drawn.bounds.width / 2, drawn.bounds.height / 2)
    let core = drawn.bounds.insetBy(dx: radius, dy: radius)
    points = local.filter { point in
      let nearest = CGPoint(x: point.x.clamped(core.minX, core.maxX), y: point.y.clamped(core.minY, core.maxY))
      return point.distance(to: nearest) <= radius + lengthTolerance
    }
    .map { $0.applying(toScreen) }
    .filter { point in clips.allSatisfy { $0.rect.holds(point.applying($0.toScreen.inverted())) } }
  }
}
