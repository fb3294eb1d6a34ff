import Foundation

/// A row of a table view.
open class UITableViewCell: ListCell {
  /// A row's stock layout. Here each has one label.
  public enum CellStyle: Int, Sendable {
    /// The layout of that name.
    case `default`, value1, value2, subtitle
  }

  /// How a highlighted or selected row looks.
  public enum SelectionStyle: Int, Sendable {
    /// No different. It is still selected.
    case none
    /// Grey.
    case blue, gray, `default`
  }

  /// Whether a highlight is drawn.
  open var selectionStyle = SelectionStyle.default { didSet { pictureDidChange() } }

  private lazy var label = world.enter {
    let label = UILabel(frame: contentView.bounds.insetBy(dx: min(16, contentView.bounds.width / 2), dy: 0))
    label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    contentView.addSubview(label)
    return label
  }

  /// A row that a table will size.
  public init(style: CellStyle, reuseIdentifier: String?) {
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
    self.reuseIdentifier = reuseIdentifier
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// A row that is not reused.
  public convenience override init(frame: CGRect) {
    self.init(style: .default, reuseIdentifier: nil)
    self.frame = frame
  }

  /// Not UIKit's: how a table makes a registered class. A subclass inherits it.
  public required convenience init(dequeuing identifier: String) {
    self.init(style: .default, reuseIdentifier: identifier)
  }

  /// A label across the content view, made on first use.
  open var textLabel: UILabel? { label }

  /// Called by the table as a finger comes and goes.
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
  /// Called by the table as the selection changes.
  open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }

  override func show(highlighted: Bool) { setHighlighted(highlighted, animated: false) }
  override func show(selected: Bool) { setSelected(selected, animated: false) }

  override var content: ViewContent {
    selectionStyle == .none
      ? .cell(item: indexPath?.item ?? 0, isHighlighted: false, isSelected: false, isRow: true) : super.content
  }
}
