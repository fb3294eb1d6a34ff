import Foundation

extension CALayer {
  @inline(__always)
  package func geometry(in space: GeometrySpace) -> LayerGeometry {
    if tracks.isEmpty || space == .model || (space == .touch && !tracks.isHitWhereDrawn) { return geometry }
    return drawnGeometry
  }

  private var drawnGeometry: LayerGeometry {
    let time = host?.animationTime ?? .zero
    if let drawn, drawn.time == time.count { return drawn.geometry }
    let result = tracks.apply(to: geometry, at: time)
    drawn = (time.count, result)
    return result
  }

  package var drawnPaint: LayerPaint { tracks.apply(to: paint, at: host?.animationTime ?? .zero) }
  package var channelValues: ChannelValues { ChannelValues(geometry, paint) }

  /// Gives the model some of these values.
  package func take(_ values: ChannelValues, for channels: [Channel]) {
    var own = channelValues
    for channel in channels { own[channel] = values[channel] }
    geometry = own.assembled
    if channels.contains(.colorAlpha) { paint.color = own.paint.color }
    if channels.contains(.cornerRadius) { paint.cornerRadius = own.paint.cornerRadius }
  }

  /// The mapping between two layers' coordinates; nil stands for the screen. Shared ancestors are left out, so
  /// that their rounding errors and singular transforms do not enter.
  package static func mapping(from source: CALayer?, to target: CALayer?, in space: GeometrySpace) -> CGAffineTransform
  {
    if let target, let source, target.model().superlayer === source.model() {
      return target.geometry(in: space).toSuperlayer.inverted()
    }
    var (up, down) = (lineage(of: source), lineage(of: target))
    while let first = up.last, let second = down.last, isSame(first, second, isEnd: up.count == 1 && down.count == 1) {
      up.removeLast()
      down.removeLast()
    }
    let compose = { (layers: [CALayer]) in
      layers.reduce(CGAffineTransform.identity) { $0.concatenating($1.geometry(in: space).toSuperlayer) }
    }
    return compose(up).concatenating(compose(down).inverted())
  }

  private static func lineage(of layer: CALayer?) -> [CALayer] {
    layer.map { Array(sequence(first: $0, next: \.superlayer)) } ?? []
  }

  /// A layer and its own presentation layer differ as the two ends of a conversion, but not as ancestors.
  private static func isSame(_ first: CALayer, _ second: CALayer, isEnd: Bool) -> Bool {
    isEnd ? first === second : first.model() === second.model()
  }
}
