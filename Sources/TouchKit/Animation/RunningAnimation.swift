import Foundation
import TouchTrace

/// An animation that has started, by any of the three APIs. It keeps its layers' tracks up to date.
@MainActor package final class RunningAnimation {
  let serial: Int
  package let subject: Subject
  unowned let system: AnimationSystem
  @exclusivity(unchecked) var layers: [CALayer] = []
  /// Whether one of its tracks was replaced or removed, so that it completes with false.
  @exclusivity(unchecked) var wasCutShort = false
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

  package var isActive: Bool { system.running.contains { $0 === self } }
  package var progress: Double { playhead.progress(at: system.now) ?? 0 }

  package func setPaused(_ isPaused: Bool) { update { playhead.setPaused(isPaused, at: system.now) } }
  package func setReversed(_ isReversed: Bool) { update { playhead.setReversed(isReversed, at: system.now) } }
  package func scrub(to progress: Double) { update { playhead.scrub(to: progress, at: system.now) } }

  /// Takes its tracks away, so that the picture jumps to the model and it completes with false.
  package func remove() {
    for layer in layers { system.removeTracks(from: layer) { $0.serial == serial } }
  }

  package func setStyle(_ style: AnimationStyle, isHitWhereDrawn: Bool) {
    update { (self.style, self.isHitWhereDrawn) = (style, isHitWhereDrawn) }
  }

  func addTrack(to layer: CALayer, key: String?, ramps: [Ramp], isAdditive: Bool) {
    if !isAdditive, let key { system.removeTracks(from: layer) { $0.key == key } }
    if layers.last !== layer { layers.append(layer) }
    layer.tracks.append(
      AnimationTrack(
        serial: serial, animationID: subject.id, key: key, ramps: ramps, isAdditive: isAdditive, style: style,
        isHitWhereDrawn: isHitWhereDrawn, playhead: playhead))
  }

  /// Writes what this animation draws now into the model, leaving other animations their share.
  func writeIntoModel() {
    for layer in layers {
      layer.geometry = layer.tracks.filter { $0.serial == serial }.apply(to: layer.geometry, at: system.now)
    }
  }

  func dropTracks() {
    for layer in layers { layer.tracks.removeAll { $0.serial == serial } }
  }

  var changesModel: Bool { style != .layer }
  /// `UIView.animate` with a block that sets nothing does not wait out its duration.
  var endsIfEmpty: Bool { style == .blocking || style == .interactive }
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
