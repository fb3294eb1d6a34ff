import Foundation

/// What places a collection's items. Use `UICollectionViewFlowLayout`: there are no layouts of your own.
@preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
  /// The collection that uses it.
  public internal(set) weak var collectionView: UICollectionView?

  /// Has the items placed again at the next layout.
  open func invalidateLayout() { collectionView?.items.measureAgain() }

  func place(_ itemCounts: [Int], in view: UICollectionView) -> any ListLayout { ListGrid(itemCounts: itemCounts) }
}

/// A scene's layout: equal items that share the width.
package final class ColumnLayout: UICollectionViewLayout {
  package var columns = 1 { didSet { invalidateLayout() } }
  package var rowHeight: CGFloat = 44 { didSet { invalidateLayout() } }

  override func place(_ itemCounts: [Int], in view: UICollectionView) -> any ListLayout {
    let size = CGSize(width: view.bounds.width / CGFloat(max(columns, 1)), height: rowHeight)
    return ListGrid(itemCounts: itemCounts, itemSize: size, columns: max(columns, 1))
  }
}

/// Fills each line with as many items as fit, and spreads them over it. There are no headers or footers.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
  /// The size of every item, unless the delegate says otherwise.
  open var itemSize = CGSize(width: 50, height: 50) { didSet { invalidateLayout() } }
  /// The gap between lines.
  open var minimumLineSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
  /// The least gap between the items of a line.
  open var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
  /// The margins of each section.
  open var sectionInset = UIEdgeInsets.zero { didSet { invalidateLayout() } }
  /// The direction in which line follows line.
  open var scrollDirection = UICollectionView.ScrollDirection.vertical { didSet { invalidateLayout() } }

  override func place(_ itemCounts: [Int], in view: UICollectionView) -> any ListLayout {
    let delegate = view.delegate as? any UICollectionViewDelegateFlowLayout
    let sections = itemCounts.enumerated().map { section, count in
      ListFlow.Section(
        sizes: (0..<count).map {
          delegate?.collectionView(view, layout: self, sizeForItemAt: IndexPath(item: $0, section: section)) ?? itemSize
        },
        inset: delegate?.collectionView(view, layout: self, insetForSectionAt: section) ?? sectionInset,
        lineSpacing: delegate?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section)
          ?? minimumLineSpacing,
        itemSpacing: delegate?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: section)
          ?? minimumInteritemSpacing)
    }
    return ListFlow(sections, in: view.bounds.size, isSideways: scrollDirection == .horizontal)
  }
}

/// Gives a flow layout its measures, item by item and section by section.
@preconcurrency @MainActor public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
  /// An item's size.
  func collectionView(
    _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
    sizeForItemAt indexPath: IndexPath
  ) -> CGSize
  /// A section's margins.
  func collectionView(
    _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
    insetForSectionAt section: Int
  ) -> UIEdgeInsets
  /// The gap between a section's lines.
  func collectionView(
    _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
    minimumLineSpacingForSectionAt section: Int
  ) -> CGFloat
  /// The least gap between a section's items.
  func collectionView(
    _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
    minimumInteritemSpacingForSectionAt section: Int
  ) -> CGFloat
}

extension UICollectionViewDelegateFlowLayout {
  /// The layout's `itemSize`.
  public func collectionView(_: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt _: IndexPath) -> CGSize
  {
    (layout as? UICollectionViewFlowLayout)?.itemSize ?? .zero
  }

  /// The layout's `sectionInset`.
  public func collectionView(_: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt _: Int)
    -> UIEdgeInsets
  {
    (layout as? UICollectionViewFlowLayout)?.sectionInset ?? .zero
  }

  /// The layout's `minimumLineSpacing`.
  public func collectionView(_: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt _: Int)
    -> CGFloat
  {
    (layout as? UICollectionViewFlowLayout)?.minimumLineSpacing ?? .zero
  }

  /// The layout's `minimumInteritemSpacing`.
  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt _: Int
  ) -> CGFloat {
    (layout as? UICollectionViewFlowLayout)?.minimumInteritemSpacing ?? .zero
  }
}
