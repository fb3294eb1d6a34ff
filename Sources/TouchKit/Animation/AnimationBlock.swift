import Foundation
import TouchTrace

/// An animation block that is running, and what it has changed so far.
@MainActor final class AnimationBlock {
  private struct Change {
    let layer: CALayer
    let start: ChannelValues
    let drawn: ChannelValues
    let hadColor: Bool
    var channels: Set<Channel>
    /// The values at the end of each keyframe that has changed the layer.
    var keyframes: [(share: ClosedRange<Double>, values: ChannelValues)] = []
  }

  let animation: RunningAnimation
  /// Whether a stack's view has been hidden or shown, which animates with no `layoutIfNeeded`.
  var needsLayout = false

  private let isFromCurrentState: Bool
  private var changes: [Change] = []
  private var places: [ObjectIdentifier: Int] = [:]
  /// The places of the changes that the open keyframe has made.
  private var inKeyframe: Set<Int>?

  init(_ animation: RunningAnimation, isFromCurrentState: Bool) {
    self.animation = animation
    self.isFromCurrentState = isFromCurrentState
  }

  func willChange(_ layer: CALayer, channels: [Channel]) {
    let place = places[ObjectIdentifier(layer)] ?? changes.count
    inKeyframe?.insert(place)
    guard place == changes.count else { return changes[place].channels.formUnion(channels) }
    places[ObjectIdentifier(layer)] = place
    changes.append(
      Change(
        layer: layer, start: layer.channelValues, drawn: ChannelValues(layer.geometry(in: .drawn), layer.drawnPaint),
        hadColor: layer.paint.color != nil, channels: Set(channels)))
  }

  /// Runs a block whose changes take only a share of the duration.
  func keyframe(_ share: ClosedRange<Double>, _ block: () -> Void) {
    let outer = inKeyframe
    inKeyframe = []
    block()
    for place in inKeyframe ?? [] { changes[place].keyframes.append((share, changes[place].layer.channelValues)) }
    inKeyframe = outer
  }

  /// Gives the animation a track for each property whose value has changed.
  func flush() {
    let made = changes
    (changes, places, inKeyframe) = ([], [:], inKeyframe.map { _ in [] })
    for change in made {
      for (key, channels, isAdditive) in Channel.keys where change.channels.contains(channels[0]) {
        guard ramps(of: change, from: change.start, channels: channels).contains(where: \.changes) else { continue }
        let replaces = animation.system.removeRamps(of: channels, from: change.layer) {
          !isAdditive || !$0.addsUpWithLater
        }
        let start = isFromCurrentState && replaces ? change.drawn : change.start
        animation.addTrack(
          to: change.layer, key: key, ramps: ramps(of: change, from: start, channels: channels), isAdditive: isAdditive)
      }
    }
  }

  private func ramps(of change: Change, from start: ChannelValues, channels: [Channel]) -> [Ramp] {
    var (start, end) = (start, change.layer.channelValues)
    // No colour is the other end's colour made clear, so that a fade does not pass through grey.
    for channel in Channel.color.dropLast() where channels == Channel.color {
      if !change.hadColor { start[channel] = end[channel] }
      if change.layer.paint.color == nil { end[channel] = start[channel] }
    }
    var previous = start
    let own = change.keyframes.filter { keyframe in
      defer { previous = keyframe.values }
      return channels.contains { keyframe.values[$0] != previous[$0] }
    }
    return own.isEmpty
      ? Ramp.between(start, end, channels: channels) : Ramp.through(own, from: start, to: end, channels: channels)
  }
}
