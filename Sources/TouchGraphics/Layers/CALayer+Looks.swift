import Foundation
import TouchTrace

/// Some of a layer's four corners.
public struct CACornerMask: OptionSet, Sendable {
  /// The bits, which are Core Animation's.
  public let rawValue: UInt

  /// A set from its bits.
  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  /// The top left.
  public static let layerMinXMinYCorner = Self(rawValue: 1)
  /// The top right.
  public static let layerMaxXMinYCorner = Self(rawValue: 2)
  /// The bottom left.
  public static let layerMinXMaxYCorner = Self(rawValue: 4)
  /// The bottom right.
  public static let layerMaxXMaxYCorner = Self(rawValue: 8)
}

/// The shape of a round corner.
public enum CALayerCornerCurve: Sendable {
  /// Both are drawn as a quarter circle.
  case circular, continuous
}

/// How a layer's image is fitted to it.
public enum CALayerContentsGravity: Sendable {
  /// Stretched, as large as fits, as small as covers, or at its own size in that place.
  case resize, resizeAspect, resizeAspectFill, center, top, bottom, left, right, topLeft, topRight, bottomLeft,
    bottomRight
}

/// What a layer may do when a property changes. Here any turns the implicit animation off.
public protocol CAAction {}

extension NSNull: CAAction {}

/// What a layer keeps of its looks. Most layers never get one.
@MainActor struct LayerLooks {
  static let usual = LayerLooks()

  var borderWidth: CGFloat = 0
  var borderColor: CGColor? = CGColor(color: .black)
  var shadowColor: CGColor? = CGColor(color: .black)
  var shadowOpacity: Float = 0
  var shadowOffset = CGSize(width: 0, height: -3)
  var shadowRadius: CGFloat = 3
  var shadowPath: CGPath?
  var maskedCorners = CACornerMask(rawValue: 15)
  var cornerCurve = CALayerCornerCurve.circular
  var mask: CALayer?
  var contents: CGImage?
  var contentsGravity = CALayerContentsGravity.resize
  var contentsScale: CGFloat = 1
  var rasterizationScale: CGFloat = 1
  var name: String?
  var actions: [String: any CAAction]?
  var transform: CATransform3D?
  var needsDisplayOnBoundsChange = false
  var shouldRasterize = false
  var allowsEdgeAntialiasing = false
  var drawsAsynchronously = false
  var isOpaque = false
}

/// All that a layer draws besides its background.
package struct LayerDecoration: Sendable {
  /// Over its background, and under its sublayers.
  package var marks: [Mark] = []
  package var border: (width: CGFloat, color: Color)?
  package var shadow: Shadow?
  package var corners = UIRectCorner.allCorners
  package var mask: Shape?
  /// Whether the app has given it a look, so that the stand-in for one is not drawn.
  package var isWhole = false

  package init() {}

  /// The bounds with their corners rounded.
  package func outline(of bounds: CGRect, radius: CGFloat) -> Shape {
    corners == .allCorners
      ? .rect(bounds, radius: radius)
      : .path(Outline(bounds, radii: CGSize(width: radius, height: radius), corners: corners))
  }
}

extension CALayerContentsGravity {
  /// Where a picture of a size goes.
  package func place(_ size: CGSize, in bounds: CGRect) -> CGRect {
    guard self != .resize, size.width > 0, size.height > 0 else { return bounds }
    let (across, down) = (bounds.width / size.width, bounds.height / size.height)
    let scale = self == .resizeAspect ? min(across, down) : self == .resizeAspectFill ? max(across, down) : 1
    var rect = CGRect(center: bounds.middle, width: size.width * scale, height: size.height * scale)
    if [.left, .topLeft, .bottomLeft].contains(self) { rect.origin.x = bounds.minX }
    if [.right, .topRight, .bottomRight].contains(self) { rect.origin.x = bounds.maxX - rect.width }
    // Core Animation names these with y going up.
    if [.bottom, .bottomLeft, .bottomRight].contains(self) { rect.origin.y = bounds.minY }
    if [.top, .topLeft, .topRight].contains(self) { rect.origin.y = bounds.maxY - rect.height }
    return rect
  }
}

/// No hit test depends on any of these, but for `transform`.
extension CALayer {
  /// Of the line that is drawn inside its edge.
  public var borderWidth: CGFloat {
    get { (madeLooks ?? .usual).borderWidth }
    set { changeLooks { $0.borderWidth = newValue } }
  }

  /// Of that line.
  public var borderColor: CGColor? {
    get { (madeLooks ?? .usual).borderColor }
    set { changeLooks { $0.borderColor = newValue } }
  }

  /// Of its shadow.
  public var shadowColor: CGColor? {
    get { (madeLooks ?? .usual).shadowColor }
    set { changeLooks { $0.shadowColor = newValue } }
  }

  /// Of its shadow. At zero there is none.
  public var shadowOpacity: Float {
    get { (madeLooks ?? .usual).shadowOpacity }
    set { changeLooks { $0.shadowOpacity = newValue } }
  }

  /// Of its shadow.
  public var shadowOffset: CGSize {
    get { (madeLooks ?? .usual).shadowOffset }
    set { changeLooks { $0.shadowOffset = newValue } }
  }

  /// How far its shadow is blurred.
  public var shadowRadius: CGFloat {
    get { (madeLooks ?? .usual).shadowRadius }
    set { changeLooks { $0.shadowRadius = newValue } }
  }

  /// The shape of its shadow. Nil is that of its background or its path.
  public var shadowPath: CGPath? {
    get { (madeLooks ?? .usual).shadowPath }
    set { changeLooks { $0.shadowPath = newValue } }
  }

  /// The corners that `cornerRadius` rounds.
  public var maskedCorners: CACornerMask {
    get { (madeLooks ?? .usual).maskedCorners }
    set { changeLooks { $0.maskedCorners = newValue } }
  }

  /// The shape of those corners.
  public var cornerCurve: CALayerCornerCurve {
    get { (madeLooks ?? .usual).cornerCurve }
    set { changeLooks { $0.cornerCurve = newValue } }
  }

  /// A layer outside whose shape nothing of this one is drawn. Its colours do not count.
  public var mask: CALayer? {
    get { (madeLooks ?? .usual).mask }
    set {
      changeLooks { $0.mask = newValue }
      // A mask of itself would tell itself of every change without end.
      if newValue !== self { newValue?.masked = self }
    }
  }

  /// A `CGImage` to show.
  public var contents: Any? {
    get { (madeLooks ?? .usual).contents }
    set { changeLooks { $0.contents = newValue as? CGImage } }
  }

  /// How that is fitted.
  public var contentsGravity: CALayerContentsGravity {
    get { (madeLooks ?? .usual).contentsGravity }
    set { changeLooks { $0.contentsGravity = newValue } }
  }

  /// Kept. Drawing is always as sharp as the window.
  public var contentsScale: CGFloat {
    get { (madeLooks ?? .usual).contentsScale }
    set { changeLooks { $0.contentsScale = newValue } }
  }

  /// A name of your own.
  public var name: String? {
    get { (madeLooks ?? .usual).name }
    set { changeLooks { $0.name = newValue } }
  }

  /// The keys that have one do not animate by themselves.
  public var actions: [String: any CAAction]? {
    get { (madeLooks ?? .usual).actions }
    set { changeLooks { $0.actions = newValue } }
  }

  /// Whether a new size has it drawn again.
  public var needsDisplayOnBoundsChange: Bool {
    get { (madeLooks ?? .usual).needsDisplayOnBoundsChange }
    set { changeLooks { $0.needsDisplayOnBoundsChange = newValue } }
  }

  /// Kept, and of no effect.
  public var shouldRasterize: Bool {
    get { (madeLooks ?? .usual).shouldRasterize }
    set { changeLooks { $0.shouldRasterize = newValue } }
  }

  /// Kept, and of no effect.
  public var rasterizationScale: CGFloat {
    get { (madeLooks ?? .usual).rasterizationScale }
    set { changeLooks { $0.rasterizationScale = newValue } }
  }

  /// Kept, and of no effect.
  public var allowsEdgeAntialiasing: Bool {
    get { (madeLooks ?? .usual).allowsEdgeAntialiasing }
    set { changeLooks { $0.allowsEdgeAntialiasing = newValue } }
  }

  /// Kept, and of no effect.
  public var drawsAsynchronously: Bool {
    get { (madeLooks ?? .usual).drawsAsynchronously }
    set { changeLooks { $0.drawsAsynchronously = newValue } }
  }

  /// Kept, and of no effect.
  public var isOpaque: Bool {
    get { (madeLooks ?? .usual).isOpaque }
    set { changeLooks { $0.isOpaque = newValue } }
  }

  /// Its transform about the anchor point.
  public var transform: CATransform3D {
    get {
      madeLooks?.transform.flatMap { $0.inPlane == geometry.transform ? $0 : nil } ?? CATransform3D(geometry.transform)
    }
    set {
      changeLooks { $0.transform = newValue }
      setAffineTransform(newValue.inPlane)
    }
  }

  /// Nil if it draws nothing but its background.
  package final var decoration: LayerDecoration? {
    let own = ownMarks
    guard let looks = madeLooks ?? (own.isEmpty ? nil : .usual) else { return nil }
    var decoration = LayerDecoration()
    decoration.marks =
      (looks.contents.map { $0.marks(in: looks.contentsGravity.place($0.size, in: bounds)) } ?? []) + own
    decoration.isWhole = !decoration.marks.isEmpty
    decoration.border = looks.borderColor.flatMap { looks.borderWidth > 0 ? (looks.borderWidth, $0.color) : nil }
    decoration.corners =
      looks.maskedCorners.rawValue == 15 ? .allCorners : UIRectCorner(rawValue: looks.maskedCorners.rawValue)
    decoration.mask = looks.mask.map {
      .path($0.silhouette.applying($0.geometry.toSuperlayer), isEvenOdd: $0.isEvenOdd)
    }
    let hasBackground = paint.color?.alpha ?? 0 > 0
    let shape = looks.shadowPath?.outline ?? (hasBackground ? nil : self is CAShapeLayer ? silhouette : Outline())
    if let color = looks.shadowColor?.color, looks.shadowOpacity > 0 {
      decoration.shadow = Shadow(
        color: color.opacity(color.alpha * Double(looks.shadowOpacity)), offset: looks.shadowOffset,
        radius: looks.shadowRadius, shape: shape.map { .path($0) })
    }
    return decoration
  }

  func changeLooks(_ change: (inout LayerLooks) -> Void) {
    var looks = madeLooks ?? .usual
    change(&looks)
    madeLooks = looks
    didChange()
  }
}
