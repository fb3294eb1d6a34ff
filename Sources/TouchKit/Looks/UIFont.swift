import Foundation

/// A size and a weight of text. Every family is drawn as the window's own, and measured by one table.
public final class UIFont: NSObject, Sendable {
  /// How thick the letters are.
  public struct Weight: Hashable, RawRepresentable, Sendable {
    /// From -1 to 1.
    public let rawValue: CGFloat

    /// A weight from its number.
    public init(rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    /// The weight of that name.
    public static let ultraLight = Weight(rawValue: -0.8)
    /// The weight of that name.
    public static let thin = Weight(rawValue: -0.6)
    /// The weight of that name.
    public static let light = Weight(rawValue: -0.4)
    /// The weight of that name.
    public static let regular = Weight(rawValue: 0)
    /// The weight of that name.
    public static let medium = Weight(rawValue: 0.23)
    /// The weight of that name.
    public static let semibold = Weight(rawValue: 0.3)
    /// The weight of that name.
    public static let bold = Weight(rawValue: 0.4)
    /// The weight of that name.
    public static let heavy = Weight(rawValue: 0.56)
    /// The weight of that name.
    public static let black = Weight(rawValue: 0.62)
  }

  /// A role of text, at the default size of Dynamic Type.
  public enum TextStyle: Sendable {
    /// The role of that name.
    case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1, caption2
  }

  /// 14 points.
  public static let systemFontSize: CGFloat = 14
  /// 12 points.
  public static let smallSystemFontSize: CGFloat = 12
  /// 17 points.
  public static let labelFontSize: CGFloat = 17
  /// 18 points.
  public static let buttonFontSize: CGFloat = 18

  /// The name that it was made with.
  public let fontName: String
  let font: Font

  init(_ font: Font, name: String = ".SFUI") {
    (self.font, fontName) = (font, name)
  }

  /// A font of any name. Its weight is read from that.
  public convenience init?(name fontName: String, size fontSize: CGFloat) {
    let has = { (words: [String]) in words.contains { fontName.lowercased().contains($0) } }
    let face: Font.Face =
      has(["mono", "menlo", "courier"])
      ? .mono : has(["bold", "heavy", "black"]) ? .bold : has(["medium"]) ? .medium : .regular
    self.init(Font(face, fontSize), name: fontName)
  }

  /// In points.
  public var pointSize: CGFloat { font.size }
  /// From one baseline to the next.
  public var lineHeight: CGFloat { font.size * 1.194 }
  /// From the baseline to the top of a line.
  public var ascender: CGFloat { font.size * 0.952 }
  /// From the baseline to its bottom, and so negative.
  public var descender: CGFloat { ascender - lineHeight }
  /// The height of a capital.
  public var capHeight: CGFloat { font.size * 0.705 }

  /// The same at another size.
  public func withSize(_ fontSize: CGFloat) -> UIFont { UIFont(Font(font.face, fontSize), name: fontName) }

  /// The system's font.
  public static func systemFont(ofSize fontSize: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(Font(weight.rawValue >= 0.3 ? .bold : weight.rawValue > 0 ? .medium : .regular, fontSize))
  }

  /// The same in bold.
  public static func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont { systemFont(ofSize: fontSize, weight: .bold) }
  /// The same, which is drawn upright.
  public static func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont { systemFont(ofSize: fontSize) }
  /// The same.
  public static func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: fontSize, weight: weight)
  }
  /// One whose letters are all equally wide.
  public static func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont(Font(.mono, fontSize))
  }

  /// The font for a role.
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    let sizes: [TextStyle: CGFloat] = [
      .largeTitle: 34, .title1: 28, .title2: 22, .title3: 20, .callout: 16, .subheadline: 15, .footnote: 13,
      .caption1: 12, .caption2: 11,
    ]
    return systemFont(ofSize: sizes[style] ?? 17, weight: style == .headline ? .semibold : .regular)
  }

  /// Fonts of the same size and weight are equal.
  public override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.font == font }
  /// The same for equal fonts.
  public override var hash: Int { font.hashValue }
}
