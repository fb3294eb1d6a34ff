import TouchScenes
import TouchTrace

/// The watched calls of a run, held against a script's `expect`.
package struct TraceComparison: Sendable {
  package enum Row: Sendable {
    case same(Call, count: Int)
    case missing(Expectation)
    case unexpected(Call)
  }

  /// Beyond this many pairs of lines the rest is listed and not aligned.
  private static let largestAlignment = 1_000_000

  package let rows: [Row]

  package init(expected: [Expectation], actual: [Call]) {
    // First the plain reading, which is all that a passing script needs.
    var rows: [Row] = []
    var (line, call) = (0, 0)
    while line < expected.count, let count = Self.runLength(of: expected[line...], in: actual[call...]) {
      rows.append(.same(actual[call], count: count))
      (line, call) = (line + 1, call + count)
    }
    let isExact = line == expected.count && call == actual.count
    if !isExact, Self.canMatch(expected, actual) {
      self.rows = actual.map { .same($0, count: 1) }
    } else {
      self.rows = rows + Self.align(Array(expected[line...]), Array(actual[call...]))
    }
  }

  package var firstDifference: Row? { rows.first { if case .same = $0 { false } else { true } } }

  private static func runLength(of expected: ArraySlice<Expectation>, in calls: ArraySlice<Call>) -> Int? {
    guard let line = expected.first, let first = calls.first, line.matches(first) else { return nil }
    return line.repeats ? 1 + calls.dropFirst().prefix { line.matches($0, isFirst: false) }.count : 1
  }

  /// Whether some way of sharing the calls among the `...` lines fits, where taking the longest runs did not.
  private static func canMatch(_ expected: [Expectation], _ actual: [Call]) -> Bool {
    guard expected.contains(where: \.repeats) else { return false }
    var linesUsed: Set<Int> = [0]
    for call in actual {
      linesUsed = Set(
        linesUsed.flatMap { used in
          let stays = used > 0 && expected[used - 1].repeats && expected[used - 1].matches(call, isFirst: false)
          let advances = used < expected.count && expected[used].matches(call)
          return (stays ? [used] : []) + (advances ? [used + 1] : [])
        })
    }
    return linesUsed.contains(expected.count)
  }

  /// A longest common subsequence, so that one wrong line does not make all after it wrong.
  private static func align(_ expected: [Expectation], _ actual: [Call]) -> [Row] {
    guard expected.count * actual.count <= largestAlignment else {
      return expected.map(Row.missing) + actual.map(Row.unexpected)
    }
    var common = Array(repeating: Array(repeating: 0, count: actual.count + 1), count: expected.count + 1)
    for line in expected.indices.reversed() {
      for call in actual.indices.reversed() {
        common[line][call] =
          expected[line].matches(actual[call])
          ? common[line + 1][call + 1] + 1 : max(common[line + 1][call], common[line][call + 1])
      }
    }
    var rows: [Row] = []
    var (line, call) = (0, 0)
    while line < expected.count || call < actual.count {
      if let count = runLength(of: expected[line...], in: actual[call...]) {
        rows.append(.same(actual[call], count: count))
        (line, call) = (line + 1, call + count)
      } else if call == actual.count || (line < expected.count && common[line + 1][call] >= common[line][call + 1]) {
        rows.append(.missing(expected[line]))
        line += 1
      } else {
        rows.append(.unexpected(actual[call]))
        call += 1
      }
    }
    return rows
  }
}
