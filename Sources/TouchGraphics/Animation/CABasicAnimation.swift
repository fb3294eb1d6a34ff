import Foundation

/// A layer animation of one property. An end that is left out is the model's value.
///
/// The key paths are `position`, `bounds`, `bounds.origin`, `bounds.size`, `opacity`, `transform` (whose values are
/// `CGAffineTransform`s), `transform.scale`, `transform.rotation`, `transform.translation`, and their single numbers.
open class CABasicAnimation: CAAnimation {
  private static let channels: [String: [Channel]] = [
    "position": Channel.position, "position.x": [.positionX], "position.y": [.positionY],
    "bounds": Channel.bounds, "bounds.origin": [.boundsX, .boundsY], "bounds.size": [.width, .height],
    "bounds.size.width": [.width], "bounds.size.height": [.height], "opacity": [.opacity],
    "transform": Channel.transform, "transform.scale": [.scaleX, .scaleY], "transform.scale.x": [.scaleX],
    "transform.scale.y": [.scaleY], "transform.rotation": [.angle], "transform.rotation.z": [.angle],
    "transform.translation": [.translationX, .translationY], "transform.translation.x": [.translationX],
    "transform.translation.y": [.translationY],
  ]

  /// The property that animates.
  open var keyPath: String?
  /// The start value, or nil for the model's: a number, point, size or rectangle, plain or in an `NSNumber` or `NSValue`.
  open var fromValue: Any?
  /// The end value, in the same forms.
  open var toValue: Any?

  /// An animation of that property.
  public convenience init(keyPath: String?) {
    self.init()
    self.keyPath = keyPath
  }

  private var channels: [Channel] { keyPath.flatMap { Self.channels[$0] } ?? [] }

  package override var unusableValue: (keyPath: String, type: String)? {
    let value = [fromValue, toValue].compactMap(\.self).first { !channels.isEmpty && !isUsable($0, for: channels) }
    return value.map { (keyPath ?? "", String(describing: type(of: $0))) }
  }

  package override func ramps(for layer: CALayer) -> [Ramp] {
    guard keyPath != "transform" else {
      var (start, end) = (layer.geometry, layer.geometry)
      start.transform = fromValue as? CGAffineTransform ?? start.transform
      end.transform = toValue as? CGAffineTransform ?? end.transform
      return Ramp.between(start, end, channels: channels)
    }
    let model = ChannelValues(layer.geometry)
    let (from, to) = (Self.numbers(in: fromValue), Self.numbers(in: toValue))
    // One number serves every channel, as for `transform.scale`.
    return channels.enumerated().map { index, channel in
      Ramp(
        channel: channel, from: from.prefix(index + 1).last ?? model[channel],
        to: to.prefix(index + 1).last ?? model[channel])
    }
  }

  private func isUsable(_ value: Any, for channels: [Channel]) -> Bool {
    guard keyPath != "transform" else { return value is CGAffineTransform }
    return Self.numbers(in: value).count == (keyPath == "transform.scale" ? 1 : channels.count)
  }

  private static func numbers(in value: Any?) -> [CGFloat] {
    switch value {
    case let point as CGPoint: [point.x, point.y]
    case let size as CGSize: [size.width, size.height]
    case let rect as CGRect: [rect.minX, rect.minY, rect.width, rect.height]
    case let number as any BinaryFloatingPoint: [CGFloat(number)]
    case let number as any BinaryInteger: [CGFloat(number)]
    case let number as NSNumber: [CGFloat(number.doubleValue)]
    case let boxed as NSValue: boxed.geometryNumbers
    case let list as [Any]: list.flatMap(numbers(in:))
    default: []
    }
  }
}
