import Foundation
import TouchTrace

/// Supplies a table view's rows.
@MainActor public protocol UITableViewDataSource: AnyObject {
  func numberOfSections(in tableView: UITableView) -> Int
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
}

extension UITableViewDataSource {
  public func numberOfSections(in _: UITableView) -> Int { 1 }
}

/// Hears of, and has a say in, a table view's highlight and selection.
@MainActor public protocol UITableViewDelegate: UIScrollViewDelegate {
  func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool
  func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath)
  func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath)
  func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?
  func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath?
  func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath)
  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)
}

extension UITableViewDelegate {
  public func tableView(_: UITableView, shouldHighlightRowAt _: IndexPath) -> Bool { true }
  public func tableView(_: UITableView, didHighlightRowAt _: IndexPath) {}
  public func tableView(_: UITableView, didUnhighlightRowAt _: IndexPath) {}
  public func tableView(_: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
  public func tableView(_: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
  public func tableView(_: UITableView, didDeselectRowAt _: IndexPath) {}
  public func tableView(_: UITableView, didSelectRowAt _: IndexPath) {}
}

/// A scrolling column of equally high rows. Its `delegate` may be a `UITableViewDelegate`.
open class UITableView: UIScrollView, ListHost {
  open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
  open var rowHeight: CGFloat = 44 { didSet { setNeedsLayout() } }
  open var allowsSelection = true

  final lazy var items = ListItems(host: self)

  open var indexPathForSelectedRow: IndexPath? { items.selection }
  open var visibleCells: [UITableViewCell] { items.visibleCells.compactMap { $0 as? UITableViewCell } }

  open func reloadData() { items.reload() }
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { items.cells[indexPath] as? UITableViewCell }
  open func indexPath(for cell: UITableViewCell) -> IndexPath? { cell.superview === self ? cell.indexPath : nil }
  open func indexPathForRow(at point: CGPoint) -> IndexPath? { items.item(at: point) }

  open func deselectRow(at indexPath: IndexPath, animated: Bool) {
    if items.selection == indexPath { items.setSelection(nil) }
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    items.layOut()
  }

  override func handle(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    super.handle(method, touches, with: event)
    items.handle(method, touches)
  }

  var itemLayout: (size: CGSize, columns: Int) { (CGSize(width: bounds.width, height: rowHeight), 1) }

  func countItems() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<max(dataSource.numberOfSections(in: self), 0)).map {
      dataSource.tableView(self, numberOfRowsInSection: $0)
    }
  }

  func makeCell(at path: IndexPath) -> ListCell? { world.enter { dataSource?.tableView(self, cellForRowAt: path) } }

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
