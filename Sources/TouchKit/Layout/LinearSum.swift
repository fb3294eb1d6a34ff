/// A sum of a solver's variables and a number.
struct LinearSum {
  var terms: [Term] = []
  var constant = 0.0

  static func + (left: LinearSum, right: LinearSum) -> LinearSum {
    LinearSum(terms: left.terms + right.terms, constant: left.constant + right.constant)
  }

  static func + (sum: LinearSum, number: Double) -> LinearSum {
    LinearSum(terms: sum.terms, constant: sum.constant + number)
  }
  static func - (left: LinearSum, right: LinearSum) -> LinearSum { left + right * -1 }

  static func * (sum: LinearSum, factor: Double) -> LinearSum {
    LinearSum(terms: sum.terms.map { Term($0.symbol, $0.factor * factor) }, constant: sum.constant * factor)
  }

  /// That it compares so with 0.
  func equation(_ relation: NSLayoutConstraint.Relation = .equal, _ strength: Strength) -> Equation {
    Equation(terms, relation, 0 - constant, strength)
  }
}
