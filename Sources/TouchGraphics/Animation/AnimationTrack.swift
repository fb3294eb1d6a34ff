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
      let remaining = (ramp.from - ramp.to) * (1 - progress)
      values[ramp.channel] = remaining + (isAdditive ? values[ramp.channel] : ramp.to)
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

  package var isHitWhereDrawn: Bool { contains(where: \.isHitWhereDrawn) }

  /// The style that decides what becomes of a touch on the layer.
  package var decidingStyle: AnimationStyle? {
    (first(where: \.swallowsTouches) ?? first(where: \.isHitWhereDrawn) ?? last)?.style
  }
}
