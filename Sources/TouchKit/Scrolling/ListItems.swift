import Foundation
import TouchTrace

/// What a table or collection view supplies to the mechanism that they share.
@MainActor protocol ListHost: UIScrollView {
  var items: ListItems { get }
  func countItems() -> [Int]
  func makeLayout(itemCounts: [Int]) -> any ListLayout
  func makeCell(at path: IndexPath) -> ListCell?
  /// Measures cells that size themselves. Returns whether the items must be placed again.
  func measure(_ cells: [IndexPath: ListCell]) -> Bool
  func willDisplay(_ cell: ListCell, at path: IndexPath)
  func shouldHighlight(_ path: IndexPath) -> Bool
  /// Calls the delegate. For a `will…` call, returns the item to go on with, or nil to stop.
  func tellDelegate(_ call: Member, _ path: IndexPath) -> IndexPath?
}

/// The cells of a list, which exist only while visible, and its highlight and selection.
@MainActor package final class ListItems {
  /// Somewhat over what a scene may start with, since a row can be partly in sight at each end.
  nonisolated static let mostCells = Limits.visibleCells + 2000

  private unowned let host: any ListHost
  private var itemCounts: [Int] = []
  private var grid: any ListLayout = ListGrid()
  /// The size of the list when its items were placed. Nil if they must be placed again.
  private var measuredSize: CGSize?
  var pool = CellPool()
  /// The items' frames, if they do not come from the list's own layout. A table's rows are still as wide as it is.
  package var fixedFrames: [CGRect]? { didSet { reload() } }
  package private(set) lazy var swiper = RowSwiper(list: host)
  private var lastVisible: [IndexPath] = []
  private var needsReload = true
  package private(set) var cells: [IndexPath: ListCell] = [:]
  package private(set) var selection: IndexPath?
  private var highlight: IndexPath?
  private weak var highlightingTouch: UITouch?

  init(host: any ListHost) {
    self.host = host
  }

  var visibleCells: [ListCell] { cells.sorted { $0.key < $1.key }.map(\.value) }

  package func item(at point: CGPoint) -> IndexPath? { grid.item(at: point) }

  func reload() {
    needsReload = true
    host.setNeedsLayout()
  }

  func measureAgain() {
    measuredSize = nil
    host.setNeedsLayout()
  }

  func numberOfItems(inSection section: Int) -> Int { itemCounts.indices.contains(section) ? itemCounts[section] : 0 }

  func frame(of path: IndexPath) -> CGRect? {
    (0..<numberOfItems(inSection: path.section)).contains(path.item) ? grid.frame(of: path) : nil
  }

  func layOut() {
    placeCells()
    // Rows that turn out shorter than was thought bring more into sight.
    for _ in 0..<Self.mostCells {
      guard fixedFrames == nil, host.measure(cells) else { return }
      measuredSize = nil
      placeCells()
    }
  }

  private func placeCells() {
    let (isReloading, isMeasuring) = (needsReload, needsReload || measuredSize != host.bounds.size)
    needsReload = false
    if isMeasuring { measure(recounting: isReloading) }
    if isReloading { selection = nil }
    var visible = grid.items(in: host.bounds)
    if visible.count > Self.mostCells { (visible, host.world.fault) = ([], .tooManyCells) }
    guard isMeasuring || visible != lastVisible || cells.count != visible.count else { return }
    lastVisible = visible
    let wanted = Set(visible)
    for path in Set(cells.keys).subtracting(isMeasuring ? [] : wanted).sorted() {
      guard let cell = cells[path] else { continue }
      if isReloading || !((wanted.contains(path)) || isInUse(cell)) {
        cells[path] = nil
        // One that a finger is on must stay out of the window until its touch has been cancelled.
        if !isInUse(cell) { pool.keep(cell) }
        cell.removeFromSuperview()
      } else if isMeasuring {
        cell.frame = grid.frame(of: path)
      }
    }
    swiper.cellsDidChange()
    for path in visible where cells[path] == nil { _ = cell(at: path) }
  }

  private func measure(recounting: Bool) {
    let (oldSize, hadItems) = (grid.contentSize, itemCounts.contains { $0 > 0 })
    if recounting { itemCounts = host.countItems().map { max($0, 0) } }
    let isTable = host is UITableView
    let fixed = fixedFrames?.prefix(itemCounts.first ?? 0).map {
      isTable ? CGRect(x: 0, y: $0.minY, width: host.bounds.width, height: $0.height) : $0
    }
    grid =
      fixed.map { FixedListLayout(frames: $0, atLeast: CGSize(width: 0, height: host.contentSize.height)) }
      ?? host.makeLayout(itemCounts: itemCounts)
    measuredSize = host.bounds.size
    // A list with no items keeps the size that it was given: those from a dump hold their cells as plain subviews.
    if grid.contentSize != oldSize, hadItems || itemCounts.contains(where: { $0 > 0 }) {
      host.contentSize = grid.contentSize
    }
  }

  /// The item's cell, made now if there is none. One that is out of sight goes at the next layout.
  package func cell(at path: IndexPath) -> ListCell? {
    if let cell = cells[path] { return cell }
    guard let frame = frame(of: path), let cell = host.makeCell(at: path) else { return nil }
    cell.place(at: path, in: host)
    cell.frame = frame
    cell.show(highlighted: highlight == path)
    cell.show(selected: selection == path)
    host.willDisplay(cell, at: path)
    // Cells lie in order behind any other subview, and nearly always come at one end of that order.
    var place = min(cells.count, host.subviews.count)
    while place > 0, (host.subviews[place - 1] as? ListCell)?.indexPath.map({ $0 > path }) ?? true { place -= 1 }
    host.insertSubview(cell, at: place)
    cells[path] = cell
    return cell
  }

  /// Removing a cell that is touched would cancel the very pan that scrolls it out of sight.
  private func isInUse(_ cell: ListCell) -> Bool {
    let world = host.world
    let views =
      world.dispatcher.touches.compactMap(\.view) + [world.application.firstResponder as? UIView].compactMap(\.self)
    return views.contains { $0.isDescendant(of: cell) }
  }

  // MARK: Selection

  func handle(_ method: Member, _ touches: Set<UITouch>) {
    if method == .touchesBegan {
      if highlightingTouch?.delivery.isOpen != true, let touch = touches.inFingerOrder.first { startHighlight(touch) }
      return
    }
    guard method != .touchesMoved, let touch = highlightingTouch, touches.contains(touch), let path = highlight else {
      return
    }
    endHighlight()
    if method == .touchesEnded { select(path) }
  }

  func setSelection(_ path: IndexPath?) {
    selection.flatMap { cells[$0] }?.show(selected: false)
    selection = path
    path.flatMap { cells[$0] }?.show(selected: true)
  }

  private func startHighlight(_ touch: UITouch) {
    endHighlight()
    guard let path = grid.item(at: touch.location(in: host)), let cell = cells[path], cell.isUserInteractionEnabled,
      !cell.isHidden, host.shouldHighlight(path)
    else { return }
    (highlight, highlightingTouch) = (path, touch)
    cell.show(highlighted: true)
    tell(.didHighlight, path)
  }

  private func endHighlight() {
    guard let path = highlight else { return }
    (highlight, highlightingTouch) = (nil, nil)
    cells[path]?.show(highlighted: false)
    tell(.didUnhighlight, path)
  }

  private func select(_ touched: IndexPath) {
    guard let path = tell(.willSelect, touched) else { return }
    guard !host.world.mutesActions else {
      tell(.didSelect, path)
      return
    }
    if let old = selection, old != path, tell(.willDeselect, old) != nil {
      setSelection(nil)
      tell(.didDeselect, old)
    }
    setSelection(path)
    tell(.didSelect, path)
  }

  @discardableResult
  private func tell(_ call: Member, _ path: IndexPath) -> IndexPath? {
    let rule: Rule = [.willSelect, .willDeselect, .didDeselect].contains(call) ? .listOrder : .listSelect
    return host.world.tracer.scope(host.subject, call, path.payload, because: .plain(rule)) {
      call == .didSelect && host.world.mutesActions ? nil : host.tellDelegate(call, path)
    }
  }
}

extension ListHost {
  /// The items, once any load that is pending has been done.
  var loadedItems: ListItems {
    layoutIfNeeded()
    return items
  }
}

extension UIView {
  /// The items of a table or collection view.
  package var listItems: ListItems? { (self as? UITableView)?.items ?? (self as? UICollectionView)?.items }
}
