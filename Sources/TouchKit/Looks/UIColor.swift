import Foundation
import TouchTrace

/// A colour in sRGB.
public final class UIColor: NSObject, Sendable {
  package let color: Color

  package init(_ color: Color) {
    self.color = color
  }

  /// A colour from its parts, each from 0 to 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    let part = { (value: CGFloat) in Double(value.clamped(0, 1)) }
    self.init(Color(red: part(red), green: part(green), blue: part(blue), alpha: part(alpha)))
  }

  /// A grey, from 0 for black to 1 for white.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// A colour from its hue, saturation and brightness, each from 0 to 1.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    let part = { (shift: CGFloat) in
      let sector = (shift + hue * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * min(sector, 4 - sector).clamped(0, 1))
    }
    self.init(red: part(5), green: part(3), blue: part(1), alpha: alpha)
  }

  /// The same colour as a layer's.
  public convenience init(cgColor: CGColor) {
    self.init(cgColor.color)
  }

  /// The colour as a layer takes it.
  public var cgColor: CGColor { CGColor(color: color) }

  /// The same colour with another alpha.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor(color.opacity(alpha.clamped(0, 1))) }

  /// Writes the four parts, and returns true.
  @discardableResult
  public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    for (place, part) in zip([red, green, blue, alpha], cgColor.components ?? []) { place?.pointee = part }
    return true
  }

  /// Colours with the same parts are equal.
  public override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.color == color }
  /// The same for equal colours.
  public override var hash: Int { color.hashValue }

  /// Taken as sRGB.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// What the block gives for the light appearance.
  @preconcurrency @MainActor public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    self.init(dynamicProvider(.current).color)
  }

  /// Grey, whatever the name: an asset catalog's colours are not read.
  public convenience init?(named name: String) {
    self.init(Color(0x8E8E93))
  }

  /// Grey, whatever the image: patterns are not drawn.
  public convenience init(patternImage image: UIImage) {
    self.init(Color(0x8E8E93))
  }

  /// Itself, since the appearance never changes.
  public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor { self }

  /// Writes its brightness as a grey, and returns true.
  @discardableResult
  public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
    white?.pointee = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue
    alpha?.pointee = color.alpha
    return true
  }

  /// Writes its hue, saturation and brightness, and returns true.
  @discardableResult
  public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let parts = [color.red, color.green, color.blue]
    let most = parts.indices.max { parts[$0] < parts[$1] } ?? 0
    let range = parts[most] - (parts.min() ?? 0)
    let sixths = range > 0 ? Double(2 * most) + (parts[(most + 1) % 3] - parts[(most + 2) % 3]) / range : 0
    hue?.pointee = (sixths / 6 + 1).truncatingRemainder(dividingBy: 1)
    saturation?.pointee = parts[most] > 0 ? range / parts[most] : 0
    brightness?.pointee = parts[most]
    alpha?.pointee = color.alpha
    return true
  }
}
