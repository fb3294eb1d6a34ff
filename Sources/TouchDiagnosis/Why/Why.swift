import TouchKit
import TouchScenes
import TouchTrace

/// A cause, or a caution, with what to do about it.
package struct Finding: Sendable {
  package let object: ObjectID
  package let rule: Rule
  package let sentence: Phrase
  package var fix: Fix?
  /// For what a file cannot tell: the line for lldb that would.
  package var check: String?
}

/// Who gets a tap, and why not a given view: found by tapping, mending the first cause on a copy, and tapping again.
@MainActor package struct Why {
  private struct Step {
    let cause: Cause
    let fix: Fix?
  }

  /// Bounds the search in a scene where fixes keep uncovering causes.
  private static let mostReplays = 80
  private static let mostBystanders = 8

  package let view: ObjectID?
  package let first: TapTrial
  package private(set) var blockers: [Finding] = []
  package private(set) var warnings: [Finding] = []
  let scene: Scene
  let setting: TapTrial.Setting
  private var replaysLeft = Why.mostReplays

  /// Nil if the view does not exist at that time.
  /// - Parameter isThorough: Also looks for warnings, and for a button with no action.
  package init?(view: ObjectID?, _ setting: TapTrial.Setting, isThorough: Bool = true) {
    scene = setting.scene
    var setting = setting
    setting.requiresAction = isThorough && scene.imported?.format != .dump
    guard let first = TapTrial(view: view, in: scene, setting) else { return nil }
    setting.untouched = first.before
    (self.view, self.first, self.setting) = (view, first, setting)
    if let view { record(mend(view, in: scene, after: first, avoiding: []).steps, for: view) }
    guard isThorough else { return }
    warnings += (view.map { blockers.isEmpty && warnings.isEmpty ? cautions(about: $0) : [] } ?? []) + caveats
  }

  /// The first cause alone, with a fix that is untried, from a tap on a world that cannot be copied.
  package init(view: ObjectID, after trial: TapTrial) {
    (self.view, first, scene, setting) = (view, trial, trial.before.scene, TapTrial.Setting(trial.before))
    record(trial.cause.map { [untriedStep(for: $0, view: view, in: scene, after: trial)] } ?? [], for: view)
  }

  private mutating func record(_ steps: [Step], for view: ObjectID) {
    for step in steps {
      let cause = step.cause
      let finding = Finding(
        object: cause.culprit, rule: cause.rule, sentence: cause.sentence, fix: step.fix)
      // A test's button often has no action, and is watched in the trace.
      if cause.isNoAction, !scene.can.listEverything {
        warnings.append(finding)
      } else {
        blockers.append(finding)
      }
    }
  }

  private func untriedStep(for cause: Cause, view: ObjectID, in scene: Scene, after trial: TapTrial) -> Step {
    let remedies = remedies(for: cause, view: view, after: trial)
    var fix = remedies.lazy.compactMap { Fix.make($0.assignments, swift: $0.swift, in: scene)?.fix }.first
    fix?.isTried = false
    return Step(cause: cause, fix: fix)
  }

  private func remedies(for cause: Cause, view: ObjectID, after trial: TapTrial) -> [Remedy] {
    cause.remedies(RemedyMaker(culprit: cause.culprit, target: view, point: trial.point, player: trial.before))
      .filter { !$0.assignments.isEmpty }
  }

  package var hit: UIView? { first.gesture.hitView.flatMap { id in first.before.world.allViews.first { $0.id == id } } }
  package var hitClassName: String? { hit?.subject.className }

  /// The causes from here on, each with its fix, and whether the last fix lets the tap arrive.
  private mutating func mend(_ view: ObjectID, in scene: Scene, after trial: TapTrial, avoiding earlier: [Cause]) -> (
    steps: [Step], isMended: Bool
  ) {
    guard let cause = trial.cause else { return ([], true) }
    if !scene.can.rewriteMethods, cause.liesInMethodBody {
      return ([untriedStep(for: cause, view: view, in: scene, after: trial)], cause.isNoAction)
    }
    var advances: [(fix: Fix, scene: Scene, trial: TapTrial)] = []
    for remedy in remedies(for: cause, view: view, after: trial) where replaysLeft > 0 {
      guard case (var fix, let edited)? = Fix.make(remedy.assignments, swift: remedy.swift, in: scene),
        edited.source.bytes != scene.source.bytes,
        let next = TapTrial(view: view, in: edited, setting)
      else { continue }
      replaysLeft -= 1
      if let remaining = next.cause, (earlier + [cause]).contains(where: { $0.persists(as: remaining) }) {
        continue
      }
      fix.takesTapFrom = victims(of: fix, before: trial, after: next, view: view)
      if next.cause == nil, fix.takesTapFrom.isEmpty { return ([Step(cause: cause, fix: fix)], true) }
      advances.append((fix, edited, next))
    }
    var best: (steps: [Step], isMended: Bool)?
    let cost = { (outcome: (steps: [Step], isMended: Bool)) in
      (outcome.isMended ? 0 : 1, outcome.steps.count, outcome.steps.compactMap(\.fix).flatMap(\.takesTapFrom).count)
    }
    for advance in advances {
      let rest = mend(view, in: advance.scene, after: advance.trial, avoiding: earlier + [cause])
      let outcome = (steps: [Step(cause: cause, fix: advance.fix)] + rest.steps, isMended: rest.isMended)
      if best.map({ cost(outcome) < cost($0) }) ?? true { best = outcome }
    }
    return best ?? ([Step(cause: cause, fix: nil)], false)
  }

  /// What the same tap did before and does no more, and the views near the change that can no longer be tapped.
  func victims(of fix: Fix, before: TapTrial, after: TapTrial, view: ObjectID) -> [ObjectID] {
    var victims = before.achievements.filter { !after.achievements.contains($0) }
    let changesRecognizer = fix.assignments.contains { before.before.live.object($0.object)?.recognizer != nil }
    let bystanders = before.before.world.allViews.lazy.filter { other in
      guard other.id != view, other is UIControl || other.recognizers.contains(where: { $0 is UITapGestureRecognizer })
      else { return false }
      let point = other.placeOnScreen
      let hits = [before, after].map { $0.before.world.hitTest(at: point)?.view }
      guard hits[0]?.isDescendant(of: other) == true else { return false }
      return hits[0]?.id != hits[1]?.id
        || (changesRecognizer
          && other.recognizers.contains { own in fix.assignments.contains { $0.object == own.id.path } })
    }
    for other in Array(bystanders).prefix(Self.mostBystanders)
    where !victims.contains(other.id) && !other.recognizers.contains(where: { victims.contains($0.id) }) {
      var there = setting
      (there.point, there.requiresAction) = (other.placeOnScreen, false)
      let works = [before, after].map {
        there.untouched = $0.before
        return TapTrial(view: other.id, in: $0.before.scene, there).map { $0.cause == nil } ?? false
      }
      if works == [true, false] { victims.append(other.id) }
    }
    return victims
  }
}
