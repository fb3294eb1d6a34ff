import Foundation
import TouchGraphics
import TouchTrace

extension LayoutSystem {
  /// An attribute of a view or guide, in the coordinates of a view that it is in or is.
  /// - Parameter fromInside: Whether the other side of the constraint is inside this item's view.
  func sum(
    _ attribute: NSLayoutConstraint.Attribute, of item: any LayoutItem, in space: UIView, fromInside: Bool = false
  ) -> LinearSum {
    guard let view = item.layoutOwner else { return LinearSum() }
    let (axis, guide) = (attribute.axis, item === view ? nil : item as? UILayoutGuide)
    let kind = guide?.kind ?? (attribute.isOfMargins ? .margins : nil)
    // `layout.scrollGuides`. From inside, a scroll view's size and centre are still its frame's.
    let isOfContent =
      view is UIScrollView
      && (kind == .content
        || (fromInside && !attribute.isSize && attribute.share != 0.5 && (guide == nil || kind == .margins)))
    var (start, length) = (LinearSum(), LinearSum())
    if let guide, guide.kind == nil {
      (start, length) = (variable(.start, axis, of: guide), variable(.length, axis, of: guide))
    } else if attribute.isSize || attribute.share > 0 {
      length = variable(isOfContent ? .content : .length, axis, of: view)
    }
    if kind == .safeArea || kind == .margins {
      start = variable(kind == .safeArea ? .safeStart : .marginStart, axis, of: view)
      length = length - start - variable(kind == .safeArea ? .safeEnd : .marginEnd, axis, of: view)
    } else if guide == nil, !isOfContent, case let insets = view.alignmentRectInsets, insets != .zero {
      start = start + insets.start(axis)
      length = length + -(insets.start(axis) + insets.end(axis))
    }
    guard !attribute.isSize else { return length }

    var place = attribute.share > 0 ? start + length * attribute.share : start
    if guide == nil, attribute == .firstBaseline { place = place + view.baselines.belowTop }
    if guide == nil, attribute == .lastBaseline { place = place + -view.baselines.aboveBottom }
    if view is UIScrollView {
      let scrolls = isOfContent || (guide != nil && kind == nil) || (fromInside && (guide == nil || kind == .margins))
      if scrolls != (view === space) { place = place + variable(.offset, axis, of: view) * (scrolls ? -1 : 1) }
    }
    var inner = view
    while inner !== space, let outer = inner.superview {
      place = place + variable(.start, axis, of: inner)
      if outer !== space, outer is UIScrollView { place = place - variable(.offset, axis, of: outer) }
      inner = outer
    }
    return place
  }
}

extension NSLayoutConstraint: EquationSource {
  func equations(in system: LayoutSystem) -> [Equation] {
    guard let holder, let first, constant.isFinite, multiplier.isFinite else { return [] }
    var sum = system.sum(
      firstAttribute, of: first, in: holder, fromInside: first.layoutOwner === holder && second?.layoutOwner !== holder)
    if let second {
      let isInside = second.layoutOwner === holder && first.layoutOwner !== holder
      sum = sum - system.sum(secondAttribute, of: second, in: holder, fromInside: isInside) * multiplier
    }
    // Apps write the greatest finite number for "no limit", which would swamp every other term.
    let offset = Double(constant).clamped(-Limits.magnitude, Limits.magnitude)
    return [(sum + -offset).equation(relation, Strength(priority: priority.usable, order: order << UIView.placeBits))]
  }
}

extension UIView: EquationSource {
  /// The low bits of an order, which tell apart the equations of one view or stack.
  static let placeBits = 20

  /// Arranged views give way in the order of their stack (`stack.tie`).
  final var tieOrder: Int {
    guard let place = madeLayoutState?.arrangement?.place, let stack = superview else {
      return layoutState.order << Self.placeBits
    }
    return stack.layoutState.order << Self.placeBits + 4 * (place + 1)
  }

  func equations(in system: LayoutSystem) -> [Equation] {
    intrinsicEquations(in: system) + ((self as? UIStackView)?.arrangement(in: system) ?? [])
  }

  /// `layout.intrinsic`.
  private func intrinsicEquations(in system: LayoutSystem) -> [Equation] {
    guard system.isSolved(self) else { return [] }
    var size = intrinsicContentSize
    if madeLayoutState?.intrinsicSize == nil, wrapsText {
      let node = system.node(of: self)
      let width = node.wrappingWidth ?? size.width
      node.wrappingWidth = width
      size.height = sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude)).height
    }
    var equations: [Equation] = []
    for axis in NSLayoutConstraint.Axis.allCases {
      _ = system.variable(.start, axis, of: self)
      let length = system.sum(axis.length, of: self, in: self)
      guard size[axis] >= 0, size[axis].isFinite else { continue }
      let (excess, order) = (length + -size[axis], tieOrder + 2 * axis.rawValue)
      equations.append(
        excess.equation(.lessThanOrEqual, Strength(priority: contentHuggingPriority(for: axis).usable, order: order)))
      equations.append(
        excess.equation(
          .greaterThanOrEqual,
          Strength(priority: contentCompressionResistancePriority(for: axis).usable, order: order + 1)))
    }
    return equations
  }
}
