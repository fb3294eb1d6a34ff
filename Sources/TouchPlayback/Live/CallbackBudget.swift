/// Stops callbacks that set each other off without ever repeating one, which the search for a cycle cannot see.
struct CallbackBudget {
  private static let deepest = 100
  private static let mostPerTurn = 50_000

  private var depth = 0
  private var spent = (turn: -1, count: 0)

  /// Once it has refused, it refuses for the rest of the turn.
  mutating func enter(turn: Int) -> Bool {
    spent = (turn, depth >= Self.deepest ? Self.mostPerTurn + 1 : (spent.turn == turn ? spent.count : 0) + 1)
    guard spent.count <= Self.mostPerTurn else { return false }
    depth += 1
    return true
  }

  mutating func leave() {
    depth -= 1
  }
}
