import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

/// The open scene as a lesson: its title, and its slides.
@MainActor final class SlidesTab {
  private let model: WorkbenchModel
  /// The beats whose scripts fail, with the text of the scene that was checked.
  private var check: (source: [UInt8], failing: Set<Int>)?

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  private var failing: Set<Int> {
    let scene = model.scene
    if let check, check.source == scene.source.bytes { return check.failing }
    let failing = Set(
      scene.lesson.indices.filter { !PreparedAnswer.holds(ofBeat: $0, in: scene, savedAs: nil) })
    check = (scene.source.bytes, failing)
    return failing
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    let (theme, say, model, slides) = (canvas.theme, canvas.say, model, model.slides)
    let (beats, chosen, failing) = (model.scene.lesson, model.study.number, failing)
    var area = frame
    canvas.text(say("Title", "标题"), in: area.cut(.top, 20), .tag, theme.muted)
    canvas.field(
      Field(
        "title", text: model.scene.title?[model.language] ?? "",
        commit: { slides.set("title", ofBeat: nil, toText: $0) }),
      in: area.cut(.top, Canvas.controlHeight, gap: 10), label: say("Title", "标题"))
    canvas.tabs(
      [Button(say("Make this a slide", "做成一页幻灯片"), isOn: slides.canMakeSlide) { slides.makeSlide() }],
      in: area.cut(.top, Canvas.controlHeight, gap: 8))
    guard !beats.isEmpty else {
      let help = say(
        "Touch the phone, and make that a slide. Then change the scene, touch it again, and make the next. F5 presents them.",
        "触摸手机，把它做成一页幻灯片。然后修改场景，再触摸一次，做成下一页。按 F5 演示。")
      return canvas.paragraph(help, in: &area, Font(.regular, 13), theme.muted)
    }
    let tryIt = Button(say("Try as a student", "以学生身份试做")) {
      model.study.isOn = true
      model.study.ask(chosen)
      model.study.pointAtAnswer()
    }
    canvas.tabs([tryIt], in: area.cut(.bottom, Canvas.controlHeight, gap: 6))
    if failing.contains(chosen) {
      canvas.tabs(
        [Button(say("Accept what happens now", "接受现在的结果")) { slides.recordAgain(chosen) }],
        in: area.cut(.bottom, Canvas.controlHeight, gap: 6))
    }
    var row = area.cut(.bottom, Canvas.controlHeight, gap: 8)
    canvas.buttons([Button(say("Edit", "编辑")) { SlideDialog(chosen, model: model).open() }], from: .left, of: &row)
    let buttons = [
      Button(say("Earlier", "前移"), icon: .up, isEnabled: chosen > 0) { slides.move(chosen, by: -1) },
      Button(say("Later", "后移"), icon: .down, isEnabled: chosen + 1 < beats.count) { slides.move(chosen, by: 1) },
      Button(say("Delete", "删除")) { slides.delete(chosen) },
    ]
    canvas.buttons(buttons, from: .right, of: &row)
    canvas.list("slides", count: beats.count, rowHeight: 66, in: area, revealing: chosen) { number, frame in
      let name = say("Slide \(number + 1)", "第 \(number + 1) 页")
      canvas.row(frame.inset(0, 1), label: name, isChosen: number == chosen) { slides.play(number) }
      var inside = frame.inset(10, 4)
      var header = inside.cut(.top, 20)
      if failing.contains(number) { canvas.pill(say("changed", "结果已变"), theme.amber, from: .right, of: &header) }
      canvas.text(name + " · " + beats[number].exhibit.title[model.language], in: header, .tag, theme.muted)
      canvas.paragraph(beats[number].ask?[model.language] ?? "", in: &inside, Font(.regular, 12.5), maxLines: 2)
    }
  }
}
