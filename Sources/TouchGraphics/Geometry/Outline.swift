import Foundation

/// The shape behind a path, with its curves cut into short lines.
///
/// Its inner loops are bare, since users' tests run it unoptimized, once for each hit test of a sweep.
package struct Outline: Equatable, Sendable {
  /// Enough that a circle as wide as the screen is out by less than 0.02 pt.
  private static let linesPerTurn: CGFloat = 256
  private static let linesPerCurve = 64

  package struct Figure: Equatable, Sendable {
    package var points: [CGPoint]
    /// The places in `points` where a line or a curve ends.
    var joints = [0]
    package var isClosed = false
  }

  package private(set) var figures: [Figure] = []

  var isEmpty: Bool { figures.isEmpty }
  var currentPoint: CGPoint? { figures.last.flatMap { $0.isClosed ? $0.points.first : $0.points.last } }
  package var box: CGRect { isEmpty ? .null : CGRect(around: figures.flatMap(\.points)) }

  /// The points of each line and curve, with both ends.
  var segments: [[CGPoint]] {
    figures.flatMap { figure in
      let (points, last) = (figure.points, figure.points[figure.points.count - 1])
      return zip(figure.joints, figure.joints.dropFirst()).map { Array(points[$0...$1]) }
        + (figure.isClosed && last.distance(to: points[0]) > lengthTolerance ? [[last, points[0]]] : [])
    }
  }

  mutating func move(to point: CGPoint) {
    figures.append(Figure(points: [point]))
  }

  /// Does nothing if there is no point to start from, as in Core Graphics.
  mutating func addLine(to point: CGPoint) {
    extend(by: [point])
  }

  /// - Parameter parts: How many curves of equal length Core Graphics would make of it.
  private mutating func extend(by points: [CGPoint], parts: Int = 1) {
    guard let start = currentPoint else { return }
    if figures[figures.count - 1].isClosed { move(to: start) }
    let (last, base) = (figures.count - 1, figures[figures.count - 1].points.count - 1)
    figures[last].points += points
    for part in 1...parts { figures[last].joints.append(base + points.count * part / parts) }
  }

  /// A Bézier curve of any degree. The last of the points is its end.
  mutating func addCurve(through controls: [CGPoint]) {
    guard let start = currentPoint else { return }
    let curve = (1...Self.linesPerCurve).map { step in
      let share = CGFloat(step) / CGFloat(Self.linesPerCurve)
      var points = [start] + controls
      while points.count > 1 { points = zip(points, points.dropFirst()).map { $0 * (1 - share) + $1 * share } }
      return points[0]
    }
    extend(by: curve)
  }

  /// - Parameter isIncreasing: Whether the angle grows on the way, which on the screen is clockwise.
  mutating func addArc(center: CGPoint, radii: CGSize, from start: CGFloat, to end: CGFloat, isIncreasing: Bool) {
    guard (end - start).isFinite else { return }
    let (turn, direction): (CGFloat, CGFloat) = (2 * .pi, isIncreasing ? 1 : -1)
    var sweep = min((end - start) * direction, turn)
    if sweep < 0 { sweep = turn + sweep.truncatingRemainder(dividingBy: turn) }
    let count = max(Int((sweep / turn * Self.linesPerTurn).rounded(.up)), 1)
    let first = center + CGPoint(x: cos(start) * radii.width, y: sin(start) * radii.height)
    if isEmpty { move(to: first) } else if currentPoint?.distance(to: first) ?? 0 > 1e-9 { addLine(to: first) }
    let (x, y, width, height) = (center.x.native, center.y.native, radii.width.native, radii.height.native)
    let (origin, step) = (start.native, (direction * sweep).native / Double(count))
    let arc = [CGPoint](unsafeUninitializedCapacity: count) { buffer, filled in
      guard let points = buffer.baseAddress else { return }
      while filled < count {
        let angle = origin + step * Double(filled + 1)
        points[filled] = CGPoint(x: CGFloat(x + cos(angle) * width), y: CGFloat(y + sin(angle) * height))
        filled += 1
      }
    }
    extend(by: arc, parts: max(Int((sweep / turn * 4 - 1e-9).rounded(.up)), 1))
  }

  mutating func close() {
    if !isEmpty { figures[figures.count - 1].isClosed = true }
  }

  mutating func append(_ other: Outline) {
    figures += other.figures
  }

  func applying(_ transform: CGAffineTransform) -> Outline {
    Outline(
      figures: figures.map {
        Figure(points: $0.points.map { $0.applying(transform) }, joints: $0.joints, isClosed: $0.isClosed)
      })
  }

  var reversed: Outline {
    Outline(
      figures: figures.map { figure in
        Figure(
          points: figure.points.reversed(), joints: figure.joints.reversed().map { figure.points.count - 1 - $0 },
          isClosed: figure.isClosed)
      })
  }

  /// An open figure counts as closed, and the edge as inside.
  func contains(_ point: CGPoint, isEvenOdd: Bool) -> Bool {
    let winding = figures.reduce(0) { $0 + $1.points.winding(about: point) }
    return (isEvenOdd ? winding % 2 != 0 : winding != 0)
      || figures.contains { $0.points.count > 2 && $0.points.passes(point) }
  }
}

extension Outline {
  /// A rectangle, clockwise, with some corners rounded. Radii of half its size make an ellipse.
  package init(_ rect: CGRect, radii: CGSize = .zero, corners: UIRectCorner = .allCorners) {
    self.init()
    let limited = CGSize(
      width: radii.width.clamped(0, rect.width / 2), height: radii.height.clamped(0, rect.height / 2))
    let order: [UIRectCorner] = [.topLeft, .topRight, .bottomRight, .bottomLeft]
    for (quarter, (corner, point)) in zip(order, rect.corners).enumerated() {
      guard corners.contains(corner), limited.width > 0, limited.height > 0 else {
        if isEmpty { move(to: point) } else { addLine(to: point) }
        continue
      }
      let center = CGPoint(
        x: point.x + (point.x < rect.midX ? limited.width : -limited.width),
        y: point.y + (point.y < rect.midY ? limited.height : -limited.height))
      let start = CGFloat(quarter + 2) * .pi / 2
      addArc(center: center, radii: limited, from: start, to: start + .pi / 2, isIncreasing: true)
    }
    close()
  }

  init(ellipseIn rect: CGRect) {
    self.init(rect, radii: rect.standardized.size)
  }
}

extension [CGPoint] {
  /// How many times the polygon goes round the point.
  func winding(about point: CGPoint) -> Int {
    edges(near: point.y).reduce(0) { winding, edge in
      let (start, end) = edge
      guard (start.y <= point.y) != (end.y <= point.y) else { return winding }
      let crossing = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
      return crossing > point.x ? winding + (end.y > start.y ? 1 : -1) : winding
    }
  }

  fileprivate func passes(_ point: CGPoint) -> Bool {
    edges(near: point.y).contains { start, end in
      let (edge, offset) = (end - start, point - start)
      let share = edge == .zero ? 0 : (edge.x * offset.x + edge.y * offset.y) / (edge.x * edge.x + edge.y * edge.y)
      return offset.distance(to: edge * share.clamped(0, 1)) <= lengthTolerance
    }
  }

  /// The polygon's edges that are neither wholly above a height nor wholly below it.
  private func edges(near y: CGFloat) -> [(CGPoint, CGPoint)] {
    let (top, bottom, count) = ((y - lengthTolerance).native, (y + lengthTolerance).native, count)
    return withUnsafeBufferPointer { buffer in
      guard let points = buffer.baseAddress, count > 0 else { return [] }
      var (found, previous, index): ([(CGPoint, CGPoint)], Int, Int) = ([], count - 1, 0)
      while index < count {
        let (start, end) = (points[previous].y.native, points[index].y.native)
        if !(start < top && end < top), !(start > bottom && end > bottom) {
          found.append((points[previous], points[index]))
        }
        (previous, index) = (index, index + 1)
      }
      return found
    }
  }
}
