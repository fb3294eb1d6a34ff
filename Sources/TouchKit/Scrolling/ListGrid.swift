import Foundation

/// Where the items of a list lie: equal cells, row by row, each section starting a new row.
struct ListGrid: Equatable {
  var itemCounts: [Int] = []
  var itemSize = CGSize.zero
  var columns = 1

  private func rows(inSection section: Int) -> Int { (itemCounts[section] + columns - 1) / columns }
  private func firstRow(ofSection section: Int) -> Int { (0..<section).reduce(0) { $0 + rows(inSection: $1) } }

  var rowCount: Int { firstRow(ofSection: itemCounts.count) }
  var contentSize: CGSize {
    CGSize(width: itemSize.width * CGFloat(columns), height: itemSize.height * CGFloat(rowCount))
  }

  func contains(_ path: IndexPath) -> Bool {
    itemCounts.indices.contains(path.section) && (0..<itemCounts[path.section]).contains(path.item)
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
    var start = 0
    return itemCounts.enumerated().flatMap { section, count in
      defer { start += rows(inSection: section) }
      let items = ((top - start) * columns..<(bottom - start) * columns).clamped(to: 0..<count)
      return items.map { IndexPath(item: $0, section: section) }
    }
  }

  func item(at point: CGPoint) -> IndexPath? {
    items(in: CGRect(x: 0, y: point.y - 1, width: 0, height: 2)).first { frame(of: $0).holds(point) }
  }
}

extension IndexPath {
  public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
  public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

  public var section: Int { self[0] }
  public var row: Int { self[1] }
  public var item: Int { self[1] }

  /// As the trace writes it: `3`, or `1.3` outside the first section.
  var traceName: String { section == 0 ? String(item) : "\(section).\(item)" }
}
