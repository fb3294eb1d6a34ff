import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

/// The words of one slide, and its exhibit.
final class SlideDialog: Dialog {
  let size = CGSize(width: 760, height: 440)
  private let number: Int
  private unowned let model: WorkbenchModel
  /// Whether Enter goes on to the answer, and does not close the dialog.
  private var isOnQuestion = true

  /// - Parameter number: Counted from 0.
  init(_ number: Int, model: WorkbenchModel) {
    (self.number, self.model) = (number, model)
  }

  var title: Phrase { Phrase(en: "Slide \(number + 1)", zh: "第 \(number + 1) 页") }
  private var beat: Beat? { model.scene.lesson.dropFirst(number).first }

  /// Shows it, with the question ready to be typed over.
  func open() {
    model.show(self)
    edit(field("ask", beat?.ask))
  }

  func confirm() {
    if isOnQuestion { edit(field("answer", beat?.answer)) } else { model.widgets.show(nil) }
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    guard let beat else { return }
    let (theme, say, model, number) = (canvas.theme, canvas.say, model, number)
    isOnQuestion = model.widgets.editing?.field.id == "slide ask"
    var area = frame
    var footer = area.cut(.bottom, Canvas.controlHeight, gap: 8)
    canvas.buttons([Button(say("Done", "完成"), isOn: true) { model.widgets.show(nil) }], from: .right, of: &footer)
    let unanswered = say("Left empty, the engine's own verdict is shown.", "留空则显示引擎自己的结论。")
    let texts = [
      ("ask", say("Question", "问题"), beat.ask, ""), ("answer", say("Answer", "答案"), beat.answer, unanswered),
      ("notes", say("Speaker's notes", "讲者备注"), beat.notes, ""),
    ]
    for (key, label, text, placeholder) in texts {
      canvas.text(label, in: area.cut(.top, 22), .tag, theme.muted)
      canvas.field(field(key, text), placeholder: placeholder, in: area.cut(.top, 32, gap: 12), label: label)
    }
    canvas.text(say("Exhibit", "图示"), in: area.cut(.top, 22), .tag, theme.muted)
    let halves: [(Beat.Exhibit, String)] = [(.tree, say("Way down", "向下查找")), (.chain, say("Way up", "向上传递"))]
    let others = (Beat.Exhibit.tabs + (model.scene.animations.isEmpty ? [] : [.sweep])).map {
      ($0, $0.title[canvas.language])
    }
    let choices = (others.prefix(1) + halves + others.dropFirst()).map { exhibit, title in
      Button(title, isOn: beat.exhibit == exhibit) {
        model.slides.edit { try $0.setting("show", ofBeat: number, to: .string(exhibit.rawValue)) }
      }
    }
    var row = area.cut(.top, Canvas.controlHeight, gap: 12)
    canvas.buttons(choices, from: .left, of: &row)
    if let verdict = model.session.digest.verdict {
      let words = say("What happens: ", "实际情况：") + verdict.headline.then(verdict.cause)[canvas.language]
      canvas.paragraph(words, in: &area, .label, theme.muted)
    }
  }

  private func field(_ key: String, _ text: Phrase?) -> Field {
    Field(
      "slide \(key)", text: text?[model.language] ?? "",
      commit: { [model, number] in model.slides.set(key, ofBeat: number, toText: $0) })
  }

  private func edit(_ field: Field) {
    isOnQuestion = field.id == "slide ask"
    model.widgets.editing = (field, TextEditor(field.text))
  }
}
