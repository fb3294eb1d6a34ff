import Foundation
import TouchGraphics
import TouchTrace

/// A controller's view on its way into sight, or out of it.
@MainActor struct Appearance {
  let isAppearing: Bool
  let isAnimated: Bool
  /// Nil keeps the calls out of the trace.
  let rule: Rule?
  /// The children to which the will call was passed on.
  fileprivate var children: [UIViewController] = []

  init(isAppearing: Bool, isAnimated: Bool, rule: Rule?) {
    self.isAppearing = isAppearing
    self.isAnimated = isAnimated
    self.rule = rule
  }
}

extension UIViewController {
  final func willAppear(_ isAppearing: Bool, animated: Bool, by rule: Rule) {
    begin(Appearance(isAppearing: isAppearing, isAnimated: animated, rule: rule))
  }

  /// Makes the will call, here and in the children on show.
  final func begin(_ appearance: Appearance) {
    guard pendingAppearance?.isAppearing != appearance.isAppearing else { return }
    loadViewIfNeeded()
    pendingAppearance = appearance
    tell(appearance.isAppearing ? .viewWillAppear : .viewWillDisappear, of: appearance)
    let shown = shownChild.map { [$0] } ?? children.filter { $0.viewIfLoaded?.isDescendant(of: view) == true }
    for child in shown { passAppearanceOn(to: child) }
  }

  final func passAppearanceOn(to child: UIViewController) {
    guard let own = pendingAppearance else { return }
    pendingAppearance?.children.append(child)
    child.begin(Appearance(isAppearing: own.isAppearing, isAnimated: own.isAnimated, rule: own.rule))
  }

  /// Makes the did call that is owed, if any.
  final func endAppearance() {
    guard let appearance = pendingAppearance else { return }
    if appearance.isAppearing { viewIfLoaded?.window?.layoutIfNeeded() }
    pendingAppearance = nil
    tell(appearance.isAppearing ? .viewDidAppear : .viewDidDisappear, of: appearance)
    for child in appearance.children where child.pendingAppearance?.isAppearing == appearance.isAppearing {
      child.endAppearance()
    }
    appearanceDidEnd(isAppearing: appearance.isAppearing)
  }

  /// Makes both calls for a view that nobody has announced.
  final func viewWillChangeWindow(isEntering: Bool) {
    guard pendingAppearance == nil else { return }
    if isEntering { viewWillAppear(false) } else { viewWillDisappear(false) }
    world.layoutPass.afterwards.append { [self] in
      if isEntering { viewDidAppear(false) } else { viewDidDisappear(false) }
      appearanceDidEnd(isAppearing: isEntering)
    }
  }

  final func viewDidEnterWindow() { viewIsAppearing(pendingAppearance?.isAnimated ?? false) }

  /// Runs a transition, during which no touch is taken.
  final func runTransition(duration: TimeInterval, step: @escaping (CGFloat) -> Void, completion: @escaping () -> Void)
  {
    let (application, id) = (world.application, id)
    application.transitions.append(id)
    Tween(in: world, duration: duration, step: step) {
      if let index = application.transitions.firstIndex(of: id) { application.transitions.remove(at: index) }
      completion()
    }
  }

  private func tell(_ member: Member, of appearance: Appearance) {
    let call = {
      switch member {
      case .viewWillAppear: self.viewWillAppear(appearance.isAnimated)
      case .viewDidAppear: self.viewDidAppear(appearance.isAnimated)
      case .viewWillDisappear: self.viewWillDisappear(appearance.isAnimated)
      default: self.viewDidDisappear(appearance.isAnimated)
      }
    }
    guard let rule = appearance.rule else { return call() }
    world.tracer.scope(subject, member, because: .plain(rule), call)
  }
}
