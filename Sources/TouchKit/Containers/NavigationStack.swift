import Foundation
import TouchGraphics
import TouchTrace

/// A navigation controller's screens, and its transitions from one to another.
@MainActor final class NavigationStack {
  private struct Transition {
    let old: UIViewController
    let new: UIViewController
    let isPush: Bool
    let oldStack: [UIViewController]
  }

  private static let duration: TimeInterval = 0.35
  /// How far the lower screen is drawn aside, as a share of the width.
  private static let parallax: CGFloat = 0.3

  private(set) var controllers: [UIViewController] = []
  /// Set by a back swipe at the root.
  var willHang = false
  private unowned let owner: UINavigationController
  private var current: Transition?
  private var waiting: [() -> Void] = []

  init(of owner: UINavigationController) {
    self.owner = owner
  }

  var isInTransition: Bool { current != nil }

  /// - Parameter edit: Gives the new stack from the one that there is when its turn comes.
  func change(animated: Bool, _ edit: @escaping ([UIViewController]) -> [UIViewController]) {
    guard current == nil else { return waiting.append { [unowned self] in change(animated: animated, edit) } }
    let oldStack = controllers
    controllers = owner.adopt(edit(oldStack))
    guard owner.hostWindow != nil, owner.pendingAppearance == nil, let old = oldStack.last, let new = controllers.last,
      old !== new
    else { return finishAtOnce(leaving: oldStack) }
    let transition = Transition(old: old, new: new, isPush: !oldStack.contains(new), oldStack: oldStack)
    begin(transition, animated: animated)
    updateBars()
    guard !(animated && willHang && transition.isPush) else {
      show(0)
      owner.world.application.hungController = owner.id
      return
    }
    owner.runTransition(duration: animated ? Self.duration : 0, step: show) { [owner] in
      owner.stack.complete(animated: animated)
    }
  }

  /// For a child that another container is taking.
  func forget(_ child: UIViewController) {
    controllers.removeAll { $0 === child }
    if current == nil { showTop() }
  }

  func showTop() {
    updateBars()
    guard owner.isViewLoaded else { return }
    let top = controllers.last?.view
    for view in owner.wrapper.subviews where view !== top { view.removeFromSuperview() }
    if let top, top.superview !== owner.wrapper { owner.wrapper.fill(with: top) }
  }

  // MARK: The back swipe

  /// Returns false if there is nothing to pop now.
  func beginSwipe() -> Bool {
    guard current == nil, controllers.count > 1 else { return false }
    let oldStack = controllers
    let old = controllers.removeLast()
    // The bar stays as it is until the end, since the finger may be on its back button.
    begin(Transition(old: old, new: oldStack[oldStack.count - 2], isPush: false, oldStack: oldStack), animated: true)
    return true
  }

  func endSwipe(at share: CGFloat, finishes: Bool) {
    owner.runTransition(duration: Self.duration) { [self] in
      show(share + ((finishes ? 1 : 0) - share) * $0)
    } completion: { [owner] in
      if finishes { owner.stack.complete(animated: true) } else { owner.stack.cancel() }
    }
  }

  /// Draws the transition at a share of its way.
  func show(_ share: CGFloat) {
    guard let current else { return }
    let (width, covered) = (owner.wrapper.bounds.width, current.isPush ? share : 1 - share)
    let (upper, lower) = current.isPush ? (current.new, current.old) : (current.old, current.new)
    upper.view.transform = CGAffineTransform(translationX: (1 - covered) * width, y: 0)
    lower.view.transform = CGAffineTransform(translationX: -covered * width * Self.parallax, y: 0)
  }

  // MARK: Steps

  private func begin(_ transition: Transition, animated: Bool) {
    current = transition
    transition.new.loadViewIfNeeded()
    transition.old.willAppear(false, animated: animated, by: .appearPush)
    transition.new.willAppear(true, animated: animated, by: .appearPush)
    owner.delegate?.navigationController(owner, willShow: transition.new, animated: animated)
    owner.wrapper.fill(with: transition.new.view, at: transition.isPush ? .max : 0)
    owner.view.setNeedsLayout()
  }

  private func complete(animated: Bool) {
    guard let transition = current else { return }
    tidy(after: transition)
    transition.old.endAppearance()
    transition.new.endAppearance()
    release(transition.oldStack)
    current = nil
    owner.world.tracer.scope(owner.subject, .didShow, .object(transition.new.id), because: .plain(.transitionDuration))
    {
      owner.delegate?.navigationController(owner, didShow: transition.new, animated: animated)
    }
    runWaiting()
  }

  private func cancel() {
    guard let transition = current else { return }
    controllers = transition.oldStack.filter { $0.parent === owner }
    transition.new.willAppear(false, animated: true, by: .appearCancelled)
    tidy(after: transition)
    transition.new.endAppearance()
    transition.old.willAppear(true, animated: true, by: .appearCancelled)
    transition.old.endAppearance()
    current = nil
    runWaiting()
  }

  private func tidy(after transition: Transition) {
    transition.old.view.transform = .identity
    transition.new.view.transform = .identity
    showTop()
  }

  private func finishAtOnce(leaving oldStack: [UIViewController]) {
    // A container on its way in or out has told its child so, and now has another to tell.
    if let appearance = owner.pendingAppearance, appearance.isAppearing, oldStack.last !== controllers.last {
      oldStack.last?.begin(Appearance(isAppearing: false, isAnimated: false, rule: appearance.rule))
      controllers.last.map(owner.passAppearanceOn)
      showTop()
      oldStack.last?.endAppearance()
    }
    showTop()
    release(oldStack)
  }

  private func release(_ oldStack: [UIViewController]) {
    for child in oldStack where child.parent === owner && !controllers.holds(child) {
      child.willMove(toParent: nil)
      child.removeFromParent()
    }
  }

  private func updateBars() {
    owner.navigationBar.items = controllers.map(\.navigationItem)
    owner.viewIfLoaded?.setNeedsLayout()
    owner.tabBarController?.viewIfLoaded?.setNeedsLayout()
    owner.tabBarController?.updateItems()
  }

  private func runWaiting() {
    while current == nil, !waiting.isEmpty { waiting.removeFirst()() }
  }
}
