import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics

/// The modes, the overlays, Undo, and the commands on files.
final class TopBar: Panel {
  private let model: WorkbenchModel

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, from area: inout CGRect) {
    guard model.showsControls else { return }
    let frame = area.cut(.top, 48)
    canvas.region("top bar", frame) { [model] in
      let (theme, say, document) = (canvas.theme, canvas.say, model.document)
      canvas.fill(.rect(frame), theme.panel)
      canvas.fill(.rect(CGRect(x: 0, y: frame.maxY - 1, width: frame.width, height: 1)), theme.line)
      var row = frame.inset(14, 0)
      if frame.width >= 1000 { canvas.text("touchlab", from: .left, of: &row, Font(.bold, 16), gap: 14) }
      let isOpen = model.hasSidebar(in: canvas.window)
      canvas.buttons(
        [Button(say("Side bar", "侧栏"), isOn: isOpen) { model.showsSidebar = !isOpen }], from: .left, of: &row)
      let modes =
        [
          Button(say("Touch", "触摸"), isOn: model.mode == .touch) { model.mode = .touch },
          Button(say("Inspect", "检查"), isOn: model.mode == .inspect) { model.mode = .inspect },
        ]
        + (model.study.asksForObject
          ? [Button(say("Predict", "预测"), isOn: model.mode == .predict) { model.study.pointAtAnswer() }] : [])
      let overlays =
        (frame.width >= 1400 ? [Overlay.hitPath, .hitMap, .modelFrames] : []).map(button)
        + [.menu(say("Overlays", "叠加层")) { Overlay.allCases.map(self.button) }]
      let history = [
        Button(say("Undo", "撤销"), isEnabled: document.canUndo) { model.editor.undo() },
        Button(say("Redo", "重做"), isEnabled: document.canRedo) { model.editor.redo() },
      ]
      let files = [
        Button.menu(say("New", "新建")) {
          SceneTemplate.all.map { template in Button(template.title[model.language]) { model.files.new(from: template) }
          }
        },
        Button(say("Open", "打开")) { model.files.choose(for: .open) }, Button(say("Save", "保存")) { model.files.save() },
        Button(say("Present", "演示")) { model.present() },
      ]
      let others = [
        Button.menu(say("Menu", "菜单")) { self.menuItems },
        Button(say("中文", "English")) { model.preferences.toggleLanguage() },
      ]
      let groups = [modes, overlays, history, (model.scene.can.editObjects ? files : []) + others]
      var right = row.cut(.right, groups.reduce(-18) { $0 + canvas.width(of: $1) + 18 }, gap: 14)
      for group in groups { canvas.buttons(group, from: .left, of: &right, gap: 18) }
      if document.isEdited, row.width > 120 { canvas.pill(say("edited", "已修改"), theme.amber, from: .right, of: &row) }
      canvas.text(model.scene.title?[model.language] ?? document.name, in: row, .body, theme.muted)
    }
  }

  private func button(for overlay: Overlay) -> Button {
    Button(overlay.title[model.language], isOn: model.preferences.settings.overlays.contains(overlay)) { [model] in
      model.toggle(overlay)
    }
  }

  private var menuItems: [Button] {
    let (model, say) = (model, model.language.say)
    let saveAs = Button(say("Save as…", "另存为…")) { model.files.choose(for: .save) }
    return [Button(say("Restart the scene", "重新开始场景")) { model.restart() }]
      + (model.scene.can.editObjects ? [saveAs] : []) + [
        .menu(say("Export", "导出")) { model.exports.menuItems },
        Button(say("Light theme", "浅色主题"), isOn: model.preferences.settings.theme == .light) { model.toggleTheme() },
        Button(say("Larger text", "放大文字")) { model.changeTextSize(steps: 1) },
        Button(say("Smaller text", "缩小文字")) { model.changeTextSize(steps: -1) },
        Button(say("Keys and mouse", "键盘与鼠标")) { model.show(KeysDialog()) },
        Button(say("Quit", "退出")) { model.widgets.requests.append(.quit) },
      ]
  }
}
