import Foundation
import TouchTrace

/// A view that shows text. It starts with interaction off.
open class UILabel: UIView {
  /// What it shows.
  open var text: String? {
    get { caption?.en }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }

  /// What it shows. Setting it also takes over the font, colour and alignment of its first character.
  open var attributedText: NSAttributedString? {
    get {
      text.map {
        NSAttributedString(string: $0, attributes: [.font: font as UIFont, .foregroundColor: textColor as UIColor])
      }
    }
    set {
      let attributes = newValue?.firstAttributes ?? [:]
      text = newValue?.string
      font = attributes[.font] as? UIFont ?? font
      textColor = attributes[.foregroundColor] as? UIColor ?? textColor
      textAlignment = (attributes[.paragraphStyle] as? NSParagraphStyle)?.alignment ?? textAlignment
    }
  }

  /// Of its text.
  open var font: UIFont! {
    get { ownFont ?? .systemFont(ofSize: fontSize) }
    set {
      (ownFont, fontSize) = (newValue, newValue?.pointSize ?? 17)
      restyle()
    }
  }

  /// Of its text.
  open var textColor: UIColor! {
    get { ownColor ?? .label }
    set {
      ownColor = newValue
      restyle()
    }
  }

  /// Where its lines stand.
  open var textAlignment = NSTextAlignment.natural { didSet { restyle() } }
  /// Whether a single line shrinks to fit.
  open var adjustsFontSizeToFitWidth = false { didSet { restyle() } }
  /// The share of its size down to which it does.
  open var minimumScaleFactor: CGFloat = 0 { didSet { restyle() } }
  /// If off, its text is drawn faint.
  open var isEnabled = true { didSet { restyle() } }
  /// Kept, and of no effect.
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail
  /// Kept, and of no effect.
  open var adjustsFontForContentSizeCategory = false
  /// Kept, and of no effect.
  open var isHighlighted = false
  /// Kept, and of no effect.
  open var highlightedTextColor: UIColor?
  /// The most lines that it is sized for. Zero is no limit.
  open var numberOfLines = 1 { didSet { invalidateLayoutInputs() } }
  /// The width at which its text is broken into lines. Zero is the width that constraints give it.
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { invalidateLayoutInputs() } }
  package final var fontSize: CGFloat = 17 { didSet { invalidateLayoutInputs() } }

  /// Whether the app has said how it looks.
  private(set) final var isStyled = false
  private(set) final var ownFont: UIFont?
  private var ownColor: UIColor?

  /// One with interaction off.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// The size of its text, in lines no wider than that size unless it has only one.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    TextMetrics.size(
      of: text ?? "", fontSize: fontSize, width: numberOfLines == 1 ? 0 : size.width, mostLines: numberOfLines)
  }

  /// Draws its text in the current context. It is called for its picture, as often as that changes.
  open func drawText(in rect: CGRect) {
    let color = textColor.color
    var block = TextBlock(
      text ?? "", in: rect, font.font, color.opacity(color.alpha * (isEnabled ? 1 : 0.4)), textAlignment.drawn)
    (block.mostLines, block.isCentered) = (numberOfLines, true)
    block.leastScale = adjustsFontSizeToFitWidth ? minimumScaleFactor : 1
    CGContext.current?.add(transformed: [.text(block)])
  }

  override var content: ViewContent { .label }
  override var startsWithInteractionOff: Bool { true }
  override var naturalSize: CGSize? { sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0)) }
  override var wrapsText: Bool { numberOfLines != 1 && preferredMaxLayoutWidth == 0 }

  override var baselines: (belowTop: CGFloat, aboveBottom: CGFloat) {
    ((0.95 * fontSize).rounded(), (0.24 * fontSize).rounded())
  }

  override var ownMarks: [Mark]? {
    guard isStyled else { return nil }
    let context = CGContext(bounds: bounds, scale: 1)
    context.asCurrent { drawText(in: bounds) }
    return context.marks
  }

  private func restyle() {
    isStyled = true
    pictureDidChange()
  }
}
