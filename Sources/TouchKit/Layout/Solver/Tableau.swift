/// A variable or a constraint of a solver, times a number.
package struct Term: Equatable, Sendable {
  package let symbol: Int
  package var factor: Double

  package init(_ symbol: Int, _ factor: Double = 1) {
    self.symbol = symbol
    self.factor = factor
  }
}

/// The simplex tableau of the Cassowary algorithm (Badros, Borning and Stuckey, 2001).
///
/// Each constraint has one marker: the sum of its terms, which costs on one or both sides of a target. That stands for
/// Cassowary's slack and error variables together, and makes every basis feasible, so that any edit needs only the primal
/// simplex. A variable's definition is never substituted into, which keeps a chain of views linear in size.
struct Tableau {
  enum State {
    /// A variable that no constraint defines. It is 0.
    case free
    /// A variable that is the sum of its row.
    case defined
    /// A marker that is not in the tableau yet.
    case waiting
    /// A marker that stands at its target.
    case held
    /// A marker that is the sum of its row, which has only held markers.
    case basic
  }

  struct Symbol {
    var state: State
    /// For a variable, that of its wish to be 0.
    var strength: Strength
    var target: Double
    var value = 0.0
    var costsAbove = false
    var costsBelow = false
    /// The side of its target that a basic marker counts as being on.
    var isAbove = true
    fileprivate var isInDefinition = false
    fileprivate var isQueued = false
    fileprivate var visit = 0

    init(state: State, strength: Strength, target: Double = 0) {
      self.state = state
      self.strength = strength
      self.target = target
    }

    func costs(above: Bool) -> Bool { above ? costsAbove : costsBelow }
  }

  static let tolerance = 1e-6
  private static let leastFactor = 1e-9

  var symbols: [Symbol] = []
  /// Counts the terms that have been handled.
  var work = 0
  /// In the order of their symbols.
  private(set) var rows: [[Term]] = []
  /// The basic markers whose rows have a symbol. Some may no longer.
  private var columns: [[Int]] = []
  /// The held markers whose cost may have changed.
  private var queue: [Int] = []
  private var visits = 0
  private var sums: [Double] = []

  mutating func add(_ symbol: Symbol) -> Int {
    symbols.append(symbol)
    rows.append([])
    columns.append([])
    sums.append(0)
    return symbols.count - 1
  }

  /// Brings a waiting marker in. It defines a free variable if it can, and is basic otherwise.
  mutating func enter(_ marker: Int, terms: [Term]) {
    // A variable that is in no definition can be defined by any others with no risk of a cycle.
    let unused = weakestFree(in: terms) { !$0.isInDefinition }
    let row = unused == nil ? expand(terms) : terms
    guard let subject = unused ?? weakestFree(in: row, where: { _ in true }) else {
      symbols[marker].state = .basic
      symbols[marker].value = sum(row)
      symbols[marker].isAbove = symbols[marker].value > symbols[marker].target
      rows[marker] = row
      for term in row { columns[term.symbol].append(marker) }
      return costDidChange(of: marker)
    }
    hold(marker)
    symbols[subject.symbol].state = .defined
    rows[subject.symbol] = Self.solve(row, equalTo: marker, for: subject)
    for term in row { symbols[term.symbol].isInDefinition = true }
  }

  mutating func setTarget(of marker: Int, to target: Double) {
    let change = target - symbols[marker].target
    symbols[marker].target = target
    if symbols[marker].state == .basic { updateSide(of: marker) }
    guard symbols[marker].state == .held else { return }
    symbols[marker].value = target
    for entry in column(of: marker) {
      symbols[entry.symbol].value += entry.factor * change
      updateSide(of: entry.symbol)
    }
  }

  /// To be called when a marker's strength or sides have changed.
  mutating func costDidChange(of marker: Int) {
    if symbols[marker].state == .held { enqueue(marker) }
    for term in rows[marker] { enqueue(term.symbol) }
  }

  /// Pivots until no held marker is better moved, or the work reaches a limit.
  mutating func optimize(limit: Int) {
    var standstills = 0
    while !queue.isEmpty, work < limit {
      // Bland's rule is slow, and cannot cycle. It is kept for when the fast way has stopped gaining.
      let isCareful = standstills > symbols.count
      if isCareful { queue.sort(by: >) }
      let due = isCareful ? [queue.removeLast()] : queue
      if !isCareful { queue = [] }
      for marker in due {
        symbols[marker].isQueued = false
        guard symbols[marker].state == .held, let step = improve(by: marker, isCareful: isCareful) else { continue }
        standstills = step > Self.tolerance ? 0 : standstills + 1
      }
    }
  }

  func sum(_ terms: [Term]) -> Double {
    var total = 0.0
    for term in terms { total += term.factor * symbols[term.symbol].value }
    return total
  }

  /// The same sum in terms of held markers and free variables.
  mutating func expand(_ terms: [Term]) -> [Term] {
    for term in terms { sums[term.symbol] += term.factor }
    var expanded: [Term] = []
    for symbol in dependencies(of: terms.map(\.symbol)).reversed() {
      let factor = sums[symbol]
      sums[symbol] = 0
      guard abs(factor) > Self.leastFactor else { continue }
      if symbols[symbol].state == .free || symbols[symbol].state == .held { expanded.append(Term(symbol, factor)) }
      for term in rows[symbol] { sums[term.symbol] += factor * term.factor }
    }
    return expanded.sorted { $0.symbol < $1.symbol }
  }

  /// The symbols and all that they depend on, each after those in its row.
  mutating func dependencies(of roots: [Int]) -> [Int] {
    visits += 1
    var order: [Int] = []
    var path: [(symbol: Int, next: Int)] = []
    for root in roots where symbols[root].visit != visits {
      symbols[root].visit = visits
      path.append((root, 0))
      while let (symbol, next) = path.popLast() {
        work += 1
        guard next < rows[symbol].count else {
          order.append(symbol)
          continue
        }
        path.append((symbol, next + 1))
        let inner = rows[symbol][next].symbol
        guard symbols[inner].visit != visits else { continue }
        symbols[inner].visit = visits
        path.append((inner, 0))
      }
    }
    return order
  }

  /// The basic markers that move with a held one, each with its rate.
  mutating func column(of marker: Int) -> [Term] {
    visits += 1
    work += columns[marker].count
    var entries: [Term] = []
    for row in columns[marker] where symbols[row].state == .basic && symbols[row].visit != visits {
      symbols[row].visit = visits
      let place = rows[row].partitionPoint { $0.symbol >= marker }
      if place < rows[row].count, rows[row][place].symbol == marker {
        entries.append(Term(row, rows[row][place].factor))
      }
    }
    if entries.count < columns[marker].count { columns[marker] = entries.map(\.symbol) }
    return entries
  }

  /// Moves a held marker if the strongest constraint that notices is the better for it. Returns how far.
  private mutating func improve(by marker: Int, isCareful: Bool) -> Double? {
    let entries = column(of: marker)
    var strongest: Term?
    for entry in entries where symbols[entry.symbol].costs(above: symbols[entry.symbol].isAbove) {
      if strongest.map({ outranks(entry.symbol, $0.symbol) }) ?? true { strongest = entry }
    }
    guard let gainer = strongest else { return nil }
    let rises = (gainer.factor > 0) != symbols[gainer.symbol].isAbove
    guard !symbols[marker].costs(above: rises) || outranks(gainer.symbol, marker) else { return nil }

    var (leaving, step) = (gainer, Double.infinity)
    for entry in entries where (entry.factor > 0) == (rises != symbols[entry.symbol].isAbove) {
      let row = symbols[entry.symbol]
      // A weaker constraint can simply be carried past its target.
      let stops =
        entry.symbol == gainer.symbol || (row.costs(above: !row.isAbove) && outranks(entry.symbol, gainer.symbol))
      guard stops || isCareful else { continue }
      let gap = abs(row.value - row.target)
      let room = gap < Self.tolerance ? 0 : gap / abs(entry.factor)
      if room < step || (room == step && entry.symbol < leaving.symbol) { (leaving, step) = (entry, room) }
    }
    pivot(marker, with: leaving, entries: entries, change: rises ? step : -step)
    symbols[marker].isAbove = rises
    return step
  }

  private mutating func pivot(_ entering: Int, with leaving: Term, entries: [Term], change: Double) {
    let row = Self.solve(rows[leaving.symbol], equalTo: leaving.symbol, for: Term(entering, leaving.factor))
    rows[leaving.symbol] = []
    hold(leaving.symbol)
    symbols[entering].state = .basic
    symbols[entering].value += change
    rows[entering] = row
    columns[entering] = []
    for term in row { columns[term.symbol].append(entering) }
    for entry in entries where entry.symbol != leaving.symbol {
      substitute(row, for: Term(entering, entry.factor), in: entry.symbol)
      symbols[entry.symbol].value += entry.factor * change
      updateSide(of: entry.symbol)
    }
    costDidChange(of: entering)
  }

  private mutating func substitute(_ row: [Term], for replaced: Term, in marker: Int) {
    let old = rows[marker]
    var merged: [Term] = []
    merged.reserveCapacity(old.count + row.count)
    var next = 0
    for term in row {
      while next < old.count, old[next].symbol < term.symbol {
        if old[next].symbol != replaced.symbol { merged.append(old[next]) }
        next += 1
      }
      var factor = term.factor * replaced.factor
      if next < old.count, old[next].symbol == term.symbol {
        factor += old[next].factor
        next += 1
      } else {
        columns[term.symbol].append(marker)
      }
      if abs(factor) > Self.leastFactor { merged.append(Term(term.symbol, factor)) }
    }
    for term in old[next...] where term.symbol != replaced.symbol { merged.append(term) }
    work += merged.count
    rows[marker] = merged
  }

  /// Turns `marker = row` round, so that it gives one of the row's symbols.
  private static func solve(_ row: [Term], equalTo marker: Int, for subject: Term) -> [Term] {
    var solved: [Term] = []
    solved.reserveCapacity(row.count)
    for term in row where term.symbol != subject.symbol {
      solved.append(Term(term.symbol, -term.factor / subject.factor))
    }
    solved.insert(Term(marker, 1 / subject.factor), at: solved.partitionPoint { $0.symbol > marker })
    return solved
  }

  private func weakestFree(in terms: [Term], where isAllowed: (Symbol) -> Bool) -> Term? {
    var weakest: Term?
    for term in terms where symbols[term.symbol].state == .free && isAllowed(symbols[term.symbol]) {
      if weakest.map({ outranks($0.symbol, term.symbol) }) ?? true { weakest = term }
    }
    return weakest
  }

  private func outranks(_ first: Int, _ second: Int) -> Bool {
    symbols[first].strength == symbols[second].strength
      ? first < second : symbols[first].strength > symbols[second].strength
  }

  private mutating func hold(_ marker: Int) {
    symbols[marker].state = .held
    symbols[marker].value = symbols[marker].target
  }

  private mutating func updateSide(of marker: Int) {
    let gap = symbols[marker].value - symbols[marker].target
    guard abs(gap) > Self.tolerance, (gap > 0) != symbols[marker].isAbove else { return }
    symbols[marker].isAbove.toggle()
    costDidChange(of: marker)
  }

  private mutating func enqueue(_ marker: Int) {
    guard !symbols[marker].isQueued else { return }
    symbols[marker].isQueued = true
    queue.append(marker)
  }
}
