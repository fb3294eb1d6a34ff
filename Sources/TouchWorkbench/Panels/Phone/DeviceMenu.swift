import TouchCanvas
import TouchCatalog
import TouchKit
import TouchTrace

/// Chooses the screen, and turns it.
@MainActor struct DeviceMenu {
  let model: WorkbenchModel

  var items: [Button] {
    let current = model.session.snapshot.device
    let isTurned = current.size.width > current.size.height
    let devices = Device.all.filter { ($0.size.width > $0.size.height) == isTurned }.map { device in
      var button = Button(device.title, isOn: device.name == current.name) { change(to: device) }
      button.note = (Device(size: device.size).title, Theme.light.muted)
      return button
    }
    return [Button(current.name == nil ? current.title : model.language.say("Screen", "屏幕"))] + devices + [
      Button(model.language.say("Turn the phone", "旋转手机")) { change(to: current.turned) }
    ]
  }

  /// For a scene it is an edit, which Undo takes back. Swift code is given a step.
  private func change(to device: Device) {
    model.fingers.lastPoint = nil
    guard model.scene.can.editObjects else { return model.session.play(.device(device)) }
    // A gesture that was made on the old screen would land elsewhere on this one.
    let hadRun = !model.session.player.inputs.isEmpty
    model.restart()
    model.editor.edit { try $0.setting("device", to: .string(device.title)) }
    if hadRun {
      model.notice = .info(Phrase(en: "The scene has started again on the new screen.", zh: "场景已在新的屏幕上重新开始。"))
    }
  }
}
