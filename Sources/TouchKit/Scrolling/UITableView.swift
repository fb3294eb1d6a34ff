import Foundation
import TouchTrace

/// A scrolling column of rows, with no headers or footers. Its `delegate` may be a `UITableViewDelegate`.
open class UITableView: UIScrollView, ListHost {
  /// A table's stock look. Here all are laid out as `plain`.
  public enum Style: Int, Sendable {
    /// The look of that name.
    case plain, grouped, insetGrouped
  }

  /// Where a row is to be scrolled to.
  public enum ScrollPosition: Int, Sendable {
    /// Just into sight, or to that part of the table.
    case none, top, middle, bottom
  }

  /// A height that is left to the constraints in the cell's content view. If they give none, it is 44.
  public nonisolated static let automaticDimension: CGFloat = -1
  private static let usualRowHeight: CGFloat = 44

  /// The style that it was made with.
  public let style: Style
  /// Supplies the cells. Setting it reloads.
  open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
  /// The height of each row for which the delegate gives none.
  open var rowHeight = UITableView.automaticDimension { didSet { items.measureAgain() } }
  /// The height that a row which sizes itself is taken to have until it comes into sight.
  open var estimatedRowHeight = UITableView.automaticDimension { didSet { items.measureAgain() } }
  /// Whether a tap highlights and selects.
  open var allowsSelection = true

  final lazy var items = ListItems(host: self)
  /// The heights of rows that have sized themselves, and the width at which they did.
  private var measuredRows: [IndexPath: (width: CGFloat, height: CGFloat)] = [:]

  /// An empty table.
  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
    alwaysBounceVertical = true
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// An empty table of the plain style.
  public convenience override init(frame: CGRect) {
    self.init(frame: frame, style: .plain)
  }

  /// Says which class of cell to make for an identifier.
  open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    items.pool.classes[identifier] = cellClass
  }

  /// A cell that has scrolled away, or a new one of the registered class. Nil if there is neither.
  open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    items.dequeue(identifier) { type in world.enter { type.init(dequeuing: identifier) } }
  }

  /// The same, already of the row's size. An identifier that was never registered is reported.
  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
    let found = dequeueReusableCell(withIdentifier: identifier)
    if found == nil { world.fault = .unregisteredCell(identifier) }
    let cell = found ?? UITableViewCell()
    cell.frame = items.frame(of: indexPath) ?? cell.frame
    return cell
  }

  /// How many rows a section has.
  open func numberOfRows(inSection section: Int) -> Int { loadedItems.numberOfItems(inSection: section) }
  /// A row's frame in the table, or zero if there is no such row.
  open func rectForRow(at indexPath: IndexPath) -> CGRect { loadedItems.frame(of: indexPath) ?? .zero }
  /// The rows that have a cell now.
  open var indexPathsForVisibleRows: [IndexPath]? { visibleCells.compactMap(\.indexPath) }

  /// Selects a row, or with nil none, and does not tell the delegate.
  open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    loadedItems.setSelection(indexPath)
    if let indexPath, scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
  }

  /// Scrolls at once, whatever `animated` says.
  open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    guard let row = loadedItems.frame(of: indexPath) else { return }
    let (top, bottom) = (row.minY - contentInset.top, row.maxY - bounds.height + contentInset.bottom)
    let offsets = [contentOffset.y.clamped(bottom, top), top, (top + bottom) / 2, bottom]
    contentOffset.y = axes.y.clamped(offsets[scrollPosition.rawValue])
  }

  /// The one selected row.
  open var indexPathForSelectedRow: IndexPath? { items.selection }
  /// The cells that exist now, in order.
  open var visibleCells: [UITableViewCell] { loadedItems.visibleCells.compactMap { $0 as? UITableViewCell } }

  /// Counts and makes the cells again at the next layout, and clears the selection.
  open func reloadData() {
    measuredRows = [:]
    items.reload()
  }
  /// Nil if it is out of sight.
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { loadedItems.cells[indexPath] as? UITableViewCell }
  /// Nil unless the cell is in this table now.
  open func indexPath(for cell: UITableViewCell) -> IndexPath? { cell.superview === self ? cell.indexPath : nil }
  /// What lies at a point of the content.
  open func indexPathForRow(at point: CGPoint) -> IndexPath? { loadedItems.item(at: point) }

  /// Clears the selection if it is this, and does not tell the delegate.
  open func deselectRow(at indexPath: IndexPath, animated: Bool) {
    if items.selection == indexPath { items.setSelection(nil) }
  }

  /// Makes the cells that have come into sight, and drops those that have left it.
  open override func layoutSubviews() {
    super.layoutSubviews()
    items.layOut()
  }

  override func handle(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    super.handle(method, touches, with: event)
    items.handle(method, touches)
  }

  func makeLayout(itemCounts: [Int]) -> any ListLayout {
    let guess = !measuredRows.isEmpty && estimatedRowHeight > 0 ? estimatedRowHeight : Self.usualRowHeight
    guard delegate is any UITableViewDelegate || !measuredRows.isEmpty else {
      return ListGrid(
        itemCounts: itemCounts, itemSize: CGSize(width: bounds.width, height: rowHeight < 0 ? guess : rowHeight))
    }
    let sections = itemCounts.enumerated().map { section, count in
      ListFlow.Section(
        sizes: (0..<count).map { row in
          let path = IndexPath(row: row, section: section)
          return CGSize(width: bounds.width, height: givenHeight(at: path) ?? measuredRows[path]?.height ?? guess)
        }, itemSpacing: 1)
    }
    return ListFlow(sections, in: bounds.size)
  }

  func measure(_ cells: [IndexPath: ListCell]) -> Bool {
    guard world.layoutPass.solveConstraints != nil else { return false }
    var hasChanged = false
    for (path, cell) in cells.sorted(by: { $0.key < $1.key }) where measuredRows[path]?.width != bounds.width {
      cell.updateConstraintsIfNeeded()
      let hasConstraints = !cell.storedContentView.constraints.isEmpty
      guard hasConstraints || !measuredRows.isEmpty, givenHeight(at: path) == nil else { continue }
      let fitted = cell.systemLayoutSizeFitting(
        CGSize(width: bounds.width, height: 0), withHorizontalFittingPriority: .required,
        verticalFittingPriority: .fittingSizeLevel)
      let height = fitted.height >= 1 ? fitted.height : Self.usualRowHeight
      hasChanged = hasChanged || height != cell.bounds.height
      measuredRows[path] = (bounds.width, height)
    }
    return hasChanged
  }

  /// Nil for a row that sizes itself.
  private func givenHeight(at path: IndexPath) -> CGFloat? {
    [(delegate as? any UITableViewDelegate)?.tableView(self, heightForRowAt: path) ?? -1, rowHeight].first { $0 >= 0 }
  }

  func countItems() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<max(dataSource.numberOfSections(in: self), 0)).map {
      dataSource.tableView(self, numberOfRowsInSection: $0)
    }
  }

  func makeCell(at path: IndexPath) -> ListCell? { world.enter { dataSource?.tableView(self, cellForRowAt: path) } }

  func willDisplay(_ cell: ListCell, at path: IndexPath) {
    guard let delegate = delegate as? any UITableViewDelegate, let cell = cell as? UITableViewCell else { return }
    delegate.tableView(self, willDisplay: cell, forRowAt: path)
  }

  func shouldHighlight(_ path: IndexPath) -> Bool {
    allowsSelection && (delegate as? any UITableViewDelegate)?.tableView(self, shouldHighlightRowAt: path) ?? true
  }

  func tellDelegate(_ call: Member, _ path: IndexPath) -> IndexPath? {
    guard let delegate = delegate as? any UITableViewDelegate else { return path }
    switch call {
    case .willSelect: return delegate.tableView(self, willSelectRowAt: path)
    case .willDeselect: return delegate.tableView(self, willDeselectRowAt: path)
    case .didHighlight: delegate.tableView(self, didHighlightRowAt: path)
    case .didUnhighlight: delegate.tableView(self, didUnhighlightRowAt: path)
    case .didDeselect: delegate.tableView(self, didDeselectRowAt: path)
    default: delegate.tableView(self, didSelectRowAt: path)
    }
    return path
  }
}
