import Foundation
import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension Why {
  /// Just past the threshold of a pan, and far within that of a tap.
  private static let slip: CGFloat = 12

  /// For a view that gets the tap: whether it gets it late, or would lose one that slips.
  func cautions(about view: ObjectID) -> [Finding] { [lateness(of: view), slipping(on: view)].compactMap(\.self) }

  /// For a drag that moves a scroll view: whether that only bounces.
  var bounce: Finding? {
    guard let (id, gesture) = setting.inquiry?.subject, let view = first.before.live.object(id)?.view as? UIScrollView,
      let way = gesture.way, first.calls.contains(where: { $0.object == id && $0.member == .didScroll })
    else { return nil }
    let (isVertical, inset) = (way.unit.y != 0, view.adjustedContentInset)
    let content =
      isVertical
      ? view.contentSize.height + inset.top + inset.bottom : view.contentSize.width + inset.left + inset.right
    let (needed, own) = (Double(content).trimmed(), Double(isVertical ? view.bounds.height : view.bounds.width))
    guard Double(content) <= own else { return nil }
    let sentence = Phrase(
      en: "\(id) only bounces, and comes back: its content, of \(needed) pt, fits its frame, of \(own.trimmed()) pt.",
      zh: "\(id) 只会回弹：它的内容（\(needed) pt）没有超出 frame（\(own.trimmed()) pt）。")
    return Finding(object: id, rule: .scrollAxes, sentence: sentence)
  }

  private func lateness(of view: ObjectID) -> Finding? {
    guard let (culprit, call) = delay(in: first, of: view), let reason = call.reason else { return nil }
    let change: (ObjectID, Property) =
      switch reason {
      case .touch(.beganHeldByScrollView): (culprit, .delaysContentTouches)
      case .touch(.beganHeld), .touch(.beganHeldByBackSwipe): (culprit, .delaysTouchesBegan)
      case .touch(.endedHeld): (culprit, .delaysTouchesEnded)
      default: (culprit, .isEnabled)
      }
    let fix = tried([Assignment(change.0, change.1, .bool(false))], view: view) {
      delay(in: $0, of: view)?.culprit != culprit
    }
    return Finding(
      object: culprit, rule: reason.rule,
      sentence: Caution.late(view).then(reason.sentence(about: call.subject.kind == .touch ? nil : call.object)),
      fixes: [fix].compactMap(\.self))
  }

  /// The note that says what kept the view, or its own recognizer, waiting.
  private func delay(in trial: Trial, of view: ObjectID) -> (culprit: ObjectID, call: Call)? {
    let own = trial.before.live.object(view)?.view.map { Goal.tap(on: $0, in: scene) }?.recognizers ?? []
    let actsByRecognizer = trial.calls.contains { $0.member == .action && own.contains($0.object) }
    for call in trial.calls {
      switch call.reason {
      case .gesture(.waitsFor(let others)) where own.contains(call.object): return others.first.map { ($0, call) }
      case .touch(let hold):
        if !actsByRecognizer, let culprit = hold.holder { return (culprit, call) }
      default: continue
      }
    }
    return nil
  }

  private func slipping(on view: ObjectID) -> Finding? {
    guard hit?.lineage.flatMap(\.recognizers).allSatisfy({ type(of: $0) == UITapGestureRecognizer.self }) == false
    else { return nil }
    for slip in [CGPoint(x: 0, y: -Self.slip), CGPoint(x: Self.slip, y: 0)] {
      guard let trial = Trial(view: view, in: scene, setting, slip: slip), let cause = trial.cause,
        trial.gesture.recognitions.contains(where: { $0.object == cause.culprit && $0.call.output == .state(.began) })
      else { continue }
      return Finding(
        object: cause.culprit, rule: cause.rule, sentence: Caution.slips(view, by: Self.slip, to: cause.culprit))
    }
    return nil
  }

  private func tried(_ assignments: [Assignment], view: ObjectID, succeeds: (Trial) -> Bool) -> Fix? {
    guard case (var fix, let edited)? = Fix.make(Remedy(assignments), in: scene),
      let trial = Trial(view: view, in: edited, setting),
      trial.cause == nil, succeeds(trial)
    else { return nil }
    fix.takesTapFrom =
      first.achievements.filter { !trial.achievements.contains($0) }
    fix.breaks = SideEffects(of: first, sparing: view).broken(by: fix, in: trial)
    fix.takesTapFrom += fix.breaks.filter { !fix.takesTapFrom.contains($0) }
    return fix
  }

  /// The constraints of the view or an ancestor that had to be broken, or that leave its place a guess.
  var conflicts: [Finding] {
    let way = (view ?? first.target).flatMap { first.before.live.object($0)?.view }?.lineage.map(\.id) ?? []
    let layout = first.before.world.layout
    // Where the tap fails, an open place is told as part of the cause.
    return (blockers.isEmpty && scene.imported == nil ? layout.problems : layout.conflicts).filter {
      way.contains($0.view)
    }.map {
      Finding(object: $0.view, rule: $0.rule, sentence: $0.sentence)
    }
  }

  /// What an imported file cannot tell, where the answer depends on it.
  var caveats: [Finding] {
    guard let imported = scene.imported else { return [] }
    let world = first.before.world
    let target = (view ?? (setting.inquiry == nil ? nil : first.target)).flatMap { first.before.live.object($0)?.view }
    let asked = Set(first.gesture.hitTests.map(\.object))
    let ways = ((target?.lineage ?? []) + (hit?.lineage ?? [])).filter { !Scene.builtInIDs.contains($0.id.path) }
    guard let subject = ways.first else { return [] }
    let debugger = Debugger(scene: scene)
    let note = { (view: UIView, rule: Rule, caveat: Caveat, check: String) in
      Finding(object: view.id, rule: rule, sentence: caveat.sentence, check: check)
    }
    var findings: [Finding] = []
    var classes = Set<String>()
    for view in ways + world.allViews.filter({ asked.contains($0.id) })
    where Self.isCustom(view.subject.className) && classes.insert(view.subject.className).inserted {
      let local = first.point.applying(view.toScreen(in: .model).inverted())
      findings.append(
        note(view, .hitOrder, .customClass(view.subject.className, id: view.id), debugger.hitTest(view.id, at: local)))
    }
    var seen = Set<ObjectID>()
    for view in ways where seen.insert(view.id).inserted {
      if imported.withRecognizers.contains(view.id.path) {
        findings.append(
          note(view, .deliverCancel, .hasRecognizers(view.id), debugger.recognizers(view.id)))
      }
      if imported.animating.contains(view.id.path) {
        findings.append(note(view, .animateBlocked, .isAnimating(view.id), debugger.animations(view.id)))
      }
      for recognizer in view.recognizers where imported.withDelegates.contains(recognizer.id.path) {
        findings.append(
          Finding(
            object: recognizer.id, rule: .gestureReceive, sentence: Caveat.hasDelegate(recognizer.id).sentence,
            check: debugger.delegate(recognizer.id)))
      }
    }
    if imported.format != .dump {
      findings.append(note(subject, .hitParent, .designFrames, debugger.hierarchy(subject.id)))
    }
    let lacksAction = blockers.contains { $0.rule == .actionRoute }
    guard target != nil, blockers.isEmpty || lacksAction else { return findings }
    if subject is UIControl {
      findings.append(
        note(
          subject, .actionRoute, imported.format == .dump ? .actionsUnknown : .actionsInCode,
          debugger.actions(subject.id)))
      findings.append(note(subject, .hitDisabledControl, .enabledUnknown, debugger.isEnabled(subject.id)))
    }
    return findings + [
      note(subject, .deliverCancel, .recognizersElsewhere, debugger.ancestorsRecognizers(subject.id)),
      note(subject, .hitOrder, .overridesUnknown, debugger.windowHitTest(subject.id)),
      note(subject, .animateBlocked, .animationsUnknown, debugger.animations(subject.id)),
      note(subject, .hitWindows, .otherWindows, debugger.windows),
    ]
  }

  /// Anything but UIKit's plain public classes, whose hit-testing the rules describe.
  private static func isCustom(_ className: String) -> Bool {
    Catalog.descriptor(named: className) == nil && !Catalog.privateClasses.contains(className)
      && !["UICollectionViewCell", "UITableViewCellContentView", "UIButtonLabel"].contains(className)
  }
}
