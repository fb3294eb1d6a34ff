import Foundation
import TouchKit
import TouchTrace

/// The views of a snapshot by number, parents first, for a picture that picks a few of very many.
final class ViewIndex {
  let snapshot: WorldSnapshot
  let views: [PlacedView]
  /// Back to front.
  private(set) var windows: [Int] = []
  private(set) var children: [[Int]]
  /// How many views each holds, itself included.
  private(set) var sizes: [Int]
  private var numbers: [ObjectID: Int] = [:]

  init(_ snapshot: WorldSnapshot, at time: Ticks) {
    self.snapshot = snapshot
    views = Placement(snapshot, at: time).views
    children = Array(repeating: [], count: views.count)
    sizes = Array(repeating: 1, count: views.count)
    numbers.reserveCapacity(views.count)
    for (number, placed) in views.enumerated() {
      if let parent = placed.parent { children[parent].append(number) } else { windows.append(number) }
      numbers[placed.view.id] = number
      if let controller = placed.view.controller { numbers[controller.id] = number }
      for recognizer in placed.view.recognizers { numbers[recognizer.id] = number }
    }
    for number in views.indices.reversed() { if let parent = views[number].parent { sizes[parent] += sizes[number] } }
  }

  /// The number of a view, or of the view that a controller or a recognizer belongs to.
  subscript(id: ObjectID) -> Int? { numbers[id] }

  /// The row of each view in a tree, if each run of UIKit's own views takes one row, and if each of them does.
  private(set) lazy var rows: (folded: [Int], unfolded: [Int]) = views.reduce(into: ([], [])) { rows, placed in
    let joinsParent =
      placed.view.subject.role == .system && placed.parent.map { views[$0].view.subject.role } == .system
    rows.folded.append(placed.parent.map { rows.folded[$0] + (joinsParent ? 0 : 1) } ?? 0)
    rows.unfolded.append(placed.parent.map { rows.unfolded[$0] + 1 } ?? 0)
  }

  /// A view and its ancestors, the window last.
  func lineage(of number: Int) -> some Sequence<Int> { sequence(first: number) { self.views[$0].parent } }

  /// The root view of the screen in front, in a scene that has UIKit's own views.
  var frontScreen: Int? {
    views.indices.last {
      views[$0].depth == 1 && views[$0].view.controller != nil
        && views[$0].parent.map { views[$0].view.isOfUIKit } == true
    }
  }

  /// Its own colour on the phone. Nil if it is clear.
  func color(of number: Int) -> Color? {
    let backdrop = lineage(of: number).dropFirst().reversed().reduce(Color.paper) { views[$1].fill(over: $0).over($0) }
    let fill = views[number].fill(over: backdrop)
    return fill.alpha > 0 ? fill.over(backdrop) : nil
  }

  /// The views that lie under a point, where they are drawn or by their model, with controls first and then front to back.
  func views(under point: CGPoint) -> [Int] {
    let under = views.indices.reversed().filter {
      views[$0].isDrawn(over: point) || views[$0].hasModel(over: point)
    }
    let isControl = { (number: Int) in self.views[number].view.content.control != nil }
    return under.filter(isControl) + under.filter { !isControl($0) }
  }
}
