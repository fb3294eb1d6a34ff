import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// One real tap on a copy of a world, and what became of it.
@MainActor package struct TapTrial {
  /// From before the tap: the scene, what has been done to it, and the time.
  @MainActor package struct Setting {
    let scene: Scene
    let inputs: ArraySlice<TimedInput>
    let time: Ticks
    /// Nil for the view's own place.
    var point: CGPoint?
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

  /// Taps one of two copies that have come to the same point.
  init?(_ order: TrialQueue.Order, before: Player, tapping player: Player) {
    let (name, setting, slip) = (order.view, order.setting, order.slip)
    let target = name.flatMap { before.live.object($0)?.view }
    guard name == nil || target != nil, let point = setting.point ?? target?.placeOnScreen else { return nil }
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
    if !goal.isMet(by: calls) {
      cause = Recording(calls, gesture: gesture, against: goal, before: before).causeOfFailure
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
