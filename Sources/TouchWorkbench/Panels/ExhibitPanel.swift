import Foundation
import TouchCanvas
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchPlayback
import TouchTrace

/// A picture of the gesture on show, under the choice of pictures and the controls for time.
final class ExhibitPanel: Panel {
  private let model: WorkbenchModel
  private let exhibits: Exhibits
  private let sweep: LiveSweep

  init(_ model: WorkbenchModel) {
    self.model = model
    exhibits = Exhibits(model.session)
    sweep = LiveSweep(model)
  }

  var isBusy: Bool { model.exhibit == .sweep && sweep.isBusy }

  func work(while hasTime: () -> Bool) {
    if model.exhibit == .sweep { sweep.work(while: hasTime) }
    model.sweep = sweep.sweep
  }

  func show(on canvas: Canvas, from rest: inout CGRect) {
    let height = max((rest.height * 0.6).rounded(), min(rest.height - 130, 340), 130)
    canvas.panel("exhibit", rest.cut(.top, rest.height - height < 110 ? rest.height : height, gap: Self.gap)) {
      inside in
      var area = inside
      drawControls(on: canvas, in: area.cut(.top, Canvas.controlHeight, gap: 6))
      if let stages = model.illustration {
        return PipelineExhibit(stages, reached: .max).show(on: canvas, in: area)
      }
      switch model.exhibit {
      case .sweep: sweep.show(on: canvas, in: area)
      case .timeline:
        let timeline = TimelineExhibit(model.session) { [model] time in
          model.widgets.scrolledByHand.remove(CallsExhibit.listID)
          model.session.seek(to: time)
        }
        if model.showsControls { timeline.showOverview(on: canvas, in: area.cut(.bottom, 16, gap: 2)) }
        timeline.show(on: canvas, in: area)
      default:
        exhibits.allowPicking(marking: model.selectionIsNewest ? model.selection : nil) { [model] in model.select($0) }
        if model.showsControls, [.journey, .layers].contains(model.exhibit.tab), model.session.hasSystemViews {
          var row = area.cut(.bottom, Canvas.controlHeight - 4, gap: 2)
          let toggle = Button(canvas.say("UIKit's own views", "UIKit 自己的视图"), isOn: model.session.unfoldsSystemViews) {
            [model] in
            model.session.unfoldsSystemViews.toggle()
          }
          canvas.buttons([toggle], from: .right, of: &row)
        }
        exhibits.show(model.exhibit, on: canvas, in: area)
      }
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
    let title = model.exhibit.title[model.language]
    var right = model.showsControls ? row.cut(.right, canvas.width(of: controls), gap: 6) : .zero
    let tabs = model.exhibitChoices.map { choice in
      Button(choice.title[model.language], isOn: choice == model.exhibit && model.illustration == nil) {
        model.choose(choice)
      }
    }
    if model.showsControls {
      canvas.buttons(canvas.width(of: tabs) <= row.width ? tabs : [.menu(title) { tabs }], from: .left, of: &row)
    } else {
      canvas.text(title, from: .left, of: &row, .heading, gap: 12)
    }
    // An icon's name shows while the pointer is on it.
    let hint = model.widgets.hotspots.first {
      $0.frame == model.widgets.hovered && frame.contains($0.frame.middle) && $0.frame.width == 30
    }
    if let hint { canvas.text(firstThatFits: [hint.label], in: row, .small, canvas.theme.muted) }
    if model.showsControls { canvas.buttons(controls, from: .left, of: &right) }
  }
}
