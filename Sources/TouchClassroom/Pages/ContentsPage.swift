import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics

/// The list of a course's lessons, to choose from.
@MainActor struct ContentsPage {
  unowned let presenter: Presenter

  func show(on canvas: Canvas) {
    let (window, current, language) = (canvas.window, presenter.lessonIndex, canvas.language)
    canvas.region("contents", window) {
      let (theme, say, offer) = (canvas.theme, canvas.say, presenter.course)
      var area = window.inset(28, 18)
      var top = area.cut(.top, 46, gap: 6)
      canvas.text(say("Contents", "目录"), from: .left, of: &top, .slideTitle)
      let length = presenter.isShort ? say("Show the full course", "显示完整课程") : say("Show the short course", "显示精简课程")
      let buttons =
        (presenter.hasShortCourse ? [Button(length) { presenter.toggleShortCourse() }] : [])
        + [
          Button(say("中文", "English")) { presenter.preferences.toggleLanguage() },
          Button(say("Workbench", "工作台")) { presenter.widgets.requests.append(.switchScreens) },
        ]
      canvas.buttons(buttons, from: .right, of: &top)
      let keys = say(
        "On a slide: E exhibit · W what if · R back · S notes · B blank · L language · N light or dark",
        "在幻灯片上：E 图示 · W 假如 · R 还原 · S 备注 · B 黑屏 · L 语言 · N 浅色或深色")
      canvas.text(keys, in: area.cut(.bottom, 26, gap: 6), .slideNote, theme.muted)
      // A third of the chapters to a column keeps each in one piece.
      let groups = offer.chapters.map { chapter in
        [Button(chapter.title?[language] ?? "")]
          + chapter.lessons.map { index in
            var row = Button(offer.lessons[index].title[language], isOn: index == current) {
              presenter.present(lesson: index)
            }
            row.note = theme.note(on: presenter.preferences.progress.tally(of: offer.lessons[index]))
            return row
          }
      }
      let share = (groups.count + 2) / 3
      let columns = stride(from: 0, to: groups.count, by: share).map {
        Array(groups.dropFirst($0).prefix(share).joined())
      }
      let width = area.width / CGFloat(columns.count)
      for (number, items) in columns.enumerated() {
        let column = area.cut(.left, width)
        canvas.list(
          "contents \(number)", count: items.count, rowHeight: 29, in: column,
          revealing: items.firstIndex(where: \.isOn)
        ) { index, frame in
          let item = items[index]
          if let action = item.action {
            canvas.row(frame.inset(2, 0), label: item.title, isChosen: item.isOn, action: action)
          }
          let isChapter = item.action == nil
          var row = frame.inset(isChapter ? 0 : 12, 0)
          if let (note, color) = item.note { canvas.text(note, from: .right, of: &row, .slideNote, color) }
          canvas.text(
            item.title, in: row, Font(isChapter ? .bold : .regular, Font.leastInClass),
            isChapter ? theme.blue : nil)
        }
      }
    }
  }
}
