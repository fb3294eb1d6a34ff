import Foundation
import TouchCanvas
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchTrace

/// The course's title, or the recap of a chapter.
@MainActor struct InterludePage {
  unowned let presenter: Presenter

  func show(_ interlude: Presenter.Interlude, on canvas: Canvas) {
    canvas.region("interlude", canvas.window) {
      var area = canvas.window.inset(48, 24)
      let isEnd = interlude == .recap && presenter.lessonIndex + 1 == presenter.course.lessons.count
      let keys =
        isEnd
        ? canvas.say("The end. Esc leaves.", "课程结束。按 Esc 退出。")
        : canvas.say(
          "Page Down goes on · C contents · E exhibit · W what if · S notes · B blank · Esc leaves",
          "Page Down 继续 · C 目录 · E 图示 · W 假如 · S 备注 · B 黑屏 · Esc 退出")
      let footer = area.cut(.bottom, 26, gap: 12)
      if presenter.layout == .whole { canvas.text(keys, in: footer, .slideNote, canvas.theme.muted) }
      canvas.hotspot(footer, .button { presenter.turnPage(by: 1) }, label: "Page Down")
      if interlude == .title { drawTitle(on: canvas, in: area) } else { drawRecap(on: canvas, in: area) }
    }
  }

  private func drawTitle(on canvas: Canvas, in frame: CGRect) {
    let (theme, course) = (canvas.theme, presenter.course)
    var area = frame
    area.cut(.top, area.height * 0.05)
    canvas.paragraph(canvas.say("Who gets the touch?", "谁会收到这次触摸？"), in: &area, Font(.bold, 56))
    canvas.paragraph(
      canvas.say("How iOS delivers events, one call at a time.", "iOS 如何分发事件：一次看一个调用。"), in: &area, Font(.regular, 26),
      theme.muted, gap: 20)
    var note = area.cut(.bottom, 56, gap: 8)
    canvas.paragraph(Evidence.disclaimer[canvas.language], in: &note, .slideNote, theme.muted)
    let height = area.height / CGFloat((course.chapters.count + 1) / 2)
    for (number, chapter) in course.chapters.enumerated() {
      let tile = CGRect(
        x: area.minX + CGFloat(number % 2) * (area.width + 12) / 2, y: area.minY + CGFloat(number / 2) * height,
        width: (area.width - 12) / 2, height: height - 12)
      let name = chapter.title?[canvas.language] ?? ""
      canvas.fill(.rect(tile, radius: 12), theme.panel)
      canvas.hotspot(tile, .button { presenter.present(lesson: chapter.lessons.lowerBound) }, label: name)
      var inside = tile.inset(20, 0).with(height: 62)
      canvas.badge(String(number + 1), in: inside.cut(.left, 46, gap: 16).with(height: 46), .slideLead, theme.blue)
      canvas.text(name, in: inside.cut(.top, 36), Font(.bold, 24))
      let count = chapter.lessons.count
      canvas.text(
        canvas.say(count == 1 ? "1 lesson" : "\(count) lessons", "\(count) 课"), in: inside, .slideNote, theme.muted)
    }
  }

  private func drawRecap(on canvas: Canvas, in frame: CGRect) {
    guard let chapter = presenter.chapter else { return }
    let theme = canvas.theme
    var area = frame
    canvas.text(canvas.say("To remember", "本章小结"), in: area.cut(.top, 26), .slideNote, theme.muted)
    canvas.title(chapter.title?[canvas.language] ?? "", in: area.cut(.top, 44, gap: 10))
    let points = chapter.lessons.compactMap { index in
      presenter.course.lessons[index].scene.recap.map { (lesson: index, text: $0[canvas.language]) }
    }
    canvas.fill(.rect(area, radius: 12), theme.panel)
    area = area.inset(24, 10)
    let width = area.width - 50
    let heights = { (font: Font) in
      points.map { CGFloat(canvas.wrapped($0.text, font, width: width).count) * font.lineHeight }
    }
    let fonts = [32, 28, 24, 22, 20, 18].map { Font(.medium, $0) }
    let font = fonts.first { heights($0).reduce(0) { $0 + $1 + 14 } <= area.height } ?? .slideNote
    let extra = max(area.height - heights(font).reduce(0, +), 0) / CGFloat(max(points.count, 1))
    for (place, (point, height)) in zip(points, heights(font)).enumerated() where height <= area.height + 0.5 {
      let row = area.cut(.top, height + extra)
      if place > 0 { canvas.fill(.rect(CGRect(x: row.minX, y: row.minY, width: row.width, height: 1)), theme.raised) }
      canvas.hotspot(row, .button { presenter.present(lesson: point.lesson) }, label: point.text)
      var text = row.with(height: height)
      canvas.icon(.tick, at: text.cut(.left, 30, gap: 20).middle, radius: 9, theme.green)
      canvas.paragraph(point.text, in: &text, font)
    }
  }
}
