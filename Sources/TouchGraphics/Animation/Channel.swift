import Foundation

/// One number of a layer's geometry that can animate. A transform animates by its parts, so that a turn stays a turn.
package enum Channel: Int, CaseIterable, Sendable {
  case positionX, positionY, boundsX, boundsY, width, height, opacity
  case scaleX, scaleY, shear, angle, translationX, translationY

  package static let position: [Channel] = [.positionX, .positionY]
  package static let bounds: [Channel] = [.boundsX, .boundsY, .width, .height]
  package static let transform: [Channel] = [.scaleX, .scaleY, .shear, .angle, .translationX, .translationY]

  package var isPartOfTransform: Bool { rawValue >= Channel.scaleX.rawValue }

  /// The key under which UIKit files its animation.
  package var keyPath: String {
    Self.position.contains(self)
      ? "position" : Self.bounds.contains(self) ? "bounds" : self == .opacity ? "opacity" : "transform"
  }
}

/// A geometry taken apart into its channels.
package struct ChannelValues {
  private var geometry: LayerGeometry
  private var values: [CGFloat]
  private var transformChanged = false

  package init(_ geometry: LayerGeometry) {
    self.geometry = geometry
    let matrix = geometry.transform
    // A mirror image is a negative scale on one axis: the one that needs the smaller turn.
    let sign: CGFloat = matrix.determinant < 0 && matrix.a < matrix.d ? -1 : 1
    let hasFirstColumn = matrix.a != 0 || matrix.b != 0
    let angle =
      hasFirstColumn
      ? atan2(sign * matrix.b, sign * matrix.a) : matrix.c == 0 && matrix.d == 0 ? 0 : atan2(-matrix.c, matrix.d)
    let upright = matrix.concatenating(CGAffineTransform(rotationAngle: -angle))
    values = [
      geometry.position.x, geometry.position.y, geometry.bounds.minX, geometry.bounds.minY, geometry.bounds.width,
      geometry.bounds.height, CGFloat(geometry.opacity), upright.a, upright.d, upright.c, angle, matrix.tx, matrix.ty,
    ]
  }

  package subscript(channel: Channel) -> CGFloat {
    get { values[channel.rawValue] }
    set {
      if channel.isPartOfTransform, newValue != self[channel] { transformChanged = true }
      values[channel.rawValue] = newValue
    }
  }

  package var assembled: LayerGeometry {
    var result = geometry
    result.position = CGPoint(x: self[.positionX], y: self[.positionY])
    result.bounds = CGRect(
      x: self[.boundsX], y: self[.boundsY], width: max(self[.width], 0), height: max(self[.height], 0))
    result.opacity = Float(self[.opacity].clamped(0, 1))
    guard transformChanged else { return result }
    result.transform = CGAffineTransform(a: self[.scaleX], b: 0, c: self[.shear], d: self[.scaleY], tx: 0, ty: 0)
      .concatenating(CGAffineTransform(rotationAngle: self[.angle]))
    (result.transform.tx, result.transform.ty) = (self[.translationX], self[.translationY])
    return result
  }
}

/// The way of one channel from a start value to an end value.
package struct Ramp: Equatable, Sendable {
  package let channel: Channel
  package let from: CGFloat
  package let to: CGFloat

  /// The ramps between two geometries. An angle goes the shorter way round.
  package static func between(_ start: LayerGeometry, _ end: LayerGeometry, channels: [Channel]) -> [Ramp] {
    let (from, to) = (ChannelValues(start), ChannelValues(end))
    return channels.map { channel in
      let start = channel == .angle ? to[channel] - (to[channel] - from[channel]).shortestTurn : from[channel]
      return Ramp(channel: channel, from: start, to: to[channel])
    }
  }
}
