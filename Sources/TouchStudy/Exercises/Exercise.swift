import TouchCatalog
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A broken scene to mend. It judges any fix by what the scene then does, and not by how the lesson would mend it.
@MainActor package struct Exercise {
  package enum Judgement: Equatable {
    case unsolved
    /// The task is done, but this worked before and works no more.
    case breaks(ObjectID)
    /// The task is done, but this can no longer be seen.
    case hides(ObjectID)
    case solved
  }

  /// A gesture on some part of the scene, and who acts on it both before and after the lesson's own fix.
  private struct Habit {
    let step: Step
    let actors: [ObjectID]
  }

  private static let mostHabits = 30

  /// Two, the second nearer to the solution.
  package let hints: [Phrase]
  private let script: Script
  private let habits: [Habit]
  private let visible: [ObjectID]

  /// Nil if the scene has no exercise.
  /// - Parameter scene: As it was set, before the student's edits.
  package init?(_ scene: Scene) {
    guard let script = scene.exercise else { return nil }
    self.script = script
    let player = Player(scene, recording: .nothing)
    let gestures = player.world.allViews.flatMap(Self.gestures).prefix(Self.mostHabits)
    habits = gestures.map { step in
      let mended = Self.actors(of: script.openingSets + [step], in: scene)
      return Habit(step: step, actors: Self.actors(of: [step], in: scene).filter(mended.contains))
    }
    let stillSeen = Self.visibleViews(in: scene, after: script.openingSets)
    visible = Self.visibleViews(in: scene, after: []).filter(stillSeen.contains)
    let written = scene.lesson.first(where: scene.isExercise)?.hints ?? []
    hints = Array((written + Self.hints(for: script, in: scene).dropFirst(written.count)).prefix(2))
  }

  package func judge(_ edited: Scene) -> Judgement {
    guard (try? ScriptCheck(script.withoutOpeningSets, of: edited))?.failures.isEmpty == true else { return .unsolved }
    let seen = Set(Self.visibleViews(in: edited, after: []))
    if let gone = visible.first(where: { !seen.contains($0) }) { return .hides(gone) }
    for habit in habits where !habit.actors.isEmpty {
      let actors = Self.actors(of: [habit.step], in: edited)
      if let lost = habit.actors.first(where: { !actors.contains($0) }) { return .breaks(lost) }
    }
    return .solved
  }

  /// The lesson's own fix, as arguments of `--set`.
  package var solution: [String] { script.openingSets.compactMap(\.assignment?.text) }

  private static func gestures(for view: UIView) -> [Step] {
    let place = Place.view(view.id.path)
    let own = view.recognizers
    let taps = own.compactMap { ($0 as? UITapGestureRecognizer)?.numberOfTapsRequired }
    var actions: [Step.Action] = (taps + (view is UIControl ? [1] : [])).withoutRepeats.map { .tap(place, count: $0) }
    if own.contains(where: { $0 is UILongPressGestureRecognizer }) { actions.append(.tap(place, hold: 1)) }
    if own.contains(where: { $0 is UIPanGestureRecognizer || $0 is UISwipeGestureRecognizer }) {
      actions += [CGPoint(x: 0, y: -100), CGPoint(x: -100, y: 0), CGPoint(x: 100, y: 0)].map { .drag(place, by: $0) }
    }
    if own.contains(where: { $0 is UIPinchGestureRecognizer }) { actions.append(.pinch(place)) }
    if own.contains(where: { $0 is UIRotationGestureRecognizer }) { actions.append(.rotate(place)) }
    if view is UITableView || view is UICollectionView { actions.append(.tap(place)) }
    return actions.map { Step($0) }
  }

  private static func actors(of steps: [Step], in scene: Scene) -> [ObjectID] {
    let player = Player(scene)
    try? player.play(steps, runningOut: false)
    player.settleTouches()
    // A control whose action has been taken away still sends its event, but to no effect.
    let isHandled = player.calls.contains { $0.member == .handler || $0.member == .becameFirstResponder }
    return player.calls.filter { $0.member != .touchUpInside || isHandled }.compactMap(\.actor)
  }

  /// Without those that paint nothing, which a fix may well remove.
  private static func visibleViews(in scene: Scene, after sets: [Step]) -> [ObjectID] {
    let player = Player(scene, recording: .nothing)
    try? player.play(sets, runningOut: false)
    return player.world.allViews.filter { view in
      (view.backgroundColor?.color.alpha != 0 || view is UIControl)
        && view.lineage.allSatisfy { !$0.isHidden && $0.alpha >= 0.01 } && !view.bounds.isEmpty
    }.map(\.id)
  }

  /// What goes wrong today, and then which keys the lesson's fix changes.
  private static func hints(for script: Script, in scene: Scene) -> [Phrase] {
    let player = Player(scene)
    try? player.play(script.withoutOpeningSets.steps, runningOut: false)
    player.settleTouches()
    let verdict = player.verdict(on: player.calls[(player.world.tracer.gestureStarts.last ?? 0)...])
    let keys = Phrase.list(script.openingSets.compactMap(\.assignment).map { "\($0.object).\($0.property.name)" })
    return [
      verdict.map { $0.headline.then($0.cause) }
        ?? Phrase(en: "Try it, and step through the calls.", zh: "试一试，再逐步查看调用。"),
      Phrase(en: "Look at \(keys.en).", zh: "看看 \(keys.zh)。"),
    ]
  }
}
