import Foundation
import TouchTrace

/// One number of a layer that can animate. A transform animates by its parts, so that a turn stays a turn.
package enum Channel: Int, CaseIterable, Sendable {
  case positionX, positionY, boundsX, boundsY, width, height, opacity
  case scaleX, scaleY, shear, angle, translationX, translationY
  case red, green, blue, colorAlpha, cornerRadius

  package static let position: [Channel] = [.positionX, .positionY]
  package static let bounds: [Channel] = [.boundsX, .boundsY, .width, .height]
  package static let transform: [Channel] = [.scaleX, .scaleY, .shear, .angle, .translationX, .translationY]

  package static let color: [Channel] = [.red, .green, .blue, .colorAlpha]

  /// The keys under which UIKit files its animations, and whether a later one is summed onto an earlier.
  package static let keys: [(key: String, channels: [Channel], isAdditive: Bool)] = [
    ("position", position, true), ("bounds", bounds, true), ("transform", transform, true),
    ("opacity", [.opacity], false), ("backgroundColor", color, false), ("cornerRadius", [.cornerRadius], false),
  ]

  package var isPartOfTransform: Bool { rawValue >= Channel.scaleX.rawValue && !isPaint }
  /// Whether it changes only how the layer looks.
  package var isPaint: Bool { rawValue >= Channel.red.rawValue }
}

/// The values of a layer that can animate, and on which no hit test depends.
package struct LayerPaint: Equatable, Sendable {
  package var color: Color?
  package var cornerRadius: CGFloat = 0

  package init(color: Color? = nil, cornerRadius: CGFloat = 0) {
    self.color = color
    self.cornerRadius = cornerRadius
  }
}

/// A layer's values taken apart into their channels.
package struct ChannelValues {
  private var geometry: LayerGeometry
  private var values: [CGFloat]
  private var transformChanged = false

  package init(_ geometry: LayerGeometry, _ paint: LayerPaint = LayerPaint()) {
    let color = paint.color ?? .clear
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
      color.red, color.green, color.blue, color.alpha, paint.cornerRadius,
    ]
  }

  package subscript(channel: Channel) -> CGFloat {
    get { values[channel.rawValue] }
    set {
      if channel.isPartOfTransform, newValue != self[channel] { transformChanged = true }
      values[channel.rawValue] = newValue
    }
  }

  package var paint: LayerPaint {
    let parts = Channel.color.map { Double(self[$0].clamped(0, 1)) }
    return LayerPaint(
      color: Color(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3]),
      cornerRadius: max(self[.cornerRadius], 0))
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
