import TestSupport
import Testing
import TouchKit
import TouchTrace

/// Holds the solver to its constraints on random systems.
struct SolverTests {
  private struct System {
    let dice: Dice
    /// A point at which every required constraint holds, unless there may be conflicts.
    let witness: [Double]
    var equations: [Equation] = []

    init(seed: Int, mayConflict: Bool) {
      let dice = Dice(seed: seed)
      self.dice = dice
      witness = (0..<dice.number(1...9)).map { _ in Double(dice.number(0...40)) }
      equations = (0..<dice.number(1...24)).map { equation(order: $0, mayConflict: mayConflict) }
    }

    func equation(order: Int, mayConflict: Bool) -> Equation {
      let terms = (0..<dice.number(1...3)).map { _ in
        Term(dice.number(0...witness.count - 1), dice.pick([1, 1, -1, -1, 0.5, 2]))
      }
      let relation: NSLayoutConstraint.Relation = dice.pick([.equal, .lessThanOrEqual, .greaterThanOrEqual])
      let priority: Float = dice.pick([1000, 1000, 999, 750, 250, 250])
      let met =
        terms.reduce(0) { $0 + $1.factor * witness[$1.symbol] } - Double(relation.rawValue * dice.pick([0, 0, 5]))
      let target = priority == 1000 && !(mayConflict && dice.oneIn(3)) ? met : Double(dice.number(-10...50))
      return Equation(terms, relation, target, Strength(priority: priority, order: order))
    }

    /// The even variables are sizes.
    func emptySolver() -> ConstraintSolver {
      var solver = ConstraintSolver()
      for index in witness.indices {
        _ = solver.addVariable(zero: Strength(priority: -1, order: index), isNonNegative: index.isMultiple(of: 2))
      }
      return solver
    }

    func solved(_ equations: [Equation]) -> (values: [Double], broken: Set<Int>) {
      var solver = emptySolver()
      let markers = equations.map { solver.add($0) }
      let isSolved = solver.solve()
      #expect(isSolved)
      return (witness.indices.map(solver.value), Set(markers.indices.filter { solver.broken[markers[$0]] != nil }))
    }

    /// What a solution is to make least, the first before the second.
    func errors(at values: [Double]) -> [Double] {
      values.indices.map { $0.isMultiple(of: 2) ? max(-values[$0], 0) : 0 }
        + equations.sorted { $0.strength > $1.strength }.map { SolverTests.error(of: $0, at: values) } + values.map(abs)
    }
  }

  private static func error(of equation: Equation, at values: [Double]) -> Double {
    let gap = equation.terms.reduce(0) { $0 + $1.factor * values[$1.symbol] } - equation.target
    return equation.relation == .equal ? abs(gap) : max(-Double(equation.relation.rawValue) * gap, 0)
  }

  @Test func requiredConstraintsHoldAndNoOtherPointIsBetter() throws {
    for seed in Dice.seeds(usually: 600) {
      let system = System(seed: seed, mayConflict: false)
      let (values, broken) = system.solved(system.equations)
      try #require(
        broken.isEmpty
          && system.equations.allSatisfy { !$0.strength.isRequired || Self.error(of: $0, at: values) < 1e-5 },
        "Seed \(seed)")
      // The rivals are points near it, and the solutions with one constraint left out.
      let near = (0..<30).map { _ in values.map { $0 + system.dice.pick([0, 0, 0, 0.5, -0.5, 1, -1]) } }
      let others = system.equations.indices.map { left in
        system.solved(system.equations.enumerated().filter { $0.offset != left }.map(\.element)).values
      }
      let own = system.errors(at: values)
      for rival in near + others + [system.witness] {
        let difference = zip(system.errors(at: rival), own).map { $0 - $1 }.first { abs($0) > 1e-7 }
        try #require(difference ?? 1 > 0, "Seed \(seed): \(rival) is better than \(values)")
      }
    }
  }

  @Test func aRequiredConstraintIsBrokenOnlyIfEarlierOnesRuleItOut() throws {
    for seed in Dice.seeds(usually: 400) {
      let system = System(seed: seed, mayConflict: true)
      let (values, broken) = system.solved(system.equations)
      var kept: [Equation] = []
      for (index, equation) in system.equations.enumerated() where equation.strength.isRequired {
        try #require(
          system.solved(kept + [equation]).broken.isEmpty == !broken.contains(index),
          "Seed \(seed), constraint \(index)")
        guard !broken.contains(index) else { continue }
        try #require(Self.error(of: equation, at: values) < 1e-5, "Seed \(seed)")
        kept.append(equation)
      }
    }
  }

  @Test func theOrderOfEditsMakesNoDifference() throws {
    for seed in Dice.seeds(usually: 600) {
      let system = System(seed: seed, mayConflict: seed.isMultiple(of: 2))
      let dice = system.dice
      var solver = system.emptySolver()
      // Each constraint starts with another constant and priority, among others that go again, with solutions in between.
      var edits: [(marker: Int, final: Equation?)] = []
      for (index, equation) in dice.shuffled(Array(system.equations.enumerated())) {
        let start = Strength(priority: dice.pick([1000, 500]), order: index)
        edits.append(
          (solver.add(Equation(equation.terms, equation.relation, Double(dice.number(0...40)), start)), equation))
        if dice.oneIn(2) { edits.append((solver.add(system.equation(order: 100 + index, mayConflict: true)), nil)) }
        if dice.oneIn(2) { solver.solve() }
      }
      for (marker, final) in dice.shuffled(edits) {
        if let final {
          solver.update(marker, target: final.target, strength: final.strength)
        } else {
          solver.remove(marker)
        }
        if dice.oneIn(2) { solver.solve() }
        if dice.oneIn(8) {
          solver.solve()
          _ = solver.ambiguousVariables()
        }
      }
      solver.solve()
      let (edited, fresh) = (system.witness.indices.map(solver.value), system.solved(system.equations).values)
      try #require(zip(edited, fresh).allSatisfy { abs($0 - $1) < 1e-4 }, "Seed \(seed): \(edited) is not \(fresh)")
    }
  }
}
