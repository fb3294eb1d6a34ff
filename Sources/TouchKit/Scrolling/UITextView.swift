import Foundation
import TouchGraphics
import TouchTrace

/// A scroll view that shows text, and that keeps a tap on it for itself. Typing is not modelled.
open class UITextView: UIScrollView {
  /// Shown in place of the keyboard.
  open override var inputView: UIView? {
    get { assignedInputView }
    set { assignedInputView = newValue }
  }

  /// Whether a tap makes it first responder.
  open var isEditable = true
  /// What it shows.
  open var text: String! {
    get { caption?.en ?? "" }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }

  private let tap = UITapGestureRecognizer()

  /// An empty one.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    tap.identity = Identity(part: "tap", of: self, className: "UITextTapRecognizer")
    tap.addAction { [weak self] _ in
      self?.world.tracer.overrule(.plain(.textViewTouches))
      if self?.isEditable == true { self?.becomeFirstResponder() }
    }
    addGestureRecognizer(tap)
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// True while it is editable.
  open override var canBecomeFirstResponder: Bool { isEditable }

  package override func part(named name: String) -> (any Traceable)? { name == "tap" ? tap : super.part(named: name) }

  /// The size of its text, in lines no wider than that size.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let lines = TextMetrics.size(of: text.isEmpty ? " " : text, fontSize: 16, width: size.width - 10, mostLines: 0)
    return CGSize(width: lines.width + 10, height: lines.height + 16)
  }

  override var showsKeyboard: Bool { true }
  override var naturalSize: CGSize? { isScrollEnabled ? nil : sizeThatFits(.zero) }
  override var wrapsText: Bool { !isScrollEnabled }

  override var ownLook: Look? {
    let box = CGRect(x: 5, y: 6, width: max(bounds.width - 10, 0), height: max(bounds.height, contentSize.height) - 6)
    return Look { [caption] pen in
      pen.paragraph(caption ?? pen.name, in: box, Font(.regular, 16), caption == nil ? .faintInk : .ink, .left)
    }
  }
}
