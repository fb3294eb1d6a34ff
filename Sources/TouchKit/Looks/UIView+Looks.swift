import Foundation
import TouchTrace

/// Whether a view is mirrored for right-to-left text. None is here.
public enum UISemanticContentAttribute: Int, Sendable {
  /// Kept, and of no effect.
  case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

/// The direction of text.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
  /// It is always the first here.
  case leftToRight, rightToLeft
}

/// The properties of a view that have no meaning here, and that a test can still read.
struct KeptSettings {
  var isOpaque = true
  var clearsContextBeforeDrawing = true
  var semanticContentAttribute = UISemanticContentAttribute.unspecified
  var tintAdjustmentMode = UIView.TintAdjustmentMode.automatic
  var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
  var mask: UIView?
}

extension UIView {
  /// How a picture is fitted to a view.
  public enum ContentMode: Int, Sendable {
    /// Stretched, as large as fits, as small as covers, or drawn afresh.
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw
    /// At its own size, in that place.
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

    var gravity: CALayerContentsGravity {
      [
        .resize, .resizeAspect, .resizeAspectFill, .resize, .center, .bottom, .top, .left, .right, .bottomLeft,
        .bottomRight, .topLeft, .topRight,
      ][rawValue]
    }
  }

  /// Whether the tint is greyed.
  public enum TintAdjustmentMode: Int, Sendable {
    /// Kept, and of no effect.
    case automatic, normal, dimmed
  }

  private static var layerMakers: [ObjectIdentifier: @MainActor () -> CALayer] = [
    ObjectIdentifier(CALayer.self): { CALayer() }, ObjectIdentifier(CAShapeLayer.self): { CAShapeLayer() },
    ObjectIdentifier(CAGradientLayer.self): { CAGradientLayer() },
    ObjectIdentifier(CATextLayer.self): { CATextLayer() },
  ]
  private static var appClasses: [ObjectIdentifier: Bool] = [:]

  /// Kept, and of no effect.
  public var isOpaque: Bool {
    get { kept.isOpaque }
    set { kept.isOpaque = newValue }
  }

  /// Kept, and of no effect.
  public var clearsContextBeforeDrawing: Bool {
    get { kept.clearsContextBeforeDrawing }
    set { kept.clearsContextBeforeDrawing = newValue }
  }

  /// Kept, and of no effect.
  public var semanticContentAttribute: UISemanticContentAttribute {
    get { kept.semanticContentAttribute }
    set { kept.semanticContentAttribute = newValue }
  }

  /// Kept, and of no effect.
  public var tintAdjustmentMode: TintAdjustmentMode {
    get { kept.tintAdjustmentMode }
    set { kept.tintAdjustmentMode = newValue }
  }

  /// Kept, and of no effect.
  public var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { kept.overrideUserInterfaceStyle }
    set { kept.overrideUserInterfaceStyle = newValue }
  }

  /// Its layer's `contentsScale`.
  public var contentScaleFactor: CGFloat {
    get { layer.contentsScale }
    set { layer.contentsScale = newValue }
  }

  /// A view outside whose shape nothing of this one is drawn. A hit test ignores it.
  public var mask: UIView? {
    get { kept.mask }
    set { (kept.mask, layer.mask) = (newValue, newValue?.layer) }
  }

  /// Always left to right.
  public var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

  /// Always left to right.
  public static func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
    -> UIUserInterfaceLayoutDirection
  { .leftToRight }

  /// What `layerClass` returns for a layer class of your own, which Swift on Linux cannot make from its type alone.
  public static func layerClass<Layer: CALayer>(making make: @escaping @MainActor () -> Layer) -> AnyClass {
    layerMakers[ObjectIdentifier(Layer.self)] = make
    return Layer.self
  }

  static func makeLayer() -> CALayer {
    let wanted: AnyClass = layerClass
    guard wanted != CALayer.self else { return CALayer() }
    if let make = layerMakers[ObjectIdentifier(wanted)] { return make() }
    World.current.fault = .unknownLayerClass(String(describing: wanted))
    return CALayer()
  }

  /// Whether it is a subclass from outside this module.
  static var isOfApp: Bool {
    let isOfApp = appClasses[ObjectIdentifier(self)] ?? !String(reflecting: self).hasPrefix("TouchKit.")
    appClasses[ObjectIdentifier(self)] = isOfApp
    return isOfApp
  }

  /// Nil if it draws nothing but its background, and what stands in for a stock view's look.
  final var decoration: LayerDecoration? {
    let own = ownMarks
    // A control of the app's own that has been built from parts needs no stand-in either.
    let isBuilt =
      !isOfStockClass && Self.isOfApp && !layer.children.isEmpty && self is UIControl && caption == nil
      && naturalSize == nil
    guard var decoration = layer.decoration ?? (own != nil || isBuilt ? LayerDecoration() : nil) else { return nil }
    decoration.marks += own ?? []
    decoration.isWhole = own != nil || isBuilt || (decoration.isWhole && caption == nil && naturalSize == nil)
    return decoration
  }

  final func spreadTint() {
    pictureDidChange()
    tintColorDidChange()
    for subview in subviews where subview.ownTint == nil { subview.spreadTint() }
  }
}
