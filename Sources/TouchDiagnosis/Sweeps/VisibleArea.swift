import Foundation
import TouchKit

/// The part of a view that is drawn on the screen.
@MainActor struct VisibleArea {
  /// A Fibonacci lattice: no two points share a row or a column, so an upright edge is measured to 1/count.
  struct Lattice {
    let count: Int
    let stride: Int

    static let coarse = Lattice(count: 144, stride: 89)
    /// Slanted edges need many more.
    static let fine = Lattice(count: 1597, stride: 987)
  }

  /// In its own coordinates, the box around what shows.
  private var localBox = CGRect.null
  private let toScreen: CGAffineTransform
  private let fromScreen: CGAffineTransform
  private let bounds: CGRect
  private let radius: CGFloat
  private var clips: [(rect: CGRect, fromScreen: CGAffineTransform)] = []

  init(of view: UIView) {
    let lineage = view.lineage
    bounds = view.layer.geometry(in: .drawn).bounds
    toScreen = view.toScreen(in: .drawn)
    fromScreen = toScreen.inverted()
    radius = min(view.layer.drawnPaint.cornerRadius, bounds.width / 2, bounds.height / 2)
    guard view.window != nil, toScreen.inverse != nil,
      lineage.allSatisfy({ !$0.isHidden && $0.layer.geometry(in: .drawn).opacity > 0 })
    else { return }
    let outer: [(rect: CGRect, toScreen: CGAffineTransform)] =
      [(rect: CGRect(origin: .zero, size: view.world.screen), toScreen: CGAffineTransform.identity)]
      + lineage.dropFirst().filter(\.clipsToBounds).map {
        ($0.layer.geometry(in: .drawn).bounds, $0.toScreen(in: .drawn))
      }
    let fromScreen = fromScreen
    localBox = outer.reduce(bounds) { $0.intersection($1.rect.applying($1.toScreen.concatenating(fromScreen))) }
    clips = outer.map { ($0.rect, $0.toScreen.inverted()) }
  }

  /// On the screen. Empty if none of the view can be seen.
  var box: CGRect { localBox.isEmpty ? .null : localBox.applying(toScreen) }
  /// Whether it fills that box.
  var isRectangle: Bool { radius == 0 && toScreen.isUpright && clips.allSatisfy(\.fromScreen.isUpright) }

  /// Whether the view's rectangle is there, be that part clipped or rounded off or not.
  func isOver(_ point: CGPoint) -> Bool { !localBox.isEmpty && bounds.holds(point.applying(fromScreen)) }

  func contains(_ point: CGPoint) -> Bool {
    guard isOver(point) else { return false }
    if radius > 0 {
      let local = point.applying(fromScreen)
      let (x, y) = (
        abs(local.x - bounds.midX) - bounds.width / 2 + radius, abs(local.y - bounds.midY) - bounds.height / 2 + radius
      )
      guard x <= 0 || y <= 0 || hypot(x, y) <= radius + lengthTolerance else { return false }
    }
    for clip in clips where !clip.rect.holds(point.applying(clip.fromScreen)) { return false }
    return true
  }

  /// Spread evenly over the box around the visible part, so that a sliver is as well measured as the whole.
  func points(_ lattice: Lattice) -> [CGPoint] {
    let (count, box) = (lattice.count, localBox)
    return (0..<(box.isEmpty ? 0 : count)).map { index in
      CGPoint(
        x: box.minX + box.width * (CGFloat(index) + 0.5) / CGFloat(count),
        y: box.minY + box.height * (CGFloat(index * lattice.stride % count) + 0.5) / CGFloat(count)
      ).applying(toScreen)
    }.filter(contains)
  }
}

extension CGAffineTransform {
  /// Whether it keeps level lines level.
  var isUpright: Bool { b == 0 && c == 0 }
}
