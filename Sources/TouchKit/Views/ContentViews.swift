import Foundation
import TouchTrace

/// A view that shows text. It starts with interaction off.
open class UILabel: UIView {
  /// What it shows.
  open var text: String? {
    get { caption?.en }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }

  /// One with interaction off.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  override var content: ViewContent { .label }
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

/// A container that draws nothing and still takes touches. It lays nothing out.
open class UIStackView: UIView {
  override var content: ViewContent { .stack }
}
