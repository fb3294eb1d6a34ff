import Foundation
import TouchTrace

/// What one animation does to one property of one layer. It is a value, so that a snapshot can be drawn at any time.
package struct AnimationTrack: Equatable, Sendable {
  package let serial: Int
  package let animationID: ObjectID
  package let key: String?
  package var ramps: [Ramp]
  /// An additive track offsets the model value by what is left of its way. Any other replaces the value.
  package let isAdditive: Bool
  package var style: AnimationStyle
  package var isHitWhereDrawn: Bool
  package var playhead: Playhead

  package init(
    serial: Int, animationID: ObjectID, key: String?, ramps: [Ramp], isAdditive: Bool, style: AnimationStyle,
    isHitWhereDrawn: Bool, playhead: Playhead
  ) {
    self.serial = serial
    self.animationID = animationID
    self.key = key
    self.ramps = ramps
    self.isAdditive = isAdditive
    self.style = style
    self.isHitWhereDrawn = isHitWhereDrawn
    self.playhead = playhead
  }

  package var swallowsTouches: Bool { style == .blocking || style == .deafAnimator }

  /// Whether a later animation of its property is added to it. Otherwise that one replaces it.
  package var addsUpWithLater: Bool { isAdditive && playhead.timing.repeatCount == 1 }

  package func apply(to values: inout ChannelValues, at time: Ticks) {
    guard let progress = playhead.progress(at: time) else { return }
    for ramp in ramps {
      guard let value = ramp.value(at: progress) else { continue }
      values[ramp.channel] =
        ramp.isOffset ? values[ramp.channel] + value : isAdditive ? value - ramp.to + values[ramp.channel] : value
    }
  }
}

extension [AnimationTrack] {
  /// The geometry that is drawn at a time of the animation clock.
  package func apply(to model: LayerGeometry, at time: Ticks) -> LayerGeometry {
    guard !isEmpty else { return model }
    var values = ChannelValues(model)
    for track in self { track.apply(to: &values, at: time) }
    return values.assembled
  }

  /// The colour and corner radius that are drawn then.
  package func apply(to model: LayerPaint, at time: Ticks) -> LayerPaint {
    guard contains(where: { $0.ramps.contains(where: \.channel.isPaint) }) else { return model }
    var values = ChannelValues(LayerGeometry(), model)
    for track in self { track.apply(to: &values, at: time) }
    let isColored = model.color != nil || contains { $0.ramps.contains { $0.channel == .colorAlpha } }
    return LayerPaint(color: isColored ? values.paint.color : nil, cornerRadius: values.paint.cornerRadius)
  }

  package var isHitWhereDrawn: Bool { contains(where: \.isHitWhereDrawn) }

  /// The style that decides what becomes of a touch on the layer.
  package var decidingStyle: AnimationStyle? {
    (first(where: \.swallowsTouches) ?? first(where: \.isHitWhereDrawn) ?? last)?.style
  }
}
