import Foundation

/// What VoiceOver would say that an element is.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
  /// The bits.
  public let rawValue: UInt64

  /// A set from its bits.
  public init(rawValue: UInt64) {
    self.rawValue = rawValue
  }

  /// No trait.
  public static let none: Self = []
  /// The trait of that name.
  public static let button = Self(rawValue: 1 << 0)
  /// The trait of that name.
  public static let link = Self(rawValue: 1 << 1)
  /// The trait of that name.
  public static let image = Self(rawValue: 1 << 2)
  /// The trait of that name.
  public static let selected = Self(rawValue: 1 << 3)
  /// The trait of that name.
  public static let staticText = Self(rawValue: 1 << 4)
  /// The trait of that name.
  public static let header = Self(rawValue: 1 << 5)
  /// The trait of that name.
  public static let notEnabled = Self(rawValue: 1 << 6)
  /// The trait of that name.
  public static let adjustable = Self(rawValue: 1 << 7)
  /// The trait of that name.
  public static let allowsDirectInteraction = Self(rawValue: 1 << 8)
  /// The trait of that name.
  public static let updatesFrequently = Self(rawValue: 1 << 9)
  /// The trait of that name.
  public static let keyboardKey = Self(rawValue: 1 << 10)
  /// The trait of that name.
  public static let tabBar = Self(rawValue: 1 << 11)
}

/// Holds what an object would tell VoiceOver, for a test to read. There is no VoiceOver here.
@preconcurrency @MainActor open class AccessibleObject: NSObject {
  /// Whether VoiceOver would stop at it.
  open var isAccessibilityElement = false
  /// Its name.
  open var accessibilityLabel: String?
  /// Its value.
  open var accessibilityValue: String?
  /// What acting on it does.
  open var accessibilityHint: String?
  /// What it is.
  open var accessibilityTraits = UIAccessibilityTraits.none
  /// Where it is on the screen.
  open var accessibilityFrame = CGRect.zero
  /// Its parts.
  open var accessibilityElements: [Any]?
  /// Whether those are hidden from VoiceOver.
  open var accessibilityElementsHidden = false
  /// Whether its siblings are.
  open var accessibilityViewIsModal = false
  /// Whether its parts are read together.
  open var shouldGroupAccessibilityChildren = false

  /// What a swipe up would call. Does nothing.
  open func accessibilityIncrement() {}
  /// What a swipe down would call. Does nothing.
  open func accessibilityDecrement() {}
  /// What a double tap would call. Returns false.
  open func accessibilityActivate() -> Bool { false }
  /// What a two-finger scrub would call. Returns false.
  open func accessibilityPerformEscape() -> Bool { false }
}

/// The accessibility settings, which are all off.
@preconcurrency @MainActor public enum UIAccessibility {
  /// What an app can tell VoiceOver.
  public enum Notification: Sendable {
    /// The notification of that name.
    case announcement, layoutChanged, screenChanged, pageScrolled
  }

  /// False.
  public static var isVoiceOverRunning: Bool { false }
  /// False.
  public static var isReduceMotionEnabled: Bool { false }

  /// Records it in the phone's `feedback`.
  public static func post(notification: Notification, argument: Any?) {
    World.current.feedback.append("\(notification)(\(argument as? String ?? ""))")
  }
}
