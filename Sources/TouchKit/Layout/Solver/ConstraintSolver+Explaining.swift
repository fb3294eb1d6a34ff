/// Questions about a solution. They may rearrange the tableau, and change no value.
extension ConstraintSolver {
  /// The constraints that decide a sum of variables.
  mutating func reasons(for terms: [Term]) -> [Int] {
    enterTightConstraints()
    return tableau.expand(terms).map(\.symbol)
  }

  /// The variables that could have other values at no cost to any priority.
  package mutating func ambiguousVariables() -> Set<Int> {
    enterTightConstraints()
    // Moves all that is loose at once, by amounts that are too odd to cancel, and sees what follows.
    var shifts = [Double](repeating: 0, count: tableau.symbols.count)
    for index in shifts.indices where tableau.symbols[index].state == .free || isLoose(index) {
      shifts[index] = (Double(index) + .pi).squareRoot()
    }
    for symbol in shifts.indices.filter({ tableau.symbols[$0].state == .basic }) + definitions() {
      shifts[symbol] = tableau.rows[symbol].reduce(0) { $0 + $1.factor * shifts[$1.symbol] }
    }
    return Set(
      shifts.indices.filter {
        abs(shifts[$0]) > Tableau.tolerance && [.free, .defined].contains(tableau.symbols[$0].state)
      })
  }

  private mutating func isLoose(_ marker: Int) -> Bool {
    let own = tableau.symbols[marker]
    guard own.state == .held, !(own.strength.isRequired && own.costsAbove && own.costsBelow) else { return false }
    let moved = tableau.column(of: marker) + [Term(marker)]
    return [1.0, -1.0].contains { direction in
      var costs: [Float: Double] = [:]
      for entry in moved {
        let (symbol, rate) = (tableau.symbols[entry.symbol], entry.factor * direction)
        let gap = symbol.value - symbol.target
        let isAbove = abs(gap) > Tableau.tolerance ? gap > 0 : rate > 0
        guard symbol.strength.priority >= 0, symbol.costs(above: isAbove) else { continue }
        costs[symbol.strength.priority, default: 0] += isAbove ? rate : -rate
      }
      return costs.values.allSatisfy { abs($0) < Tableau.tolerance }
    }
  }

  /// A constraint that only just holds changes no value, and may still be why a value cannot change.
  private mutating func enterTightConstraints() {
    while true {
      let tight = equations.indices.filter { marker in
        guard let equation = equations[marker], tableau.symbols[marker].state == .waiting, broken[marker] == nil else {
          return false
        }
        let rival = weakest(among: equation.terms).strength
        return !rival.isRequired && equation.strength.priority >= rival.priority
          && (isUnmet(marker) || abs(tableau.sum(equation.terms) - equation.target) < 10 * Tableau.tolerance)
      }
      guard !tight.isEmpty else { return }
      for marker in tight { enter(marker) }
      settle()
    }
  }
}
