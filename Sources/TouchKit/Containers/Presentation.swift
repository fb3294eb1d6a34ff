import Foundation
import TouchGraphics
import TouchTrace

/// How a controller is presented.
public enum UIModalPresentationStyle: Int, Sendable {
  /// It covers the window, and what is underneath leaves it.
  case fullScreen
  /// A sheet.
  case pageSheet, formSheet
  /// Here the same as `fullScreen`.
  case currentContext
  /// It covers the window, and what is underneath stays in it.
  case custom, overFullScreen, overCurrentContext
  /// A sheet, as on a phone.
  case popover
  /// The default: a sheet.
  case automatic = -2

  var isSheet: Bool { [.pageSheet, .formSheet, .popover, .automatic].contains(self) }
}

/// A presented controller, from `present` until it has gone.
@MainActor final class Presentation {
  enum Phase { case entering, shown, leaving }

  private enum Form {
    /// At once and untraced, for a phone with no device.
    case plain
    case cover, sheet, alert
  }

  static let duration: TimeInterval = 0.4

  let controller: UIViewController
  private(set) var phase = Phase.entering
  private unowned let presenter: UIViewController
  private unowned let window: UIWindow
  private let form: Form
  private let hidesPresenter: Bool
  private let container: UIView
  /// The presenter's view that has been taken out, and where it was.
  private var removed: (view: UIView, superview: WeakObject, index: Int)?
  /// Dismissals that were asked for during a transition.
  private var waiting: [() -> Void] = []

  init?(of controller: UIViewController, by presenter: UIViewController) {
    guard let window = presenter.hostWindow, presenter.presentation == nil, controller.hostWindow == nil,
      controller.presenter == nil, controller.parent == nil, controller.presentation == nil
    else { return nil }
    let (world, style) = (window.world, controller.modalPresentationStyle)
    let isSheet = style.isSheet && (world.presentsByStyle || controller.madeSheet?.isConfigured == true)
    let fillsSideways = isSheet && world.device.isPhoneOnItsSide
    self.controller = controller
    self.presenter = presenter
    self.window = window
    form =
      controller is UIAlertController
      ? .alert : isSheet && !fillsSideways ? .sheet : world.presentsByStyle || isSheet ? .cover : .plain
    hidesPresenter = form != .alert && (fillsSideways || style == .fullScreen || style == .currentContext)
    container = form == .plain ? world.enter { UITransitionView() } : controller.sheet.container
  }

  /// The window, while the presenter's views are out of it.
  var windowLeft: UIWindow? { removed == nil || form == .plain ? nil : window }
  var isSheet: Bool { form == .sheet }

  func begin(animated: Bool, completion: (() -> Void)?) {
    presenter.presentation = self
    controller.presenter = presenter
    guard form != .plain else {
      addViews()
      didEnter()
      return completion.map { window.world.layoutPass.afterwards.append($0) } ?? ()
    }
    if hidesPresenter { presenter.willAppear(false, animated: animated, by: .appearPresent) }
    controller.willAppear(true, animated: animated, by: .appearPresent)
    addViews()
    controller.runTransition(duration: animated ? Self.duration : 0) {
      self.show(share: $0)
    } completion: { [self] in
      didEnter()
      controller.endAppearance()
      if hidesPresenter { presenter.endAppearance() }
      completion?()
      runWaiting()
    }
  }

  func end(animated: Bool, completion: (() -> Void)?) {
    guard phase == .shown else {
      return waiting.append { [self] in
        if presenter.presentation === self { end(animated: animated, completion: completion) } else { completion?() }
      }
    }
    if let inner = controller.presentation {
      guard form == .plain, inner.form == .plain else {
        return inner.end(animated: false) { self.end(animated: animated, completion: completion) }
      }
      inner.end(animated: false, completion: nil)
    }
    phase = .leaving
    guard form != .plain else {
      restorePresenter()
      didLeave()
      return completion.map { window.world.layoutPass.afterwards.append($0) } ?? ()
    }
    controller.willAppear(false, animated: animated, by: .appearPresent)
    if hidesPresenter { presenter.willAppear(true, animated: animated, by: .appearPresent) }
    restorePresenter()
    if isSheet { controller.sheet.willLeave() }
    controller.runTransition(duration: animated ? Self.duration : 0) {
      self.show(share: 1 - $0)
    } completion: { [self] in
      didLeave()
      if hidesPresenter { presenter.endAppearance() }
      controller.endAppearance()
      completion?()
      runWaiting()
    }
  }

  private func addViews() {
    guard let view = controller.view else { return }
    window.fill(with: container)
    switch form {
    case .plain, .cover:
      view.frame = container.bounds
      if form == .cover { container.fill(with: view) } else { container.addSubview(view) }
    case .sheet: controller.sheet.showCard()
    case .alert: controller.sheet.showAlert()
    }
  }

  private func show(share: CGFloat) {
    switch form {
    case .plain, .cover:
      controller.view.transform = CGAffineTransform(translationX: 0, y: (1 - share) * container.bounds.height)
    case .sheet: controller.sheet.shareShown = share
    // Never so faint that a hit test would pass it over.
    case .alert: container.alpha = max(share, 0.02)
    }
  }

  private func didEnter() {
    phase = .shown
    guard hidesPresenter, let own = presenter.viewIfLoaded else { return }
    let view = form == .plain ? own : own.lineage.dropLast().last ?? own
    removed = (
      view, WeakObject(view.superview), form == .plain ? 0 : view.superview?.subviews.firstIndex(of: view) ?? 0
    )
    view.removeFromSuperview()
  }

  private func restorePresenter() {
    guard let (view, superview, index) = removed, let holder = superview.object as? UIView else { return }
    removed = nil
    // The screen may have turned meanwhile.
    if form != .plain, view.frame.origin == .zero { view.frame = holder.bounds }
    holder.insertSubview(view, at: index)
  }

  private func didLeave() {
    controller.viewIfLoaded?.removeFromSuperview()
    container.removeFromSuperview()
    if form != .plain {
      show(share: 1)
      for view in container.subviews { view.removeFromSuperview() }
    }
    controller.presenter = nil
    presenter.presentation = nil
  }

  private func runWaiting() {
    let due = waiting
    waiting = []
    for work in due { work() }
  }
}

private final class UITransitionView: UIView {}
