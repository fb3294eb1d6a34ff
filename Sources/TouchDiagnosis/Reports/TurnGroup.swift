import TouchTrace

/// One event's calls, or a run of events that all made the same calls, as the moves of a drag do.
package struct TurnGroup: Equatable, Sendable {
  package let firstTurn: Range<Int>
  package private(set) var turnCount = 1
  package private(set) var end: Int

  package var range: Range<Int> { firstTurn.lowerBound..<end }

  package static func groups(in calls: ArraySlice<Call>) -> [TurnGroup] {
    var groups: [TurnGroup] = []
    extend(&groups, with: calls)
    return groups
  }

  /// Takes in the calls after those that the groups cover.
  package static func extend(_ groups: inout [TurnGroup], with calls: ArraySlice<Call>) {
    var start = groups.last?.end ?? calls.startIndex
    while start < calls.endIndex {
      let end = calls[start...].firstIndex { $0.turn != calls[start].turn } ?? calls.endIndex
      let isMove =
        calls[start..<end].contains { $0.member == .touchesMoved || $0.member == .didScroll } || end - start <= 2
      if isMove, let last = groups.last, calls[last.firstTurn].elementsEqual(calls[start..<end], by: isSameLine) {
        groups[groups.count - 1].turnCount += 1
        groups[groups.count - 1].end = end
      } else {
        groups.append(TurnGroup(firstTurn: start..<end, end: end))
      }
      start = end
    }
  }

  private static func isSameLine(_ first: Call, _ second: Call) -> Bool {
    first.member == second.member && first.object == second.object && first.input == second.input
      && first.output == second.output
  }
}
