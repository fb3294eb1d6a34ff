import Foundation
import TouchTrace

/// Animation time as a function of the world's. It has a speed of its own, which is how a finger works on a paused one.
package struct AnimationClock: Equatable, Sendable {
  package fileprivate(set) var speed: Double = 1
  fileprivate var since = Ticks.zero
  fileprivate var base = Ticks.zero

  package func time(at worldTime: Ticks) -> Ticks {
    base + (speed == 1 ? worldTime - since : Ticks(seconds: (worldTime - since).seconds * speed))
  }

  /// The first world time at which it reads this, or nil if it stands still short of it.
  package func worldTime(at time: Ticks) -> Ticks? {
    guard time > base else { return since }
    guard speed > 0 else { return nil }
    let estimate = since + Ticks(seconds: (time - base).seconds / speed)
    return self.time(at: estimate) < time ? estimate + Ticks(count: 1) : estimate
  }
}

/// Starts, times and completes the animations of a world.
@MainActor package final class AnimationSystem {
  private struct Change {
    let layer: CALayer
    let start: LayerGeometry
    let drawn: LayerGeometry
    var channels: [Channel]
  }

  package private(set) var animationClock = AnimationClock()
  @exclusivity(unchecked) package private(set) var running: [RunningAnimation] = []
  private let clock: VirtualClock
  private let tracer: Tracer
  private var timer: VirtualClock.Timer?
  private var animationsMade = 0
  /// What the innermost animation block has changed so far.
  private var changes: [Change]?

  init(clock: VirtualClock, tracer: Tracer) {
    self.clock = clock
    self.tracer = tracer
  }

  package var now: Ticks { animationClock.time(at: clock.now) }
  package var isIdle: Bool { running.isEmpty }

  var maySwallowTouches: Bool {
    for animation in running where animation.style == .blocking || animation.style == .deafAnimator { return true }
    return false
  }

  package var speed: Double {
    get { animationClock.speed }
    set {
      animationClock = AnimationClock(speed: max(newValue, 0), since: clock.now, base: now)
      reschedule()
    }
  }

  /// Runs the work with the layers as they will be later, were no completion to run in between.
  package func peeking<Result>(ahead: Ticks, _ work: () -> Result) -> Result {
    let (clock, saved) = (animationClock, running.flatMap(\.layers).map { ($0, $0.tracks) })
    animationClock.base += ahead
    for animation in running where !animation.playhead.timing.fillsForwards {
      if let end = animation.playhead.endTime, end <= now { animation.dropTracks() }
    }
    defer {
      animationClock = clock
      for (layer, tracks) in saved { layer.tracks = tracks }
    }
    return work()
  }

  /// Starts an animation, to which `addTracks` gives its tracks.
  @discardableResult
  func start(_ subject: Subject, style: AnimationStyle, timing: AnimationTiming, addTracks: (RunningAnimation) -> Void)
    -> RunningAnimation
  {
    animationsMade += 1
    let animation = RunningAnimation(
      serial: animationsMade, subject: subject, style: style, playhead: Playhead(timing, startingAt: now), system: self)
    tracer.scope(subject, .startAnimation, because: .plain(style.rule)) { addTracks(animation) }
    running.append(animation)
    // The others' deadlines stand, and looking at them for each of thousands that start together would take seconds.
    if let deadline = deadline(of: animation), timer.map({ deadline < $0.deadline }) ?? true { arm(for: deadline) }
    return animation
  }

  /// Runs an animation block, and gives the animation a track for each property that it sets.
  func animate(_ block: () -> Void, in animation: RunningAnimation, fromCurrentState: Bool = false) {
    let outer = changes
    changes = []
    block()
    let made = changes ?? []
    changes = outer
    for change in made {
      for key in ["position", "bounds", "transform", "opacity"] {
        let channels = Channel.allCases.filter { $0.keyPath == key && change.channels.contains($0) }
        guard !channels.isEmpty else { continue }
        let isAdditive = key != "opacity"
        let replaces = removeRamps(of: key, from: change.layer) { !isAdditive || !$0.addsUpWithLater }
        let start = fromCurrentState && replaces ? change.drawn : change.start
        let ramps = Ramp.between(start, change.layer.geometry, channels: channels)
        animation.addTrack(to: change.layer, key: key, ramps: ramps, isAdditive: isAdditive)
      }
    }
  }

  func withoutAnimation(_ block: () -> Void) {
    let outer = changes
    changes = nil
    block()
    changes = outer
  }

  func layerWillChange(_ layer: CALayer, channels: [Channel]) {
    guard changes != nil else { return }
    if let index = changes?.lastIndex(where: { $0.layer === layer }) {
      changes?[index].channels += channels
    } else {
      changes?.append(
        Change(layer: layer, start: layer.geometry, drawn: layer.geometry(in: .drawn), channels: channels))
    }
  }

  func removeTracks(from layer: CALayer, where isRemoved: (AnimationTrack) -> Bool) {
    let serials = layer.tracks.filter(isRemoved).map(\.serial)
    guard !serials.isEmpty else { return }
    layer.tracks.removeAll(where: isRemoved)
    for animation in running where serials.contains(animation.serial) { animation.wasCutShort = true }
    reschedule()
  }

  /// Takes one property out of some of a layer's tracks, and returns whether any had it.
  private func removeRamps(of key: String, from layer: CALayer, where isReplaced: (AnimationTrack) -> Bool) -> Bool {
    let indices = layer.tracks.indices.filter {
      isReplaced(layer.tracks[$0]) && layer.tracks[$0].ramps.contains { $0.channel.keyPath == key }
    }
    for index in indices { layer.tracks[index].ramps.removeAll { $0.channel.keyPath == key } }
    let serials = indices.map { layer.tracks[$0].serial }
    removeTracks(from: layer) { $0.ramps.isEmpty && serials.contains($0.serial) }
    return !indices.isEmpty
  }

  /// Ends an animation with no completion.
  func discard(_ animation: RunningAnimation) {
    animation.dropTracks()
    running.removeAll { $0 === animation }
    reschedule()
  }

  func reschedule() {
    var earliest: Ticks?
    for animation in running {
      if let deadline = deadline(of: animation), deadline < earliest ?? Ticks(count: .max) { earliest = deadline }
    }
    arm(for: earliest)
  }

  private func arm(for deadline: Ticks?) {
    clock.cancel(timer)
    timer = deadline.map { deadline in
      clock.schedule(after: deadline - clock.now) { [weak self] in self?.completeFinished() }
    }
  }

  func end() {
    for animation in running { (animation.completion, animation.willComplete) = (nil, nil) }
    running = []
  }

  /// An animation with nothing left to animate completes at once.
  private func deadline(of animation: RunningAnimation) -> Ticks? {
    let isEmpty = animation.layers.isEmpty ? animation.endsIfEmpty : animation.wasCutShort && !animation.hasTracks
    return isEmpty ? clock.now : animation.playhead.endTime.flatMap(animationClock.worldTime)
  }

  private func completeFinished() {
    var (finished, others): ([RunningAnimation], [RunningAnimation]) = ([], [])
    for animation in running {
      if let deadline = deadline(of: animation), deadline <= clock.now {
        finished.append(animation)
      } else {
        others.append(animation)
      }
    }
    running = others
    // All are taken down first, so that no completion sees or replaces one that has already ended.
    for animation in finished {
      if animation.playhead.isReversed, animation.changesModel { animation.writeIntoModel() }
      if !animation.playhead.timing.fillsForwards { animation.dropTracks() }
      animation.willComplete?()
    }
    for animation in finished {
      let didFinish = !animation.wasCutShort
      let completion = animation.completion
      (animation.completion, animation.willComplete) = (nil, nil)
      tracer.scope(
        animation.subject, .completion, .flag(didFinish), because: didFinish ? nil : .plain(.animateAdditive)
      ) {
        completion?(didFinish)
      }
    }
    reschedule()
  }
}
