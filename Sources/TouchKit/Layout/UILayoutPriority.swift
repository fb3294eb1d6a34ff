/// How much a constraint matters, from 1 to 1000.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
  /// The number.
  public let rawValue: Float

  /// A priority from its number.
  public init(rawValue: Float) {
    self.rawValue = rawValue
  }

  /// A priority from its number.
  public init(_ rawValue: Float) {
    self.rawValue = rawValue
  }

  /// 1000: it must hold.
  public static let required = UILayoutPriority(1000)
  /// 750, at which a view resists being squeezed.
  public static let defaultHigh = UILayoutPriority(750)
  /// 250, at which a view resists being stretched.
  public static let defaultLow = UILayoutPriority(250)
  /// 50, at which `systemLayoutSizeFitting` asks for its size.
  public static let fittingSizeLevel = UILayoutPriority(50)

  /// Whether the first matters less.
  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  /// A higher priority.
  public static func + (priority: Self, step: Float) -> Self { Self(priority.rawValue + step) }
  /// A lower priority.
  public static func - (priority: Self, step: Float) -> Self { Self(priority.rawValue - step) }

  /// Within what the solver can tell apart.
  var usable: Float { rawValue.isNaN ? 1000 : rawValue.clamped(0, 1000) }
}
