import Foundation

/// A layer animation of one property.
///
/// The key paths are `position`, `bounds`, `bounds.origin`, `bounds.size`, `opacity`, `backgroundColor`,
/// `cornerRadius`, `transform` (whose values are flat or 3D transforms), `transform.scale`, `transform.rotation`,
/// `transform.translation`, and their single numbers. Any other takes its time and changes nothing.
open class CAPropertyAnimation: CAAnimation {
  private static let channels: [String: [Channel]] = [
    "position": Channel.position, "position.x": [.positionX], "position.y": [.positionY],
    "bounds": Channel.bounds, "bounds.origin": [.boundsX, .boundsY], "bounds.size": [.width, .height],
    "bounds.size.width": [.width], "bounds.size.height": [.height], "opacity": [.opacity],
    "transform": Channel.transform, "transform.scale": [.scaleX, .scaleY], "transform.scale.x": [.scaleX],
    "transform.scale.y": [.scaleY], "transform.rotation": [.angle], "transform.rotation.z": [.angle],
    "transform.translation": [.translationX, .translationY], "transform.translation.x": [.translationX],
    "transform.translation.y": [.translationY], "backgroundColor": Channel.color, "cornerRadius": [.cornerRadius],
  ]

  /// The property that animates.
  open var keyPath: String?
  /// Whether its values are added to the model's.
  open var isAdditive = false

  /// An animation of that property.
  public convenience init(keyPath: String?) {
    self.init()
    self.keyPath = keyPath
  }

  final var channels: [Channel] { keyPath.flatMap { Self.channels[$0] } ?? [] }

  /// Every value that it has been given.
  var givenValues: [Any] { [] }

  package override var unusableValue: (keyPath: String, type: String)? {
    let value = givenValues.first { !channels.isEmpty && numbers(of: $0) == nil }
    return value.map { (keyPath ?? "", String(describing: type(of: $0))) }
  }

  /// One for each channel, or nil if the value is not of the property's type.
  final func numbers(of value: Any?) -> [CGFloat]? {
    if keyPath == "transform" {
      guard let transform = value as? CGAffineTransform ?? (value as? CATransform3D)?.inPlane else { return nil }
      let values = ChannelValues(LayerGeometry(transform: transform))
      return channels.map { values[$0] }
    }
    let numbers = Self.numbers(in: value)
    if keyPath == "transform.scale" { return numbers.count == 1 ? numbers + numbers : nil }
    return numbers.count == channels.count ? numbers : nil
  }

  private static func numbers(in value: Any?) -> [CGFloat] {
    switch value {
    case let point as CGPoint: [point.x, point.y]
    case let size as CGSize: [size.width, size.height]
    case let rect as CGRect: [rect.minX, rect.minY, rect.width, rect.height]
    case let color as CGColor: color.components ?? []
    case let number as any BinaryFloatingPoint: [CGFloat(number)]
    case let number as any BinaryInteger: [CGFloat(number)]
    case let number as NSNumber: [CGFloat(number.doubleValue)]
    case let boxed as NSValue: boxed.geometryNumbers
    case let list as [Any]: list.flatMap(numbers(in:))
    default: []
    }
  }
}
