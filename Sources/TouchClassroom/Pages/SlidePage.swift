import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics
import TouchTrace

/// One slide: the phone, the question or its answer, the code, and an exhibit.
@MainActor struct SlidePage {
  private static let longestLead = 40

  unowned let presenter: Presenter

  func show(on canvas: Canvas) {
    guard presenter.preferences.showsControls else { return drawPhone(on: canvas, in: canvas.window.inset(4, 4)) }
    var area = canvas.window.inset(22, 18)
    let fitted = (area.height - 20) * presenter.scene.screen.width / presenter.scene.screen.height + 20
    drawPhone(on: canvas, in: area.cut(.left, min(fitted, area.width * 0.37).rounded(), gap: 22))
    drawHeading(on: canvas, in: area.cut(.top, 70, gap: 8))
    drawFooter(on: canvas, in: area.cut(.bottom, 28, gap: 8))
    drawQuestionAndAnswer(on: canvas, from: &area)
    drawCode(on: canvas, from: &area)
    SlideExhibit(presenter: presenter).show(on: canvas, in: area)
  }

  private func drawPhone(on canvas: Canvas, in frame: CGRect) {
    var phone = PhoneExhibit(presenter.session)
    phone.isSparing = true
    presenter.fingers.stage = phone.show(on: canvas, in: frame, target: presenter.fingers)
  }

  private func drawHeading(on canvas: Canvas, in frame: CGRect) {
    canvas.region("heading", frame) {
      var area = frame
      var row = area.cut(.top, 25)
      for beat in presenter.scene.lesson.indices.prefix(12).reversed() where presenter.scene.lesson.count > 1 {
        let dot = Shape.circle(row.cut(.right, 12, gap: 6).middle, radius: 5)
        if beat <= presenter.beat {
          canvas.fill(dot, canvas.theme.blue)
        } else {
          canvas.stroke(dot, canvas.theme.muted)
        }
      }
      if let chapter = presenter.course.chapters.first(where: { $0.lessons.contains(presenter.lessonIndex) }) {
        let (number, count) = (presenter.lessonIndex - chapter.lessons.lowerBound + 1, chapter.lessons.count)
        let place = canvas.say("\(number) of \(count)", "第 \(number) 课，共 \(count) 课")
        canvas.text(
          [chapter.title?[canvas.language], place].compactMap(\.self).joined(separator: " · "), in: row, .slideNote,
          canvas.theme.muted)
      }
      canvas.text(presenter.scene.title?[canvas.language] ?? presenter.name, in: area, .slideTitle)
    }
  }

  private func drawFooter(on canvas: Canvas, in frame: CGRect) {
    canvas.region("footer", frame) {
      var row = frame
      let links = [
        Button("Page Down") { presenter.turnPage(by: 1) },
        Button(canvas.say("C: contents", "C：目录")) { presenter.toggleContents() },
      ]
      for link in links {
        let title = link.title
        let box = row.cut(.right, canvas.width(of: title, .slideNote), gap: 22)
        canvas.text(title, in: box, .slideNote, canvas.theme.blue)
        if let action = link.action { canvas.hotspot(box, .button(action), label: title) }
      }
      canvas.text(whatComesNext()[canvas.language], in: row, .slideNote, canvas.theme.muted)
    }
  }

  private func whatComesNext() -> Phrase {
    let (slides, lessons) = (presenter.played.slides, presenter.course.lessons)
    let next: Phrase? =
      switch slides.dropFirst(presenter.page + 1).first {
      case .gesture: Phrase(en: "the gesture", zh: "播放手势")
      case .line: Phrase(en: "a call", zh: "逐个看调用")
      case .box: Phrase(en: "a step", zh: "下一环节")
      case .answer: Phrase(en: "the answer", zh: "答案")
      case _ where presenter.beat + 1 < presenter.scene.lesson.count: Phrase(en: "another question", zh: "下一个问题")
      default: lessons.dropFirst(presenter.lessonIndex + 1).first?.title
      }
    return next.map { Phrase(en: "Next: \($0.en)", zh: "接下来：\($0.zh)") }
      ?? Phrase(en: "The end. Esc leaves.", zh: "课程结束。按 Esc 退出。")
  }

  private func drawQuestionAndAnswer(on canvas: Canvas, from area: inout CGRect) {
    let (beat, theme) = (presenter.played.beat, canvas.theme)
    let isAnswered = presenter.slide == .answer
    let (lead, rest) = Self.split(answer: beat.answer?[canvas.language] ?? "")
    let parts: [(text: String?, font: Font, color: Color)] =
      isAnswered
      ? [
        (beat.ask?[canvas.language], .slideNote, theme.muted), (lead, .slideLead, theme.blue),
        (rest, .slideBody, theme.text),
      ]
      : [
        (
          (beat.ask ?? presenter.scene.about)?[canvas.language], presenter.slide == .question ? .slideLead : .slideBody,
          theme.text
        )
      ]
    let paragraphs = parts.compactMap { part in part.text.map { (text: $0, font: part.font, color: part.color) } }
    guard !paragraphs.isEmpty else { return }
    let grade = isAnswered ? presenter.played.grade : nil
    let width = area.width - 2 * Canvas.cardPadding.width
    let height = paragraphs.reduce(2 * Canvas.cardPadding.height + (grade == nil ? -4 : 28)) {
      $0 + CGFloat(canvas.wrapped($1.text, $1.font, width: width).count) * $1.font.lineHeight + 4
    }
    let frame = area.cut(.top, min(height, area.height), gap: 10)
    canvas.card("question", frame) { inside in
      canvas.fill(
        .rect(CGRect(x: frame.minX, y: frame.minY + 12, width: 5, height: frame.height - 24), radius: 2),
        isAnswered ? theme.blue : theme.amber)
      if let grade {
        var row = inside.cut(.bottom, 28)
        canvas.pill(grade.name[canvas.language], theme.color(of: grade), from: .right, of: &row)
        canvas.text(beat.rule?.rawValue ?? "", in: row.inset(6, 0), .slideCode, theme.muted, .right)
      }
      for paragraph in paragraphs { canvas.paragraph(paragraph.text, in: &inside, paragraph.font, paragraph.color) }
    }
  }

  /// A short first sentence is the answer's headline.
  private static func split(answer: String) -> (lead: String?, rest: String?) {
    let end =
      [answer.firstRange(of: ". "), answer.firstRange(of: "。")].compactMap { $0?.upperBound }.min() ?? answer.endIndex
    let columns = answer[..<end].unicodeScalars.reduce(0) { $0 + ($1.isWide ? 2 : 1) }
    guard columns <= longestLead else { return (nil, answer) }
    return (String(answer[..<end]), end == answer.endIndex ? nil : String(answer[end...]))
  }

  private func drawCode(on canvas: Canvas, from area: inout CGRect) {
    let beat = presenter.played.beat
    guard !presenter.scene.isExercise(beat) || presenter.slide == .answer else { return }
    let width = area.width - 2 * Canvas.cardPadding.width
    let wrap = { (text: String, color: Color) in
      canvas.wrapped(text, .slideCode, width: width).map { (text: $0, color: color) }
    }
    // Once the question has been put, the code stands for the change, and the room goes to the calls.
    let changes = presenter.slide == .question || beat.code == nil ? beat.changes : []
    let lines =
      changes.flatMap { wrap(canvas.say("Change: ", "改动：") + $0, canvas.theme.purple) }
      + (beat.code.map { wrap($0[canvas.language], canvas.theme.text) } ?? [])
    let height = CGFloat(lines.count) * Font.slideCode.lineHeight + 2 * Canvas.cardPadding.height
    guard !lines.isEmpty, area.height > 50 else { return }
    canvas.card("code", area.cut(.top, min(height, area.height), gap: 10)) { inside in
      for line in lines { canvas.paragraph(line.text, in: &inside, .slideCode, line.color, gap: 0) }
    }
  }
}
