import Foundation
import TouchCanvas
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchPlayback
import TouchTrace

/// The sweep of whichever moving view the user is looking at.
@MainActor final class LiveSweep {
  private struct Target: Equatable {
    let view: ObjectID
    let animation: ObjectID
  }

  private let model: WorkbenchModel
  private(set) var sweep: Sweep?
  private var swept: (target: Target, source: [UInt8])?

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var isBusy: Bool { sweep?.isFinished == false }

  func work(while hasTime: () -> Bool) {
    guard let target else { return }
    let scene = model.session.player.scene
    if swept?.target != target || swept?.source != scene.source.bytes {
      swept = (target, scene.source.bytes)
      // From a fresh scene, so that the chart costs the same however long the session has run.
      let player = Player(scene, recording: .nothing)
      if scene.written(.autostart, of: target.animation.path)?.bool == false {
        _ = try? player.perform(Step(.call(object: target.animation.path, .startAnimation, argument: nil)))
      }
      sweep = Sweep(of: target.view, in: player)
    }
    sweep?.work(while: hasTime)
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    if targets.count > 1 {
      var row = area.cut(.top, Canvas.controlHeight, gap: 4)
      let menu = Button.menu(target?.view.name ?? "") { [self] in
        targets.map { item in
          Button(item.view.name, isOn: target?.animation == item.animation) { self.model.select(item.animation) }
        }
      }
      canvas.buttons([menu], from: .left, of: &row)
    }
    guard let sweep else {
      return canvas.paragraph(
        canvas.say("Select a view that animates.", "请选择一个有动画的视图。"), in: &area, .body, canvas.theme.muted)
    }
    SweepExhibit(sweep, playhead: sweepPlayhead).show(on: canvas, in: area) { self.seekInSweep(to: $0) }
  }

  private var targets: [Target] {
    model.scene.animations.map { model.scene.objects[$0] }.compactMap { animation in
      animation[.view]?.name.map { Target(view: ObjectID($0), animation: ObjectID(animation.id)) }
    }
  }

  /// The animation whose view the sweep is about: the selection's, or that of the last gesture, or the first.
  private var target: Target? {
    let (targets, digest) = (targets, model.session.digest)
    for id in [model.selection, digest.verdict?.subject, digest.summary.hitView].compactMap(\.self) {
      let lineage = model.session.snapshot.path(to: id).map(\.id)
      if let own = targets.first(where: { $0.animation == id }) { return own }
      if let moving = targets.first(where: { lineage.contains($0.view) }) {
        return Target(view: id, animation: moving.animation)
      }
    }
    return targets.first
  }

  /// How far the animation that is being swept is into its cycle.
  private var sweepPlayhead: Ticks? {
    let snapshot = model.session.snapshot
    guard let target,
      let playhead = snapshot.path(to: target.view).flatMap(\.tracks).first(where: {
        $0.animationID == target.animation
      })?.playhead,
      playhead.timing.cycle > 0
    else { return nil }
    let (elapsed, timing) = (
      playhead.elapsed(at: snapshot.animationClock.time(at: model.session.time)), playhead.timing
    )
    return Ticks(
      seconds: (elapsed >= timing.length ? timing.cycle : elapsed.truncatingRemainder(dividingBy: timing.cycle))
        + timing.delay)
  }

  private func seekInSweep(to elapsed: Ticks) {
    let session = model.session
    guard let current = sweepPlayhead else { return session.seek(to: elapsed) }
    session.seek(toAnimationTime: session.snapshot.animationClock.time(at: session.time) + elapsed - current)
  }
}
