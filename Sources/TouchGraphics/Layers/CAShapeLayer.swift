import Foundation
import TouchTrace

/// How a path's inside is told from its outside.
public enum CAShapeLayerFillRule: Sendable {
  /// As for `CGPathFillRule`.
  case nonZero, evenOdd
}

/// How a line ends.
public typealias CAShapeLayerLineCap = CGLineCap
/// How a line turns a corner.
public typealias CAShapeLayerLineJoin = CGLineJoin

/// A layer that draws a path. Its hit test goes by its bounds, as on iOS. The properties here change with no animation.
open class CAShapeLayer: CALayer {
  /// What it draws.
  open var path: CGPath? { didSet { didChange() } }
  /// Nil leaves the path unfilled.
  open var fillColor: CGColor? = CGColor(color: .black) { didSet { didChange() } }
  /// Which parts are filled.
  open var fillRule = CAShapeLayerFillRule.nonZero { didSet { didChange() } }
  /// Nil draws no line.
  open var strokeColor: CGColor? { didSet { didChange() } }
  /// Of the line.
  open var lineWidth: CGFloat = 1 { didSet { didChange() } }
  /// How the line ends.
  open var lineCap = CAShapeLayerLineCap.butt { didSet { didChange() } }
  /// How it turns corners.
  open var lineJoin = CAShapeLayerLineJoin.miter { didSet { didChange() } }
  /// The lengths of its dashes and gaps.
  open var lineDashPattern: [NSNumber]? { didSet { didChange() } }
  /// How far into that pattern it starts.
  open var lineDashPhase: CGFloat = 0 { didSet { didChange() } }
  /// Where the line starts, as a share of the path's length.
  open var strokeStart: CGFloat = 0 { didSet { didChange() } }
  /// Where it ends.
  open var strokeEnd: CGFloat = 1 { didSet { didChange() } }
  /// Kept. Lines are drawn with the usual limit of 10.
  open var miterLimit: CGFloat = 10

  override var isEvenOdd: Bool { fillRule == .evenOdd }

  override var ownMarks: [Mark] {
    guard let outline = path?.outline else { return [] }
    let style = LineStyle(
      width: lineWidth, cap: lineCap, join: lineJoin, dash: lineDashPattern?.map { CGFloat($0.doubleValue) } ?? [],
      phase: lineDashPhase)
    return [
      fillColor.map { .fill(.path(outline, isEvenOdd: isEvenOdd), $0.color) },
      strokeColor.map { .stroke(.path(outline.trimmed(from: strokeStart, to: strokeEnd)), $0.color, style) },
    ].compactMap(\.self)
  }

  override var silhouette: Outline {
    let outline = path?.outline ?? Outline()
    guard fillColor?.alpha ?? 0 == 0 else { return outline }
    return outline.trimmed(from: strokeStart, to: strokeEnd).stroked(
      width: strokeColor == nil ? 0 : lineWidth, cap: lineCap)
  }
}
