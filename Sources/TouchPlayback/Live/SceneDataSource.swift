import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// Makes a list's cells from its `cell` template, or hands out its `cells`.
final class SceneDataSource: UITableViewDataSource, UICollectionViewDataSource {
  private unowned let list: LiveObject
  private unowned let live: LiveScene
  private var items: [Int: Scope] = [:]
  /// The items of a template that was replaced, whose cells may still be in mid-callback.
  private var retired: [Scope] = []
  private var fixedCells: [LiveObject] = []

  init(list: LiveObject, live: LiveScene) {
    self.list = list
    self.live = live
    (list.view as? UITableView)?.dataSource = self
    (list.view as? UICollectionView)?.dataSource = self
  }

  private var columns: Int { Int(list[.columns]?.number ?? 1) }
  private var count: Int { fixedCells.isEmpty ? Int(list[.rows]?.number ?? 0) * columns : fixedCells.count }

  /// A cell with no frame goes under the one before it.
  func show(_ cells: [LiveObject]) {
    fixedCells = cells
    let usual = CGSize(width: list.view?.bounds.width ?? 0, height: list[.rowHeight]?.number ?? 44)
    list.view?.listItems?.fixedFrames = cells.reduce(into: [CGRect]()) { frames, cell in
      frames.append(cell[.frame]?.rect ?? CGRect(origin: CGPoint(x: 0, y: frames.last?.maxY ?? 0), size: usual))
    }
  }

  func update(after change: Property) {
    let height = CGFloat(list[.rowHeight]?.number ?? 44)
    let (table, collection) = (list.view as? UITableView, list.view as? UICollectionView)
    table?.rowHeight = list[.sizesRows]?.bool == true ? UITableView.automaticDimension : height
    table?.estimatedRowHeight = height
    let layout = collection?.collectionViewLayout as? ColumnLayout
    layout?.rowHeight = height
    layout?.columns = columns
    if change == .cell { (retired, items) = (Array(items.values), [:]) }
    guard change != .rowHeight else { return }
    table?.reloadData()
    collection?.reloadData()
  }

  func object(forItem item: Int) -> LiveObject? {
    live.world.layOutIfNeeded()
    guard list.view?.listItems?.cell(at: IndexPath(item: item, section: 0)) != nil else { return nil }
    return fixedCells.isEmpty ? items[item]?.objects["cell"] : fixedCells[item]
  }

  func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { count }
  func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { count }

  func tableView(_: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    cell(forItem: path.item, orElse: UITableViewCell())
  }

  func collectionView(_: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    cell(forItem: path.item, orElse: UICollectionViewCell())
  }

  private func cell<Cell: ListCell>(forItem item: Int, orElse blank: @autoclosure () -> Cell) -> Cell {
    if let fixed = fixedCells.dropFirst(item).first?.instance as? Cell { return fixed }
    if let kept = items[item]?.objects["cell"]?.instance as? Cell { return kept }
    if items.count > 2 * (list.view?.subviews.count ?? 0) + 8 {
      items = items.filter { $0.value.isPinned || $0.value.objects["cell"]?.view?.superview != nil }
    }
    let scope = Scope(prefix: "\(list.id)/\(item)/", outer: list.scope)
    items[item] = scope
    let template = live.admitsAnotherCell() ? list[.cell]?.objects ?? [] : []
    if let cell = live.world.tracer.silently({ live.make(template, in: scope) }).first?.instance as? Cell {
      return cell
    }
    let cell = blank()
    scope.objects["cell"] = live.adopt(cell, id: "\(list.id)/\(item)", as: .cell, in: scope)
    return cell
  }
}

extension LiveScene {
  /// A step can give lists inside lists sizes that the reader never saw together.
  fileprivate func admitsAnotherCell() -> Bool {
    madeForLists = (world.tracer.turn, (madeForLists.turn == world.tracer.turn ? madeForLists.count : 0) + 1)
    if madeForLists.count > 2 * Limits.views { problem = problem ?? Problem(.tooMany(.views), at: nil) }
    return madeForLists.count <= 2 * Limits.views
  }
}
