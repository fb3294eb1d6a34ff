import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

/// A scene that is running. Scripts, the mouse and replays all reach the engine through here.
@MainActor package final class Player {
  /// How much of a run is kept.
  package enum Record { case nothing, trace, traceAndPictures }

  package let scene: Scene
  package let world: World
  package let live: LiveScene
  package private(set) var history: History?
  /// Everything that has been sent, from which the run can be made again.
  package private(set) var inputs: [TimedInput] = []

  private let ownsWorld: Bool

  /// - Parameter borrowed: A world that is someone else's to end, to play in instead of a new one.
  package init(_ scene: Scene, recording record: Record = .trace, in borrowed: World? = nil) {
    self.scene = scene
    (world, ownsWorld) = (borrowed ?? World(screen: scene.screen), borrowed == nil)
    world.tracer.isEnabled = record != .nothing
    world.keepsLastTouches = scene.readsLastTouches
    if ownsWorld { scene.playableSource.prepare(world) }
    live = LiveScene(scene: scene, world: world)
    if record == .traceAndPictures { history = History(of: world) }
    world.turn {
      for animation in scene.animations.compactMap({ live.object(scene.objects[$0].id)?.animation })
      where animation.startsByItself {
        animation.start()
      }
    }
    world.advance(to: .zero)
  }

  isolated deinit {
    if ownsWorld { world.end() }
  }

  package var now: Ticks { world.clock.now }
  package var calls: [Call] { world.tracer.calls }

  /// A second run of the same inputs up to a time, which can then go its own way.
  package func copy(at time: Ticks? = nil, recording record: Record) -> Player {
    Replay(scene, sending: inputs(through: time ?? now), until: time ?? now, recording: record).finished()
  }

  package func inputs(through time: Ticks) -> ArraySlice<TimedInput> {
    inputs[..<inputs.partitionPoint { $0.time > time }]
  }

  func reserve(inputs count: Int) { inputs.reserveCapacity(count) }

  func startRecording(_ record: Record) {
    world.tracer.isEnabled = record != .nothing
    if record == .traceAndPictures { history = History(of: world) }
  }

  package func send(_ timed: TimedInput) throws(Problem) {
    world.advance(to: timed.time)
    inputs.append(TimedInput(timed.input, at: now))
    switch timed.input {
    case .fingers(let changes): world.dispatcher.send(changes)
    case .interrupt: world.dispatcher.interrupt()
    case .shake: world.shake()
    case .remoteControl(let name):
      UIEvent.EventSubtype.remoteCommands.first { $0.shortName == name }.map(world.remoteControl)
    case .press(let name): UIPress.PressType(name: name).map { world.press($0) }
    case .animationSpeed(let speed): world.turn { world.animations.speed = speed }
    case .effect(let step):
      world.turn { live.runFromCallback([step], in: live.scope) }
      if case .set(let name, let setting) = step.action, !scene.animations.isEmpty {
        live.object(name)?.animation?.noteSet(of: setting.property, at: step.offset)
      }
    }
    try advance(to: now)
  }

  package func advance(to time: Ticks) throws(Problem) {
    world.advance(to: time)
    try throwIfFaulted()
  }

  /// Plays a step. A `hit` or `read` returns what it found.
  @discardableResult
  package func perform(_ step: Step) throws(Problem) -> JSON? {
    do {
      let schedule = try InputSchedule(step, for: self)
      for input in schedule.inputs { try send(input) }
      try advance(to: schedule.end)
      return try probe(step)
    } catch {
      throw Problem(error.fault, at: error.offset ?? step.offset)
    }
  }

  /// Plays steps, and then lets the clock run until nothing is left to happen.
  package func play(_ steps: [Step], runningOut: Bool = true) throws(SceneError) {
    do {
      for step in steps { try perform(step) }
      if runningOut { try finish() }
    } catch {
      throw scene.error(error)
    }
  }

  /// Hands over the calls whenever many have gathered, and forgets them, so that a long script needs little memory.
  package func drainCalls(above count: Int = 100_000, into take: @escaping (ArraySlice<Call>) -> Void) {
    world.turnDidEnd = { [tracer = world.tracer] in
      guard tracer.calls.count > count else { return }
      take(tracer.calls[...])
      tracer.dropCalls(before: tracer.calls.count)
    }
  }

  package func finish() throws(Problem) {
    world.runUntilIdle()
    try throwIfFaulted()
    if let problem = settingThatCameTooLate { throw problem }
  }

  /// Whether something was still to happen when the clock had run out.
  package var isCutShort: Bool { world.clock.nextDeadline != nil }

  package static let cutShortNote = Phrase(
    en: "An animation or timer was still running after 60 s, and what it does later is left out.",
    zh: "60 秒后仍有动画或计时器在运行，之后发生的事没有计入。")

  /// A `set` of an animation that had started, and that nothing has started since or can start later.
  package var settingThatCameTooLate: Problem? {
    scene.animations.map { scene.objects[$0].id }.filter { !scene.startedByCallbacks.contains($0) }
      .lazy.compactMap { self.live.object($0)?.animation?.unusedSetting }.first
  }

  package func point(of place: Place, at offset: Int? = nil) throws(Problem) -> CGPoint {
    switch place {
    case .point(let point): return point
    case .view(let name):
      guard let view = try live.require(name, from: live.scope, at: offset).view, view.window != nil else {
        throw Problem(.notOnScreen(name), at: offset)
      }
      return view.placeOnScreen
    }
  }

  private func probe(_ step: Step) throws(Problem) -> JSON? {
    switch step.action {
    case .hit(let place, _):
      let point = try point(of: place, at: step.offset)
      let id = world.tracer.silently { world.hitTest(at: point)?.view.id }
      world.tracer.line(.script, .hit, result: .object(id))
      return .string(id?.name)
    case .read(let name, let property, _, _):
      let value = live.read(property, of: try live.require(name, from: live.scope, at: step.offset))
      world.tracer.line(
        .script, .read, .text("\(name).\(property.name)"), result: .text(value.brief), detail: value.strictText)
      return value
    default: return nil
    }
  }

  package func throwIfFaulted() throws(Problem) {
    let (problem, fault) = (live.problem, world.fault)
    (live.problem, world.fault) = (nil, nil)
    if let problem { throw problem }
    switch fault {
    case nil: break
    case .actionCycle(let calls): throw Problem(.actionCycle(calls), at: nil)
    case .endlessLayout(let view): throw Problem(.endlessLayout(view), at: nil)
    case .ownSubtree(let view, let parent): throw Problem(.ownSubtree(view: view, parent: parent), at: nil)
    case .unregisteredCell(let identifier): throw Problem(.unregisteredCell(identifier), at: nil)
    case .unusableAnimationValue(let keyPath, let type):
      throw Problem(.unusableAnimationValue(keyPath: keyPath, type: type), at: nil)
    case .noCommonAncestor(let text): throw Problem(.noCommonAncestor(text), at: nil)
    case .tooManyConstraints: throw Problem(.tooMany(.constraints), at: nil)
    case .unknownLayerClass(let name): throw Problem(.unknownLayerClass(name), at: nil)
    case .tooManyCells: throw Problem(.tooMany(.visibleCells), at: nil)
    case .tooManyRecognizers: throw Problem(.tooMany(.recognizers), at: nil)
    case .unrecognizedSelector(let name, let target):
      throw Problem(.unrecognizedSelector(name, target: target), at: nil)
    case .foreignObject(let id): throw Problem(.foreignObject(id), at: nil)
    case .timerStorm, .endlessSettling: throw Problem(.endlessLoop, at: nil)
    }
  }
}

extension JSON {
  /// As a trace line shows it: no quotes, and three decimals.
  package var brief: String {
    if let elements { return "[" + elements.map(\.brief).joined(separator: ", ") + "]" }
    return string ?? number?.trimmed(3) ?? text
  }
}
