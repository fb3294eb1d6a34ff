import Foundation
import TouchTrace

/// A view that shows text. It starts with interaction off.
open class UILabel: UIView {
  /// What it shows.
  open var text: String? {
    get { caption?.en }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }

  /// The most lines that it is sized for. Zero is no limit.
  open var numberOfLines = 1 { didSet { invalidateLayoutInputs() } }
  /// The width at which its text is broken into lines. Zero is the width that constraints give it.
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { invalidateLayoutInputs() } }

  package final var fontSize: CGFloat = 17 { didSet { invalidateLayoutInputs() } }

  /// One with interaction off.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  override var content: ViewContent { .label }
  override var naturalSize: CGSize? { sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0)) }
  override var wrapsText: Bool { numberOfLines != 1 && preferredMaxLayoutWidth == 0 }
  override var baselines: (belowTop: CGFloat, aboveBottom: CGFloat) {
    ((0.95 * fontSize).rounded(), (0.24 * fontSize).rounded())
  }

  /// The size of its text, in lines no wider than that size unless it has only one.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    TextMetrics.size(
      of: text ?? "", fontSize: fontSize, width: numberOfLines == 1 ? 0 : size.width, mostLines: numberOfLines)
  }

  override var startsWithInteractionOff: Bool { true }
}

/// A view that stands for a picture. It starts with interaction off.
open class UIImageView: UIView {
  /// One with interaction off.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  override var content: ViewContent { .image }
  override var startsWithInteractionOff: Bool { true }
}
