import Foundation
import TouchTrace

/// What table and collection cells share: a content view in front, a highlight and a selection.
open class ListCell: UIView {
  public final let contentView = UIView(frame: .zero)
  open var isHighlighted = false { didSet { setNeedsDisplay() } }
  open var isSelected = false { didSet { setNeedsDisplay() } }

  /// Where its list has put it.
  package internal(set) final var indexPath: IndexPath?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    contentView.frame = bounds
    contentView.identity.derivedID = { [weak self] in self.map { "\($0.id)/content" } }
    super.addSubview(contentView)
  }

  /// Puts the view behind the content view, as iOS 14 and later do.
  open override func addSubview(_ view: UIView) {
    if contentView.superview === self, view !== contentView {
      insertSubview(view, belowSubview: contentView)
    } else {
      super.addSubview(view)
    }
  }

  override var content: ViewContent {
    .cell(
      item: indexPath?.item ?? 0, isHighlighted: isHighlighted, isSelected: isSelected, isRow: self is UITableViewCell)
  }

  override func boundsDidChange(from old: CGRect) {
    super.boundsDidChange(from: old)
    if old.size != bounds.size { contentView.frame = bounds }
  }
}

/// A row of a table view.
open class UITableViewCell: ListCell {}

/// An item of a collection view.
open class UICollectionViewCell: ListCell {}
