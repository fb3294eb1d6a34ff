import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// One real tap, or other gesture, on a copy of a world, and what became of it.
@MainActor package struct Trial {
  /// From before the tap: the scene, what has been done to it, and the time.
  @MainActor package struct Setting {
    let scene: Scene
    let inputs: ArraySlice<TimedInput>
    let time: Ticks
    /// Nil for the view's own place.
    var point: CGPoint?
    /// In place of that, a place in the view as shares of its size, which a fix that moves the view takes along.
    var spot: CGPoint?
    /// What to play and wish for, in place of a tap.
    package var inquiry: Inquiry?
    /// Whether a button with nothing connected counts as blocked.
    var requiresAction = false

    /// Where trials are made in slices, if they are.
    var queue: TrialQueue?
    /// An untraced run that stands at this point already, and that a trial of the same scene can look at.
    var untouched: Player?

    package init(_ player: Player, point: CGPoint? = nil) {
      self.init(player.scene, after: player.inputs[...], at: player.now, point: point)
      if !player.world.tracer.isEnabled { untouched = player }
    }

    package init(
      _ scene: Scene, after inputs: ArraySlice<TimedInput>, at time: Ticks, point: CGPoint?, queue: TrialQueue? = nil
    ) {
      (self.scene, self.inputs, self.time, self.point, self.queue) = (scene, inputs, time, point, queue)
    }

    func replay(on scene: Scene, recording record: Player.Record) -> Replay {
      Replay(scene, sending: inputs, until: time, recording: record, since: time)
    }
  }

  package let point: CGPoint
  package let calls: ArraySlice<Call>
  package let gesture: GestureSummary
  package let verdict: Verdict?
  /// Nil if the view got the tap, or none was named.
  package private(set) var cause: Cause?
  /// The view that should have answered, or else the one that was hit.
  private(set) var target: ObjectID?
  /// What was amiss with a wish, in a sentence.
  private(set) var lack: Phrase?
  /// A world as it was just before the tap.
  let before: Player

  /// Nil if the view does not exist then.
  /// - Parameter slip: How far the finger moves before it lifts.
  package init?(view name: ObjectID?, in scene: Scene, _ setting: Setting, slip: CGPoint? = nil) {
    let order = TrialQueue.Order(view: name, scene: scene, setting: setting, slip: slip)
    let trial = if let queue = setting.queue { queue.result(of: order) } else { order.carryOut() }
    guard let trial else { return nil }
    self = trial
  }

  /// Plays a gesture, and holds it against a wish. Nil if the gesture is impossible in this scene.
  /// - Parameter isDry: For Swift code that cannot be copied: keeps it out of the trace and sends no action.
  package init?(_ inquiry: Inquiry, on player: Player, isDry: Bool = false) {
    let (world, inputCount) = (player.world, player.inputs.count)
    var (start, isPlayed) = (player.calls.count, false)
    let play = { isPlayed = (try? inquiry.play(on: player)) != nil }
    var calls = isDry ? world.withoutActions { world.tracer.aside(play) }[...] : []
    if isDry { start = 0 } else { play() }
    if !isDry { calls = player.calls[start...] }
    guard isPlayed else { return nil }
    self.init(
      inquiry.wish, calls: calls, inputs: inputCount..<player.inputs.count, of: player,
      canCopy: player.scene.can.copy && !isDry)
  }

  /// Judges what has been played already.
  package init(_ wish: Wish, calls all: ArraySlice<Call>, inputs: Range<Int>, of player: Player, canCopy: Bool) {
    let lack = wish.firstLack(in: all)
    let strokes = Stroke.all(in: all, inputs: player.inputs[inputs])
    var judged: [(stroke: Stroke, before: Player, cause: Cause?, isOnTarget: Bool)] = []
    // Of several gestures, the one that it is about is the last that lands on the view.
    for stroke in lack.map({ strokes.concerning($0) }) ?? strokes.suffix(1) {
      let before =
        canCopy
        ? Replay(player.scene, sending: player.inputs[..<stroke.firstInput], until: stroke.time, recording: .nothing)
          .finished() : player
      let found = lack.flatMap { stroke.cause(of: $0, in: all, before: before) }
      judged.append((stroke, before, found?.cause, found?.isOnTarget ?? false))
      if found?.isOnTarget != false { break }
    }
    let best = judged.first(where: \.isOnTarget) ?? judged.first { $0.cause != nil } ?? judged.first
    self.init(
      best.map { all[$0.stroke.calls] } ?? all, at: best?.stroke.point ?? .zero, before: best?.before ?? player,
      after: player)
    self.lack =
      switch lack {
      case nil: nil
      case .missing(let line): Phrase(en: "\(line.text) does not come.", zh: "\(line.text) 没有出现。")
      case .late(let line, _): Phrase(en: "\(line.text) comes too late.", zh: "\(line.text) 来得太晚。")
      case .unwanted(let index):
        Phrase(en: "\(all[index].line) comes, and should not.", zh: "\(all[index].line) 不该出现，却出现了。")
      }
    cause = lack.map { best?.cause ?? Stroke.unexplained($0, in: all) }
    target = best.flatMap { $0.stroke.target(of: lack, before: $0.before) } ?? gesture.hitView
  }

  /// Taps one of two copies that have come to the same point.
  init?(_ order: TrialQueue.Order, before: Player, tapping player: Player) {
    let (name, setting, slip) = (order.view, order.setting, order.slip)
    let target = name.flatMap { before.live.object($0)?.view }
    let spot = setting.spot.flatMap { share in
      target.map {
        CGPoint(x: $0.bounds.minX + share.x * $0.bounds.width, y: $0.bounds.minY + share.y * $0.bounds.height).applying(
          $0.toScreen(in: .drawn))
      }
    }
    guard name == nil || target != nil, let point = spot ?? setting.point ?? target?.placeOnScreen else { return nil }
    let goal = target.map { Goal.tap(on: $0, in: before.scene) }
    let start = player.calls.count
    if let slip {
      _ = try? player.perform(Step(.drag(.point(point), by: slip, duration: 0.05)))
      player.settleTouches()
    } else {
      _ = player.tapAndSettle(at: point, count: goal?.tapCount ?? 1)
    }
    self.init(player.calls[start...], at: point, before: before, after: player)
    if let target, let goal {
      judge(for: target, before: .init(target, at: point), goal: goal, requiresAction: setting.requiresAction)
    }
  }

  /// A tap on the running world itself, for Swift code that cannot be copied.
  /// - Parameter isDry: Keeps it out of the trace and sends no action. It is not made at all if the hit test loses it.
  package init(on view: UIView, at place: CGPoint? = nil, in player: Player, isDry: Bool) {
    let (world, goal, point) = (player.world, Goal.tap(on: view, in: player.scene), place ?? view.placeOnScreen)
    let before = Recording.Place(view, at: point)
    var reached: UIView?
    var calls = world.tracer.aside { if isDry { reached = world.predictTap(at: point, hold: Goal.tapHold) } }[...]
    if !isDry {
      calls = player.tapAndSettle(at: point, count: goal.tapCount)
    } else if reached?.isDescendant(of: view) == true {
      player.settleTouches()
      calls = world.withoutActions {
        world.tracer.aside { _ = player.tapAndSettle(at: point, count: goal.tapCount) }[...]
      }
    }
    self.init(calls, at: point, before: player, after: player)
    judge(for: view, before: before, goal: goal, requiresAction: isDry)
  }

  private init(_ calls: ArraySlice<Call>, at point: CGPoint, before: Player, after: Player) {
    (self.calls, self.point, self.before) = (calls, point, before)
    gesture = GestureSummary(calls)
    verdict = Verdict(gesture, calls: calls, in: after.world.snapshot())
  }

  private mutating func judge(for target: UIView, before: Recording.Place, goal: Goal, requiresAction: Bool) {
    self.target = target.id
    if !goal.isMet(by: calls) {
      var recording = Recording(calls, gesture: gesture, against: goal, before: before)
      recording.duration = Goal.tapHold.seconds
      cause = recording.causeOfFailure
    } else if requiresAction, target is UIButton, achievements.isEmpty {
      cause = ControlDeclined.noAction(target.id)
    }
  }

  /// The objects for which the tap did something: controls whose action ran, recognizers that acted, lists that selected.
  var achievements: [ObjectID] {
    var seen = Set<ObjectID>()
    return calls.filter { call in
      [.action, .didSelect, .valueChanged, .becameFirstResponder].contains(call.member)
        || (call.member == .sendAction && call.subject.role != .application)
    }
    .map(\.object).filter { seen.insert($0).inserted }
  }
}

extension Trial.Setting {
  package func asking(_ inquiry: Inquiry) -> Self {
    var copy = self
    copy.inquiry = inquiry
    return copy
  }
}
