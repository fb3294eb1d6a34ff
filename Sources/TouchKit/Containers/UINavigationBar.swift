import Foundation
import TouchGraphics
import TouchTrace

/// The bar at the top of a navigation controller. It takes every touch in its frame.
open class UINavigationBar: UIView {
  private static let backWidth: CGFloat = 69

  /// Bottom first. The last is on show.
  open var items: [UINavigationItem]? {
    didSet {
      for item in items ?? [] { item.bar = self }
      setNeedsLayout()
    }
  }
  /// Off, a navigation controller keeps its screens from under it.
  open var isTranslucent = true { didSet { superview?.setNeedsLayout() } }
  /// The colour of its background.
  open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// Also colours its background.
  open override var backgroundColor: UIColor? { didSet { setNeedsLayout() } }

  let backButton = BarButton(isBack: true)
  private let background = SystemView(rule: nil)
  private let contentView = SystemView(rule: .barSwallows)

  /// A bar with no items.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    background.isUserInteractionEnabled = false
    addSubview(background.asPart("background", of: self, "_UIBarBackground"))
    addSubview(contentView.asPart("content", of: self, "_UINavigationBarContentView"))
    _ = backButton.asPart("back", of: self, "_UIButtonBarButton", role: .own)
    backButton.onTap = { [weak self] in self?.items?.removeLast() }
  }

  /// Always fails, since there are no nibs. It is here so that subclasses compile.
  public required init?(coder: NSCoder) { nil }

  /// The item on show.
  open var topItem: UINavigationItem? { items?.last }

  /// Sets them at once.
  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }

  /// Places the title and the items.
  open override func layoutSubviews() {
    super.layoutSubviews()
    // In a navigation controller it also colours what is above it.
    let rise = superview?.controller is UINavigationController ? frame.minY : 0
    background.frame = CGRect(x: 0, y: -rise, width: bounds.width, height: bounds.height + rise)
    background.look = .barBackground((barTintColor ?? backgroundColor)?.color, lineAt: .bottom)
    contentView.frame = bounds
    let (left, right, safe) = (topItem?.leftBarButtonItems ?? [], topItem?.rightBarButtonItems ?? [], safeAreaInsets)
    var shown = place(left, from: safe.left, isLeft: true) + place(right, from: safe.right, isLeft: false)
    if left.isEmpty, items?.count ?? 0 > 1, topItem?.hidesBackButton == false {
      backButton.frame = CGRect(x: safe.left, y: 0, width: Self.backWidth, height: bounds.height)
      backButton.reach.left = -safe.left
      shown.insert(backButton, at: 0)
    }
    let margin = shown.map { min($0.frame.maxX, bounds.width - $0.frame.minX) }.max() ?? 0
    if let view = topItem?.titleView {
      view.center = bounds.middle
      shown.insert(view, at: 0)
    }
    contentView.look = .barTitle(topItem?.titleView == nil ? topItem?.caption : nil, margin: margin + 6)
    for view in contentView.subviews where !shown.holds(view) { view.removeFromSuperview() }
    for view in shown where view.superview !== contentView { contentView.addSubview(view) }
  }

  package override func part(named name: String) -> (any Traceable)? {
    let holders = contentView.subviews.filter { $0 is ItemHolder && $0.id.shortName == name }
    return name == "background"
      ? background : name == "content" ? contentView : name == "back" ? backButton : holders.first
  }

  override var placesSubviews: Bool { true }
  override var naturalSize: CGSize? { CGSize(width: Self.noIntrinsicMetric, height: 44) }
  override var ruleOfHit: Rule? { .barSwallows }

  /// Lays items out from one edge inwards, and returns the views that hold them.
  private func place(_ items: [UIBarButtonItem], from inset: CGFloat, isLeft: Bool) -> [UIView] {
    var edge = inset
    return items.enumerated().map { index, item in
      let (view, isStock) = (item.customView ?? item.button, item.customView == nil)
      let size =
        isStock
        ? CGSize(width: max(44, 16 + 9 * CGFloat(item.title?.count ?? 0)), height: bounds.height)
        : view.translatesAutoresizingMaskIntoConstraints ? view.bounds.size : view.systemLayoutSizeFitting(.zero)
      let start = edge + (isStock || index > 0 ? 8 : 16)
      let holder = item.holder.asPart(
        (isLeft ? "left" : "right") + (index == 0 ? "" : String(index + 1)), of: self, "_UIButtonBarStackView")
      item.bar = self
      item.button.reach = UIEdgeInsets(
        top: 0, left: isLeft ? edge - start - (index == 0 ? inset : 0) : 0, bottom: 0,
        right: isLeft ? 0 : edge - start - (index == 0 ? inset : 0))
      holder.frame = CGRect(
        x: isLeft ? start : bounds.width - start - size.width, y: (bounds.height - size.height) / 2, width: size.width,
        height: size.height)
      view.frame = holder.bounds
      if holder.subviews != [view] {
        holder.subviews.first?.removeFromSuperview()
        holder.addSubview(view)
      }
      edge = start + size.width
      return holder
    }
  }
}
