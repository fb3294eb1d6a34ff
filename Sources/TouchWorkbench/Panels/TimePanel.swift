import Foundation
import TouchCanvas
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchPlayback
import TouchTrace

/// The controls for time, over the timeline or the chart of a moving view's sweep.
final class TimePanel: Panel {
  private let model: WorkbenchModel
  private var wantsSweep = false
  private var sweep: Sweep?
  private var swept: (target: Target, source: [UInt8])?

  private struct Target: Equatable {
    let view: ObjectID
    let animation: ObjectID
  }

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var isBusy: Bool { isShowingSweep && sweep?.isFinished == false }
  private var isShowingSweep: Bool { wantsSweep && !model.scene.animations.isEmpty }

  func work(while hasTime: () -> Bool) {
    guard isShowingSweep, let target else { return }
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

  func show(on canvas: Canvas, from rest: inout CGRect) {
    let height = (rest.height * (canvas.window.height >= 820 ? 0.41 : 0.4)).rounded().clamped(130, 320)
    canvas.panel("time", rest.cut(.top, height, gap: Self.gap)) { inside in
      var area = inside
      drawControls(on: canvas, in: area.cut(.top, Canvas.controlHeight, gap: 4))
      guard isShowingSweep else {
        let timeline = TimelineExhibit(model.session) { [model] time in
          model.widgets.scrolledByHand.remove(CallsExhibit.listID)
          model.session.seek(to: time)
        }
        if model.showsControls { timeline.showOverview(on: canvas, in: area.cut(.bottom, 16, gap: 2)) }
        return timeline.show(on: canvas, in: area)
      }
      guard let sweep else {
        return canvas.paragraph(
          canvas.say("Select a view that animates.", "请选择一个有动画的视图。"), in: &area, .body, canvas.theme.muted)
      }
      SweepExhibit(sweep, playhead: sweepPlayhead).show(on: canvas, in: area) { self.seekInSweep(to: $0) }
    }
  }

  private func drawControls(on canvas: Canvas, in frame: CGRect) {
    let (say, model, session) = (canvas.say, model, model.session)
    var row = frame
    let isPaused = session.isPaused
    let controls = [
      Button(say("Previous event", "上一事件"), icon: .first) { model.stepByEvent(-1) },
      Button(say("Previous call", "上一调用"), icon: .left) { model.stepByCall(-1) },
      Button(isPaused ? say("Play", "播放") : say("Pause", "暂停"), icon: isPaused ? .play : .pause, isOn: isPaused) {
        session.togglePause()
      },
      Button(say("Next call", "下一调用"), icon: .right) { model.stepByCall(1) },
      Button(say("Next event", "下一事件"), icon: .last) { model.stepByEvent(1) },
      .menu("\(session.speed.trimmed())×") {
        [1, 0.5, 0.25, 0.1].map { speed in
          Button("\(speed.trimmed())×", isOn: session.speed == speed) { session.setSpeed(speed) }
        }
      },
      Button(say("Go live", "回实时"), isOn: !session.isLive, isEnabled: !session.isLive || isPaused) { session.goLive() },
    ]
    let title = isShowingSweep ? say("Sweep", "扫描") : say("Timeline", "时间线")
    var right = model.showsControls ? row.cut(.right, canvas.width(of: controls), gap: 6) : .zero
    if model.scene.animations.isEmpty || !model.showsControls {
      canvas.text(title, from: .left, of: &row, .heading, gap: 12)
    } else {
      let menus = [wantsSweep ? title : say("Timeline / Sweep", "时间线 / 扫描"), title].map {
        Button.menu($0) { self.menuItems }
      }
      canvas.buttons([menus.first { canvas.width(of: $0) <= row.width } ?? menus[1]], from: .left, of: &row)
    }
    // An icon's name shows while the pointer is on it.
    let hint = model.widgets.hotspots.first {
      $0.frame == model.widgets.hovered && frame.contains($0.frame.middle) && $0.frame.width == 30
    }
    if let hint { canvas.text(hint.label, in: row, .small, canvas.theme.muted, .right) }
    if model.showsControls { canvas.buttons(controls, from: .left, of: &right) }
  }

  private var menuItems: [Button] {
    let say = model.language.say
    return [
      Button(say("Timeline", "时间线"), isOn: !wantsSweep) { self.wantsSweep = false },
      Button(say("How much can be tapped, over time", "各时刻可点按的比例")),
    ]
      + targets.map { item in
        Button(say("Sweep: ", "扫描：") + item.view.name, isOn: wantsSweep && target?.animation == item.animation) {
          self.wantsSweep = true
          self.model.select(item.animation)
        }
      }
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
