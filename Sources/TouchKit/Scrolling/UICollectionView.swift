import Foundation
import TouchTrace

/// Supplies a collection view's items.
@MainActor public protocol UICollectionViewDataSource: AnyObject {
  func numberOfSections(in collectionView: UICollectionView) -> Int
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
}

extension UICollectionViewDataSource {
  public func numberOfSections(in _: UICollectionView) -> Int { 1 }
}

/// Hears of, and has a say in, a collection view's highlight and selection.
@MainActor public protocol UICollectionViewDelegate: UIScrollViewDelegate {
  func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath) -> Bool
  func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath)
  func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath)
  func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool
  func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath)
  func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
}

extension UICollectionViewDelegate {
  public func collectionView(_: UICollectionView, shouldHighlightItemAt _: IndexPath) -> Bool { true }
  public func collectionView(_: UICollectionView, didHighlightItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didUnhighlightItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, shouldSelectItemAt _: IndexPath) -> Bool { true }
  public func collectionView(_: UICollectionView, didDeselectItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didSelectItemAt _: IndexPath) {}
}

/// A scrolling grid of equal items that share the width. Its `delegate` may be a `UICollectionViewDelegate`.
open class UICollectionView: UIScrollView, ListHost {
  open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
  open var allowsSelection = true
  /// With `rowHeight`, this stands in for a layout object.
  open var numberOfColumns = 1 { didSet { setNeedsLayout() } }
  open var rowHeight: CGFloat = 44 { didSet { setNeedsLayout() } }

  final lazy var items = ListItems(host: self)

  open var indexPathsForSelectedItems: [IndexPath]? { items.selection.map { [$0] } ?? [] }
  open var visibleCells: [UICollectionViewCell] { items.visibleCells.compactMap { $0 as? UICollectionViewCell } }

  open func reloadData() { items.reload() }
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    items.cells[indexPath] as? UICollectionViewCell
  }
  open func indexPathForItem(at point: CGPoint) -> IndexPath? { items.item(at: point) }

  open func deselectItem(at indexPath: IndexPath, animated: Bool) {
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

  var itemLayout: (size: CGSize, columns: Int) {
    let columns = max(numberOfColumns, 1)
    return (CGSize(width: bounds.width / CGFloat(columns), height: rowHeight), columns)
  }

  func countItems() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<max(dataSource.numberOfSections(in: self), 0)).map {
      dataSource.collectionView(self, numberOfItemsInSection: $0)
    }
  }

  func makeCell(at path: IndexPath) -> ListCell? {
    world.enter { dataSource?.collectionView(self, cellForItemAt: path) }
  }

  func shouldHighlight(_ path: IndexPath) -> Bool {
    allowsSelection
      && (delegate as? any UICollectionViewDelegate)?.collectionView(self, shouldHighlightItemAt: path) ?? true
  }

  func tellDelegate(_ call: Member, _ path: IndexPath) -> IndexPath? {
    guard let delegate = delegate as? any UICollectionViewDelegate else { return path }
    switch call {
    case .willSelect: return delegate.collectionView(self, shouldSelectItemAt: path) ? path : nil
    case .didHighlight: delegate.collectionView(self, didHighlightItemAt: path)
    case .didUnhighlight: delegate.collectionView(self, didUnhighlightItemAt: path)
    case .didDeselect: delegate.collectionView(self, didDeselectItemAt: path)
    case .didSelect: delegate.collectionView(self, didSelectItemAt: path)
    default: break
    }
    return path
  }
}
