import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// Screens, bar items, and the actions of alerts and rows.
extension LiveScene {
  /// The item or action that a button of the scene stands for.
  func makeItem(for object: LiveObject) -> AnyObject? {
    let run = { [weak self, weak object] in
      if let object { self?.runFromCallback(object[.steps]?.steps ?? [], in: object.scope) }
    }
    return switch object.instance {
    case let button as BarButton: UIBarButtonItem(button)
    case let button as AlertButton: UIAlertAction(button) { _ in run() }
    case let button as SwipeButton: UIContextualAction(button, style: .normal) { _, _, _ in run() }
    default: nil
    }
  }

  func applyToContainer(_ setting: Setting, of object: LiveObject, children: [LiveObject]) {
    let navigationItem = {
      (object.instance as? UIViewController)?.navigationItem ?? (object.view as? UINavigationBar)?.ownItem
    }
    switch setting.property {
    case .viewControllers:
      let controllers = setting.value.names.compactMap { named($0, by: object)?.view?.controller }
      (object.instance as? UINavigationController)?.viewControllers = controllers
      (object.instance as? UITabBarController)?.viewControllers = controllers
    case .leftBarButtonItem: navigationItem()?.leftBarButtonItem = children.first?.helper as? UIBarButtonItem
    case .rightBarButtonItem: navigationItem()?.rightBarButtonItem = children.first?.helper as? UIBarButtonItem
    case .customView:
      children.first?.isSubview = true
      (object.helper as? UIBarButtonItem)?.customView = children.first?.view
    case .actions:
      (object.instance as? UIAlertController)?.actions = children.compactMap { $0.helper as? UIAlertAction }
    case .swipeActions:
      let actions = children.compactMap { $0.helper as? UIContextualAction }
      actions.first?.backgroundColor = UIColor(Color(0xD92D20))
      object.view?.listItems?.swiper.assignedActions = actions
    default: connectItem(object)
    }
  }

  /// Runs a `push`, `pop`, `present` or `dismiss`.
  func transition(_ method: StepMethod, of controller: UIViewController, to screen: LiveObject?, animated: Bool) {
    let stack = controller as? UINavigationController
    switch (method, screen?.view?.controller) {
    case (.push, let next?): stack?.pushViewController(next, animated: animated)
    case (.present, let next?): controller.present(next, animated: animated)
    case (.pop, _): stack?.popViewController(animated: animated)
    case (.dismiss, _): controller.dismiss(animated: animated)
    default: break
    }
  }

  private func connectItem(_ item: LiveObject) {
    guard let button = item.view as? UIControl, item[.action] != nil || item[.steps] != nil else { return }
    let target = item[.target].map(\.name) ?? scene.controllerID(near: scene.referent(of: item.id)?.index)
    let name = item[.action]?.name
    let action = ActionSpec(
      event: .touchUpInside, action: name ?? Member.handler.rawValue, target: name == nil ? item.id : target,
      steps: item[.steps]?.steps ?? [])
    install([action], on: button, of: item)
  }
}
