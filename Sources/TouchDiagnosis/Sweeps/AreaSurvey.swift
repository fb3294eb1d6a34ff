import Foundation
import TouchGraphics

/// Divides a box among the answers that its points give, by asking at as few of them as it can.
@MainActor struct AreaSurvey<Answer: Hashable & Sendable> {
  /// All the points that give one answer.
  struct Patch {
    let answer: Answer
    var area: Double
    /// Rectangles that make it up, to within the survey's precision. The middle of each has been asked.
    var pieces: [(point: CGPoint, box: CGRect)]

    var box: CGRect { pieces.reduce(.null) { $0.union($1.box) } }
    /// A point that is well inside it.
    var point: CGPoint { pieces.max { $0.box.width * $0.box.height < $1.box.width * $1.box.height }?.point ?? .zero }
  }

  private typealias Run<Value> = (place: Double, start: Double, end: Double, value: Value)

  /// More lines than this on an axis are replaced by as many even ones.
  private static var mostCuts: Int { 40 }
  /// Where edges are not known, it asks at this many even steps, and then looks for each change between two.
  private static var steps: Double { 8 }

  /// The largest first.
  private(set) var patches: [Patch] = []

  /// - Parameters:
  ///   - edges: Rectangles at whose sides the answer may change.
  ///   - areAllEdges: Whether it can change nowhere else.
  ///   - answer: Nil for a point that does not count.
  init(_ box: CGRect, edges: [CGRect], areAllEdges: Bool, answer: (CGPoint) -> Answer?) {
    guard !box.isEmpty, box.width.isFinite, box.height.isFinite else { return }
    let near = edges.filter { $0.intersects(box) }
    let columns = Self.cuts(near.flatMap { [$0.minX, $0.maxX] }, from: box.minX, to: box.maxX)
    let lines = Self.cuts(near.flatMap { [$0.minY, $0.maxY] }, from: box.minY, to: box.maxY)
    let row = { (y: Double) in
      Self.runs(between: columns, searching: areAllEdges ? nil : 256, areAlike: ==) { answer(CGPoint(x: $0, y: y)) }
    }
    let areAlike = { (upper: [Run<Answer?>], lower: [Run<Answer?>]) in
      var excess: [Answer?: Double] = [:]
      for run in upper { excess[run.value, default: 0] += run.end - run.start }
      for run in lower { excess[run.value, default: 0] -= run.end - run.start }
      return excess.values.allSatisfy { abs($0) < box.width / Self.steps / 2 }
    }
    for band in Self.runs(between: lines, searching: areAllEdges ? nil : 64, areAlike: areAlike, value: row) {
      for run in band.value {
        guard let answer = run.value else { continue }
        let piece = CGRect(x: run.start, y: band.start, width: run.end - run.start, height: band.end - band.start)
        let index = patches.firstIndex { $0.answer == answer } ?? patches.count
        if index == patches.count { patches.append(Patch(answer: answer, area: 0, pieces: [])) }
        patches[index].area += piece.width * piece.height
        patches[index].pieces.append((CGPoint(x: run.place, y: band.place), piece))
      }
    }
    patches.sort { $0.area > $1.area }
  }

  private static func cuts(_ places: [CGFloat], from start: CGFloat, to end: CGFloat) -> [Double] {
    // Edges that differ only by rounding would leave a sliver in which no finger can land.
    let gap = min(1e-4, (end - start) / 4)
    var cuts = [Double(start)]
    for place in places.sorted() where place > cuts[cuts.count - 1] + gap && place < end - gap { cuts.append(place) }
    if cuts.count > mostCuts { cuts = (0..<mostCuts).map { start + (end - start) * Double($0) / Double(mostCuts) } }
    return cuts + [end]
  }

  /// The values along a line, each with the stretch that it stands for.
  /// - Parameter precision: Into how many parts of the line a change is narrowed down. Nil if there is none between cuts.
  private static func runs<Value>(
    between cuts: [Double], searching precision: Double?, areAlike: (Value, Value) -> Bool, value: (Double) -> Value
  ) -> [Run<Value>] {
    let whole = cuts[cuts.count - 1] - cuts[0]
    var runs: [Run<Value>] = []
    for (start, end) in zip(cuts, cuts.dropFirst()) {
      let count = Int(((end - start) / whole * steps).rounded(.up))
      guard let precision, end - start > whole / Double(mostCuts - 1) else {
        runs.append(((start + end) / 2, start, end, value((start + end) / 2)))
        continue
      }
      let margin = whole / precision / 8
      var pending = (0...count).reversed().map { step in
        let place = start + margin + (end - start - 2 * margin) * Double(step) / Double(count)
        return (place: place, value: value(place))
      }
      var from = start
      while let current = pending.popLast() {
        let middle = pending.last.map { ($0.place + current.place) / 2 }
        if let next = pending.last, let middle, next.place - current.place > whole / precision,
          !areAlike(current.value, next.value)
        {
          pending += [(middle, value(middle)), current]
        } else {
          runs.append((current.place, from, middle ?? end, current.value))
          from = middle ?? end
        }
      }
    }
    return runs
  }
}
