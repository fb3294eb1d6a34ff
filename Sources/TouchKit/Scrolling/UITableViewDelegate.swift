import Foundation

/// Supplies a table view's rows.
@preconcurrency @MainActor public protocol UITableViewDataSource: AnyObject {
  /// How many sections there are.
  func numberOfSections(in tableView: UITableView) -> Int
  /// How many rows a section has.
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
  /// The cell for a place that has come into sight.
  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
}

extension UITableViewDataSource {
  /// One.
  public func numberOfSections(in _: UITableView) -> Int { 1 }
}

/// Hears of, and has a say in, a table view's highlight and selection.
@preconcurrency @MainActor public protocol UITableViewDelegate: UIScrollViewDelegate {
  /// The cell has its frame, and is about to be added.
  func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)
  /// The row's height, or `automaticDimension` for the table's `rowHeight`.
  func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat
  /// Asked when the list gets began. False also rules out the selection.
  func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool
  /// A finger is on it.
  func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath)
  /// The finger has lifted, or its touch was cancelled.
  func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath)
  /// Asked at the lift. Returns the row to select, or nil for none.
  func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?
  /// Returns nil to keep the old row from being told that it is deselected.
  func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath?
  /// It has lost the selection to another.
  func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath)
  /// It has been selected.
  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)
  /// The buttons that a leftward swipe on the row shows. It may be asked more than once for a swipe.
  func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
    -> UISwipeActionsConfiguration?
}

extension UITableViewDelegate {
  /// Does nothing.
  public func tableView(_: UITableView, willDisplay _: UITableViewCell, forRowAt _: IndexPath) {}
  /// The table's `rowHeight`.
  public func tableView(_: UITableView, heightForRowAt _: IndexPath) -> CGFloat { UITableView.automaticDimension }
  /// True.
  public func tableView(_: UITableView, shouldHighlightRowAt _: IndexPath) -> Bool { true }
  /// Does nothing.
  public func tableView(_: UITableView, didHighlightRowAt _: IndexPath) {}
  /// Does nothing.
  public func tableView(_: UITableView, didUnhighlightRowAt _: IndexPath) {}
  /// The same row.
  public func tableView(_: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
  /// The same row.
  public func tableView(_: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
  /// Does nothing.
  public func tableView(_: UITableView, didDeselectRowAt _: IndexPath) {}
  /// Does nothing.
  public func tableView(_: UITableView, didSelectRowAt _: IndexPath) {}

  /// Nil.
  public func tableView(_: UITableView, trailingSwipeActionsConfigurationForRowAt _: IndexPath)
    -> UISwipeActionsConfiguration?
  { nil }
}
