import Foundation
import TouchGraphics
import TouchTrace

/// One of a view's constraints, as a line on the screen.
package struct ConstraintMark: Sendable {
  /// From the view to what it is tied to, or along it for a size.
  package let start: CGPoint
  package let end: CGPoint
  package let axis: NSLayoutConstraint.Axis
  /// A few characters: `≥ 16 @750`.
  package let label: String
  package let summary: String
  package let isRequired: Bool
  package let holds: Bool
}

extension UIView {
  /// For the constraints that place or size it, and not those that place its subviews.
  package var constraintMarks: [ConstraintMark] {
    let own = bounds.applying(toScreen(in: .model))
    return constraintsOnIt.filter { $0.holder !== self || $0.second == nil || $0.second === $0.first }.map {
      constraint in
      let isFirst = constraint.first === self
      let (attribute, other) =
        isFirst ? (constraint.firstAttribute, constraint.second) : (constraint.secondAttribute, constraint.first)
      let (axis, otherAttribute) = (attribute.axis, isFirst ? constraint.secondAttribute : constraint.firstAttribute)
      // Sizes and centres keep off the middle, where the lines from the edges and the view's name are.
      let across =
        own.start(axis.other) + own.size[axis.other] * (attribute.isSize ? 0.85 : attribute.share == 0.5 ? 0.15 : 0.5)
      let point = { (along: CGFloat) in
        axis == .horizontal ? CGPoint(x: along, y: across) : CGPoint(x: across, y: along)
      }
      let from = attribute.isSize ? own.start(axis) : own.start(axis) + own.size[axis] * attribute.share
      let to = attribute.isSize ? own.end(axis) : other?.place(of: otherAttribute) ?? from
      return ConstraintMark(
        start: point(from), end: point(to), axis: axis, label: constraint.shortLabel, summary: constraint.summary,
        isRequired: constraint.priority >= .required, holds: !world.layout.isBroken(constraint))
    }
  }
}

extension LayoutItem {
  /// On the screen.
  fileprivate func place(of attribute: NSLayoutConstraint.Attribute) -> CGFloat? {
    guard let view = layoutOwner else { return nil }
    let rect =
      (self as? UILayoutGuide)?.layoutFrame
      ?? (attribute.isOfMargins ? view.layoutMarginsGuide.layoutFrame : view.bounds)
    let box = rect.applying(view.toScreen(in: .model))
    return box.start(attribute.axis) + box.size[attribute.axis] * attribute.share
  }
}

extension NSLayoutConstraint {
  fileprivate var shortLabel: String {
    let amount = Double(firstAttribute.isSize ? constant : abs(constant)).trimmed(1)
    let other =
      firstAttribute.isSize
      ? second.map { (multiplier == 1 ? "" : Double(multiplier).trimmed() + " × ") + $0.layoutName } : nil
    // A gap that is written as a negative constant is at least so much when its edge is at most so far.
    let relation = firstAttribute.isSize || constant >= 0 ? relation.rawValue : -relation.rawValue
    let words = [
      ["≤", other == nil ? "" : "=", "≥"][relation + 1], other ?? "",
      other == nil ? amount : constant == 0 ? "" : (constant > 0 ? "+" : "") + amount,
      priority < .required ? "@" + Double(priority.rawValue).trimmed() : "",
    ]
    return words.filter { !$0.isEmpty }.joined(separator: " ")
  }
}
