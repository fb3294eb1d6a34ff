import Foundation
import TouchTrace

/// The shape of a gradient.
public enum CAGradientLayerType: Sendable {
  /// Along a line, out from a point, or round it.
  case axial, radial, conic
}

/// A layer that is filled with colours that run into each other.
open class CAGradientLayer: CALayer {
  private static let wedges = 120

  /// `CGColor`s.
  open var colors: [Any]? { didSet { didChange() } }
  /// Where each is, from 0 to 1. Nil spreads them evenly.
  open var locations: [NSNumber]? { didSet { didChange() } }
  /// In shares of the bounds.
  open var startPoint = CGPoint(x: 0.5, y: 0) { didSet { didChange() } }
  /// In shares of the bounds.
  open var endPoint = CGPoint(x: 0.5, y: 1) { didSet { didChange() } }
  /// Its shape.
  open var type = CAGradientLayerType.axial { didSet { didChange() } }

  override var ownMarks: [Mark] {
    let stops = Gradient.stops(
      (colors ?? []).compactMap { ($0 as? CGColor)?.color }, at: locations?.map { CGFloat($0.doubleValue) })
    guard !stops.isEmpty else { return [] }
    let (unit, reach) = (CGRect(x: 0, y: 0, width: 1, height: 1), endPoint - startPoint)
    var marks = [Mark.gradient(Gradient(area: unit, stops: stops, start: startPoint, end: endPoint))]
    if type == .radial {
      let stretch = CGAffineTransform(a: reach.x, b: 0, c: 0, d: reach.y, tx: startPoint.x, ty: startPoint.y)
      let area = unit.applying(stretch.inverted())
      marks = [
        .group(stretch, [.gradient(Gradient(area: area, stops: stops, start: .zero, end: .zero, radii: [0, 1]))])
      ]
    } else if type == .conic {
      marks = (0..<Self.wedges).map {
        wedge(at: CGFloat($0) / CGFloat(Self.wedges), from: atan2(reach.y, reach.x), stops)
      }
    }
    let toBounds = CGAffineTransform(a: bounds.width, b: 0, c: 0, d: bounds.height, tx: bounds.minX, ty: bounds.minY)
    return [.group(clip: .rect(bounds, radius: cornerRadius), [.group(toBounds, marks)])]
  }

  /// Each reaches under the next, so that no seam shows.
  private func wedge(at share: CGFloat, from start: CGFloat, _ stops: [Gradient.Stop]) -> Mark {
    let (before, after) = (
      stops.last { $0.place <= share } ?? stops[0], stops.first { $0.place > share } ?? stops[stops.count - 1]
    )
    let part = after.place > before.place ? Double((share - before.place) / (after.place - before.place)) : 0
    let alpha = before.color.alpha + (after.color.alpha - before.color.alpha) * part
    let rim = [share, min(share + 1.5 / CGFloat(Self.wedges), 1)].map { start + $0 * 2 * .pi }
    return .fill(
      .polygon([startPoint] + rim.map { startPoint + CGPoint(x: cos($0), y: sin($0)) * 4 }),
      after.color.opacity(part).over(before.color).opacity(alpha))
  }
}
