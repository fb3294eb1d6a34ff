import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics

/// The phone, and the buttons for exact gestures under it.
final class PhonePanel: Panel {
  private let model: WorkbenchModel
  private var hitMap = LiveHitMap()
  private lazy var inspector = Inspector(model)
  private lazy var pointer = Pointer(model)

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var isBusy: Bool { hitMap.isBusy }

  func work(while hasTime: () -> Bool) {
    if model.preferences.settings.overlays.contains(.hitMap) {
      hitMap.refresh(for: model.session, while: hasTime)
    } else {
      hitMap = LiveHitMap()
    }
  }

  func show(on canvas: Canvas, from area: inout CGRect) {
    area = area.inset(Self.gap, Self.gap)
    let (screen, isInspecting) = (model.session.snapshot.screen, model.mode == .inspect)
    let fitted = PhoneExhibit.width(of: screen, atHeight: area.height - (model.showsControls ? 34 : 0), on: canvas) + 16
    let width = min(max(fitted, 260), area.width - 440, area.width * 0.5).rounded().clamped(210, .infinity)
    var frame = area.cut(.left, width, gap: Self.gap)
    let bar = model.showsControls ? frame.cut(.bottom, Canvas.controlHeight, gap: 6) : nil
    var phone = PhoneExhibit(model.session)
    phone.overlays = model.preferences.settings.overlays.subtracting(isInspecting ? [.hitPath] : [])
    phone.hitMap = hitMap.picture
    phone.selection = model.selection.map { ($0, isInspecting, inspector.reframing) }
    phone.constraints = isInspecting ? model.selectedView?.constraintMarks ?? [] : []
    phone.crosshair = model.mode == .touch ? model.fingers.lastPoint : nil
    phone.outline = pointer.drag.flatMap {
      model.mode == .predict ? nil : CGRect(origin: $0.start, size: .zero).union(CGRect(origin: $0.end, size: .zero))
    }
    // In a moving scene the ring is right for one instant only, at which predicting stops the picture.
    if model.showsControls, model.study.isAsking, model.session.digest.verdict == nil || model.mode == .predict,
      model.scene.animations.isEmpty || model.mode == .predict
    {
      (phone.planned, phone.keepsAnswerBack) = (model.study.prediction?.fingers ?? [], true)
    }
    let target: any PointerTarget =
      switch model.mode {
      case .touch: model.fingers
      case .inspect: inspector
      case .predict, .draw: pointer
      }
    model.fingers.stage = phone.show(on: canvas, in: frame, target: target)
    if let bar { canvas.region("gestures", bar) { drawGestureButtons(on: canvas, in: bar) } }
  }

  private func drawGestureButtons(on canvas: Canvas, in bar: CGRect) {
    let all = ExactGesture.allCases.map { gesture in
      Button(gesture.title[model.language]) { [model] in model.play(gesture) }
    }
    let heading = Button(canvas.say("At the last point touched", "在上次触摸的位置"))
    let more = Button.menu(canvas.say("More", "更多")) { [heading] + all }
    let device = Button.menu(canvas.say("Device", "设备")) { [model] in DeviceMenu(model: model).items }
    var buttons = Array(all.prefix(6))
    while !buttons.isEmpty, canvas.width(of: buttons + [more]) + canvas.width(of: [device]) + 8 > bar.width {
      buttons.removeLast()
    }
    var row = CGRect(
      center: bar.middle, width: canvas.width(of: buttons + [more]) + canvas.width(of: [device]) + 8, height: bar.height
    )
    canvas.buttons(buttons + [more], from: .left, of: &row, gap: 8)
    canvas.buttons([device], from: .left, of: &row)
  }
}
