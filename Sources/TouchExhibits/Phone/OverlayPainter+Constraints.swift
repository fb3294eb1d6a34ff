import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

extension OverlayPainter {
  /// A line with a bar at each end, dashed if it is optional, and red if it is required and broken.
  func draw(_ constraints: [ConstraintMark]) {
    for constraint in constraints.prefix(24) {
      let color = constraint.holds ? colors.purple : constraint.isRequired ? colors.red : colors.muted
      let ends = inWindow([constraint.start, constraint.end])
      let bar = constraint.axis == .horizontal ? CGPoint(x: 0, y: 5) : CGPoint(x: 5, y: 0)
      canvas.stroke(.line(ends), color, width: 2, dash: constraint.isRequired ? [] : [4, 3])
      for end in ends { canvas.stroke(.line([end - bar, end + bar]), color, width: 2) }
      keepClear(CGRect(around: ends).insetBy(dx: -2, dy: -2))
      marks.insert(constraint.holds ? .constraint : constraint.isRequired ? .brokenConstraint : .overruledConstraint)
    }
    for constraint in constraints.prefix(24) where constraint.label != "0" {
      let color = constraint.holds ? colors.purple : constraint.isRequired ? colors.red : colors.muted
      tag(constraint.label, color, at: CGPoint(centroidOf: inWindow([constraint.start, constraint.end])))
    }
  }
}
