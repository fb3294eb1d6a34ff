import Foundation

/// How a controller is presented. Here every style covers the whole window.
public enum UIModalPresentationStyle: Int, Sendable {
  /// What is underneath leaves the window.
  case fullScreen
  /// What is underneath stays in the window.
  case pageSheet, formSheet
  /// What is underneath leaves the window.
  case currentContext
  /// What is underneath stays in the window.
  case custom, overFullScreen, overCurrentContext, popover
  /// The default. What is underneath stays in the window.
  case automatic = -2
}

/// A presented controller, in a container that keeps touches from whatever is underneath.
@MainActor final class Presentation {
  let controller: UIViewController
  private unowned let presenter: UIViewController
  private unowned let window: UIWindow
  private let container: UIView
  /// Where the presenter's view was, if it has been taken out.
  private weak var presentersSuperview: UIView?

  init?(of controller: UIViewController, by presenter: UIViewController) {
    guard let window = presenter.hostWindow, controller.hostWindow == nil, controller.presenter == nil else {
      return nil
    }
    (self.controller, self.presenter, self.window) = (controller, presenter, window)
    container = window.world.enter { UITransitionView(frame: window.bounds) }
  }

  func begin() {
    controller.presenter = presenter
    window.addSubview(container)
    controller.view?.frame = container.bounds
    controller.view.map(container.addSubview)
    guard [.fullScreen, .currentContext].contains(controller.modalPresentationStyle) else { return }
    presentersSuperview = presenter.view.superview
    presenter.view.removeFromSuperview()
  }

  func end() {
    controller.presentation?.end()
    presentersSuperview?.insertSubview(presenter.view, at: 0)
    controller.viewIfLoaded?.removeFromSuperview()
    container.removeFromSuperview()
    (controller.presenter, presenter.presentation) = (nil, nil)
  }
}

private final class UITransitionView: UIView {}
