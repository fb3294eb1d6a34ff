import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// The list of keys.
struct KeysDialog: Dialog {
  let title = Phrase(en: "Keys and mouse", zh: "键盘与鼠标")
  let size = CGSize(width: 620, height: 700)

  func show(on canvas: Canvas, in area: CGRect) {
    canvas.list(Popup.listID, count: Shortcut.all.count, rowHeight: 25, in: area) { index, frame in
      var row = frame
      canvas.text(Shortcut.all[index].keys[canvas.language], in: row.cut(.left, 200, gap: 10), .code, canvas.theme.blue)
      canvas.text(Shortcut.all[index].meaning[canvas.language], in: row)
    }
  }
}
