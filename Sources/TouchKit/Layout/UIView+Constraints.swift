import Foundation
import TouchGraphics
import TouchTrace

/// What Auto Layout keeps for a view. Most views never get one.
@MainActor package final class LayoutState {
  /// Decides among views whose priorities are equal.
  package var order: Int
  /// What a scene has in place of an override.
  package var intrinsicSize: CGSize?
  package var alignmentInsets: UIEdgeInsets?
  /// Nil for the default.
  package var margins: UIEdgeInsets?

  var isPlacedByFrame = true
  var constraints: [NSLayoutConstraint] = []
  var guides: [UILayoutGuide] = []
  /// By axis. Nil for the default.
  var hugging: [UILayoutPriority?] = [nil, nil]
  var resistance = [UILayoutPriority.defaultHigh, .defaultHigh]
  var insetsMargins = true
  var preservesMargins = false
  /// While a stack arranges it: its place, and whether the stack knows it as hidden.
  var arrangement: (place: Int, isHidden: Bool)?

  init(order: Int) {
    self.order = order
  }
}

extension UIView {
  /// In an intrinsic size: that axis has none.
  public nonisolated static let noIntrinsicMetric: CGFloat = -1
  /// Asks `systemLayoutSizeFitting` for the smallest size.
  public nonisolated static let layoutFittingCompressedSize = CGSize.zero
  /// Asks `systemLayoutSizeFitting` for the largest size.
  public nonisolated static let layoutFittingExpandedSize = CGSize(width: 10_000, height: 10_000)

  package final var layoutState: LayoutState {
    let state = madeLayoutState ?? LayoutState(order: world.layout.nextOrder())
    madeLayoutState = state
    return state
  }

  /// The active constraints whose items have this as the nearest view that both are in.
  public var constraints: [NSLayoutConstraint] { madeLayoutState?.constraints ?? [] }

  /// Turns a constraint on.
  public func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
  /// Turns each on.
  public func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
  /// Turns a constraint off.
  public func removeConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = false }
  /// Turns each off.
  public func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }

  /// How much it minds being larger than its intrinsic size.
  public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    madeLayoutState?.hugging[axis.rawValue] ?? usualHugging(for: axis)
  }

  /// Sets that.
  public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    layoutState.hugging[axis.rawValue] = priority
    invalidateLayoutInputs()
  }

  /// How much it minds being smaller than its intrinsic size.
  public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    madeLayoutState?.resistance[axis.rawValue] ?? .defaultHigh
  }

  /// Sets that.
  public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    layoutState.resistance[axis.rawValue] = priority
    invalidateLayoutInputs()
  }

  /// Whether its constraints leave its place or size open.
  public var hasAmbiguousLayout: Bool { !world.layout.ambiguities(of: self).isEmpty }

  /// Whether `layoutMargins` includes the safe area. On by default.
  public var insetsLayoutMarginsFromSafeArea: Bool {
    get { madeLayoutState?.insetsMargins ?? true }
    set {
      layoutState.insetsMargins = newValue
      world.layoutPass.noteChange()
    }
  }

  /// Whether its margins keep within its superview's. Off by default.
  public var preservesSuperviewLayoutMargins: Bool {
    get { madeLayoutState?.preservesMargins ?? false }
    set {
      layoutState.preservesMargins = newValue
      world.layoutPass.noteChange()
    }
  }

  /// The same as `layoutMargins`.
  public var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get {
      NSDirectionalEdgeInsets(
        top: layoutMargins.top, leading: layoutMargins.left, bottom: layoutMargins.bottom, trailing: layoutMargins.right
      )
    }
    set {
      layoutMargins = UIEdgeInsets(
        top: newValue.top, left: newValue.leading, bottom: newValue.bottom, right: newValue.trailing)
    }
  }

  /// The active constraints that are about it or its guides.
  package final var constraintsOnIt: [NSLayoutConstraint] {
    lineage.flatMap(\.constraints).filter { $0.first?.layoutOwner === self || $0.second?.layoutOwner === self }
  }

  /// `layout.margins`.
  final var computedMargins: UIEdgeInsets {
    let side: CGFloat = layer.geometry.bounds.width >= 414 ? 20 : 16
    let usual: (ends: CGFloat, sides: CGFloat) =
      controller != nil
      ? (0, side)
      : (superview as? UITableViewCell)?.storedContentView === self ? (11, side) : self is UIStackView ? (0, 0) : (8, 8)
    var margins =
      madeLayoutState?.margins
      ?? UIEdgeInsets(top: usual.ends, left: usual.sides, bottom: usual.ends, right: usual.sides)
    if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeAreaInsets, by: +) }
    guard preservesSuperviewLayoutMargins, let superview else { return margins }
    return margins.combined(
      with: superview.layoutMargins.reaching(layer.geometry.untransformedFrame, in: superview.bounds), by: max)
  }

  /// Its intrinsic size, a priority or its arrangement has changed.
  package final func invalidateLayoutInputs() {
    guard let state = madeLayoutState else { return }
    world.layout.invalidate(self)
    if state.arrangement != nil, let superview { world.layout.invalidate(superview) }
  }

  /// Turns off some of the constraints that this view and its ancestors hold.
  final func dropConstraints(where isDropped: (NSLayoutConstraint) -> Bool) {
    for view in sequence(first: self, next: \.superview) {
      guard let state = view.madeLayoutState, case let dropped = state.constraints.filter(isDropped), !dropped.isEmpty
      else { continue }
      for constraint in dropped { constraint.release() }
      state.constraints.removeAll { $0.holder == nil }
    }
  }

  /// As on iOS, a view that leaves its superview loses the constraints that tie it, or a view inside it, to one outside.
  final func leaveLayout(of parent: UIView) {
    guard world.layoutPass.solveConstraints != nil else { return }
    parent.dropConstraints { $0.views.contains { $0.isDescendant(of: self) } }
    if madeLayoutState?.arrangement != nil { (parent as? UIStackView)?.removeArrangedSubview(self) }
  }
}
