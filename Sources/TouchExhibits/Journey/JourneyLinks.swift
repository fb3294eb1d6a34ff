import Foundation
import TouchGraphics

/// Finds the line from one box of a journey to another.
struct JourneyLinks {
  typealias Item = JourneyLayout.Item

  /// Two arrows between the same boxes run side by side, each in a lane.
  enum Lane: CGFloat {
    case left = -1
    case middle = 0
    case right = 1
  }

  private static let clearance: CGFloat = 3

  let items: [Item]

  func line(from start: Item, to end: Item, in lane: Lane = .middle) -> [CGPoint] {
    if start.row == end.row { return across(from: start, to: end) }
    let (upper, lower) = start.row < end.row ? (start, end) : (end, start)
    let points = lower.row == upper.row + 1 ? down(from: upper, to: lower, in: lane) : around(from: upper, to: lower)
    return start.row < end.row ? points : points.reversed()
  }

  private func isFree(_ box: CGRect, but ends: [Item]) -> Bool {
    !items.contains { item in
      (ends.contains { $0.box.key == item.box.key } ? Array(item.covered.dropFirst()) : item.covered).contains(
        where: box.intersects)
    }
  }

  private func across(from start: Item, to end: Item) -> [CGPoint] {
    let (from, to) = (start.frame, end.frame)
    let way: CGFloat = to.midX > from.midX ? 1 : -1
    let line = [
      CGPoint(x: from.midX + way * (from.width / 2 + Self.clearance), y: from.midY),
      CGPoint(x: to.midX - way * (to.width / 2 + Self.clearance), y: to.midY),
    ]
    if isFree(CGRect(around: line).insetBy(dx: 0, dy: -2), but: [start, end]) { return line }
    let (left, right) = (from.midX + way * from.width * 0.36, to.midX - way * to.width * 0.36)
    let y = start.row == 0 ? from.maxY : from.minY
    let bend = y + (start.row == 0 ? 18 : -18)
    return [CGPoint(x: left, y: y), CGPoint(x: left, y: bend), CGPoint(x: right, y: bend), CGPoint(x: right, y: y)]
  }

  /// Straight if it is steep enough to be told from its neighbours, and else with two corners.
  private func down(from upper: Item, to lower: Item, in lane: Lane) -> [CGPoint] {
    let (top, bottom) = (upper.frame.maxY + Self.clearance, lower.frame.minY - Self.clearance)
    let offset = lower.frame.midX - upper.frame.midX
    let family = items.filter { $0.parent == upper.box.key }.map { abs($0.frame.midX - upper.frame.midX) }
    let widest = lower.parent == upper.box.key ? family.max() ?? 0 : abs(offset)
    let shift = lane.rawValue * 9
    let lean = { (box: CGRect, share: CGFloat) in (offset * share).clamped(16 - box.width / 2, box.width / 2 - 16) }
    if widest <= 60 + (bottom - top) * 2.6 || (lower.parent == nil && abs(offset) < 220) {
      let share: CGFloat = lower.parent == nil ? 0.45 : 0.22
      return [
        CGPoint(x: upper.frame.midX + lean(upper.frame, share) + shift, y: top),
        CGPoint(x: lower.frame.midX - lean(lower.frame, share * 0.7) + shift, y: bottom),
      ]
    }
    let (from, to) = (upper.frame.midX + shift, lower.frame.midX + shift)
    guard abs(offset) > 1 else { return [CGPoint(x: from, y: top), CGPoint(x: from, y: bottom)] }
    let y = max(top + (bottom - top) * 0.42, bottom - 26) - lane.rawValue * (offset > 0 ? 3 : -3)
    return [CGPoint(x: from, y: top), CGPoint(x: from, y: y), CGPoint(x: to, y: y), CGPoint(x: to, y: bottom)]
  }

  /// Past the rows in between, by the nearest way that has no box in it.
  private func around(from upper: Item, to lower: Item) -> [CGPoint] {
    let between = items.filter { $0.row > upper.row && $0.row < lower.row }.flatMap(\.covered)
    let (top, bottom) = (upper.frame.maxY + Self.clearance, lower.frame.minY - Self.clearance)
    let wanted = upper.frame.midX + upper.frame.width * 0.3
    let lanes = [wanted, upper.frame.midX] + between.flatMap { [$0.maxX + 16, $0.minX - 16] }
    let x =
      lanes.filter { x in !between.contains { x > $0.minX - 8 && x < $0.maxX + 8 } }
      .min { abs($0 - wanted) < abs($1 - wanted) } ?? wanted
    let enter = { (box: CGRect) in x.clamped(box.minX + 12, box.maxX - 12) }
    let head =
      enter(upper.frame) == x
      ? [CGPoint(x: x, y: top)]
      : [
        CGPoint(x: enter(upper.frame), y: top), CGPoint(x: enter(upper.frame), y: top + 16), CGPoint(x: x, y: top + 16),
      ]
    if enter(lower.frame) == x { return head + [CGPoint(x: x, y: bottom)] }
    let side = CGPoint(
      x: x > lower.frame.midX ? lower.frame.maxX + Self.clearance : lower.frame.minX - Self.clearance,
      y: lower.frame.midY)
    let corner = CGPoint(x: x, y: side.y)
    if abs(side.x - x) > 16, isFree(CGRect(around: [side, corner]).insetBy(dx: 0, dy: -4), but: [lower]) {
      return head + [corner, side]
    }
    return head + [
      CGPoint(x: x, y: bottom - 14), CGPoint(x: enter(lower.frame), y: bottom - 14),
      CGPoint(x: enter(lower.frame), y: bottom),
    ]
  }
}

extension [CGPoint] {
  /// The point at a share of a line's length, and the direction there.
  func along(_ share: CGFloat) -> (point: CGPoint, direction: CGPoint) {
    let legs = zip(self, dropFirst()).filter { $0 != $1 }
    var left = legs.reduce(0) { $0 + $1.0.distance(to: $1.1) } * share
    for (from, to) in legs {
      let length = from.distance(to: to)
      if left <= length + 1e-6 { return (from + (to - from) * (left / length), (to - from) * (1 / length)) }
      left -= length
    }
    return (last ?? .zero, CGPoint(x: 0, y: 1))
  }
}
