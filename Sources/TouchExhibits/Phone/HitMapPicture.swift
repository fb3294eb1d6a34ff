import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchGraphics
import TouchTrace

/// The colours and labels of a hit map, kept from frame to frame.
@MainActor package struct HitMapPicture {
  package struct Label {
    package let owner: HitMap.Owner
    package let color: Color
    /// On the phone's screen.
    package let point: CGPoint
  }

  private static let colors = [0x0B66D8, 0xE07B00, 0x0A8F4F, 0xB43BD1, 0x0092A8, 0x8A6D00, 0xE0457B].map { Color($0) }
  /// With more owners than this, labels would hide the map.
  private nonisolated static let mostLabels = 14

  package private(set) var labels: [Label] = []
  private var inks: [Mosaic.Ink] = []
  private var cells: [Int32] = []
  private var grid: (columns: Int, cellSize: CGFloat) = (1, 1)

  package init() {}

  package func mosaic(on stage: StageGeometry) -> Mosaic {
    Mosaic(
      origin: stage.frame.origin, cellSize: grid.cellSize * stage.scale, columns: grid.columns, cells: cells, inks: inks
    )
  }

  package mutating func update(from map: HitMap) {
    guard map.cells != cells else { return }
    (cells, grid) = (map.cells, (map.columns, map.cellSize))
    inks += map.owners.dropFirst(inks.count).map(Self.ink)
    labels = Self.labelPlaces(in: cells, columns: map.columns).filter { map.owners[$0.number].id != .root }.map {
      Label(
        owner: map.owners[$0.number], color: inks[$0.number].tint.opacity(0.8).over(.black),
        point: $0.cell * map.cellSize)
    }
  }

  /// For each owner, the place of its own that is nearest to the middle of its area.
  private nonisolated static func labelPlaces(in cells: [Int32], columns: Int) -> [(number: Int, cell: CGPoint)] {
    var areas: [(number: Int32, runs: [CGRect])] = []
    var start = 0
    while start < cells.count, areas.count <= Self.mostLabels {
      let (number, rowEnd) = (cells[start], start - start % columns + columns)
      var end = start + 1
      while end < rowEnd, cells[end] == number { end += 1 }
      let run = CGRect(x: start % columns, y: start / columns, width: end - start, height: 1)
      start = end
      guard number >= 0 else { continue }
      if let index = areas.firstIndex(where: { $0.number == number }) {
        areas[index].runs.append(run)
      } else {
        areas.append((number, [run]))
      }
    }
    return (areas.count > mostLabels ? [] : areas).map { number, runs in
      let middle = runs.reduce(CGRect.null) { $0.union($1) }.middle
      let nearest = runs.map { CGPoint(x: middle.x.clamped($0.minX, $0.maxX), y: $0.midY) }.min {
        $0.distance(to: middle) < $1.distance(to: middle)
      }
      return (Int(number), nearest ?? middle)
    }
  }

  private static func ink(of owner: HitMap.Owner) -> Mosaic.Ink {
    let seed = owner.id.name.utf8.reduce(0) { ($0 &* 31 &+ Int($1)) % 1009 }
    let isBackground = owner.id == .root
    let color = owner.isSwallowed ? Theme.light.red : isBackground ? Theme.light.muted : colors[seed % colors.count]
    return Mosaic.Ink(
      tint: color.opacity(isBackground ? 0.04 : 0.2), stripe: color.opacity(isBackground ? 0.14 : 0.5),
      direction: isBackground ? 0 : 1 + seed % 3)
  }
}
