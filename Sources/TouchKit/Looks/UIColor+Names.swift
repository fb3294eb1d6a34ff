import TouchTrace

/// The system's colours are those of the light appearance.
extension UIColor {
  /// Nothing: fully transparent.
  public static let clear = UIColor(.clear)
  /// Black.
  public static let black = UIColor(.black)
  /// White.
  public static let white = UIColor(.white)
  /// #555555.
  public static let darkGray = UIColor(Color(0x555555))
  /// #AAAAAA.
  public static let lightGray = UIColor(Color(0xAAAAAA))
  /// #808080.
  public static let gray = UIColor(Color(0x808080))
  /// #FF0000.
  public static let red = UIColor(Color(0xFF0000))
  /// #00FF00.
  public static let green = UIColor(Color(0x00FF00))
  /// #0000FF.
  public static let blue = UIColor(Color(0x0000FF))
  /// #00FFFF.
  public static let cyan = UIColor(Color(0x00FFFF))
  /// #FFFF00.
  public static let yellow = UIColor(Color(0xFFFF00))
  /// #FF00FF.
  public static let magenta = UIColor(Color(0xFF00FF))
  /// #FF8000.
  public static let orange = UIColor(Color(0xFF8000))
  /// #800080.
  public static let purple = UIColor(Color(0x800080))
  /// #996633.
  public static let brown = UIColor(Color(0x996633))
  /// #FF3B30.
  public static let systemRed = UIColor(Color(0xFF3B30))
  /// #34C759.
  public static let systemGreen = UIColor(Color(0x34C759))
  /// #007AFF.
  public static let systemBlue = UIColor(Color(0x007AFF))
  /// #FF9500.
  public static let systemOrange = UIColor(Color(0xFF9500))
  /// #FFCC00.
  public static let systemYellow = UIColor(Color(0xFFCC00))
  /// #FF2D55.
  public static let systemPink = UIColor(Color(0xFF2D55))
  /// #AF52DE.
  public static let systemPurple = UIColor(Color(0xAF52DE))
  /// #30B0C7.
  public static let systemTeal = UIColor(Color(0x30B0C7))
  /// #5856D6.
  public static let systemIndigo = UIColor(Color(0x5856D6))
  /// #A2845E.
  public static let systemBrown = UIColor(Color(0xA2845E))
  /// #00C7BE.
  public static let systemMint = UIColor(Color(0x00C7BE))
  /// #32ADE6.
  public static let systemCyan = UIColor(Color(0x32ADE6))
  /// #8E8E93.
  public static let systemGray = UIColor(Color(0x8E8E93))
  /// #AEAEB2.
  public static let systemGray2 = UIColor(Color(0xAEAEB2))
  /// #C7C7CC.
  public static let systemGray3 = UIColor(Color(0xC7C7CC))
  /// #D1D1D6.
  public static let systemGray4 = UIColor(Color(0xD1D1D6))
  /// #E5E5EA.
  public static let systemGray5 = UIColor(Color(0xE5E5EA))
  /// #F2F2F7.
  public static let systemGray6 = UIColor(Color(0xF2F2F7))
  /// #FFFFFF.
  public static let systemBackground = UIColor(Color(0xFFFFFF))
  /// #F2F2F7.
  public static let secondarySystemBackground = UIColor(Color(0xF2F2F7))
  /// #F2F2F7.
  public static let systemGroupedBackground = UIColor(Color(0xF2F2F7))
  /// #000000.
  public static let label = UIColor(Color(0x000000))

  /// #3C3C43 at 60%.
  public static let secondaryLabel = UIColor(Color(0x3C3C43, alpha: 0.6))
  /// #3C3C43 at 30%.
  public static let tertiaryLabel = UIColor(Color(0x3C3C43, alpha: 0.3))
  /// #3C3C43 at 30%.
  public static let placeholderText = UIColor(Color(0x3C3C43, alpha: 0.3))
  /// #3C3C43 at 29%.
  public static let separator = UIColor(Color(0x3C3C43, alpha: 0.29))
  /// #C6C6C8.
  public static let opaqueSeparator = UIColor(Color(0xC6C6C8))
  /// #007AFF.
  public static let link = UIColor(Color(0x007AFF))
  // swift-format-ignore: DontRepeatTypeInStaticProperties
  /// #007AFF.
  public static let tintColor = UIColor(Color(0x007AFF))
  /// #000000.
  public static let darkText = UIColor(Color(0x000000))
  /// #FFFFFF at 60%.
  public static let lightText = UIColor(Color(0xFFFFFF, alpha: 0.6))
  /// #787880 at 20%.
  public static let systemFill = UIColor(Color(0x787880, alpha: 0.2))
  /// #787880 at 16%.
  public static let secondarySystemFill = UIColor(Color(0x787880, alpha: 0.16))
  /// #767680 at 12%.
  public static let tertiarySystemFill = UIColor(Color(0x767680, alpha: 0.12))
  /// #FFFFFF.
  public static let tertiarySystemBackground = UIColor(Color(0xFFFFFF))
  /// #FFFFFF.
  public static let secondarySystemGroupedBackground = UIColor(Color(0xFFFFFF))
  /// #F2F2F7.
  public static let groupTableViewBackground = UIColor(Color(0xF2F2F7))

}
