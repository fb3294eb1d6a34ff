import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// The boxes of a journey, with as much folded away as a level of detail asks for.
@MainActor struct JourneyTree {
  enum Key: Hashable {
    case object(ObjectID)
    /// Views that share one box, named by the first of them.
    case fold(Int)
  }

  struct Box {
    let key: Key
    let title: String
    /// How many views are folded away inside it.
    var hiddenCount = 0
    /// Nil for what is clear or is no view.
    var fill: Color?
    var remarks: [Remark] = []
    /// For a fold, the numbers of its views in the hit test.
    var asked: ClosedRange<Int>?
  }

  struct Node {
    var box: Box
    var controller: Box?
    var recognizers: [Remark] = []
    var children: [Node] = []
    /// Whether the message climbs through it, so that its parent stands right above it.
    var isOnClimb = false
  }

  /// How much is shown besides the views that the touch has passed through.
  struct Detail {
    /// Of the views that explain a miss, or lie under the finger.
    let notable: Int
    /// For each parent.
    let others: Int
    /// How many levels those others go down.
    let depth: Int
    var recognizers = 2

    static let levels: [Detail] =
      [
        (6, 8, 8), (6, 5, 3), (5, 4, 2), (4, 3, 4), (4, 3, 2), (4, 5, 1), (4, 3, 1), (3, 2, 1), (2, 1, 1), (2, 0, 0),
        (1, 0, 0),
      ]
      .map { Detail(notable: $0, others: $1, depth: $2) } + [Detail(notable: 0, others: 0, depth: 0, recognizers: 0)]
  }

  private static let mostNodes = 60
  private static let mostOuterResponders = 4

  private(set) var windows: [Node] = []
  /// The responders that are neither a view nor its controller, in the order of the chain.
  private(set) var outer: [Box] = []
  private let index: ViewIndex
  private let marks: JourneyMarks
  let detail: Detail
  private let (theme, language): (Theme, Language)
  private let notable: Set<Int>
  private var kept: Set<Int> = []
  /// Nil if every level has a row.
  private var keptDepths: Set<Int>?
  private var climb: Set<Int> = []
  private var folds: [Int: Key] = [:]
  private var nodeCount = 0
  private let mostRows: Int
  private let unfolds: Bool
  private let depths: [Int]

  /// Nil if it would have more boxes than anyone could read.
  /// - Parameter notable: Views that are worth a box, the most telling first.
  init?(
    _ index: ViewIndex, _ marks: JourneyMarks, notable: [Int], detail: Detail, mostRows: Int, unfolds: Bool,
    on canvas: Canvas
  ) {
    self.unfolds = unfolds
    depths = unfolds ? index.rows.unfolded : index.rows.folded
    (self.index, self.marks, self.detail, theme, language) = (index, marks, detail, canvas.theme, canvas.language)
    self.notable = Set(notable.prefix(detail.notable))
    let outerIDs = marks.chain.filter { index[$0] == nil }.reduce(into: [ObjectID]()) {
      if !$0.contains($1) { $0.append($1) }
    }
    self.mostRows = max(mostRows - (outerIDs.isEmpty ? 0 : 1), 3)
    outer = outerIDs.prefix(Self.mostOuterResponders).map {
      Box(key: .object($0), title: $0.name, remarks: marks.remarks[$0] ?? [])
    }
    let named = [
      marks.current, marks.hitView, marks.route.reached.last, marks.route.reached.first, marks.send?.to,
      marks.send?.from,
    ]
    let anchors =
      (named.compactMap(\.self) + marks.remarks.keys.sorted { $0.name < $1.name }).compactMap { index[$0] }
      + notable.prefix(detail.notable)
    let main = index.windows.first { index.views[$0].view.id == .window } ?? index.windows.first
    let start = anchors.isEmpty ? index.frontScreen ?? main.map { index.children[$0].first ?? $0 } : nil
    for anchor in anchors + [start].compactMap(\.self) {
      kept.formUnion(index.lineage(of: anchor).prefix { !kept.contains($0) })
    }
    if marks.showsUp, let first = (marks.route.reached.first ?? marks.hitView).flatMap({ index[$0] }) {
      climb = Set(index.lineage(of: first))
    }
    keptDepths = Self.depths(around: anchors.map { [depths] in depths[$0] }, rows: self.mostRows)
    windows = nodes(for: index.windows, row: 0, spare: detail.depth)
    if nodeCount > Self.mostNodes, detail.others > 0 { return nil }
  }

  /// The box that stands for an object: its own, or the fold that it is in.
  func key(of id: ObjectID) -> Key { index[id].flatMap { folds[$0] } ?? .object(id) }

  /// The levels that get a row, nearest to the anchors first. Each run of the others takes one row.
  private static func depths(around anchors: [Int], rows: Int) -> Set<Int>? {
    guard let deepest = anchors.max(), deepest >= rows else { return nil }
    let near = (0..<rows).flatMap { distance in (anchors.prefix(4) + [0]).flatMap { [$0 - distance, $0 + distance] } }
    var chosen: Set<Int> = [0]
    for depth in near where (0...deepest).contains(depth) {
      let trial = chosen.union([depth])
      if trial.count + trial.count(where: { $0 < deepest && !trial.contains($0 + 1) }) <= rows { chosen = trial }
    }
    return chosen
  }

  /// - Parameter spare: How many more levels of views that play no part may be shown.
  private mutating func nodes(for siblings: [Int], row: Int, spare: Int) -> [Node] {
    guard nodeCount <= Self.mostNodes || detail.others == 0 else { return [] }
    let own = siblings.filter(kept.contains)
    if let first = own.first, keptDepths?.contains(depths[first]) == false {
      return [foldLevels(from: own, row: row)]
    }
    let number = { [marks, index] (view: Int) in marks.asks[index.views[view].view.id]?.number }
    // UIKit's own views that the search never entered explain nothing.
    let rest = siblings.filter {
      !kept.contains($0) && !(isFoldedAway($0) && number($0) == nil && index.sizes[$0] == 1)
    }
    let (asked, unasked) = (rest.filter { number($0) != nil }, rest.filter { number($0) == nil })
    // The neighbours of the view that answered say most. A fold of one would save nothing.
    let room = spare <= 0 ? 0 : rest.count == detail.others + 1 ? rest.count : detail.others
    let shown = Set((asked + (marks.asks.isEmpty ? unasked : unasked.reversed())).prefix(room))
    var nodes: [Node] = []
    // Only neighbours share a fold, so that its numbers are those of its own views.
    var passed: [Int] = []
    for view in siblings.map(Optional.some) + [nil] {
      if let view, !kept.contains(view), !shown.contains(view) {
        if number(view) != nil { passed.append(view) }
        continue
      }
      if var fold = fold(passed), let first = passed.last.flatMap(number), let last = passed.first.flatMap(number) {
        fold.box.asked = min(first, last)...max(first, last)
        nodes.append(fold)
      }
      passed = []
      if let view { nodes.append(node(for: view, row: row, spare: kept.contains(view) ? detail.depth : spare - 1)) }
    }
    if let fold = fold(unasked.filter { !shown.contains($0) }) {
      nodes.insert(fold, at: marks.asks.isEmpty ? nodes.count : 0)
    }
    return nodes
  }

  private mutating func fold(_ views: [Int]) -> Node? {
    guard let first = views.first else { return nil }
    nodeCount += 1
    return Node(box: Box(key: .fold(first), title: "+\(views.reduce(0) { $0 + index.sizes[$1] })"))
  }

  /// One box for the levels of a deep tree that there is no room for.
  private mutating func foldLevels(from top: [Int], row: Int) -> Node {
    var (level, count, numbers) = (top, 0, [Int]())
    while let first = level.first, keptDepths?.contains(depths[first]) == false {
      for view in level { folds[view] = .fold(top[0]) }
      numbers += level.compactMap { marks.asks[index.views[$0].view.id]?.number }
      count += 1
      level = level.flatMap { index.children[$0] }.filter(kept.contains)
    }
    var box = Box(key: .fold(top[0]), title: language.say("+\(count) level\(count == 1 ? "" : "s")", "+\(count) 层"))
    box.asked = numbers.min().flatMap { first in numbers.max().map { first...$0 } }
    return Node(
      box: box, children: level.map { node(for: $0, row: row + 1, spare: detail.depth) },
      isOnClimb: top.contains(where: climb.contains))
  }

  private func isFoldedAway(_ number: Int) -> Bool {
    !unfolds && index.views[number].view.subject.role == .system && index.views[number].view.id != marks.hitView
  }

  /// One box for a run of UIKit's own views.
  private mutating func foldSystemViews(from top: Int, row: Int, spare: Int) -> Node {
    var (run, below): ([Int], [Int]) = ([top], [])
    var pending = Array(index.children[top].reversed())
    while let view = pending.popLast() {
      if isFoldedAway(view) {
        run.append(view)
        pending += index.children[view].reversed()
      } else {
        below.append(view)
      }
    }
    for view in run { folds[view] = .fold(top) }
    let numbers = run.compactMap { marks.asks[index.views[$0].view.id]?.number }
    var node = Node(box: Box(key: .fold(top), title: "UIKit ×\(run.count)"), isOnClimb: climb.contains(top))
    node.box.asked = numbers.min().flatMap { first in numbers.max().map { first...$0 } }
    node.recognizers = run.flatMap { index.views[$0].view.recognizers }.compactMap { marks.recognizers[$0.id] }.suffix(
      min(detail.recognizers, 1))
    if below.contains(where: kept.contains) || (spare > 0 && row + 1 < mostRows) {
      node.children = nodes(for: below, row: row + 1, spare: max(spare, below.contains(where: kept.contains) ? 0 : 1))
    }
    return node
  }

  private mutating func node(for number: Int, row: Int, spare: Int) -> Node {
    nodeCount += 1
    guard !isFoldedAway(number) else { return foldSystemViews(from: number, row: row, spare: spare) }
    let view = index.views[number].view
    var node = Node(
      box: Box(key: .object(view.id), title: view.id.name, fill: index.color(of: number), remarks: remarks(on: number)))
    node.isOnClimb = climb.contains(number)
    let isOnTheWay = index.children[number].contains(where: kept.contains)
    if isOnTheWay || (spare > 0 && row + 1 < mostRows) {
      node.children = nodes(for: index.children[number], row: row + 1, spare: spare)
    } else {
      node.box.hiddenCount = index.sizes[number] - 1
    }
    if marks.showsUp, let controller = view.controller?.id {
      node.controller = Box(key: .object(controller), title: controller.name, remarks: marks.remarks[controller] ?? [])
    }
    let states = view.recognizers.compactMap { marks.recognizers[$0.id] }
    node.recognizers =
      states.count <= detail.recognizers || detail.recognizers == 0
      ? Array(states.prefix(detail.recognizers))
      : states.prefix(detail.recognizers - 1) + [
        Remark(text: "+\(states.count - detail.recognizers + 1)", color: theme.muted)
      ]
    return node
  }

  private func remarks(on number: Int) -> [Remark] {
    let (id, say) = (index.views[number].view.id, language.say)
    let own = marks.remarks[id] ?? []
    guard marks.showsDown, id != marks.hitView else { return own }
    guard let ask = marks.asks[id] else {
      let isNextToTheSearch =
        index.views[number].parent.map { marks.asks[index.views[$0].view.id]?.state ?? .nothing != .nothing } ?? true
      guard notable.contains(number) || (isNextToTheSearch && !marks.showsUp) else { return own }
      let mayStillBe =
        marks.isAsking
        && index.lineage(of: number).lazy.compactMap { marks.asks[index.views[$0].view.id] }.first?.state ?? .open
          == .open
      return [Remark(text: mayStillBe ? say("not asked yet", "还没问到") : say("never asked", "没有被问到"), color: theme.muted)]
        + own
    }
    if id == marks.current, ask.state == .open { return [Remark(text: say("asking now", "正在询问"), color: theme.amber)] }
    guard let reason = ask.reason, let remark = reason.remark, reason.isNotable || !marks.showsUp else { return own }
    return [Remark(text: remark[language], color: reason.isNotable && ask.state == .nothing ? theme.red : theme.muted)]
      + own
  }
}
