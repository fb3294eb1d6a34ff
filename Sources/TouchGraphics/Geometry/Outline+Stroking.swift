import Foundation

extension Outline {
  /// The area that a line along it covers, to be filled by the winding rule. Every join is round.
  func stroked(width: CGFloat, cap: CGLineCap) -> Outline {
    var area = Outline()
    let radius = width / 2
    for figure in figures where figure.points.count > 1 && radius > 0 {
      let points = figure.points + (figure.isClosed ? [figure.points[0]] : [])
      for (index, (start, end)) in zip(points, points.dropFirst()).enumerated() where start != end {
        let along = (end - start) * (radius / end.distance(to: start))
        let across = CGPoint(x: along.y, y: -along.x)
        let isSquare = cap == .square && !figure.isClosed
        let (from, to) = (
          isSquare && index == 0 ? start - along : start, isSquare && index == points.count - 2 ? end + along : end
        )
        area.move(to: from + across)
        for corner in [to + across, to - across, from - across] { area.addLine(to: corner) }
        area.close()
      }
      let hasRoundEnds = figure.isClosed || cap == .round
      for index in points.indices where hasRoundEnds || (index > 0 && index < points.count - 1) {
        // Between the short lines of a curve, a few sides close the gap.
        let sides = figure.joints.contains(index) ? 32 : 4
        let turn = index > 0 ? atan2(points[index].y - points[index - 1].y, points[index].x - points[index - 1].x) : 0
        guard
          sides > 4
            || min(points[index].distance(to: points[0]), points[index].distance(to: points[points.count - 1])) > radius
            || hasRoundEnds
        else { continue }
        for side in 0..<sides {
          let angle = turn + 2 * .pi * CGFloat(side) / CGFloat(sides)
          let point = points[index] + CGPoint(x: cos(angle), y: sin(angle)) * radius
          if side == 0 { area.move(to: point) } else { area.addLine(to: point) }
        }
        area.close()
      }
    }
    return area
  }

  /// The part between two shares of its length.
  func trimmed(from start: CGFloat, to end: CGFloat) -> Outline {
    guard start > 0 || end < 1 else { return self }
    let lines = segments.flatMap { zip($0, $0.dropFirst()) }.filter { $0 != $1 }
    let whole = lines.reduce(0) { $0 + $1.0.distance(to: $1.1) }
    var (part, gone) = (Outline(), CGFloat(0))
    for (from, to) in lines {
      let length = from.distance(to: to)
      let (first, last) = (
        ((start * whole - gone) / length).clamped(0, 1), ((end * whole - gone) / length).clamped(0, 1)
      )
      gone += length
      guard first < last else { continue }
      let point = from + (to - from) * first
      if part.currentPoint?.distance(to: point) ?? 1 > 1e-6 { part.move(to: point) }
      part.addLine(to: from + (to - from) * last)
    }
    return part
  }
}
