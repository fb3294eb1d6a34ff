import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Sweeps a scene's controls under each of its animations.
@MainActor struct AnimationAudit {
  /// A smaller loss is no finding.
  private static let leastLoss = 0.1
  /// Trying fixes sweeps again, so only the first findings get that.
  private static let mostFixed = 10

  private(set) var findings: [Audit.Unreachable] = []
  private(set) var notes: [Audit.Note] = []

  /// - Parameter spared: What cannot be reached at rest either, and has been reported for that.
  init(_ scene: Scene, sparing spared: Set<ObjectID>, progress: (Double) -> Void) {
    let animations = scene.animations.map { scene.objects[$0] }.filter { $0[.inside] == nil }
    for (number, animation) in animations.enumerated() {
      progress(Double(number) / Double(animations.count))
      let player = Player(scene, recording: .nothing)
      if animation[.autostart]?.bool == false {
        // From a scene that has come to rest, so that one animation is not blamed for another's faults.
        player.world.runUntilIdle()
        _ = try? player.perform(Step(.call(object: animation.id, .startAnimation, argument: nil)))
      }
      let ids = Self.family(of: animation, in: scene)
      let running = player.world.animations.running.filter { ids.contains($0.subject.id.path) }
      guard let span = Sweep.span(of: running.map(\.playhead), in: player) else { continue }
      for control in Self.controls(near: running, in: player, during: span) where !spared.contains(control.id) {
        guard let sweep = Sweep(of: control.id, in: player, from: span.lowerBound, to: span.upperBound) else {
          continue
        }
        sweep.work()
        judge(sweep, of: control, under: ObjectID(animation.id), in: player)
      }
    }
  }

  /// The animation and those inside it.
  private static func family(of animation: SceneObject, in scene: Scene) -> [String] {
    [animation.id]
      + scene.animations.map { scene.objects[$0] }.filter { $0[.inside]?.name == animation.id }.flatMap {
        family(of: $0, in: scene)
      }
  }

  /// The controls that are inside an animating view, or that one is drawn over or takes touches over at some instant.
  private static func controls(near running: [RunningAnimation], in player: Player, during span: Range<Ticks>)
    -> [Subject]
  {
    let layers = Set(running.flatMap { $0.layers + $0.steppedLayers }.map(ObjectIdentifier.init))
    let moving = player.world.allViews.filter { layers.contains(ObjectIdentifier($0.layer)) }.map(\.id)
    let probe = player.copy(recording: .nothing)
    var covered = moving.map { _ in CGRect.null }
    for instant in 0...Sweep.sampleCount {
      probe.world.advance(
        to: span.lowerBound + Ticks(count: (span.upperBound - span.lowerBound).count / Sweep.sampleCount * instant))
      for case (let index, let view?) in moving.map({ probe.live.object($0)?.view }).enumerated() {
        for space in [GeometrySpace.drawn, .touch] {
          covered[index] = covered[index].union(
            view.layer.geometry(in: space).bounds.applying(view.toScreen(in: space)))
        }
      }
    }
    return player.world.allViews.filter { view in
      let isTapped =
        (view as? UIControl)?.isEnabled ?? view.recognizers.contains { $0 is UITapGestureRecognizer && $0.isEnabled }
      guard isTapped, view.subject.role == .own, view.isUserInteractionEnabled else { return false }
      let box = view.bounds.applying(view.toScreen(in: .drawn))
      return view.lineage.contains { layers.contains(ObjectIdentifier($0.layer)) }
        || covered.contains { $0.intersects(box) }
    }.map(\.subject)
  }

  private mutating func judge(_ sweep: Sweep, of control: Subject, under animation: ObjectID, in player: Player) {
    if let ghost = sweep.ghosts.first {
      notes.append(
        .duringAnimation(
          control.id, Self.time(ghost.start..<ghost.end, of: animation, in: sweep), sweep.sentence(about: ghost)))
    }
    let lost = sweep.samples.filter { $0.fires < 1 - Self.leastLoss }
    // A view that can be seen in front of the control is expected to take the tap.
    let faults = lost.filter { !isCoveredVisibly($0, in: player) }
    guard let worst = (faults.isEmpty ? lost : faults).min(by: { $0.fires < $1.fires }), let cause = worst.cause else {
      return
    }
    let same = Set(lost.filter { $0.cause?.persists(as: cause) == true }.map(\.time))
    var stretch = worst.time..<worst.time + sweep.stride
    while same.contains(stretch.lowerBound - sweep.stride) {
      stretch = stretch.lowerBound - sweep.stride..<stretch.upperBound
    }
    while same.contains(stretch.upperBound) { stretch = stretch.lowerBound..<stretch.upperBound + sweep.stride }
    let time = Self.time(stretch, of: animation, in: sweep)
    guard !faults.isEmpty else { return notes.append(.duringAnimation(control.id, time, cause.sentence)) }
    let fixes =
      findings.count < Self.mostFixed
      ? sweep.fixes(minimum: 1 - Self.leastLoss).first { $0.worst >= 1 - Self.leastLoss }?.fixes ?? [] : []
    findings.append(
      Audit.Unreachable(
        object: control.id, className: control.className, share: 1 - worst.fires,
        causes: [
          Finding(
            object: cause.culprit, rule: cause.rule, sentence: cause.sentence, fixes: fixes.count == 1 ? fixes : [])
        ],
        animation: (animation, time)))
  }

  private func isCoveredVisibly(_ sample: Sweep.Sample, in player: Player) -> Bool {
    guard let cause = sample.cause, cause.kind == Covered.self, let point = sample.failure else { return false }
    let cover = player.copy(at: sample.time, recording: .nothing)
    return cover.live.object(cause.culprit)?.view?.subtree.contains { VisibleArea(of: $0).isOver(point) } ?? false
  }

  private static func time(_ range: Range<Ticks>, of animation: ObjectID, in sweep: Sweep) -> Phrase {
    let since = { (time: Ticks) in (time - sweep.span.lowerBound).seconds.fixed(2) }
    let times = "\(since(range.lowerBound))–\(since(range.upperBound))"
    return Phrase(en: "\(times) s into \(animation)", zh: "在 \(animation) 开始后 \(times) 秒")
  }
}
