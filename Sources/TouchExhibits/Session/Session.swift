import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The running scene and the moment of it that is on show. Looking back reads the history; only an edit, or a
/// touch in the past, runs the engine again.
@MainActor package final class Session {
  package struct Playhead: Equatable {
    package var time: Ticks
    /// How many calls have been entered.
    package var callCount: Int
    /// Whether it was put on a call, as opposed to a time.
    package var isOnCall = false
  }

  /// Nothing in the engine can tell a longer silence from this one.
  private static let longestSilence = Ticks(seconds: 10)

  package private(set) var player: Player
  /// Nil while live.
  package private(set) var playhead: Playhead?
  package private(set) var isPaused = false
  package private(set) var speed = 1.0
  /// What the last edit did to the gesture.
  package private(set) var difference: CallDifference?
  /// Counts the times that the world was built, so that what is derived from it can tell.
  package private(set) var generation = 0
  /// The first loop or impossible step that the scene ran into.
  package var problem: Problem?

  private var scheduled: ArraySlice<TimedInput> = []
  private var replayEnd: Ticks?
  private var silence = Ticks.zero
  private var reportedCount = 0
  private var replays = Replays()
  private var latestDigest = GestureDigest()
  /// What happened before this has been forgotten, to keep memory bounded.
  package private(set) var earliest = Ticks.zero
  /// Takes the whole run as one gesture, for a script that makes several.
  package var joinsGestures = false { didSet { generation += 1 } }
  /// Whether exhibits give each of UIKit's own views a box.
  package var unfoldsSystemViews = false
  package var capacity = History.usualCapacity

  package init(_ scene: Scene) {
    player = Player(scene, recording: .traceAndPictures)
  }

  // MARK: What is on show

  package var isReplaying: Bool { replayEnd != nil }
  package var hasInputToCome: Bool { !scheduled.isEmpty }
  package var isLive: Bool { playhead == nil }
  package var time: Ticks { playhead?.time ?? player.now }
  package var callCount: Int { playhead?.callCount ?? player.calls.count }
  package var selectedCall: Int? { playhead.flatMap { $0.isOnCall ? $0.callCount - 1 : nil } }
  package var snapshot: WorldSnapshot { snapshot(at: time, callCount: callCount) }
  package var fingersDown: [Int] { player.world.dispatcher.fingersDown }

  /// The calls of the gesture that the playhead is in, those after it included.
  package var gesture: Range<Int> {
    guard !joinsGestures else { return 0..<player.calls.count }
    let starts = player.world.tracer.gestureStarts
    let next = starts.partitionPoint { $0 >= max(callCount, 1) || (playhead?.callCount == 0) }
    return (next > 0 ? starts[next - 1] : 0)..<(next < starts.count ? starts[next] : player.calls.count)
  }

  /// What the gesture on show comes to.
  package var digest: GestureDigest {
    latestDigest.update(from: self)
    return latestDigest
  }

  /// Whether a call's result may be shown. The call that the playhead is on has returned only if it made no other.
  package func hasReturned(_ index: Int) -> Bool {
    guard let selected = selectedCall else { return index < callCount }
    guard index != selected else { return player.calls.isLeaf(index) }
    return index < selected && !digest.openCalls.contains { $0.index == index }
  }

  /// The responders after an object, or else after the hit view as they were at touch-down.
  package func responderChain(from selected: ObjectID? = nil, orElse fallback: ObjectID? = nil) -> [ObjectID] {
    let chain = { (id: ObjectID?) in
      id.flatMap { self.playerOnShow?.live.object($0)?.responder?.responderChain.map(\.id) }
    }
    let gesture = digest.summary
    let finger = snapshot.fingers.last { $0.number == gesture.finger && $0.chain.first?.id == gesture.hitView }
    return chain(selected) ?? finger?.chain.map(\.id) ?? chain(
      gesture.receivers.first?.object ?? fallback ?? snapshot.firstResponder) ?? []
  }

  /// A world that is in the state on show, to ask questions of. Nil while one is being made.
  package var playerOnShow: Player? { isLive ? player : replays.replica(of: player, at: time) }

  /// How far a replay that the window is waiting for has got.
  package var progress: Double? { replays.progress }
  package var isBusy: Bool { replays.isBusy }

  package func work(while hasTime: () -> Bool) {
    guard let (rebuilt, then) = replays.work(while: hasTime) else { return }
    adopt(rebuilt)
    then()
  }

  /// Whether the picture changes by itself.
  package var isMoving: Bool {
    guard isLive else { return !isPaused }
    let animations = player.world.animations
    return !scheduled.isEmpty || player.world.clock.nextDeadline != nil || !fingersDown.isEmpty
      || (animations.speed > 0 && animations.running.contains { !$0.playhead.isPaused })
  }

  package func snapshot(at time: Ticks, callCount: Int = .max) -> WorldSnapshot {
    player.history?.snapshot(at: time, callCount: callCount) ?? player.world.snapshot()
  }

  /// The calls that have happened for the first time since this was last asked. Replays are not among them.
  package func takeNewCalls() -> ArraySlice<Call> {
    defer { reportedCount = player.calls.count }
    return player.calls[reportedCount...]
  }

  // MARK: Input

  package func pass(_ elapsed: Ticks) {
    guard progress == nil else { return }
    guard let playhead else {
      let allowed = isMoving ? elapsed : min(elapsed, Self.longestSilence - silence)
      silence = isMoving ? .zero : silence + allowed
      return run(until: player.now + allowed)
    }
    guard !isPaused else { return }
    let time = playhead.time + Ticks(seconds: elapsed.seconds * speed)
    if time >= replayEnd ?? player.now { goLive() } else { place(at: time) }
  }

  /// Sends input now. In the past, it starts a new future from there.
  package func send(_ input: Input) {
    prepareForInput()
    deliver(input)
  }

  /// Plays a step in real time.
  package func play(_ action: Step.Action) {
    if case .interrupt = action { scheduled = [] }
    prepareForInput()
    do { scheduled = try InputSchedule(Step(action), for: player).inputs[...] } catch { problem = error }
    run(until: player.now)
  }

  /// Starts the scene again, and plays some steps on it in real time.
  package func restart(_ scene: Scene, playing steps: [Step] = []) {
    let played = Player(scene, recording: .nothing)
    do { try played.play(steps, runningOut: false) } catch { problem = error.problems.first }
    adopt(Player(scene, recording: .traceAndPictures))
    (reportedCount, isPaused, scheduled, earliest) = (0, false, played.inputs[...], .zero)
    matchAnimationSpeed()
    run(until: .zero)
  }

  /// Shows a finished run, for a picture.
  package func show(_ finished: Player, at time: Ticks) {
    if finished !== player { adopt(finished) }
    earliest = .zero
    place(at: time)
    isPaused = true
  }

  package func cancelFingers() {
    scheduled = []
    if !fingersDown.isEmpty { deliver(.interrupt) }
  }

  /// Lifts nothing, but lets what is pending happen, as the end of a script does.
  package func finish() {
    work { true }
    run(until: scheduled.last?.time ?? player.now)
    player.world.runUntilIdle()
  }

  /// Sends the same input to an edited scene, marks what changed in the gesture on show, and shows it again.
  package func replay(on edited: Scene) {
    cancelFingers()
    let before = player.calls[gesture]
    let hadGesture = player.world.tracer.gestureStarts.contains(gesture.lowerBound)
    let shown = hadGesture ? before.first?.time : nil
    startRebuilding(edited, until: player.now, since: recordingStart(including: shown ?? player.now)) {
      [unowned self] in
      showAgain(before, hadGesture: hadGesture)
    }
  }

  private func showAgain(_ before: ArraySlice<Call>, hadGesture: Bool) {
    player.settleTouches()
    reportedCount = player.calls.count
    guard hadGesture, let start = before.first?.time else { return }
    let starts = player.world.tracer.gestureStarts.filter { $0 < player.calls.count }
    guard let first = starts.last(where: { player.calls[$0].time <= start }) else { return }
    playhead = Playhead(time: player.calls[first].time, callCount: first + 1)
    let after = player.calls[gesture]
    difference = CallDifference(from: before, to: after)
    replayEnd = after.last { $0.subject.kind != .animation }?.time
    isPaused = false
  }

  // MARK: Time travel

  package func togglePause() {
    isPaused.toggle()
    matchAnimationSpeed()
  }

  package func setSpeed(_ speed: Double) {
    self.speed = speed
    matchAnimationSpeed()
  }

  package func goLive() {
    (playhead, replayEnd, isPaused) = (nil, nil, false)
    replays.dropReplica()
    matchAnimationSpeed()
  }

  package func seek(to time: Ticks) {
    freeze()
    let target = time.clamped(earliest, player.now)
    guard target < recordedSince, progress == nil else { return place(at: max(target, recordedSince)) }
    startRebuilding(player.scene, until: player.now, since: earliest) { [unowned self] in place(at: target) }
  }

  /// From when there are calls and pictures.
  package var recordedSince: Ticks { player.history?.start ?? .zero }

  package func seek(toCall index: Int) {
    freeze()
    guard player.calls.indices.contains(index) else { return }
    playhead = Playhead(time: player.calls[index].time, callCount: index + 1, isOnCall: true)
  }

  /// Moves the playhead to the next or previous call at which it may stop.
  package func step(_ direction: Int, stopsAt: ([Call], Int) -> Bool) {
    let calls = player.calls
    // From between calls, a step back goes to the last one made.
    let from = selectedCall ?? (direction < 0 ? callCount : callCount - 1)
    let way = direction < 0 ? stride(from: from - 1, to: -1, by: -1) : stride(from: from + 1, to: calls.count, by: 1)
    if let index = way.first(where: { stopsAt(calls, $0) }) {
      seek(toCall: index)
    } else if direction < 0, recordedSince > earliest {
      seek(to: recordedSince - Ticks(count: 1))
    }
  }

  /// Goes to a time of the animation clock, running the world on if that is still to come.
  package func seek(toAnimationTime target: Ticks) {
    let shortfall = target - player.world.animations.now
    if shortfall > .zero {
      (playhead, scheduled) = (nil, [])
      if player.world.animations.speed != 1 { deliver(.animationSpeed(1)) }
      run(until: player.now + shortfall)
    }
    let reached = (0..<player.now.count).partitionPoint { tick in
      snapshot(at: Ticks(count: tick)).animationClock.time(at: Ticks(count: tick)) >= target
    }
    seek(to: Ticks(count: reached))
  }

  private func freeze() {
    if isLive { cancelFingers() }
    (isPaused, replayEnd) = (true, nil)
  }

  private func place(at time: Ticks) {
    playhead = Playhead(time: time, callCount: player.calls.partitionPoint { $0.time > time })
  }

  /// Goes live, from the past if that is on show, with no scripted gesture still under way.
  package func prepareForInput() {
    if progress != nil { work { true } }
    if replayEnd != nil { goLive() }
    if !isLive {
      startRebuilding(player.scene, until: time, since: recordingStart(including: time)) {}
      work { true }
      cancelFingers()
      matchAnimationSpeed()
    }
    run(until: scheduled.last?.time ?? player.now)
    (difference, silence) = (nil, .zero)
  }

  private func startRebuilding(_ scene: Scene, until end: Ticks, since: Ticks, then: @escaping () -> Void) {
    if replays.rebuild(player, as: scene, until: end, since: since, then: then) { work { true } }
  }

  private func recordingStart(including time: Ticks) -> Ticks {
    Replays.shortRecordingStart(of: player, including: time) ?? earliest
  }

  private func forgetOldest() {
    guard isLive, let dropped = player.history?.trim(to: capacity, player.world.tracer) else { return }
    (earliest, reportedCount, difference) = (recordedSince, max(reportedCount - dropped, 0), nil)
    generation += 1
  }

  private func adopt(_ new: Player) {
    (player, playhead, replayEnd, replays, difference, scheduled) = (new, nil, nil, Replays(), nil, [])
    reportedCount = new.calls.count
    generation += 1
  }

  /// Pause and slow motion are input like any other, which is how a saved session holds them.
  private func matchAnimationSpeed() {
    let wanted = isPaused ? 0 : speed
    if isLive, player.scene.mayAnimate, player.world.animations.speed != wanted {
      deliver(.animationSpeed(wanted))
    }
  }

  private func deliver(_ input: Input) {
    if progress != nil { work { true } }
    do { try player.send(TimedInput(input, at: player.now)) } catch { problem = error }
  }

  private func run(until time: Ticks) {
    do {
      while let next = scheduled.first, next.time <= time {
        scheduled.removeFirst()
        try player.send(next)
      }
      try player.advance(to: time)
    } catch {
      problem = error
    }
    forgetOldest()
  }
}

extension [Call] {
  /// Whether a call made no other.
  func isLeaf(_ index: Int) -> Bool { index + 1 >= count || self[index + 1].depth <= self[index].depth }
}
