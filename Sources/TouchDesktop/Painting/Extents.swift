import Foundation
import TouchCanvas
import TouchGraphics

/// The pixels that each operation of a region can touch, so that only what has changed is painted again.
struct Extents {
  struct Box {
    var minX, minY, maxX, maxY: CGFloat

    static let nothing = Box(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)

    var isEmpty: Bool { !(minX < maxX && minY < maxY) }
    var rect: CGRect { CGRect(x: minX, y: minY, width: maxX - minX, height: maxY - minY) }

    func meets(_ other: Box) -> Bool {
      minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
    }

    func union(_ other: Box) -> Box {
      Box(
        minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
        maxY: max(maxY, other.maxY))
    }

    func intersection(_ other: Box) -> Box {
      meets(other)
        ? Box(
          minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
          maxY: min(maxY, other.maxY))
        : .nothing
    }
  }

  let operations: [DrawOperation]
  /// For a `push` and its `pop`, the box around the whole group.
  private(set) var boxes: [Box] = []
  /// For a `push`, the index of its `pop`. For anything else, its own.
  private(set) var ends: [Int] = []
  private let scale: CGFloat

  init(_ operations: [DrawOperation], scale: CGFloat) {
    (self.operations, self.scale) = (operations, scale)
    (boxes, ends) = (Array(repeating: .nothing, count: operations.count), Array(operations.indices))
    var matrix = CGAffineTransform(scaleX: scale, y: scale)
    var open: [(index: Int, outer: CGAffineTransform, clip: Box?)] = []
    for index in operations.indices {
      switch operations[index] {
      case .fill(let shape, _): boxes[index] = Box(shape.box, by: matrix)
      case .stroke(let shape, _, let width, _): boxes[index] = Box(shape.box, outset: width, by: matrix)
      case .line(let shape, _, let style):
        boxes[index] = Box(shape.box, outset: style.width * (style.join == .miter ? 5 : 1), by: matrix)
      case .gradient(let gradient): boxes[index] = Box(gradient.area, by: matrix)
      case .image(_, let rect, _): boxes[index] = Box(rect, by: matrix)
      case .text(let run): boxes[index] = Box(run.box, outset: run.font.size, by: matrix)
      case .mosaic(let mosaic): boxes[index] = Box(mosaic.frame, by: matrix)
      case .push(let transform, let clip, _):
        let inner = transform.concatenating(matrix)
        open.append((index, matrix, clip.map { Box($0.box, by: inner) }))
        matrix = inner
        continue
      case .pop:
        guard let group = open.popLast() else { continue }
        if let clip = group.clip { boxes[group.index] = boxes[group.index].intersection(clip) }
        (boxes[index], ends[group.index], matrix) = (boxes[group.index], index, group.outer)
      }
      if let parent = open.last?.index { boxes[parent] = boxes[parent].union(boxes[index]) }
    }
  }

  /// The box around all that differs between the two.
  func difference(from old: Extents) -> Box {
    var (start, end, oldEnd) = (0, operations.count, old.operations.count)
    guard end != oldEnd else {
      return operations.indices.reduce(.nothing) { damage, index in
        guard operations[index] != old.operations[index] else { return damage }
        if case .mosaic(let new) = operations[index], case .mosaic(let was) = old.operations[index],
          operations.count == 1,
          let rows = new.changedRows(since: was)
        {
          return Box(rows, by: CGAffineTransform(scaleX: scale, y: scale))
        }
        return damage.union(boxes[index]).union(old.boxes[index])
      }
    }
    while start < min(end, oldEnd), operations[start] == old.operations[start] { start += 1 }
    while start < min(end, oldEnd), operations[end - 1] == old.operations[oldEnd - 1] {
      (end, oldEnd) = (end - 1, oldEnd - 1)
    }
    return (boxes[start..<end] + old.boxes[start..<oldEnd]).reduce(.nothing) { $0.union($1) }
  }
}

extension Extents.Box {
  /// On whole pixels, with a margin for smoothing. What cannot be worked out is taken to be everywhere.
  init(_ rect: CGRect, outset: CGFloat = 0, by matrix: CGAffineTransform, margin: CGFloat = 2) {
    let (width, height) = (abs(rect.size.width) / 2 + outset, abs(rect.size.height) / 2 + outset)
    let middle = CGPoint(x: rect.origin.x + rect.size.width / 2, y: rect.origin.y + rect.size.height / 2).applying(
      matrix)
    let across = width * abs(matrix.a) + height * abs(matrix.c) + margin
    let down = width * abs(matrix.b) + height * abs(matrix.d) + margin
    guard (middle.x + middle.y + across + down).isFinite else {
      self.init(minX: -.infinity, minY: -.infinity, maxX: .infinity, maxY: .infinity)
      return
    }
    self.init(
      minX: (middle.x - across).rounded(.down), minY: (middle.y - down).rounded(.down),
      maxX: (middle.x + across).rounded(.up), maxY: (middle.y + down).rounded(.up))
  }
}

extension Shape {
  fileprivate var box: CGRect {
    switch self {
    case .rect(let rect, _): rect
    case .circle(let center, let radius), .arc(let center, let radius, _):
      CGRect(x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius)
    case .line(let points), .polygon(let points): CGRect(around: points)
    case .path(let outline, _): outline.figures.isEmpty ? .zero : outline.box
    }
  }
}

extension Mosaic {
  /// Nil if more than cells has changed.
  fileprivate func changedRows(since old: Mosaic) -> CGRect? {
    guard frame == old.frame, columns == old.columns, cells.count == old.cells.count, inks.starts(with: old.inks) else {
      return nil
    }
    guard let first = cells.indices.first(where: { cells[$0] != old.cells[$0] }),
      let last = cells.indices.last(where: { cells[$0] != old.cells[$0] })
    else { return CGRect(origin: origin, size: .zero) }
    return CGRect(
      x: origin.x, y: origin.y + CGFloat(first / columns) * cellSize, width: frame.width,
      height: CGFloat(last / columns - first / columns + 1) * cellSize)
  }
}
