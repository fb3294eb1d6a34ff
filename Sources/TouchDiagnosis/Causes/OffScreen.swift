import Foundation
import TouchTrace

/// The point is off the screen. The innermost ancestor that it is outside of is the one that the view has left.
enum OffScreen: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard case .offScreen = recording.miss, var point = recording.point else { return nil }
    let path = recording.path
    var level = 0
    for (index, view) in path.dropLast().enumerated() {
      point = point.applying(view.tracks.apply(to: view.model, at: recording.animationTime).toSuperlayer.inverted())
      if !view.model.bounds.holds(point) { level = index }
    }
    let (id, view, child) = (path[level].id, recording.view, path[min(level + 1, path.count - 1)].id)
    guard path[level].content.isScrollView else {
      return cause(
        id, .hitParent, Phrase(en: "The point is off the screen, outside \(id).", zh: "触点在屏幕之外，也在 \(id) 之外。")
      ) { $0.keepingInside + moveInside(child, $0) }.adding(detail: { $0.reasonForOverhang })
    }
    return cause(
      id, .hitParent, Phrase(en: "\(view) is scrolled out of sight in \(id).", zh: "\(view) 已滚出 \(id) 的可见范围。"),
      remedies: scrollIntoSight)
  }

  private static func scrollIntoSight(_ fixes: RemedyMaker) -> [Remedy] {
    guard let view = fixes.view else { return [] }
    let (point, bounds) = (fixes.point.applying(view.toScreen(in: .model).inverted()), view.bounds)
    let offset = { (place: CGFloat, start: CGFloat, length: CGFloat) in
      (start..<start + length).contains(place) ? start : max((place - length / 2).rounded(), 0)
    }
    return [
      fixes.set(
        .contentOffset,
        CGPoint(x: offset(point.x, bounds.minX, bounds.width), y: offset(point.y, bounds.minY, bounds.height)).json)
    ]
  }

  private static func moveInside(_ child: ObjectID, _ fixes: RemedyMaker) -> [Remedy] {
    guard let bounds = fixes.view?.bounds, let frame = fixes.view(child)?.layer.geometry.untransformedFrame else {
      return []
    }
    let origin = CGPoint(
      x: frame.minX.clamped(bounds.minX, bounds.maxX - frame.width),
      y: frame.minY.clamped(bounds.minY, bounds.maxY - frame.height))
    return [fixes.set(.frame, CGRect(origin: origin, size: frame.size).json, of: child)]
  }
}
