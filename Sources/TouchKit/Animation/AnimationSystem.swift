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

  package private(set) var animationClock = AnimationClock()
  @exclusivity(unchecked) package private(set) var running: [RunningAnimation] = []
  private let clock: VirtualClock
  private let tracer: Tracer
  private var timer: VirtualClock.Timer?
  private var animationsMade = 0
  /// The innermost animation block that is running.
  private(set) var block: AnimationBlock?
  /// Off, `UIView.animate` makes its changes at once.
  var areEnabled = true
  /// Those that are open, the innermost last.
  var transactions: [Transaction] = []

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
  func start(
    _ subject: Subject, style: AnimationStyle, timing: AnimationTiming, rule: Rule? = nil,
    addTracks: (RunningAnimation) -> Void
  )
    -> RunningAnimation
  {
    animationsMade += 1
    let animation = RunningAnimation(
      serial: animationsMade, subject: subject, style: style, playhead: Playhead(timing, startingAt: now), system: self)
    animation.transactions = transactions.compactMap(\.completion)
    for completion in animation.transactions { completion.retain() }
    tracer.scope(subject, .startAnimation, because: .plain(rule ?? style.rule)) { addTracks(animation) }
    running.append(animation)
    // The others' deadlines stand, and looking at them for each of thousands that start together would take seconds.
    if let deadline = deadline(of: animation), timer.map({ deadline < $0.deadline }) ?? true { arm(for: deadline) }
    return animation
  }

  /// Runs an animation block, and gives the animation a track for each property that it changes.
  func animate(_ changes: () -> Void, in animation: RunningAnimation, fromCurrentState: Bool = false) {
    let own = AnimationBlock(animation, isFromCurrentState: fromCurrentState)
    run(in: own) {
      changes()
      if own.needsLayout { World.current.layOutIfNeeded() }
    }
  }

  func withoutAnimation(_ changes: () -> Void) {
    run(in: nil, changes)
  }

  private func run(in inner: AnimationBlock?, _ changes: () -> Void) {
    let outer = block
    // Otherwise what the inner block changes would be animated by the outer one as well.
    outer?.flush()
    block = inner
    changes()
    block = outer
    inner?.flush()
  }

  func removeTracks(
    from layer: CALayer, because rule: Rule = .animateAdditive, where isRemoved: (AnimationTrack) -> Bool
  ) {
    let serials = layer.tracks.filter(isRemoved).map(\.serial)
    guard !serials.isEmpty else { return }
    layer.tracks.removeAll(where: isRemoved)
    for animation in running where serials.contains(animation.serial) { animation.cutShortBy = rule }
    reschedule()
  }

  /// Takes one property out of some of a layer's tracks, and returns whether any had it.
  func removeRamps(of channels: [Channel], from layer: CALayer, where isReplaced: (AnimationTrack) -> Bool) -> Bool {
    let indices = layer.tracks.indices.filter {
      isReplaced(layer.tracks[$0]) && layer.tracks[$0].ramps.contains { channels.contains($0.channel) }
    }
    for index in indices { layer.tracks[index].ramps.removeAll { channels.contains($0.channel) } }
    let serials = indices.map { layer.tracks[$0].serial }
    removeTracks(from: layer) { $0.ramps.isEmpty && serials.contains($0.serial) }
    return !indices.isEmpty
  }

  /// Ends an animation with no completion.
  func discard(_ animation: RunningAnimation) {
    animation.dropTracks()
    running.removeAll { $0 === animation }
    animation.leaveTransactions()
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
    (running, transactions) = ([], [])
  }

  /// An animation with nothing left to animate completes at once.
  private func deadline(of animation: RunningAnimation) -> Ticks? {
    let isEmpty = animation.layers.isEmpty ? animation.endsIfEmpty : animation.wasCutShort && !animation.hasTracks
    return isEmpty ? clock.now : animation.playhead.endTime.flatMap(animationClock.worldTime)
  }

  private func completeFinished() {
    var (finished, others): ([RunningAnimation], [RunningAnimation]) = ([], [])
    for animation in running {
      let isDue = deadline(of: animation).map { $0 <= clock.now } ?? false
      if isDue, animation.pausesAtEnd { animation.setPaused(true) }
      if isDue, !animation.pausesAtEnd { finished.append(animation) } else { others.append(animation) }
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
      defer { animation.leaveTransactions() }
      guard !animation.isImplicit else { continue }
      let rule = animation.cutShortBy ?? (animation.layers.isEmpty && animation.endsIfEmpty ? .animateNoChange : nil)
      tracer.scope(animation.subject, .completion, .flag(didFinish), because: rule.map(Reason.plain)) {
        completion?(didFinish)
      }
    }
    reschedule()
  }
}
