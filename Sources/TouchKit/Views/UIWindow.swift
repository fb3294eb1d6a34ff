import Foundation

/// The top of a tree of views. Its frame is in screen coordinates, and it starts hidden.
open class UIWindow: UIView {
  /// The order of windows: a higher one is in front.
  public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
    /// The number.
    public let rawValue: CGFloat

    /// A level from its number.
    public init(rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    /// A level from a number.
    public init(_ rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    /// Where an app's own window is.
    public static let normal = Level(rawValue: 0)
    /// In front of that.
    public static let statusBar = Level(rawValue: 1000)
    /// In front of the status bar.
    public static let alert = Level(rawValue: 2000)

    /// Whether the first is further back.
    public static func < (left: Level, right: Level) -> Bool { left.rawValue < right.rawValue }
    /// A level further in front.
    public static func + (level: Level, step: CGFloat) -> Level { Level(level.rawValue + step) }
    /// A level further back.
    public static func - (level: Level, step: CGFloat) -> Level { Level(level.rawValue - step) }
  }

  /// Higher windows are asked first in a hit test.
  open var windowLevel = Level.normal

  /// Its view fills the window.
  open var rootViewController: UIViewController? {
    didSet {
      oldValue?.viewIfLoaded?.removeFromSuperview()
      guard let view = rootViewController?.view else { return }
      let holder = world.hasSystemViews ? addSystemViews() : self
      view.frame = holder.bounds
      holder.insertSubview(view, at: 0)
    }
  }

  private lazy var transitionView = makePart("transition", "UITransitionView")
  private lazy var shadowView = makePart("shadow", "UIDropShadowView")
  private lazy var gate = world.enter { EdgeGate(of: self) }

  /// A hidden window.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    register()
  }

  /// A window that fills the screen.
  public init(windowScene: UIWindowScene) {
    super.init(frame: CGRect(origin: .zero, size: windowScene.world.screen))
    register()
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// A window that fills the screen.
  public convenience init() {
    self.init(frame: UIScreen.main.bounds)
  }

  /// The one scene.
  open lazy var windowScene: UIWindowScene? = world.application.windowScene
  /// Whether it is the application's key window.
  open var isKeyWindow: Bool { world.application.keyWindow === self }
  /// Its scene.
  open override var next: UIResponder? { windowScene }

  /// Shows it, and makes it the key window.
  open func makeKeyAndVisible() {
    isHidden = false
    makeKey()
  }

  /// Makes it the window that gets events when there is no first responder.
  open func makeKey() {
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

  package override func part(named name: String) -> (any Traceable)? {
    guard world.hasSystemViews else { return nil }
    return name == "transition" ? transitionView : name == "shadow" ? shadowView : name == "gate" ? gate : nil
  }

  /// Returns the one that holds the root view.
  private func addSystemViews() -> UIView {
    guard shadowView.superview == nil else { return shadowView }
    fill(with: transitionView, at: 0)
    transitionView.fill(with: shadowView)
    addGestureRecognizer(gate)
    return shadowView
  }

  private func register() {
    (isHidden, window) = (true, self)
    world.application.windows.append(self)
  }
}

/// The phone's screen.
@preconcurrency @MainActor public final class UIScreen {
  /// The one screen.
  public static let main = UIScreen()

  /// Pixels to a point.
  public var scale: CGFloat { World.current.device.scale }

  /// The same as `scale`.
  public var nativeScale: CGFloat { scale }
  /// Those of the device.
  public var traitCollection: UITraitCollection { .current }
  /// Always 60.
  public var maximumFramesPerSecond: Int { 60 }
  /// In points. It is 390 by 844 unless the world was made with another size.
  public var bounds: CGRect { CGRect(origin: .zero, size: World.current.screen) }
}
