import Foundation
import TouchCanvas
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchStudy

/// The course's contents, with the student's progress and the way to practice.
@MainActor final class LessonsTab {
  private let model: WorkbenchModel
  private var search = ""

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    let (model, prompt) = (model, canvas.say("Search the lessons", "搜索课程"))
    canvas.field(
      Field("search", text: search, change: { self.search = $0 }), placeholder: prompt,
      in: area.cut(.top, Canvas.controlHeight, gap: 6), label: prompt)
    drawFooter(on: canvas, from: &area)
    let rows = model.course.chapters.flatMap { chapter in
      let found = model.course.lessons[chapter.lessons].filter { search.isEmpty || $0.mentions(search) }
      let heading = found.isEmpty ? nil : chapter.title.map { Button($0[model.language]) }
      return [heading].compactMap(\.self)
        + found.map { lesson in
          var row = Button(lesson.title[model.language], isOn: model.isOpen(lesson)) { model.files.study(lesson.name) }
          row.note = canvas.theme.note(on: model.preferences.progress.tally(of: lesson))
          return row
        }
    }
    canvas.list(
      "lessons", of: rows.isEmpty ? [Button(canvas.say("No lesson has those words.", "没有课程包含这些词。"))] : rows, in: area)
  }

  private func drawFooter(on canvas: Canvas, from area: inout CGRect) {
    let (say, study, progress) = (canvas.say, model.study, model.preferences.progress)
    let language = model.language
    var row = area.cut(.bottom, Canvas.controlHeight, gap: 4)
    let chapters = zip(Practice.chapters, Course.builtIn.chapters).map { number, chapter in
      Button(chapter.title?[language] ?? "") { study.practise(chapter: number) }
    }
    let all = Button(say("All chapters", "全部章节")) { study.practise(chapter: nil) }
    canvas.buttons([.menu(say("Practice", "练习")) { chapters + [all] }], from: .left, of: &row)
    if !progress.isEmpty || progress.problem != nil {
      let reset = Button(say("Forget all my answers", "清除我的全部作答")) { study.resetProgress() }
      canvas.buttons([.menu(say("Reset", "重置")) { [reset] }], from: .right, of: &row)
    }
    let tallies = model.course.lessons.map(progress.tally)
    let (right, total) = (tallies.map(\.right).reduce(0, +), tallies.map(\.total).reduce(0, +))
    canvas.text(
      say("\(right) of \(total) questions right", "\(total) 个问题中已答对 \(right) 个"),
      in: area.cut(.bottom, 24, gap: 2).inset(4, 0), .small, canvas.theme.muted)
  }
}
