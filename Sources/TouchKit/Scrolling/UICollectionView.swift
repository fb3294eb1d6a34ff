import Foundation
import TouchTrace

/// Scrolling items, placed by a flow layout. Its `delegate` may be a `UICollectionViewDelegate`.
open class UICollectionView: UIScrollView, ListHost {
  /// Which way a flow layout scrolls.
  public enum ScrollDirection: Int, Sendable {
    /// Up and down, or sideways.
    case vertical, horizontal
  }

  /// Supplies the cells. Setting it reloads.
  open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
  /// Whether a tap highlights and selects.
  open var allowsSelection = true
  /// What places the items.
  open var collectionViewLayout: UICollectionViewLayout { didSet { adoptLayout() } }

  final lazy var items = ListItems(host: self)

  /// An empty collection.
  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    adoptLayout()
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// Says which class of cell to make for an identifier.
  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    items.pool.classes[identifier] = cellClass
  }

  /// A cell that has scrolled away, or a new one, of the item's size. An identifier that was never registered is reported.
  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    let frame = items.frame(of: indexPath) ?? .zero
    let found: UICollectionViewCell? = items.dequeue(identifier) { type in world.enter { type.init(dequeuingAt: frame) }
    }
    if found == nil { world.fault = .unregisteredCell(identifier) }
    found?.frame = frame
    return found ?? UICollectionViewCell(frame: frame)
  }

  /// How many items a section has.
  open func numberOfItems(inSection section: Int) -> Int { loadedItems.numberOfItems(inSection: section) }
  /// Nil unless the cell is in this collection now.
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { cell.superview === self ? cell.indexPath : nil }

  /// The one selected item, or none.
  open var indexPathsForSelectedItems: [IndexPath]? { items.selection.map { [$0] } ?? [] }
  /// The cells that exist now, in order.
  open var visibleCells: [UICollectionViewCell] { loadedItems.visibleCells.compactMap { $0 as? UICollectionViewCell } }

  /// Counts and makes the cells again at the next layout, and clears the selection.
  open func reloadData() { items.reload() }
  /// Nil if it is out of sight.
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    loadedItems.cells[indexPath] as? UICollectionViewCell
  }
  /// What lies at a point of the content.
  open func indexPathForItem(at point: CGPoint) -> IndexPath? { loadedItems.item(at: point) }

  /// Clears the selection if it is this, and does not tell the delegate.
  open func deselectItem(at indexPath: IndexPath, animated: Bool) {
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

  func makeLayout(itemCounts: [Int]) -> any ListLayout { collectionViewLayout.place(itemCounts, in: self) }

  func measure(_: [IndexPath: ListCell]) -> Bool { false }

  private func adoptLayout() {
    collectionViewLayout.collectionView = self
    items.measureAgain()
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

  func willDisplay(_ cell: ListCell, at path: IndexPath) {
    guard let delegate = delegate as? any UICollectionViewDelegate, let cell = cell as? UICollectionViewCell else {
      return
    }
    delegate.collectionView(self, willDisplay: cell, forItemAt: path)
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

/// An item of a collection view.
open class UICollectionViewCell: ListCell {
  /// Not UIKit's: how a collection makes a registered class. A subclass inherits it.
  public required convenience init(dequeuingAt frame: CGRect) {
    self.init(frame: frame)
  }
}
