import Foundation
import TouchGraphics
import TouchTrace

extension UIStackView {
  private typealias Attribute = NSLayoutConstraint.Attribute

  /// The priorities of what a stack only wishes for.
  private enum Wish {
    static let hiding: Float = 999.9
    static let proportion: Float = 999
    static let evenCentres: Float = 149
    static let fitting: Float = 49
    static let thinness: Float = 25
  }

  /// The equations that place its arranged subviews.
  final func arrangement(in system: LayoutSystem) -> [Equation] {
    var equations: [Equation] = []
    let add = { (sum: LinearSum, relation: NSLayoutConstraint.Relation, priority: Float) in
      equations.append(
        sum.equation(
          relation, Strength(priority: priority, order: self.layoutState.order << Self.placeBits + equations.count)))
    }
    let canvas: any LayoutItem = isLayoutMarginsRelativeArrangement ? layoutMarginsGuide : self
    let sum = { (attribute: Attribute, item: any LayoutItem) in system.sum(attribute, of: item, in: self) }
    let (along, across) = (axis, axis.other)
    let shown = arrangedSubviews.filter { !$0.isHidden }

    if let first = shown.first, let last = shown.last {
      add(sum(along.start, first) - sum(along.start, canvas), .equal, 1000)
      for (view, next) in zip(shown, shown.dropFirst()) {
        let room = sum(along.start, next) - sum(along.end, view)
        let isSpread = distribution == .equalSpacing || distribution == .equalCentering
        add(room + -gap(after: view), isSpread ? .greaterThanOrEqual : .equal, 1000)
        switch distribution {
        case .fillEqually: add(sum(along.length, next) - sum(along.length, first), .equal, 1000)
        case .equalSpacing: add(room - system.variable(.content, axis, of: self), .equal, 1000)
        case .equalCentering:
          add(
            sum(along.middle, next) - sum(along.middle, view) - system.variable(.content, axis, of: self), .equal,
            Wish.evenCentres)
        case .fill, .fillProportionally: break
        }
      }
      add(sum(along.end, last) - sum(along.end, canvas), .equal, 1000)
    }
    if distribution == .fillProportionally {
      let sized = shown.map { (view: $0, length: $0.intrinsicContentSize[axis]) }.filter {
        $0.length > 0 && $0.length.isFinite
      }
      for (view, length) in sized.dropFirst() {
        add(
          sum(along.length, view) - sum(along.length, sized[0].view) * (length / sized[0].length), .equal,
          Wish.proportion)
      }
    }
    if shown.isEmpty || distribution == .equalSpacing || distribution == .equalCentering {
      add(sum(along.length, canvas), .equal, Wish.fitting)
    }

    for view in arrangedSubviews {
      // A hidden view holds nothing open.
      let priority = view.isHidden ? Wish.thinness : 1000
      add(
        sum(across.start, view) - sum(across.start, canvas),
        alignment == .fill || alignment == .leading ? .equal : .greaterThanOrEqual, priority)
      add(
        sum(across.end, view) - sum(across.end, canvas),
        alignment == .fill || alignment == .trailing ? .equal : .lessThanOrEqual, priority)
      if alignment == .center { add(sum(across.middle, view) - sum(across.middle, canvas), .equal, priority) }
      if alignment == .firstBaseline || alignment == .lastBaseline, axis == .horizontal, let first = shown.first,
        view !== first
      {
        let line: Attribute = alignment == .firstBaseline ? .firstBaseline : .lastBaseline
        add(sum(line, view) - sum(line, first), .equal, priority)
      }
      if alignment != .fill { add(sum(across.length, view), .equal, Wish.thinness) }
    }
    if alignment != .fill || shown.isEmpty { add(sum(across.length, canvas), .equal, Wish.fitting) }

    // `stack.hidden`. It waits where it would come back.
    var edge = sum(along.start, canvas)
    for view in arrangedSubviews {
      guard view.isHidden else {
        edge = sum(along.end, view)
        continue
      }
      add(sum(along.start, view) - edge, .equal, Wish.thinness)
      add(sum(along.length, view), .equal, Wish.hiding)
    }
    return equations
  }

}
