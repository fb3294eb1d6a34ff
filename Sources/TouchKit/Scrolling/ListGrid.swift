import Foundation

/// Equal cells, row by row, each section starting a new row. Nothing in it grows with the number of rows.
struct ListGrid: ListLayout {
  var itemCounts: [Int] = []
  var itemSize = CGSize.zero
  var columns = 1

  private func rows(inSection section: Int) -> Int { (itemCounts[section] + columns - 1) / columns }
  private func firstRow(ofSection section: Int) -> Int { (0..<section).reduce(0) { $0 + rows(inSection: $1) } }

  var rowCount: Int { firstRow(ofSection: itemCounts.count) }
  var contentSize: CGSize {
    CGSize(width: itemSize.width * CGFloat(columns), height: itemSize.height * CGFloat(rowCount))
  }

  func frame(of path: IndexPath) -> CGRect {
    let row = firstRow(ofSection: path.section) + path.item / columns
    let origin = CGPoint(x: CGFloat(path.item % columns) * itemSize.width, y: CGFloat(row) * itemSize.height)
    return CGRect(origin: origin, size: itemSize)
  }

  /// The items in the rows that the rectangle meets, at a cost that does not grow with the number of rows.
  func items(in rect: CGRect) -> [IndexPath] {
    guard itemSize.height > 0, rect.minY.isFinite, rect.maxY.isFinite else { return [] }
    let row = { (y: CGFloat, rule: FloatingPointRoundingRule) in
      Int((y / itemSize.height).rounded(rule).clamped(0, CGFloat(rowCount)))
    }
    let (top, bottom) = (row(rect.minY, .down), row(rect.maxY, .up))
    var (start, found): (Int, [IndexPath]) = (0, [])
    found.reserveCapacity(min((bottom - top) * columns, 1000))
    for (section, count) in itemCounts.enumerated() {
      for item in ((top - start) * columns..<(bottom - start) * columns).clamped(to: 0..<count).prefix(
        ListItems.mostCells + 1)
      {
        found.append(IndexPath(item: item, section: section))
      }
      start += rows(inSection: section)
    }
    return found
  }
}
