import Foundation
import TouchTrace

/// The top of a tree of views. Its frame is in screen coordinates, and it starts hidden.
open class UIWindow: UIView {
  /// The order of windows: a higher one is in front.
  public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    public static let normal = Level(rawValue: 0)
    public static let statusBar = Level(rawValue: 1000)
    public static let alert = Level(rawValue: 2000)

    public static func < (left: Level, right: Level) -> Bool { left.rawValue < right.rawValue }
  }

  open var windowLevel = Level.normal

  open var rootViewController: UIViewController? {
    didSet {
      oldValue?.viewIfLoaded?.removeFromSuperview()
      guard let view = rootViewController?.view else { return }
      view.frame = bounds
      insertSubview(view, at: 0)
    }
  }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isHidden = true
    world.application.windows.append(self)
  }

  open var windowScene: UIWindowScene? { world.application.windowScene }
  open var isKeyWindow: Bool { world.application.keyWindow === self }
  open override var next: UIResponder? { windowScene }

  open func makeKeyAndVisible() {
    isHidden = false
    world.application.keyWindow = self
  }

  /// Hands touches to the recognizers and then the views, and other events to the first responder.
  open func sendEvent(_ event: UIEvent) {
    world.tracer.base(self, .sendEvent) {
      if event.type == .touches {
        world.dispatcher.deliverTouches(in: self)
      } else {
        event.deliver(to: world.application.firstResponder, orElse: self)
      }
    }
  }
}
