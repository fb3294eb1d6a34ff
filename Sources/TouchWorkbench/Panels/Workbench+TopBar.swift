import Foundation
import TouchGraphics

extension Workbench {
  func drawTopBar(on canvas: Canvas, in frame: CGRect) {
    canvas.region("top bar", frame) {
      let (theme, say) = (canvas.theme, canvas.say)
      canvas.fill(.rect(frame), theme.panel)
      canvas.fill(.rect(CGRect(x: 0, y: frame.maxY - 1, width: frame.width, height: 1)), theme.line)
      var row = frame.inset(14, 0)
      canvas.text("touchlab", from: .left, of: &row, Font(.bold, 16), gap: 14)
      let isOpen = hasSidebar(atWidth: frame.width)
      canvas.buttons(
        [Button(say("Side bar", "侧栏"), .showSidebar(isOpen ? nil : sidebarTab), isOn: isOpen)], from: .left, of: &row)

      let modes = [
        Button(say("Touch", "触摸"), .setMode(.touch), isOn: mode == .touch),
        Button(say("Inspect", "检查"), .setMode(.inspect), isOn: mode == .inspect),
      ]
      let shortcuts = frame.width >= 1300 ? [Overlay.hitPath, .hitMap, .modelFrames] : []
      let overlays =
        shortcuts.map { Button($0.title[language], .toggleOverlay($0), isOn: settings.overlays.contains($0)) } + [
          Button(say("Overlays", "叠加层"), .openMenu(.overlays))
        ]
      let history = [
        Button(say("Undo", "撤销"), document.canUndo ? .undo : nil),
        Button(say("Redo", "重做"), document.canRedo ? .redo : nil),
      ]
      let files = [
        Button(say("Open", "打开"), .chooseFile(.open)), Button(say("Save", "保存"), .save),
        Button(say("Present", "演示"), .togglePresenting), Button(say("Menu", "菜单"), .openMenu(.more)),
        Button(say("中文", "English"), .toggleLanguage),
      ]
      let groups = [modes, overlays, history, files.filter { $0.command.map(allows) ?? true }]
      var right = row.cut(.right, groups.reduce(-18) { $0 + canvas.width(of: $1) + 18 }, gap: 14)
      for group in groups { canvas.buttons(group, from: .left, of: &right, gap: 18) }
      if document.isEdited, row.width > 120 { canvas.pill(say("edited", "已修改"), theme.amber, from: .right, of: &row) }
      canvas.text(scene.title?[language] ?? document.name, in: row, .body, theme.muted)
    }
  }
}
