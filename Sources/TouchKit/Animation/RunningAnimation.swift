import Foundation
import TouchTrace

/// An animation that has started, by any API. It keeps its layers' tracks up to date.
@MainActor package final class RunningAnimation {
  let serial: Int
  package let subject: Subject
  unowned let system: AnimationSystem
  @exclusivity(unchecked) package internal(set) var layers: [CALayer] = []
  /// Set if one of its tracks was replaced or removed, so that it completes with false.
  @exclusivity(unchecked) var cutShortBy: Rule?
  /// Whether a block inside its own has started an animation.
  var hasNested = false
  /// Whether a layer started it by itself, so that the trace does not show it.
  var isImplicit = false
  var pausesAtEnd = false
  weak var animator: UIViewPropertyAnimator?
  /// Those that wait for it.
  var transactions: [Transaction.Completion] = []
  /// The layers whose model it changes on each frame, in place of having tracks.
  package internal(set) var steppedLayers: [CALayer] = []
  /// Called once its tracks are gone and before its completion.
  var willComplete: (() -> Void)?
  var completion: ((Bool) -> Void)?

  @exclusivity(unchecked) package private(set) var playhead: Playhead
  @exclusivity(unchecked) package private(set) var style: AnimationStyle
  private var isHitWhereDrawn: Bool

  init(serial: Int, subject: Subject, style: AnimationStyle, playhead: Playhead, system: AnimationSystem) {
    self.serial = serial
    self.subject = subject
    self.style = style
    self.playhead = playhead
    self.system = system
    isHitWhereDrawn = style == .blocking
  }

  var wasCutShort: Bool { cutShortBy != nil }
  package var isActive: Bool { system.running.contains { $0 === self } }
  package var progress: Double { playhead.progress(at: system.now) ?? 0 }

  package func setPaused(_ isPaused: Bool) { update { playhead.setPaused(isPaused, at: system.now) } }
  package func setReversed(_ isReversed: Bool) { update { playhead.setReversed(isReversed, at: system.now) } }
  package func scrub(to progress: Double) { update { playhead.scrub(to: progress, at: system.now) } }

  func resume(along curve: TimingCurve?, taking length: TimeInterval?) {
    update { playhead.resume(at: system.now, along: curve, taking: length) }
  }

  /// For a call inside its block.
  func changeTiming(_ change: (inout AnimationTiming) -> Void) {
    var timing = playhead.timing
    change(&timing)
    update { playhead = Playhead(timing, startingAt: system.now) }
  }

  /// How far it moves a layer, or with none of its own the layer that goes furthest.
  package func distance(preferring preferred: CALayer) -> CGPoint {
    let distance = { (layer: CALayer) in
      let ramps = self.ramps(on: layer)
      let sum = { (channels: [Channel]) in
        ramps.filter { channels.contains($0.channel) }.reduce(0) { $0 + $1.to - $1.from }
      }
      return CGPoint(x: sum([.positionX, .translationX]), y: sum([.positionY, .translationY]))
    }
    return distance(preferred) != .zero
      ? distance(preferred) : layers.map(distance).max { $0.length < $1.length } ?? .zero
  }

  func ramps(on layer: CALayer) -> [Ramp] { layer.tracks.filter { $0.serial == serial }.flatMap(\.ramps) }

  func leaveTransactions() {
    let left = transactions
    transactions = []
    for completion in left { completion.release() }
  }

  /// Takes its tracks away, so that the picture jumps to the model and it completes with false.
  package func remove() {
    for layer in layers { system.removeTracks(from: layer, because: .animateRemoveAll) { $0.serial == serial } }
    if !steppedLayers.isEmpty { system.discard(self) }
  }

  package func setStyle(_ style: AnimationStyle, isHitWhereDrawn: Bool) {
    update { (self.style, self.isHitWhereDrawn) = (style, isHitWhereDrawn) }
  }

  func addTrack(to layer: CALayer, key: String?, ramps: [Ramp], isAdditive: Bool) {
    if !isAdditive, let key { system.removeTracks(from: layer) { $0.key == key } }
    if !layer.tracks.contains(where: { $0.serial == serial }) { layers.append(layer) }
    layer.tracks.append(
      AnimationTrack(
        serial: serial, animationID: subject.id, key: key, ramps: ramps, isAdditive: isAdditive, style: style,
        isHitWhereDrawn: isHitWhereDrawn, playhead: playhead))
  }

  /// Writes what this animation draws now into the model, leaving other animations their share.
  func writeIntoModel() {
    for layer in layers {
      var values = layer.channelValues
      for track in layer.tracks where track.serial == serial { track.apply(to: &values, at: system.now) }
      layer.take(values, for: ramps(on: layer).map(\.channel))
    }
  }

  func dropTracks() {
    for layer in layers { layer.tracks.removeAll { $0.serial == serial } }
  }

  var changesModel: Bool { style != .layer }
  /// `animate.noChange`.
  var endsIfEmpty: Bool { (style == .blocking || style == .interactive) && !hasNested }
  var hasTracks: Bool { layers.contains { $0.tracks.contains { $0.serial == serial } } }

  private func update(_ change: () -> Void) {
    change()
    for layer in layers {
      for index in layer.tracks.indices where layer.tracks[index].serial == serial {
        layer.tracks[index].playhead = playhead
        layer.tracks[index].style = style
        layer.tracks[index].isHitWhereDrawn = isHitWhereDrawn
      }
    }
    system.reschedule()
  }
}
