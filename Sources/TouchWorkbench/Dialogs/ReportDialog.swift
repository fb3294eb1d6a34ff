import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// The whole of an answer that the verdict has room only to start.
struct ReportDialog: Dialog {
  let report: [String]
  let model: WorkbenchModel
  let title = Phrase(en: "Why", zh: "原因")
  let size = CGSize(width: 860, height: 620)

  func show(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    var footer = area.cut(.bottom, 30, gap: 6)
    canvas.buttons([Button(canvas.say("Copy", "复制")) { model.copy(report) }], from: .right, of: &footer)
    let lines = report.flatMap { line in
      let font = line.hasPrefix("  ") ? Font.code : .body
      return canvas.wrapped(line.trimmingCharacters(in: .whitespaces), font, width: area.width - 36).map {
        (text: $0, font: font)
      }
    }
    canvas.list(Popup.listID, count: lines.count, rowHeight: 21, in: area) { index, row in
      let isCode = lines[index].font == .code
      canvas.text(
        lines[index].text, in: row.inset(isCode ? 12 : 0, 0), lines[index].font, isCode ? canvas.theme.blue : nil)
    }
  }
}
