import Foundation
import TouchGraphics
import TouchTrace

/// Hears of, and has a say in, taps on a tab controller's tabs.
@preconcurrency @MainActor public protocol UITabBarControllerDelegate: AnyObject {
  /// False leaves the selection as it is.
  func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
  /// The user has tapped a tab, even the selected one.
  func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
}

extension UITabBarControllerDelegate {
  /// True.
  public func tabBarController(_: UITabBarController, shouldSelect _: UIViewController) -> Bool { true }
  /// Does nothing.
  public func tabBarController(_: UITabBarController, didSelect _: UIViewController) {}
}

/// Screens of which a tab bar picks one. Every tab is on the bar: there is no More tab.
open class UITabBarController: UIViewController, UITabBarDelegate {
  /// Hears of taps on the tabs.
  open weak var delegate: (any UITabBarControllerDelegate)?
  /// The bar.
  open private(set) lazy var tabBar = adopt(bar: world.enter { UITabBar() })

  private var tabs: [UIViewController] = []
  private var selected: UIViewController?
  private var isHidingBar = false
  private lazy var wrapper = makePart("wrapper", "UIViewControllerWrapperView")
  private lazy var transitionView = makePart("transition", "UITransitionView")

  /// The tabs, from left to right.
  open var viewControllers: [UIViewController]? {
    get { tabs.isEmpty ? nil : tabs }
    set {
      let (old, index) = (tabs, selectedIndex)
      tabs = adopt(newValue ?? [])
      updateItems()
      select(tabs.first { $0 === selected } ?? tabs.dropFirst(index).first ?? tabs.first)
      for child in old where child.parent === self && !tabs.holds(child) { child.removeFromParent() }
    }
  }

  /// The tab on show. Setting it tells no delegate.
  open var selectedViewController: UIViewController? {
    get { selected }
    set { if let newValue, tabs.holds(newValue) { select(newValue) } }
  }

  /// Its place among the tabs. One that does not exist is passed over.
  open var selectedIndex: Int {
    get { tabs.firstIndex { $0 === selected } ?? 0 }
    set { if tabs.indices.contains(newValue) { select(tabs[newValue]) } }
  }

  /// Sets them at once.
  open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
    self.viewControllers = viewControllers
  }

  /// Called for a tap on a tab. Does nothing.
  open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

  /// Knows one key, `tabBar`, by which apps put in a bar of their own class.
  open func setValue(_ value: Any?, forKey key: String) {
    guard key == "tabBar", let bar = value as? UITabBar else {
      world.fault = .unrecognizedSelector("setValue(_:forKey: \"\(key)\")", target: subject.className)
      return
    }
    tabBar.removeFromSuperview()
    tabBar = adopt(bar: bar)
    viewIfLoaded?.addSubview(bar)
    updateItems()
  }

  package override func part(named name: String) -> (any Traceable)? {
    switch name {
    case "bar": tabBar
    case "transition": transitionView
    case "wrapper": wrapper
    default: name.hasPrefix("item") ? tabBar.part(named: name) : super.part(named: name)
    }
  }

  override var shownChild: UIViewController? { selected }

  override func installParts(in view: UIView) {
    view.becomeContainerView()
    view.fill(with: transitionView, at: 0)
    transitionView.fill(with: wrapper)
    view.addSubview(tabBar)
    showSelected()
  }

  override func layOutParts() {
    let hidesBar =
      (selected as? UINavigationController)?.viewControllers.dropFirst().contains(where: \.hidesBottomBarWhenPushed)
      == true
    if hidesBar != isHidingBar { tabBar.isHidden = hidesBar }
    isHidingBar = hidesBar
    var area = view.bounds
    tabBar.frame = area.cut(.bottom, world.device.tabBarHeight + view.safeAreaInsets.bottom)
    if let selected {
      selected.place(
        in: wrapper.bounds.inset(by: UIEdgeInsets(top: 0, left: 0, bottom: clearance(of: selected), right: 0)))
    }
  }

  override func barInsets(over child: UIViewController) -> UIEdgeInsets {
    let overlap = (child.viewIfLoaded?.layer.geometry.untransformedFrame.maxY ?? 0) - tabBar.frame.minY
    return UIEdgeInsets(top: 0, left: 0, bottom: tabBar.isHidden ? 0 : max(overlap, 0), right: 0)
  }

  /// How far above the bottom a screen ends, which is not at all if it extends under the bar.
  final func clearance(of screen: UIViewController) -> CGFloat {
    tabBar.isHidden || (tabBar.isTranslucent && screen.edgesForExtendedLayout.contains(.bottom))
      ? 0 : tabBar.frame.height
  }

  final func updateItems() {
    // A stack with no title of its own goes by its first screen's.
    tabBar.items = tabs.map { tab in
      (tab.tabBarItem?.caption == nil ? (tab as? UINavigationController)?.viewControllers.first : nil)?.tabBarItem
        ?? tab.tabBarItem ?? UITabBarItem()
    }
    tabBar.selectedItem = tabBar.items?.dropFirst(selectedIndex).first
  }

  /// For a child that another container is taking.
  final func forget(_ child: UIViewController) { viewControllers = tabs.filter { $0 !== child } }

  final func didTap(_ index: Int, _ item: UITabBarItem) {
    let tab = tabs[index]
    tabBar(tabBar, didSelect: item)
    guard delegate?.tabBarController(self, shouldSelect: tab) != false, tabs.holds(tab) else { return }
    if tab === selected { (tab as? UINavigationController)?.popToRootViewController(animated: true) }
    select(tab) {
      world.tracer.scope(subject, .didSelect, .item(index, section: 0), because: .plain(.tabSelect)) {
        delegate?.tabBarController(self, didSelect: tab)
      }
    }
  }

  private func adopt(bar: UITabBar) -> UITabBar {
    if bar.identity.id == nil { _ = bar.asPart("bar", of: self, String(describing: type(of: bar)), role: .own) }
    bar.tabController = self
    return bar
  }

  /// - Parameter announce: Runs between the will and the did calls.
  private func select(_ new: UIViewController?, announce: () -> Void = {}) {
    let (old, isSeen) = (selected, hostWindow != nil)
    guard new !== old else { return announce() }
    selected = new
    if isSeen {
      new?.willAppear(true, animated: false, by: .appearTab)
      old?.willAppear(false, animated: false, by: .appearTab)
    }
    updateItems()
    showSelected()
    announce()
    old?.endAppearance()
    new?.endAppearance()
  }

  private func showSelected() {
    guard isViewLoaded else { return }
    let shown = selected?.view
    for view in wrapper.subviews where view !== shown { view.removeFromSuperview() }
    if let shown, shown.superview !== wrapper { wrapper.fill(with: shown) }
    view.setNeedsLayout()
  }
}
