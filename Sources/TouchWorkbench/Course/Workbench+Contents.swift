import Foundation
import TouchGraphics

extension Workbench {
  func drawContents(at current: Int, on canvas: Canvas, in window: CGRect) {
    canvas.region("contents", window) {
      let (theme, say, offer) = (canvas.theme, canvas.say, lessonsOnOffer)
      var area = window.inset(28, 18)
      var top = area.cut(.top, 46, gap: 6)
      canvas.text(say("Contents", "目录"), from: .left, of: &top, .slideTitle)
      let length = isShortCourse ? say("Show the full course", "显示完整课程") : say("Show the short course", "显示精简课程")
      let buttons =
        (course.short.lessons.isEmpty ? [] : [Button(length, .toggleShortCourse)])
        + [Button(say("中文", "English"), .toggleLanguage), Button(say("Workbench", "工作台"), .togglePresenting)]
      canvas.buttons(buttons, from: .right, of: &top)
      let keys = say(
        "Arrows and Enter choose · B blanks · L language · N light or dark · Esc goes back",
        "方向键和 Enter 选择 · B 黑屏 · L 语言 · N 浅色或深色 · Esc 返回")
      canvas.text(keys, in: area.cut(.bottom, 26, gap: 6), .slideNote, theme.muted)
      // A third of the chapters to a column keeps each in one piece.
      let groups = offer.chapters.map { chapter in
        [Button(chapter.title?[language] ?? "", nil)]
          + chapter.lessons.map { Button(offer.lessons[$0].title[language], .presentLesson($0), isOn: $0 == current) }
      }
      let share = (groups.count + 2) / 3
      let columns = stride(from: 0, to: groups.count, by: share).map {
        Array(groups.dropFirst($0).prefix(share).joined())
      }
      let width = area.width / CGFloat(columns.count)
      for (number, items) in columns.enumerated() {
        let column = area.cut(.left, width)
        canvas.list(
          .contents(number), count: items.count, rowHeight: 29, in: column, revealing: items.firstIndex(where: \.isOn)
        ) { index, frame in
          let item = items[index]
          if let command = item.command {
            canvas.row(frame.inset(2, 0), command, label: item.title, isChosen: item.isOn)
          }
          let isChapter = item.command == nil
          canvas.text(
            item.title, in: frame.inset(isChapter ? 0 : 12, 0), Font(isChapter ? .bold : .regular, Font.leastInClass),
            isChapter ? theme.blue : nil)
        }
      }
    }
  }
}
