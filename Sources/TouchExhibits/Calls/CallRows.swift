import TouchDiagnosis
import TouchTrace

package enum CallCategory: CaseIterable {
  case hitTest, gestures, touches

  package init(_ call: Call) {
    self =
      call.member == .hitTest || call.member == .pointInside
      ? .hitTest
      : call.subject.kind == .recognizer || call.member == .gestureRecognizerShouldBegin ? .gestures : .touches
  }
}

/// Which calls are listed, and which folds are open.
package struct CallFilter: Equatable {
  package var categories = Set(CallCategory.allCases)
  package var text = ""
  /// By the index of the call that heads the fold.
  package var unfolded: Set<Int> = []

  package init() {}

  package func admits(_ call: Call) -> Bool {
    // A landing and a lift show on the stage and the timeline; only one that was decided against is news here.
    let isRoutine = call.member == .lifted || (call.member == .landed && call.reason?.rule == .hitBinding)
    guard !isRoutine, categories.contains(CallCategory(call)) else { return false }
    return text.isEmpty || CallPattern("*\(text.lowercased())*").matches(name: call.line.lowercased())
  }
}

/// The calls that an edit brought and took away.
package struct CallDifference {
  /// Aligning costs the product of the length and the number of changes.
  private static let longest = 4000

  package let start: Int
  package private(set) var added: Set<Int> = []
  /// By the index of the call that they would have come before.
  package private(set) var removed: [Int: [Call]] = [:]

  package init(from old: ArraySlice<Call>, to new: ArraySlice<Call>) {
    start = new.startIndex
    let (before, after) = (Array(old.prefix(Self.longest)), Array(new.prefix(Self.longest)))
    var gone: Set<Int> = []
    for change in after.map(\.line).difference(from: before.map(\.line)) {
      switch change {
      case .insert(let offset, _, _): added.insert(start + offset)
      case .remove(let offset, _, _): gone.insert(offset)
      }
    }
    var place = start
    for (offset, call) in before.enumerated() {
      if gone.contains(offset) {
        removed[place, default: []].append(call)
      } else {
        while added.contains(place) { place += 1 }
        place += 1
      }
    }
  }

  package func touches(_ range: Range<Int>) -> Bool {
    added.contains(where: range.contains) || removed.keys.contains { $0 > range.lowerBound && $0 < range.upperBound }
  }
}

/// A line of the Calls panel.
package struct CallRow {
  package enum Mark { case none, added, removed }

  package let call: Call
  /// The calls that it stands for. Empty for one that an edit took away.
  package let range: Range<Int>
  package var mark = Mark.none
  /// Set on the head of a fold.
  package var fold: (key: Int, isOpen: Bool, remark: String?)?
}

/// Lays a gesture's calls out as rows, with whole hit tests and runs of moves folded.
package struct CallRows {
  package private(set) var rows: [CallRow] = []
  private let calls: [Call]
  private let filter: CallFilter
  private let selected: Int?
  private let difference: CallDifference?

  package init(_ calls: [Call], groups: [TurnGroup], filter: CallFilter, selected: Int?, difference: CallDifference?) {
    self.calls = calls
    self.filter = filter
    self.selected = selected
    self.difference = difference
    for group in groups {
      // The line that says most about a move is its first below sendEvent.
      let telling = group.firstTurn.filter { filter.admits(calls[$0]) }
      let head =
        telling.first { calls[$0].member == .action || calls[$0].member == .didScroll }
        ?? telling.first { calls[$0].member != .sendEvent }
      if group.turnCount > 1, let head = head ?? telling.first {
        addFold(group.range, head: head, remark: "× \(group.turnCount)")
      } else if group.turnCount == 1 {
        addTurn(group.range)
      }
    }
    addRemoved(before: groups.last?.end ?? 0)
  }

  private mutating func addTurn(_ range: Range<Int>) {
    var index = range.lowerBound
    while index < range.upperBound {
      guard filter.text.isEmpty, filter.admits(calls[index]),
        let (end, remark) = fold(at: index, before: range.upperBound)
      else {
        add(index)
        index += 1
        continue
      }
      addFold(index..<end, head: index, remark: remark)
      index = end
    }
  }

  /// Both passes of a hit test fold, and so does the top of the chain, which is the same for every touch.
  private func fold(at index: Int, before limit: Int) -> (end: Int, remark: String?)? {
    let head = calls[index]
    if head.member == .hitTest {
      let rest = calls[index + 1..<limit].prefix { $0.depth > head.depth || $0.reason == .hit(.secondPass) }
      return (rest.endIndex, rest.contains { $0.depth == head.depth } ? "× 2" : nil)
    }
    guard head.object == .controller, Member.touchMethods.contains(head.member) else { return nil }
    let rest = calls[index + 1..<limit].prefix { $0.depth > head.depth }
    return rest.last?.reason == .touch(.endOfChain) && rest.allSatisfy { $0.member == head.member }
      ? (rest.endIndex, "+ \(rest.count)") : nil
  }

  private mutating func addFold(_ range: Range<Int>, head: Int, remark: String?) {
    let key = range.lowerBound
    let isOpen = filter.unfolded.contains(key) || selected.map { range.contains($0) && $0 != head } ?? false
    guard isOpen else {
      addRemoved(before: key)
      let mark: CallRow.Mark = difference?.touches(range) == true ? .added : .none
      return rows.append(
        CallRow(call: calls[head], range: head..<range.upperBound, mark: mark, fold: (key, false, remark)))
    }
    let first = rows.count
    for index in range { add(index) }
    if let top = rows.indices.dropFirst(first).first(where: { rows[$0].mark != .removed }) {
      rows[top].fold = (key, true, nil)
    }
  }

  private mutating func add(_ index: Int) {
    addRemoved(before: index)
    guard filter.admits(calls[index]) else { return }
    rows.append(
      CallRow(
        call: calls[index], range: index..<index + 1, mark: difference?.added.contains(index) == true ? .added : .none))
  }

  private mutating func addRemoved(before index: Int) {
    let gone = difference?.removed[index]?.filter(filter.admits) ?? []
    rows += gone.map { CallRow(call: $0, range: index..<index, mark: .removed) }
  }
}
