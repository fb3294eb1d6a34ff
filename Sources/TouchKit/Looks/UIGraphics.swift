import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The context of the `draw(_:)` or the image that is being drawn.
public func UIGraphicsGetCurrentContext() -> CGContext? {
  CGContext.current
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Makes a context the current one.
public func UIGraphicsPushContext(_ context: CGContext) {
  CGContext.stack.append(context)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Goes back to the one before.
public func UIGraphicsPopContext() {
  _ = CGContext.stack.popLast()
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Starts to draw an image.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  UIGraphicsPushContext(CGContext(bounds: CGRect(origin: .zero, size: size), scale: scale > 0 ? scale : 3))
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The same at a scale of 1.
public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// What has been drawn so far.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  CGContext.current.flatMap { context in context.makeImage().map { UIImage($0, scale: context.scale) } }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Ends the drawing of an image.
public func UIGraphicsEndImageContext() {
  UIGraphicsPopContext()
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Fills a rectangle in the current context.
public func UIRectFill(_ rect: CGRect) {
  CGContext.current?.fill(rect)
}

/// What a renderer hands to the block that draws.
public final class UIGraphicsImageRendererContext {
  /// The context, which is also the current one.
  public let cgContext: CGContext

  fileprivate init(_ context: CGContext) {
    cgContext = context
  }

  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  /// Draws a line round a rectangle.
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
}

/// Makes images by drawing.
public final class UIGraphicsImageRenderer: Sendable {
  private let bounds: CGRect

  /// For images of that area.
  public init(bounds: CGRect) {
    self.bounds = bounds
  }

  /// For images of that size.
  public convenience init(size: CGSize) {
    self.init(bounds: CGRect(origin: .zero, size: size))
  }

  /// What the block draws.
  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let context = CGContext(bounds: bounds, scale: 3)
    context.asCurrent { actions(UIGraphicsImageRendererContext(context)) }
    return context.makeImage().map { UIImage($0, scale: 3) } ?? UIImage()
  }
}

extension UIColor {
  /// Makes it the fill colour of the current context.
  public func setFill() { CGContext.current?.setFillColor(cgColor) }
  /// Makes it the line colour of the current context.
  public func setStroke() { CGContext.current?.setStrokeColor(cgColor) }

  /// Makes it both.
  public func set() {
    setFill()
    setStroke()
  }
}
