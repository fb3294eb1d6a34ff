import Foundation
import TouchGraphics

/// Finds places for labels inside an area, so that none covers another or anything that is kept clear.
package struct LabelPlacer {
  private let area: CGRect
  package private(set) var taken: [CGRect]

  package init(in area: CGRect, keepingClear taken: [CGRect] = []) {
    self.area = area
    self.taken = taken
  }

  package mutating func keepClear(_ frame: CGRect) { taken.append(frame) }

  /// Takes the first of the places that is free, each moved into the area if it sticks out. Nil if none is.
  package mutating func place(among candidates: some Sequence<CGRect>) -> CGRect? {
    for candidate in candidates where candidate.width <= area.width && candidate.height <= area.height {
      let origin = CGPoint(
        x: candidate.minX.clamped(area.minX, area.maxX - candidate.width),
        y: candidate.minY.clamped(area.minY, area.maxY - candidate.height))
      let frame = CGRect(origin: origin, size: candidate.size)
      guard !taken.contains(where: frame.inset(0.1, 0.1).intersects) else { continue }
      taken.append(frame)
      return frame
    }
    return nil
  }

  /// The same, among all places near a wanted one, the nearest first.
  /// - Parameter reach: How many label heights away to look.
  package mutating func place(near wanted: CGRect, reach: Int) -> CGRect? {
    if let frame = place(among: [wanted]) { return frame }
    let pitch = min(wanted.height, 24) / 2 + 1
    let steps = -2 * reach...2 * reach
    let offsets = steps.flatMap { y in steps.map { x in CGPoint(x: CGFloat(x) * 2 * pitch, y: CGFloat(y) * pitch) } }
    return place(among: offsets.sorted { $0.length < $1.length }.lazy.map { wanted.offsetBy(dx: $0.x, dy: $0.y) })
  }
}
