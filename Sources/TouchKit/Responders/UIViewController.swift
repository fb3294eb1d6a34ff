import Foundation

/// The owner of a root view, and the next responder after it.
open class UIViewController: UIResponder {
  /// The root view, if there is one yet.
  public private(set) var viewIfLoaded: UIView?
  /// The controller that this is a child of.
  public private(set) weak var parent: UIViewController?
  /// In the order in which they were added.
  public private(set) var children: [UIViewController] = []
  /// A name for people. It is not drawn.
  open var title: String?
  /// Whether what is underneath stays in the window while this is presented.
  open var modalPresentationStyle = UIModalPresentationStyle.automatic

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
      newValue?.setNeedsDisplay()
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
  /// Called before the root view's `layoutSubviews`. Does nothing.
  open func viewWillLayoutSubviews() {}
  /// Called after the root view's `layoutSubviews`. Does nothing.
  open func viewDidLayoutSubviews() {}

  final func beginTransition(isAppearing: Bool) {
    if isAppearing { viewWillAppear(false) } else { viewWillDisappear(false) }
    world.layoutPass.afterwards.append { [self] in
      if isAppearing { viewDidAppear(false) } else { viewDidDisappear(false) }
    }
  }

  // MARK: Children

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

  /// Covers the window with another controller, at once and whole, whatever `animated` says. As on iOS, nothing
  /// happens if this one is in no window or is presenting already.
  open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil) {
    guard presentedViewController == nil, let made = Presentation(of: viewControllerToPresent, by: topAncestor) else {
      return
    }
    topAncestor.presentation = made
    made.begin()
    if let completion { world.layoutPass.afterwards.append(completion) }
  }

  /// Takes away what this has presented, or else this controller itself.
  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    (presentedViewController == nil ? presentingViewController : topAncestor)?.presentation?.end()
    if let completion { world.layoutPass.afterwards.append(completion) }
  }

  /// The presenting controller, or else the root view's superview.
  open override var next: UIResponder? { presenter ?? viewIfLoaded?.superview }

  override var hostWindow: UIWindow? { viewIfLoaded?.window }
  private var topAncestor: UIViewController { parent?.topAncestor ?? self }
}
