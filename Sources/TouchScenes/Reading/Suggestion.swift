extension Sequence<String> {
  /// The name that a mistyped one was most likely meant to be, if any is close.
  package func closest(to typed: String) -> String? {
    let word = Array(typed.lowercased().utf8.prefix(64))
    let allowance = Swift.max(1, word.count / 3)
    var best: (name: String, cost: Int)?
    for name in self where name != typed {
      let other = Array(name.lowercased().utf8.prefix(64))
      // `hidden` for `isHidden` and `Button` for `UIButton` are as likely as a slip of the finger.
      let isPart = word.count >= 4 && other.count > word.count && other.firstRange(of: word) != nil
      guard isPart || abs(other.count - word.count) <= allowance else { continue }
      let distance = editDistance(word, other)
      guard isPart || distance <= allowance else { continue }
      if distance < best?.cost ?? .max { best = (name, distance) }
    }
    return best?.name
  }
}

/// Counts insertions, deletions, changes and swaps of neighbours.
private func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
  var beforeLast: [Int] = []
  var last = Array(0...second.count)
  for (row, letter) in first.enumerated() {
    var current = [row + 1]
    for (column, other) in second.enumerated() {
      var cost = min(last[column + 1] + 1, current[column] + 1, last[column] + (letter == other ? 0 : 1))
      if row > 0, column > 0, letter == second[column - 1], first[row - 1] == other {
        cost = min(cost, beforeLast[column - 1] + 1)
      }
      current.append(cost)
    }
    (beforeLast, last) = (last, current)
  }
  return last[second.count]
}
