import Foundation
import TouchTrace

/// How a presented screen comes in.
public enum UIModalTransitionStyle: Int, Sendable {
  /// All slide up here.
  case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

/// The owner of a root view, and the next responder after it.
open class UIViewController: UIResponder {
  /// The root view, if there is one yet.
  public private(set) var viewIfLoaded: UIView?
  /// The controller that this is a child of.
  public private(set) weak var parent: UIViewController?
  /// In the order in which they were added.
  public private(set) var children: [UIViewController] = []
  /// Its name in a navigation bar and on a tab.
  open var title: String? { didSet { caption = title.map(Phrase.init(verbatim:)) } }
  /// How it is shown when it is presented.
  open var modalPresentationStyle = UIModalPresentationStyle.automatic

  /// Whether its sheet comes back when the user tries to dismiss it.
  open var isModalInPresentation = false
  /// The edges at which it extends under its container's bars.
  open var edgesForExtendedLayout = UIRectEdge.all { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
  /// Whether the tab bar goes while this is on a navigation stack.
  open var hidesBottomBarWhenPushed = false
  /// Added to its view's safe area.
  open var additionalSafeAreaInsets = UIEdgeInsets.zero { didSet { viewIfLoaded?.safeAreaMayHaveChanged() } }
  /// What a navigation bar shows for it.
  open private(set) lazy var navigationItem = UINavigationItem()
  /// What a tab bar shows for it.
  open lazy var tabBarItem: UITabBarItem! = world.enter { UITabBarItem() } {
    didSet { (parent as? UITabBarController)?.updateItems() }
  }
  /// The edges at which touches are not held back for the system's swipes. None by default.
  open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { deferredEdges }

  package final var deferredEdges: UIRectEdge = []
  /// The title, in both languages.
  package final var caption: Phrase? {
    didSet {
      navigationItem.caption = caption
      tabBarItem?.caption = caption
      captionDidChange()
    }
  }
  /// Made when it is first asked for.
  final var madeSheet: UISheetPresentationController?
  /// Between the will and the did call of an appearance that a container or a presentation is making.
  final var pendingAppearance: Appearance?
  /// Set on the presented controller itself, and not on its children.
  package final weak var presenter: UIViewController?
  final var presentation: Presentation?
  private var isLoading = false

  /// There are no nibs: the view always comes from `loadView`.
  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init()
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// A controller whose view is not loaded yet.
  public convenience override init() {
    self.init(nibName: nil, bundle: nil)
  }

  // MARK: The view

  /// The root view, loaded on first use.
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      viewIfLoaded?.controller = nil
      viewIfLoaded = newValue
      newValue?.controller = self
      newValue?.pictureDidChange()
      if let newValue { world.enter { installParts(in: newValue) } }
    }
  }

  /// Whether there is a root view yet.
  open var isViewLoaded: Bool { viewIfLoaded != nil }

  /// Calls `loadView` and `viewDidLoad`, unless there is a view.
  open func loadViewIfNeeded() {
    guard viewIfLoaded == nil, !isLoading else { return }
    isLoading = true
    world.enter {
      loadView()
      viewDidLoad()
    }
    isLoading = false
  }

  /// Makes the root view: a plain one of the screen's size.
  open func loadView() {
    view = UIView(frame: CGRect(origin: .zero, size: world.screen))
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
  }

  /// Called once the root view has been made. Does nothing.
  open func viewDidLoad() {}
  /// Called before the root view enters a window. Does nothing.
  open func viewWillAppear(_ animated: Bool) {}
  /// Called when the root view has entered a window, before its layout. Does nothing.
  open func viewIsAppearing(_ animated: Bool) {}
  /// Called when the root view has entered a window and been laid out. Does nothing.
  open func viewDidAppear(_ animated: Bool) {}
  /// Called before the root view leaves its window. Does nothing.
  open func viewWillDisappear(_ animated: Bool) {}
  /// Called when the root view has left its window. Does nothing.
  open func viewDidDisappear(_ animated: Bool) {}
  /// Called in place of the root view's `updateConstraints`, which it calls.
  open func updateViewConstraints() { viewIfLoaded?.updateConstraints() }
  /// Called before the root view's `layoutSubviews`. Does nothing.
  open func viewWillLayoutSubviews() {}
  /// Called after the root view's `layoutSubviews`. Does nothing.
  open func viewDidLayoutSubviews() {}

  /// Tells it that its view is about to appear or disappear, as a container of your own does for a child.
  open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    begin(Appearance(isAppearing: isAppearing, isAnimated: animated, rule: nil))
  }

  /// Tells it that this has happened.
  open func endAppearanceTransition() { endAppearance() }

  /// Does nothing, since the edges are asked for at every touch.
  open func setNeedsUpdateOfScreenEdgesDeferringSystemGestures() {}

  /// Its size classes, scale and kind of device.
  open var traitCollection: UITraitCollection { UITraitCollection(world.device) }
  /// Called when the size classes have changed. Does nothing.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  /// Called before a layout in which the safe area is another than in the last. Does nothing.
  open func viewSafeAreaInsetsDidChange() {}

  // MARK: What has no meaning here

  /// Never called.
  open func didReceiveMemoryWarning() {}
  /// Never asked.
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  /// Never asked.
  open var prefersStatusBarHidden: Bool { false }
  /// Never asked.
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  /// Never asked.
  open var shouldAutorotate: Bool { true }
  /// Never asked.
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
  /// Does nothing.
  open func setNeedsStatusBarAppearanceUpdate() {}
  /// Kept, and of no effect.
  open var modalTransitionStyle = UIModalTransitionStyle.coverVertical

  // MARK: Children

  /// The nearest navigation controller that it is in.
  open var navigationController: UINavigationController? {
    parent as? UINavigationController ?? parent?.navigationController
  }
  /// The nearest tab controller that it is in.
  open var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }

  /// Adopts a controller. Adding its view is up to the caller.
  open func addChild(_ childController: UIViewController) {
    guard !sequence(first: self, next: \.parent).contains(childController) else {
      world.fault = .ownSubtree(view: childController.id.name, parent: id.name)
      return
    }
    childController.removeFromParent()
    childController.willMove(toParent: self)
    children.append(childController)
    childController.parent = self
  }

  /// Leaves the parent. Removing the view is up to the caller.
  open func removeFromParent() {
    guard let parent else { return }
    parent.children.removeAll { $0 === self }
    self.parent = nil
    didMove(toParent: nil)
  }

  /// Called by `addChild`, and by whoever is about to remove this child. Does nothing.
  open func willMove(toParent parent: UIViewController?) {}
  /// Called by `removeFromParent`, and by whoever has added this child. Does nothing.
  open func didMove(toParent parent: UIViewController?) {}

  // MARK: Presenting

  /// The controller that presented this one or its ancestor.
  open var presentingViewController: UIViewController? { topAncestor.presenter }
  /// The controller that this one or its ancestor has presented.
  open var presentedViewController: UIViewController? { topAncestor.presentation?.controller }

  /// Its sheet's settings, unless its style is none of a sheet's.
  open var sheetPresentationController: UISheetPresentationController? { modalPresentationStyle.isSheet ? sheet : nil }
  /// The same, for its delegate.
  open var presentationController: UIPresentationController? { sheet }
  /// Whether it is on its way in by `present`.
  open var isBeingPresented: Bool { presenter?.presentation?.phase == .entering }
  /// Whether it is on its way out by `dismiss`, or by the user's hand.
  open var isBeingDismissed: Bool { presenter?.presentation?.phase == .leaving }

  /// Shows another controller over this one's window. Nothing happens if this one is in no window or is presenting already.
  ///
  /// On a phone with no device it covers the window at once, unless it is an alert or its sheet has been configured.
  open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil) {
    guard hostWindow != nil, let made = Presentation(of: viewControllerToPresent, by: topAncestor) else {
      let reason = ContainerReason.cannotPresent(id, isInWindow: hostWindow != nil)
      return world.tracer.line(subject, .ignored, .text("present"), because: .container(reason))
    }
    made.begin(animated: flag, completion: completion)
  }

  /// Takes away what this has presented, or else this controller itself.
  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    if let presentation = (presentedViewController == nil ? presentingViewController : topAncestor)?.presentation {
      presentation.end(animated: flag, completion: completion)
    } else if let completion {
      world.layoutPass.afterwards.append(completion)
    }
  }

  /// Pushes a controller if this one is in a navigation controller, and otherwise presents it.
  open func show(_ vc: UIViewController, sender: Any?) {
    guard let stack = self as? UINavigationController ?? navigationController else {
      return present(vc, animated: true)
    }
    stack.pushViewController(vc, animated: true)
  }

  /// The presenting controller, or else the root view's superview.
  open override var next: UIResponder? { presenter ?? presentation?.windowLeft ?? viewIfLoaded?.superview }

  package override func part(named name: String) -> (any Traceable)? { sheet.part(named: name) }

  package final var sheet: UISheetPresentationController {
    let sheet = madeSheet ?? world.enter { UISheetPresentationController(for: self) }
    madeSheet = sheet
    return sheet
  }

  override var hostWindow: UIWindow? { viewIfLoaded?.window }

  final var topAncestor: UIViewController { parent?.topAncestor ?? self }

  /// The one whose screen is in front.
  final var frontmostController: UIViewController {
    (presentation?.controller ?? shownChild)?.frontmostController ?? self
  }

  // MARK: What containers add

  var shownChild: UIViewController? { nil }
  func installParts(in view: UIView) {}
  func layOutParts() {}
  func captionDidChange() {}
  func appearanceDidEnd(isAppearing: Bool) {}
  /// How far its bar reaches into a child's view.
  func barInsets(over child: UIViewController) -> UIEdgeInsets { .zero }
}
