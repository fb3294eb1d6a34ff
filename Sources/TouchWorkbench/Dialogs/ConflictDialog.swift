import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Asks what to do when Save has found a version of the file that was never loaded.
struct ConflictDialog: Dialog {
  let saving: Saving
  let title = Phrase(en: "The file has changed", zh: "文件已被修改")
  let size = CGSize(width: 560, height: 220)

  func show(on canvas: Canvas, in frame: CGRect) {
    let (say, widgets) = (canvas.say, saving.model.widgets)
    var area = frame
    var footer = area.cut(.bottom, 30, gap: 6)
    let name = URL(filePath: saving.path).lastPathComponent
    canvas.paragraph(
      say(
        "\(name) has been changed outside this window, and that version is not the one on show. Replacing the file loses those changes.",
        "\(name) 在这个窗口之外被修改过，那个版本并不是现在显示的版本。替换文件会丢失那些修改。"), in: &area)
    let replace = Button(say("Replace", "替换")) {
      widgets.show(nil)
      Saving(model: saving.model, path: saving.path, isTest: saving.isTest, replacesAnyScene: true).run()
    }
    let choices = [
      Button(say("Cancel", "取消")) { widgets.show(nil) }, replace,
      Button(say("Save as…", "另存为…"), isOn: true) { confirm() },
    ]
    canvas.buttons(choices, from: .right, of: &footer)
  }

  func confirm() {
    saving.model.files.choose(for: saving.isTest ? .saveTest : .save)
  }
}
