import Foundation

/// The owner of a root view, and the next responder after it.
open class UIViewController: UIResponder {
  public private(set) var viewIfLoaded: UIView?
  public package(set) weak var presentingViewController: UIViewController?

  /// The root view, loaded on first use.
  open var view: UIView! {
    get {
      if viewIfLoaded == nil {
        world.enter {
          loadView()
          viewDidLoad()
        }
      }
      return viewIfLoaded
    }
    set {
      viewIfLoaded?.controller = nil
      viewIfLoaded = newValue
      newValue?.controller = self
      newValue?.setNeedsDisplay()
    }
  }

  open func loadView() {
    view = UIView(frame: CGRect(origin: .zero, size: world.screen))
  }

  open func viewDidLoad() {}

  open override var next: UIResponder? { presentingViewController ?? viewIfLoaded?.superview }

  override var hostWindow: UIWindow? { viewIfLoaded?.window }
}
