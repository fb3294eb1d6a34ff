import Foundation
import TouchTrace

/// Where lines of text stand.
public enum NSTextAlignment: Int, Sendable {
  /// The last two are drawn as `left`.
  case left, center, right, justified, natural

  var drawn: TextAlignment { self == .center ? .center : self == .right ? .right : .left }
}

/// What becomes of a line that is too long.
public enum NSLineBreakMode: Int, Sendable {
  /// Kept. Text is always broken between words, and cut at its tail.
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// How text is measured. It is always by whole lines here.
public struct NSStringDrawingOptions: OptionSet, Hashable, Sendable {
  /// The bits.
  public let rawValue: Int

  /// A set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// By whole lines.
  public static let usesLineFragmentOrigin = Self(rawValue: 1)
  /// With the usual line height.
  public static let usesFontLeading = Self(rawValue: 2)
  /// Cut at its tail.
  public static let truncatesLastVisibleLine = Self(rawValue: 32)
}

/// The settings of a paragraph.
open class NSParagraphStyle: NSObject {
  fileprivate var storedAlignment = NSTextAlignment.natural

  /// Where its lines stand.
  open var alignment: NSTextAlignment { storedAlignment }
}

/// The same, to be changed.
open class NSMutableParagraphStyle: NSParagraphStyle {
  /// Kept, and of no effect.
  open var lineBreakMode = NSLineBreakMode.byWordWrapping
  /// Kept, and of no effect.
  open var lineSpacing: CGFloat = 0

  /// Where its lines stand.
  open override var alignment: NSTextAlignment {
    get { storedAlignment }
    set { storedAlignment = newValue }
  }
}

/// Text is drawn in the font, colour and alignment of its first character. The other keys are only kept.
extension NSAttributedString.Key {
  /// A `UIFont`.
  public static let font = Self("NSFont")
  /// A `UIColor`.
  public static let foregroundColor = Self("NSColor")
  /// An `NSParagraphStyle`.
  public static let paragraphStyle = Self("NSParagraphStyle")
  /// A `UIColor`.
  public static let backgroundColor = Self("NSBackgroundColor")
  /// A number.
  public static let kern = Self("NSKern")
  /// A number.
  public static let underlineStyle = Self("NSUnderline")
}

extension NSAttributedString {
  var firstAttributes: [Key: Any] { length > 0 ? attributes(at: 0, effectiveRange: nil) : [:] }

  /// The box that it takes.
  public func size() -> CGSize { string.size(withAttributes: firstAttributes) }
  /// Draws it in the current context.
  public func draw(in rect: CGRect) { string.draw(in: rect, withAttributes: firstAttributes) }
  /// The same, from its top left corner.
  public func draw(at point: CGPoint) { string.draw(at: point, withAttributes: firstAttributes) }
}

/// A string or an `NSString`, which UIKit can measure and draw.
public protocol DrawableText: CustomStringConvertible {}

extension String: DrawableText {}
extension NSString: DrawableText {}

extension DrawableText {
  /// The box that it takes.
  public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    boundingRect(with: .zero, attributes: attrs, context: nil).size
  }

  /// The same in lines no wider than a size.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: AnyObject?
  ) -> CGRect {
    let fontSize = (attributes?[.font] as? UIFont)?.pointSize ?? 12
    return CGRect(
      origin: .zero, size: TextMetrics.size(of: description, fontSize: fontSize, width: size.width, mostLines: 0))
  }

  /// Draws it in the current context.
  public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    let block = TextBlock(
      description, in: rect, (attrs?[.font] as? UIFont)?.font ?? Font(.regular, 12),
      (attrs?[.foregroundColor] as? UIColor)?.color ?? .black,
      (attrs?[.paragraphStyle] as? NSParagraphStyle)?.alignment.drawn ?? .left)
    CGContext.current?.add(transformed: [.text(block)])
  }

  /// The same, from its top left corner.
  public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    draw(in: CGRect(origin: point, size: size(withAttributes: attrs)), withAttributes: attrs)
  }
}
