import Foundation
import TouchTrace

/// Where lines of text stand.
public enum CATextLayerAlignmentMode: Sendable {
  /// The first and the last are drawn as `left`.
  case natural, left, right, center, justified
}

/// A layer that draws text from its top.
open class CATextLayer: CALayer {
  /// A string, plain or attributed.
  open var string: Any? { didSet { didChange() } }
  /// Kept. The text is drawn in the regular face.
  open var font: Any?
  /// In points.
  open var fontSize: CGFloat = 36 { didSet { didChange() } }
  /// Of the text.
  open var foregroundColor: CGColor? = CGColor(color: .white) { didSet { didChange() } }
  /// Where its lines stand.
  open var alignmentMode = CATextLayerAlignmentMode.natural { didSet { didChange() } }
  /// Whether a long line is broken.
  open var isWrapped = false { didSet { didChange() } }

  override var ownMarks: [Mark] {
    guard let text = string as? String ?? (string as? NSAttributedString)?.string else { return [] }
    var block = TextBlock(
      text, in: bounds, Font(.regular, fontSize), foregroundColor?.color ?? .clear,
      alignmentMode == .center ? .center : alignmentMode == .right ? .right : .left)
    block.mostLines = isWrapped ? 0 : 1
    return [.text(block)]
  }
}
