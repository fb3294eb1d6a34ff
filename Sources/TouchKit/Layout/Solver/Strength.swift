/// How much a constraint matters. No number of weaker constraints outweighs a stronger one.
package struct Strength: Comparable, Sendable {
  private static let orderBits = 46
  private static let stepsPerPriority: Float = 16

  static let none = Strength(rank: .min)
  /// For what is not negotiable, such as a frame.
  package static let given = Strength(priority: 1002, order: 0)
  static let nonNegative = Strength(priority: 1001, order: 0)

  private let rank: Int

  /// Among required constraints the earlier wins (`layout.conflict`), and among others the later (`layout.ambiguous`).
  /// Priorities below zero are for the values that variables take when nothing else decides. There the earlier wins.
  package init(priority: Float, order: Int) {
    let last = 1 << Self.orderBits - 1
    let place = order.clamped(0, last)
    let steps =
      priority < 1000
      ? min(priority * Self.stepsPerPriority, 1000 * Self.stepsPerPriority - 1) : priority * Self.stepsPerPriority
    rank = Int(steps.rounded()) << Self.orderBits + (priority >= 1000 || priority < 0 ? last - place : place)
  }

  private init(rank: Int) {
    self.rank = rank
  }

  var priority: Float { Float(rank >> Self.orderBits) / Self.stepsPerPriority }
  package var isRequired: Bool { priority >= 1000 }

  package static func < (left: Strength, right: Strength) -> Bool { left.rank < right.rank }
}
