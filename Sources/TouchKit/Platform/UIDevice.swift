import Foundation

/// The kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
  /// It is one of the first two here.
  case phone, pad, tv, carPlay, mac, unspecified
}

/// How much room there is along one side.
public enum UIUserInterfaceSizeClass: Int, Sendable {
  /// Not known, little, or much.
  case unspecified, compact, regular
}

/// Light or dark.
public enum UIUserInterfaceStyle: Int, Sendable {
  /// The phone is always light.
  case unspecified, light, dark
}

/// Whether the screen senses force.
public enum UIForceTouchCapability: Int, Sendable {
  /// It never does here.
  case unknown, unavailable, available
}

/// The colour of the status bar's text.
public enum UIStatusBarStyle: Int, Sendable {
  /// It is always drawn dark.
  case `default`, lightContent, darkContent
}

/// How the device is held.
public enum UIDeviceOrientation: Int, Sendable {
  /// It is `portrait` or `landscapeLeft` here.
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  /// Whether it is upright.
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  /// Whether it is on its side.
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// Which way up the screen is.
public typealias UIInterfaceOrientation = UIDeviceOrientation

/// The ways up that a screen allows. The phone turns whenever it is told to.
public struct UIInterfaceOrientationMask: OptionSet, Hashable, Sendable {
  /// The bits.
  public let rawValue: UInt

  /// A set from its bits.
  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  /// Upright.
  public static let portrait = Self(rawValue: 2)
  /// Upside down.
  public static let portraitUpsideDown = Self(rawValue: 4)
  /// On one side.
  public static let landscapeLeft = Self(rawValue: 16)
  /// On the other.
  public static let landscapeRight = Self(rawValue: 8)
  /// On either.
  public static let landscape = Self(rawValue: 24)
  /// All but upside down.
  public static let allButUpsideDown = Self(rawValue: 26)
  /// All four.
  public static let all = Self(rawValue: 30)
}

/// What a view can know of the device.
public final class UITraitCollection: NSObject, Sendable {
  /// Those of the current world's device.
  @preconcurrency @MainActor public static var current: UITraitCollection { UITraitCollection(World.current.device) }

  /// Across the screen.
  public let horizontalSizeClass: UIUserInterfaceSizeClass
  /// Down the screen.
  public let verticalSizeClass: UIUserInterfaceSizeClass
  /// A phone or an iPad.
  public let userInterfaceIdiom: UIUserInterfaceIdiom
  /// Pixels to a point.
  public let displayScale: CGFloat
  /// Always light.
  public let userInterfaceStyle = UIUserInterfaceStyle.light
  /// Always unavailable.
  public let forceTouchCapability = UIForceTouchCapability.unavailable
  /// Always left to right.
  public let layoutDirection = UIUserInterfaceLayoutDirection.leftToRight

  init(_ device: Device) {
    horizontalSizeClass = device.sizeClasses.map { $0.isWide ? .regular : .compact } ?? .unspecified
    verticalSizeClass = device.sizeClasses.map { $0.isTall ? .regular : .compact } ?? .unspecified
    userInterfaceIdiom = device.isPad ? .pad : .phone
    displayScale = device.scale
  }

  /// Whether there are no others to compare with, since the appearance never changes.
  public func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
    traitCollection == nil
  }
}

/// The current world's device.
@preconcurrency @MainActor public final class UIDevice: NSObject {
  /// The one device.
  public static let current = UIDevice()
  /// Posted when the device has turned or changed.
  public nonisolated static let orientationDidChangeNotification = Notification.Name(
    "UIDeviceOrientationDidChangeNotification")

  /// A phone or an iPad.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
  /// By the shape of the screen.
  public var orientation: UIDeviceOrientation {
    World.current.screen.width > World.current.screen.height ? .landscapeLeft : .portrait
  }
  /// `iPhone` or `iPad`.
  public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }

  /// Does nothing: the notification is always posted.
  public func beginGeneratingDeviceOrientationNotifications() {}
  /// Does nothing.
  public func endGeneratingDeviceOrientationNotifications() {}
}

extension UIApplication {
  /// For a test to post. The app never leaves the foreground here.
  public nonisolated static let willResignActiveNotification = Notification.Name(
    "UIApplicationWillResignActiveNotification")
  /// For a test to post. The app never leaves the foreground here.
  public nonisolated static let didBecomeActiveNotification = Notification.Name(
    "UIApplicationDidBecomeActiveNotification")
  /// For a test to post. The app never leaves the foreground here.
  public nonisolated static let didEnterBackgroundNotification = Notification.Name(
    "UIApplicationDidEnterBackgroundNotification")
  /// For a test to post. The app never leaves the foreground here.
  public nonisolated static let willEnterForegroundNotification = Notification.Name(
    "UIApplicationWillEnterForegroundNotification")
  /// For a test to post. The app never leaves the foreground here.
  public nonisolated static let didReceiveMemoryWarningNotification = Notification.Name(
    "UIApplicationDidReceiveMemoryWarningNotification")
  /// For a test to post. The app never leaves the foreground here.
  public nonisolated static let willTerminateNotification = Notification.Name("UIApplicationWillTerminateNotification")

  /// The strip at the top of the screen that is outside the safe area.
  public var statusBarFrame: CGRect { CGRect(x: 0, y: 0, width: world.screen.width, height: world.device.safeArea.top) }
  /// By the shape of the screen.
  public var statusBarOrientation: UIInterfaceOrientation { UIDevice.current.orientation }
  /// Always left to right.
  public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
  /// The one scene.
  public var connectedScenes: Set<UIWindowScene> { [windowScene] }
}

extension UIResponder {
  /// For a test to post.
  public nonisolated static let keyboardWillShowNotification = Notification.Name("UIKeyboardWillShowNotification")
  /// For a test to post.
  public nonisolated static let keyboardDidShowNotification = Notification.Name("UIKeyboardDidShowNotification")
  /// For a test to post.
  public nonisolated static let keyboardWillHideNotification = Notification.Name("UIKeyboardWillHideNotification")
  /// For a test to post.
  public nonisolated static let keyboardDidHideNotification = Notification.Name("UIKeyboardDidHideNotification")
  /// For a test to post.
  public nonisolated static let keyboardWillChangeFrameNotification = Notification.Name(
    "UIKeyboardWillChangeFrameNotification")
  /// A key of those notifications.
  public nonisolated static let keyboardFrameBeginUserInfoKey = "UIKeyboardFrameBeginUserInfoKey"
  /// A key of those notifications.
  public nonisolated static let keyboardFrameEndUserInfoKey = "UIKeyboardFrameEndUserInfoKey"
  /// A key of those notifications.
  public nonisolated static let keyboardAnimationDurationUserInfoKey = "UIKeyboardAnimationDurationUserInfoKey"
  /// A key of those notifications.
  public nonisolated static let keyboardAnimationCurveUserInfoKey = "UIKeyboardAnimationCurveUserInfoKey"
}

extension World {
  /// Tells the app that the device is another than it was.
  func announceChange(from old: Device) {
    let (before, after) = (UITraitCollection(old), UITraitCollection(device))
    enter {
      if (before.horizontalSizeClass, before.verticalSizeClass) != (after.horizontalSizeClass, after.verticalSizeClass)
      {
        for view in allViews {
          view.controller?.traitCollectionDidChange(before)
          view.traitCollectionDidChange(before)
        }
      }
      NotificationCenter.default.post(name: UIDevice.orientationDidChangeNotification, object: UIDevice.current)
    }
  }
}
