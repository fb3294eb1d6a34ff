/// An instant or a length of virtual time. Whole ticks keep a replay exact.
package struct Ticks: Hashable, Comparable, AdditiveArithmetic, Sendable {
  /// Divisible by 60 and by 1,000, so that frames and milliseconds are both whole.
  package static let perSecond = 600_000_000
  package static let zero = Ticks(count: 0)
  package static let frame = Ticks(count: perSecond / 60)
  /// About thirty years: clamping to it keeps sums of times from overflowing.
  private static let longestSeconds = 1e9

  package var count: Int

  package init(count: Int) {
    self.count = count
  }

  package init(seconds: Double) {
    let finite = seconds.isNaN ? 0 : min(max(seconds, -Self.longestSeconds), Self.longestSeconds)
    count = Int((finite * Double(Self.perSecond)).rounded())
  }

  package init(milliseconds: Int) {
    count = milliseconds * (Self.perSecond / 1000)
  }

  package var seconds: Double { Double(count) / Double(Self.perSecond) }

  package static func < (left: Ticks, right: Ticks) -> Bool { left.count < right.count }
  package static func + (left: Ticks, right: Ticks) -> Ticks { Ticks(count: left.count + right.count) }
  package static func - (left: Ticks, right: Ticks) -> Ticks { Ticks(count: left.count - right.count) }
}
