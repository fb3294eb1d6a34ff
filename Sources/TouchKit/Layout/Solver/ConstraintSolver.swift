/// That a sum of variables is equal to a number, or at least or at most that.
package struct Equation: Equatable, Sendable {
  package let terms: [Term]
  package let relation: NSLayoutConstraint.Relation
  package var target: Double
  package var strength: Strength

  package init(_ terms: [Term], _ relation: NSLayoutConstraint.Relation, _ target: Double, _ strength: Strength) {
    var merged: [Term] = []
    for term in terms.sorted(by: { $0.symbol < $1.symbol }) {
      if merged.last?.symbol == term.symbol {
        merged[merged.count - 1].factor += term.factor
      } else {
        merged.append(term)
      }
    }
    merged.removeAll { abs($0.factor) < 1e-9 }
    self.terms = merged
    self.relation = relation
    self.target = target
    self.strength = strength
  }
}

/// Solves linear constraints with priorities, incrementally.
///
/// Constraints are met strictly from the strongest down, and last of all each variable is brought as near to 0 as it can
/// be. So there is one answer, whatever the order of the edits. A constraint waits outside the tableau until it is unmet
/// and stronger than something that decides one of its variables, which most never are.
package struct ConstraintSolver {
  /// The number of terms that one solution may handle, which is a few seconds' work.
  private static let mostWork = 600_000_000

  /// The required constraints that had to go, each with those that it conflicts with.
  package private(set) var broken: [Int: [Int]] = [:]
  /// How many constraints have been removed, whose markers still take room.
  private(set) var removedCount = 0

  var tableau = Tableau()
  /// By marker.
  private(set) var equations: [Equation?] = []
  /// By symbol: the strength of the weakest thing that decides it, and which that is.
  private(set) var firmness: [(strength: Strength, source: Int)] = []
  /// The symbols, each after those that it depends on. Nil when the tableau has changed.
  private var order: [Int]?
  private var added: [Int] = []
  /// Variables whose wish to be 0, or not to be negative, has no marker yet.
  private var wantsZero: [Bool] = []
  private var wantsNonNegative: [Bool] = []

  package init() {}

  /// - Parameter zero: How strongly it wants to be 0. Below any constraint.
  package mutating func addVariable(zero: Strength, isNonNegative: Bool = false) -> Int {
    equations.append(nil)
    wantsZero.append(true)
    wantsNonNegative.append(isNonNegative)
    order = nil
    return tableau.add(Tableau.Symbol(state: .free, strength: zero))
  }

  /// Returns its marker.
  package mutating func add(_ equation: Equation) -> Int {
    let marker = makeMarker(for: equation)
    added.append(marker)
    return marker
  }

  package mutating func remove(_ marker: Int) {
    equations[marker] = nil
    broken[marker] = nil
    removedCount += 1
    setCosts(of: marker, to: nil)
  }

  /// Changes what can change without a new marker.
  package mutating func update(_ marker: Int, target: Double, strength: Strength) {
    equations[marker]?.target = target
    equations[marker]?.strength = strength
    tableau.setTarget(of: marker, to: target)
    guard tableau.symbols[marker].strength != strength else { return }
    tableau.symbols[marker].strength = strength
    tableau.costDidChange(of: marker)
  }

  package func value(of variable: Int) -> Double { tableau.symbols[variable].value }

  /// Returns false if it was too much work, and the values mean nothing.
  @discardableResult
  package mutating func solve() -> Bool {
    tableau.work = 0
    for marker in broken.keys.sorted() { setCosts(of: marker, to: equations[marker]?.relation) }
    broken = [:]
    for marker in added.sorted(by: { tableau.symbols[$0].strength > tableau.symbols[$1].strength }) {
      guard let equation = equations[marker], equation.relation == .equal, tableau.work < Self.mostWork else {
        continue
      }
      if equation.strength.isRequired || equation.terms.contains(where: { tableau.symbols[$0.symbol].state == .free }) {
        enter(marker)
      }
    }
    added = []
    repeat { settle() } while tableau.work < Self.mostWork && breakConflicts()
    return tableau.work < Self.mostWork
  }

  /// Whether a constraint does not hold.
  package func isUnmet(_ marker: Int) -> Bool {
    guard let equation = equations[marker] else { return false }
    let gap = tableau.sum(equation.terms) - equation.target
    return abs(gap) > 10 * Tableau.tolerance && equation.relation != (gap > 0 ? .greaterThanOrEqual : .lessThanOrEqual)
  }

  /// Brings in the waiting constraints that matter, until none does.
  mutating func settle() {
    for round in 0... {
      tableau.optimize(limit: Self.mostWork)
      evaluate()
      // Constraints that come unmet one after another would take a round each.
      let due = dueConstraints(evenIfMet: round > 40)
      guard !due.isEmpty, tableau.work < Self.mostWork else { return }
      // The strongest usually settles what the others wanted to move, so they get their turn only later.
      let quota = 1 << (round - 6).clamped(0, 30)
      var served: [Int: Int] = [:]
      for (symbol, strength, source) in due.sorted(by: { $0.strength > $1.strength }) where tableau.work < Self.mostWork
      {
        served[source, default: 0] += 1
        guard served[source, default: 0] <= quota else { continue }
        enter(equations[symbol] == nil ? makeWish(of: symbol, strength: strength) : symbol)
      }
    }
  }

  mutating func enter(_ marker: Int) {
    tableau.enter(marker, terms: equations[marker]?.terms ?? [])
    order = nil
  }

  func weakest(among terms: [Term]) -> (strength: Strength, source: Int) {
    var weakest = (strength: Strength.given, source: -1)
    for term in terms where firmness[term.symbol].strength < weakest.strength { weakest = firmness[term.symbol] }
    return weakest
  }

  /// The defined variables, each after those in its definition.
  mutating func definitions() -> [Int] {
    let known =
      order
      ?? tableau.dependencies(of: tableau.symbols.indices.filter { tableau.symbols[$0].state == .defined })
      .filter { tableau.symbols[$0].state == .defined }
    order = known
    return known
  }

  private mutating func evaluate() {
    let basics = tableau.symbols.indices.filter { tableau.symbols[$0].state == .basic }
    var resistance = [Strength](repeating: .none, count: tableau.symbols.count)
    for marker in basics {
      let row = tableau.symbols[marker]
      tableau.work += tableau.rows[marker].count
      guard row.costs(above: row.isAbove) else { continue }
      for term in tableau.rows[marker] { resistance[term.symbol] = max(resistance[term.symbol], row.strength) }
    }
    firmness = tableau.symbols.indices.map { index in
      let symbol = tableau.symbols[index]
      let holdsItself = symbol.state == .free || (symbol.costsAbove && symbol.costsBelow)
      return (holdsItself ? symbol.strength : min(resistance[index], symbol.strength), index)
    }
    for symbol in basics + definitions() {
      tableau.symbols[symbol].value = tableau.sum(tableau.rows[symbol])
      firmness[symbol] = weakest(among: tableau.rows[symbol])
    }
    tableau.work += 4 * tableau.symbols.count
  }

  /// A variable stands for its own wish to be 0, or not to be negative.
  private func dueConstraints(evenIfMet: Bool) -> [(symbol: Int, strength: Strength, source: Int)] {
    var due: [(symbol: Int, strength: Strength, source: Int)] = []
    for index in tableau.symbols.indices {
      let symbol = tableau.symbols[index]
      if symbol.state == .defined {
        let (strength, source) = firmness[index]
        if wantsNonNegative[index], symbol.value < -Tableau.tolerance {
          due.append((index, .nonNegative, source))
        } else if wantsZero[index], symbol.strength >= strength, abs(symbol.value) > Tableau.tolerance {
          due.append((index, symbol.strength, source))
        }
      } else if symbol.state == .waiting, symbol.costsAbove || symbol.costsBelow, evenIfMet || isUnmet(index) {
        let (strength, source) = weakest(among: equations[index]?.terms ?? [])
        if symbol.strength >= strength { due.append((index, symbol.strength, source)) }
      }
    }
    return due
  }

  private mutating func makeWish(of variable: Int, strength: Strength) -> Int {
    if strength == .nonNegative { wantsNonNegative[variable] = false } else { wantsZero[variable] = false }
    return makeMarker(
      for: Equation([Term(variable)], strength == .nonNegative ? .greaterThanOrEqual : .equal, 0, strength))
  }

  private mutating func makeMarker(for equation: Equation) -> Int {
    equations.append(equation)
    wantsZero.append(false)
    wantsNonNegative.append(false)
    let marker = tableau.add(Tableau.Symbol(state: .waiting, strength: equation.strength, target: equation.target))
    setCosts(of: marker, to: equation.relation)
    return marker
  }

  private mutating func setCosts(of marker: Int, to relation: NSLayoutConstraint.Relation?) {
    tableau.symbols[marker].costsAbove = relation == .equal || relation == .lessThanOrEqual
    tableau.symbols[marker].costsBelow = relation == .equal || relation == .greaterThanOrEqual
    tableau.costDidChange(of: marker)
  }

  /// Breaks the strongest unmet required constraint of each group that shares variables. The weaker ones may hold once it
  /// has stopped pulling. Returns whether there was any.
  private mutating func breakConflicts() -> Bool {
    let unmet = equations.indices.filter { tableau.symbols[$0].strength.isRequired && isUnmet($0) && broken[$0] == nil }
    guard !unmet.isEmpty else { return false }
    let groups = groupsOfVariables()
    var served = Set<Int>()
    for marker in unmet.sorted(by: { tableau.symbols[$0].strength > tableau.symbols[$1].strength }) {
      let terms = equations[marker]?.terms ?? []
      guard served.insert(terms.lazy.compactMap { groups[$0.symbol] }.first ?? marker).inserted else { continue }
      broken[marker] = tableau.expand(terms).map(\.symbol)
      setCosts(of: marker, to: nil)
    }
    return true
  }

  /// A number for each variable that is the same for those that required constraints tie together. Nil for a given one.
  private func groupsOfVariables() -> [Int?] {
    var parents = Array(equations.indices)
    func top(_ start: Int) -> Int {
      var symbol = start
      while parents[symbol] != symbol {
        parents[symbol] = parents[parents[symbol]]
        symbol = parents[symbol]
      }
      return symbol
    }
    for case let equation? in equations where equation.strength.isRequired {
      let tied = equation.terms.map(\.symbol).filter { firmness[$0].strength != .given }
      for symbol in tied.dropFirst() { parents[top(symbol)] = top(tied[0]) }
    }
    return equations.indices.map { firmness[$0].strength == .given ? nil : top($0) }
  }
}
