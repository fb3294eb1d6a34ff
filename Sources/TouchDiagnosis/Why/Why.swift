import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// A cause, or a caution, with what to do about it.
package struct Finding: Sendable {
  package let object: ObjectID
  package let rule: Rule
  package let sentence: Phrase
  /// The best first.
  package var fixes: [Fix] = []
  /// What to do, if there is no fix.
  package var advice: Phrase?
  /// For what a file cannot tell: the line for lldb that would.
  package var check: String?

  package var fix: Fix? { fixes.first }
}

extension Finding {
  /// A cause with its likeliest fix, at no cost that grows with the scene.
  @MainActor init(untried cause: Cause, _ views: RemedyMaker) {
    let fix = cause.remedies(views).lazy.filter { !$0.isEmpty }.compactMap { Fix(untried: $0, in: views.scene) }.first
    self.init(
      object: cause.culprit, rule: cause.rule, sentence: cause.sentence, fixes: [fix].compactMap(\.self),
      advice: fix == nil ? cause.advice : nil)
  }
}

/// Why a gesture does not do what it should: found by making it, mending the first cause on a copy, and making it again.
@MainActor package struct Why {
  private struct Step {
    let cause: Cause
    /// The best first.
    var fixes: [Fix]
    /// All that the cause offered.
    var remedies: [Remedy] = []
  }

  private typealias Outcome = (steps: [Step], isMended: Bool)

  /// Bounds the search in a scene where fixes keep uncovering causes.
  private static let mostReplays = 80
  private static let mostFixes = 4

  package let view: ObjectID?
  package let first: Trial
  package private(set) var blockers: [Finding] = []
  package private(set) var warnings: [Finding] = []
  let scene: Scene
  let setting: Trial.Setting
  private let isThorough: Bool
  private var replaysLeft = Why.mostReplays

  /// Nil if the view does not exist at that time.
  /// - Parameter isThorough: Also looks for further fixes, for warnings, and for a button with no action.
  package init?(view: ObjectID?, _ setting: Trial.Setting, isThorough: Bool = true) {
    scene = setting.scene
    var setting = setting
    setting.requiresAction = isThorough && scene.imported?.format != .dump
    guard let first = Trial(view: view, in: scene, setting) else { return nil }
    setting.untouched = first.before
    (self.view, self.first, self.setting, self.isThorough) = (view, first, setting, isThorough)
    if view != nil || setting.inquiry != nil {
      let outcome = mend(in: scene, after: first, avoiding: [])
      record(
        isThorough && outcome.isMended && outcome.steps.count > 1
          ? addingAlternatives(to: outcome.steps) : outcome.steps)
    }
    guard isThorough else { return }
    let isTap = setting.inquiry == nil
    if blockers.isEmpty, let bounce { warnings.append(bounce) }
    warnings +=
      (view.map { isTap && blockers.isEmpty && warnings.isEmpty ? cautions(about: $0) : [] } ?? []) + conflicts
      + caveats
  }

  /// Nil if the gesture is impossible there.
  package init?(_ inquiry: Inquiry, _ setting: Trial.Setting) {
    self.init(view: inquiry.subject?.view, setting.asking(inquiry))
  }

  /// The first cause alone, with a fix that is untried, from a gesture on a world that cannot be copied.
  package init(view: ObjectID?, after trial: Trial, inquiry: Inquiry? = nil) {
    var setting = Trial.Setting(trial.before)
    setting.inquiry = inquiry
    (self.view, first, scene, self.setting, isThorough) = (view, trial, trial.before.scene, setting, false)
    record(trial.cause.map { [untriedStep(for: $0, in: scene, after: trial)] } ?? [])
  }

  private mutating func record(_ steps: [Step]) {
    for step in steps {
      let cause = step.cause
      let finding = Finding(
        object: cause.culprit, rule: cause.rule, sentence: cause.sentence, fixes: step.fixes,
        advice: step.fixes.isEmpty ? cause.advice ?? Self.noFix : nil)
      // A test's button often has no action, and is watched in the trace.
      if cause.isNoAction, !scene.can.listEverything {
        warnings.append(finding)
      } else {
        blockers.append(finding)
      }
    }
  }

  private static let noFix = Phrase(
    en: "No change to a key that was tried removes this. Look at the code behind it.", zh: "试过的修改都无法消除这个原因，请检查相应的代码。")

  private func untriedStep(for cause: Cause, in scene: Scene, after trial: Trial) -> Step {
    var fix = remedies(for: cause, after: trial).lazy.compactMap { Fix.make($0, in: scene)?.fix }.first
    fix?.isTried = false
    return Step(cause: cause.explained(by: maker(for: cause, after: trial)), fixes: [fix].compactMap(\.self))
  }

  private func remedies(for cause: Cause, after trial: Trial) -> [Remedy] {
    cause.remedies(maker(for: cause, after: trial)).filter { !$0.isEmpty }
  }

  private func maker(for cause: Cause, after trial: Trial) -> RemedyMaker {
    RemedyMaker(
      culprit: cause.culprit, target: trial.target ?? cause.culprit, point: trial.point, player: trial.before,
      tapCount: trial.calls.count { $0.member == .landed })
  }

  package var hit: UIView? { first.gesture.hitView.flatMap { id in first.before.world.allViews.first { $0.id == id } } }
  package var isAboutTap: Bool { setting.inquiry == nil }
  package var hitClassName: String? { hit?.subject.className }

  /// The causes from here on, each with its fixes, and whether the last of them meets the goal.
  private mutating func mend(in scene: Scene, after trial: Trial, avoiding earlier: [Cause]) -> Outcome {
    guard let cause = trial.cause.map({ $0.explained(by: maker(for: $0, after: trial)) }) else { return ([], true) }
    if !scene.can.rewriteMethods, cause.liesInMethodBody {
      return ([untriedStep(for: cause, in: scene, after: trial)], cause.isNoAction)
    }
    let (all, effects) = (
      remedies(for: cause, after: trial), SideEffects(of: trial, sparing: setting.inquiry == nil ? view : nil)
    )
    var outcomes: [Outcome] = []
    var advances: [(fix: Fix, scene: Scene, trial: Trial)] = []
    var flawless = 0
    for remedy in all where replaysLeft > 0 && flawless < (isThorough && earlier.isEmpty ? Self.mostFixes - 1 : 1) {
      guard let (fix, edited, next) = attempt(remedy, in: scene, after: trial, effects) else { continue }
      if let remaining = next.cause {
        if !(earlier + [cause]).contains(where: { $0.persists(as: remaining) }) { advances.append((fix, edited, next)) }
      } else {
        outcomes.append(([Step(cause: cause, fixes: [fix])], true))
        if fix.breaks.isEmpty, !fix.hides { flawless += 1 }
      }
    }
    let whole = outcomes.sorted { cost(of: $0) < cost(of: $1) }.flatMap(\.steps).flatMap(\.fixes)
    // A fix that does it all and harms nothing leaves nothing to gain by mending in several steps.
    // Nor does a quick answer go on down a pile of causes, once one fix would get past them all.
    let isEnough = flawless > 0 || (!isThorough && !earlier.isEmpty && !outcomes.isEmpty)
    for advance in advances where !isEnough {
      let rest = mend(in: advance.scene, after: advance.trial, avoiding: earlier + [cause])
      outcomes.append(([Step(cause: cause, fixes: [advance.fix])] + rest.steps, rest.isMended))
      if rest.isMended, cost(of: outcomes[outcomes.count - 1]) < (0, 1, 0, 0), advance.fix.hides == false,
        rest.steps.count == 1
      {
        break
      }
    }
    guard var best = outcomes.min(by: { cost(of: $0) < cost(of: $1) }) else {
      return ([Step(cause: cause, fixes: [])], false)
    }
    if best.steps.count == 1, best.isMended { best.steps[0].fixes = Array(whole.prefix(Self.mostFixes)) }
    best.steps[0].remedies = all
    return best
  }

  /// What mends comes first, then what breaks nothing, then what removes a cause and does not only hide it.
  private func cost(of outcome: Outcome) -> (Int, Int, Int, Int) {
    let fixes = outcome.steps.compactMap(\.fixes.first)
    return (outcome.isMended ? 0 : 1, fixes.flatMap(\.breaks).count, fixes.count(where: \.hides), outcome.steps.count)
  }

  /// Nil if the scene does not take the remedy, or the gesture becomes impossible.
  private mutating func attempt(_ remedy: Remedy, in scene: Scene, after trial: Trial, _ effects: SideEffects)
    -> (fix: Fix, scene: Scene, trial: Trial)?
  {
    guard case (var fix, let edited)? = Fix.make(remedy, in: scene), edited.source.bytes != scene.source.bytes,
      let next = Trial(view: view, in: edited, setting)
    else { return nil }
    replaysLeft -= 1
    let isStuck = next.cause.flatMap { remaining in trial.cause?.persists(as: remaining) } ?? false
    fix.breaks = isStuck ? [] : effects.broken(by: fix, in: next)
    if setting.inquiry == nil {
      let lost = trial.achievements.filter { !next.achievements.contains($0) }
      fix.takesTapFrom = lost + fix.breaks.filter { !lost.contains($0) && trial.before.answersTaps($0) }
    }
    return (fix, edited, next)
  }

  /// Where there are several causes, a further fix for one must work together with the first fixes of the others.
  private mutating func addingAlternatives(to steps: [Step]) -> [Step] {
    var steps = steps
    for index in steps.indices {
      let others = steps.indices.filter { $0 != index }.compactMap { steps[$0].fixes.first }
      guard let own = steps[index].fixes.first, steps[index].remedies.count > 1,
        let rest = try? others.reduce(scene, { try $1.applied(to: $0) }),
        let trial = Trial(view: view, in: rest, setting)
      else { continue }
      let effects = SideEffects(of: trial, sparing: setting.inquiry == nil ? view : nil)
      var found: [Fix] = []
      for remedy in steps[index].remedies where replaysLeft > 0 && found.count < Self.mostFixes - 1 {
        guard remedy.assignments != own.assignments || remedy.calls.map(\.text) != own.calls,
          let (fix, _, next) = attempt(remedy, in: rest, after: trial, effects), next.cause == nil
        else { continue }
        found.append(fix)
      }
      steps[index].fixes =
        [own] + found.sorted { ($0.breaks.count, $0.hides ? 1 : 0) < ($1.breaks.count, $1.hides ? 1 : 0) }
    }
    return steps
  }
}

extension Player {
  fileprivate func answersTaps(_ id: ObjectID) -> Bool {
    live.object(id).map { $0.view is UIControl || $0.recognizer is UITapGestureRecognizer } ?? false
  }
}
