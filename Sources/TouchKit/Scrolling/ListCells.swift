import Foundation

/// What table and collection cells share: a content view in front, a highlight and a selection.
open class ListCell: UIView {
  /// Where a cell's subviews belong. The first read adds it to the cell, in front of what is there already.
  public final var contentView: UIView {
    addContentView()
    return storedContentView
  }
  /// The content view, whether or not it has been added yet.
  package final let storedContentView = UIView(frame: .zero)
  /// Whether it is shown as pressed.
  open var isHighlighted = false { didSet { pictureDidChange() } }
  /// Whether it is selected.
  open var isSelected = false { didSet { pictureDidChange() } }

  /// Where its list has put it.
  package internal(set) final var indexPath: IndexPath?

  /// What it is kept under for reuse. A cell with none is not reused.
  public internal(set) var reuseIdentifier: String?
  private var isNamedByList = false
  private var hasAddedContentView = false

  /// An empty cell.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    storedContentView.frame = bounds
    storedContentView.identity.derivedID = { [weak self] in self?.id.part("content") }
    storedContentView.identity.role = .contentView
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// Called before a cell that has been used is handed out again. Does nothing.
  open func prepareForReuse() {}

  final func addContentView() {
    guard !hasAddedContentView else { return }
    hasAddedContentView = true
    attach(storedContentView) { $0.count }
  }

  final func place(at path: IndexPath, in list: UIView) {
    addContentView()
    indexPath = path
    guard identity.id == nil || isNamedByList else { return }
    if contentView.identity.id == id.part("content") { contentView.identity.id = nil }
    isNamedByList = true
    identity.id = list.id.part(path.payload.text.replacing(".", with: "-"))
    pictureDidChange()
    contentView.pictureDidChange()
  }

  func show(highlighted: Bool) { isHighlighted = highlighted }
  func show(selected: Bool) { isSelected = selected }

  package override func part(named name: String) -> (any Traceable)? { name == "content" ? storedContentView : nil }

  override var content: ViewContent {
    .cell(
      item: indexPath?.item ?? 0, isHighlighted: isHighlighted, isSelected: isSelected, isRow: self is UITableViewCell)
  }

  override func boundsDidChange(from old: CGRect) {
    super.boundsDidChange(from: old)
    if old.size != bounds.size, storedContentView.autoresizingMask.isEmpty { storedContentView.frame = bounds }
  }
}

/// The cell classes that a list knows, and the cells that have left it.
@MainActor struct CellPool {
  var classes: [String: AnyClass] = [:]
  private var spares: [String: [ListCell]] = [:]

  mutating func keep(_ cell: ListCell) {
    if let identifier = cell.reuseIdentifier { spares[identifier, default: []].append(cell) }
  }

  mutating func takeSpare(_ identifier: String) -> ListCell? { spares[identifier]?.popLast() }
}

extension ListItems {
  /// A used cell, or a new one of the registered class. Nil if there is neither.
  func dequeue<Cell: ListCell>(_ identifier: String, make: (Cell.Type) -> Cell) -> Cell? {
    if let spare = pool.takeSpare(identifier) as? Cell {
      spare.prepareForReuse()
      return spare
    }
    let cell = (pool.classes[identifier] as? Cell.Type).map(make)
    cell?.reuseIdentifier = identifier
    return cell
  }
}
