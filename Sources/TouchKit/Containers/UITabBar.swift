import Foundation
import TouchGraphics
import TouchTrace

/// What a tab bar shows for one tab.
@preconcurrency @MainActor open class UITabBarItem: NSObject {
  /// A number of your own.
  open var tag = 0
  /// The words on the tab.
  open var title: String? {
    get { caption?.en }
    set { caption = newValue.map(Phrase.init(verbatim:)) }
  }
  /// Whether its tab can be tapped.
  open var isEnabled = true { didSet { bar?.setNeedsLayout() } }

  package final var caption: Phrase? { didSet { bar?.setNeedsLayout() } }
  weak var bar: UITabBar?

  /// An item with a title. Every tab is drawn with the same sign, whatever the image.
  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init()
    self.title = title
    self.tag = tag
  }

  /// The same with no tag.
  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init(title: title, image: image, tag: 0)
  }
}

/// Hears of taps on a tab bar.
@preconcurrency @MainActor public protocol UITabBarDelegate: AnyObject {
  /// The user has tapped a tab.
  func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

extension UITabBarDelegate {
  /// Does nothing.
  public func tabBar(_: UITabBar, didSelect _: UITabBarItem) {}
}

/// A row of tabs. It works in a tab controller or alone.
open class UITabBar: UIView {
  /// Hears of taps.
  open weak var delegate: (any UITabBarDelegate)?
  /// From left to right.
  open var items: [UITabBarItem]? { didSet { makeButtons() } }
  /// The one that is drawn as chosen. Setting it tells nobody.
  open weak var selectedItem: UITabBarItem? { didSet { setNeedsLayout() } }
  /// Off, a tab controller keeps its screens from under it.
  open var isTranslucent = true { didSet { superview?.setNeedsLayout() } }
  /// The colour of its background.
  open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// Also colours its background.
  open override var backgroundColor: UIColor? { didSet { setNeedsLayout() } }
  /// A hidden bar takes no touches, and no room from the safe area.
  open override var isHidden: Bool { didSet { if isHidden != oldValue { superview?.safeAreaMayHaveChanged() } } }

  weak var tabController: UITabBarController?
  private let background = SystemView(rule: nil)
  private var buttons: [UITabBarButton] = []

  /// A bar with no tabs.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    background.isUserInteractionEnabled = false
    addSubview(background.asPart("background", of: self, "_UIBarBackground"))
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// Sets them at once.
  open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }

  /// Shares the width among the tabs.
  open override func layoutSubviews() {
    super.layoutSubviews()
    background.frame = bounds
    background.look = .barBackground((barTintColor ?? backgroundColor)?.color, lineAt: .top)
    let share = bounds.width / CGFloat(max(buttons.count, 1))
    for (index, (button, item)) in zip(buttons, items ?? []).enumerated() {
      button.frame = CGRect(x: CGFloat(index) * share + 2, y: 1, width: max(share - 4, 0), height: 48)
      button.caption = item.caption
      button.isEnabled = item.isEnabled
      button.isSelected = item === selectedItem
    }
  }

  package override func part(named name: String) -> (any Traceable)? {
    name == "background" ? background : buttons.indices.first { name == "item\($0)" }.map { buttons[$0] }
  }

  override var placesSubviews: Bool { true }
  override var naturalSize: CGSize? { CGSize(width: Self.noIntrinsicMetric, height: 49) }
  override var ruleOfHit: Rule? { .barSwallows }

  private func makeButtons() {
    let items = items ?? []
    for item in items { item.bar = self }
    while buttons.count > items.count { buttons.removeLast().removeFromSuperview() }
    for index in items.indices.dropFirst(buttons.count) {
      let button = world.enter {
        UITabBarButton().asPart("item\(index)", of: tabController ?? self as UIResponder, "UITabBarButton", role: .own)
      }
      button.addAction(UIAction(title: "select") { [weak self] _ in self?.didTap(index) }, for: .touchUpInside)
      insertSubview(button, aboveSubview: buttons.last ?? background)
      buttons.append(button)
    }
    setNeedsLayout()
  }

  private func didTap(_ index: Int) {
    guard let item = items?.dropFirst(index).first else { return }
    if let tabController { return tabController.didTap(index, item) }
    selectedItem = item
    world.tracer.scope(subject, .didSelect, .item(index, section: 0), because: .plain(.tabSelect)) {
      delegate?.tabBar(self, didSelect: item)
    }
  }
}
