import Foundation
import TouchGraphics
import TouchTrace

/// Hears which screen a navigation controller shows.
@preconcurrency @MainActor public protocol UINavigationControllerDelegate: AnyObject {
  /// A push, a pop or a back swipe has started.
  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
  /// It has ended, and was not cancelled.
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
}

extension UINavigationControllerDelegate {
  /// Does nothing.
  public func navigationController(_: UINavigationController, willShow _: UIViewController, animated _: Bool) {}
  /// Does nothing.
  public func navigationController(_: UINavigationController, didShow _: UIViewController, animated _: Bool) {}
}

/// A stack of screens under a bar, with the back swipe.
open class UINavigationController: UIViewController {
  private static let heightInSheet: CGFloat = 56

  /// Hears which screen it shows.
  open weak var delegate: (any UINavigationControllerDelegate)?
  /// Hiding it also ends the back swipe, unless that has been given another delegate.
  open var isNavigationBarHidden = false { didSet { viewIfLoaded?.safeAreaMayHaveChanged() } }
  /// The bar.
  open private(set) lazy var navigationBar = world.enter {
    let bar = UINavigationBar().asPart("bar", of: self, "UINavigationBar", role: .own)
    _ = bar.backButton.asPart("back", of: self, "_UIButtonBarButton", role: .own)
    bar.backButton.onTap = { [weak self] in self?.popViewController(animated: true) }
    return bar
  }

  final lazy var stack = NavigationStack(of: self)
  final lazy var wrapper = makePart("wrapper", "UIViewControllerWrapperView")
  private lazy var transitionView = makePart("transition", "UINavigationTransitionView")
  private lazy var backSwipe = world.enter { BackSwipe(of: self) }

  /// One with a first screen.
  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  /// One with no screen.
  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nil, bundle: nil)
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// The stack, bottom first.
  open var viewControllers: [UIViewController] {
    get { stack.controllers }
    set { setViewControllers(newValue, animated: false) }
  }
  /// The last of the stack.
  open var topViewController: UIViewController? { stack.controllers.last }
  /// What it has presented, or else the top of the stack.
  open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
  /// The back swipe.
  open var interactivePopGestureRecognizer: UIGestureRecognizer? { backSwipe }

  /// Replaces the stack.
  open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
    stack.change(animated: animated) { _ in viewControllers }
  }

  /// Shows a further screen. One that is on the stack already is passed over.
  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    stack.change(animated: animated) { [unowned self] in
      if $0.holds(viewController) {
        world.tracer.line(subject, .ignored, .text("push"), because: .container(.pushedTwice(viewController.id)))
      }
      return $0 + [viewController]
    }
  }

  /// Goes back one screen, unless it is at the first, and returns the one that leaves.
  @discardableResult
  open func popViewController(animated: Bool) -> UIViewController? {
    let leaving = viewControllers.dropFirst().last
    stack.change(animated: animated) { Array($0.prefix(max($0.count - 1, 1))) }
    return leaving
  }

  /// Goes back to a screen of the stack, and returns those that leave.
  @discardableResult
  open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
    let leaving = Array(viewControllers.drop { $0 !== viewController }.dropFirst())
    stack.change(animated: animated) { all in all.firstIndex(of: viewController).map { Array(all[...$0]) } ?? all }
    return leaving.isEmpty ? nil : leaving
  }

  /// Goes back to the first screen, and returns those that leave.
  @discardableResult
  open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    viewControllers.first.flatMap { popToViewController($0, animated: animated) }
  }

  /// Shows or hides the bar at once.
  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }

  package override func part(named name: String) -> (any Traceable)? {
    switch name {
    case "bar": navigationBar
    case "back": navigationBar.backButton
    case "pop": backSwipe
    case "transition": transitionView
    case "wrapper": wrapper
    default: super.part(named: name)
    }
  }

  override var shownChild: UIViewController? { topViewController }

  override func installParts(in view: UIView) {
    view.becomeContainerView()
    view.fill(with: transitionView, at: 0)
    transitionView.fill(with: wrapper)
    transitionView.clipsToBounds = true
    view.addSubview(navigationBar)
    view.addGestureRecognizer(backSwipe)
    stack.showTop()
  }

  override func layOutParts() {
    let (device, top) = (world.device, view.safeAreaInsets.top)
    let isInSheet = topAncestor.presenter?.presentation?.isSheet == true
    navigationBar.isHidden = isNavigationBarHidden
    navigationBar.frame = CGRect(
      x: 0, y: top == device.safeArea.top ? device.navigationBarY : top, width: view.bounds.width,
      height: isInSheet ? Self.heightInSheet : device.navigationBarHeight)
    navigationBar.setNeedsLayout()
    for child in children where child.viewIfLoaded?.superview === wrapper {
      let isBelowBar =
        !isNavigationBarHidden && !(navigationBar.isTranslucent && child.edgesForExtendedLayout.contains(.top))
      let above = tabBarController?.clearance(of: child) ?? 0
      child.place(
        in: wrapper.bounds.inset(
          by: UIEdgeInsets(
            top: isBelowBar ? navigationBar.frame.maxY : 0, left: 0,
            bottom: tabBarController?.clearance(of: self) == 0 ? above : 0, right: 0)))
    }
  }

  override func barInsets(over child: UIViewController) -> UIEdgeInsets {
    let overlap = navigationBar.frame.maxY - (child.viewIfLoaded?.layer.geometry.untransformedFrame.minY ?? 0)
    return UIEdgeInsets(top: isNavigationBarHidden ? 0 : max(overlap, 0), left: 0, bottom: 0, right: 0)
  }

  override func appearanceDidEnd(isAppearing: Bool) {
    guard isAppearing, let top = topViewController else { return }
    delegate?.navigationController(self, willShow: top, animated: false)
    delegate?.navigationController(self, didShow: top, animated: false)
  }
}

extension UIView {
  func becomeContainerView() {
    identity.className = "UILayoutContainerView"
    identity.role = .containerView
    setNeedsLayout()
  }
}

extension UIViewController {
  /// Gives its view the frame that its container has for it.
  final func place(in frame: CGRect) {
    guard view.layer.geometry.untransformedFrame != frame else { return }
    view.frame = frame
    view.safeAreaMayHaveChanged()
  }

  /// Makes these its children, and returns them. One that would make a cycle, or that is presented, is left out.
  final func adopt(_ wanted: [UIViewController]) -> [UIViewController] {
    for child in wanted where child.parent !== self && child.presenter == nil {
      (child.parent as? UINavigationController)?.stack.forget(child)
      (child.parent as? UITabBarController)?.forget(child)
      addChild(child)
      if child.parent === self { child.didMove(toParent: self) }
    }
    return wanted.uniqued.filter { $0.parent === self }
  }
}
