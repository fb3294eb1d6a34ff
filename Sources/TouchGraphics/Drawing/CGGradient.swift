import Foundation
import TouchTrace

/// What Core Foundation's array is here.
public typealias CFArray = [Any]

/// A colour space. All colours are sRGB here.
public final class CGColorSpace: Sendable {}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The one colour space.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace() }

/// Whether a gradient goes on beyond its ends. One along a line always does here.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
  /// The bits, which are Core Graphics'.
  public let rawValue: UInt32

  /// A set from its bits.
  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  /// Before its start.
  public static let drawsBeforeStartLocation = Self(rawValue: 1)
  /// After its end.
  public static let drawsAfterEndLocation = Self(rawValue: 2)
}

/// Colours that run into each other.
public final class CGGradient: Sendable {
  let stops: [Gradient.Stop]

  /// Nil unless all are `CGColor`s. With no locations, they are spread evenly.
  public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
    guard let colors = colors as? [CGColor] else { return nil }
    stops = Gradient.stops(
      colors.map(\.color), at: locations.map { Array(UnsafeBufferPointer(start: $0, count: colors.count)) })
  }
}

extension CGContext {
  /// Fills the clipped area with a gradient along a line.
  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    add(transformed: [.gradient(Gradient(area: boundingBoxOfClipPath, stops: gradient.stops, start: start, end: end))])
  }

  /// The same between two circles.
  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    let fill = Gradient(
      area: boundingBoxOfClipPath, stops: gradient.stops, start: startCenter, end: endCenter,
      radii: [startRadius, endRadius])
    let edge = options.contains(.drawsAfterEndLocation) ? nil : Shape.circle(endCenter, radius: endRadius)
    add(transformed: [.group(clip: edge, [.gradient(fill)])])
  }
}
