import Foundation
import TouchGraphics
import TouchTrace

extension Font {
  /// The least that can be read from the back of a room.
  static let leastInClass: CGFloat = 18
  static let slideTitle = Font(.bold, 32)
  static let slideLead = Font(.bold, 26)
  static let slideBody = Font(.regular, 22)
  static let slideNote = Font(.medium, leastInClass)
  static let slideCode = Font(.mono, leastInClass)
}

extension Workbench {
  private static let longestLead = 40
  private static let cardPadding = CGSize(width: 18, height: 10)

  func draw(_ presentation: Presentation, on canvas: Canvas, in window: CGRect) {
    canvas.leastFontSize = Font.leastInClass
    guard !presentation.isBlank else { return canvas.region("blank", window) { canvas.fill(.rect(window), .black) } }
    guard !presentation.showsContents else { return drawContents(at: presentation.lesson, on: canvas, in: window) }
    guard showsControls else { return drawStage(on: canvas, in: window.inset(4, 4)) }
    var area = window.inset(22, 18)
    let fitted = (area.height - 20) * scene.screen.width / scene.screen.height + 20
    drawStage(on: canvas, in: area.cut(.left, min(fitted, area.width * 0.37).rounded(), gap: 22))
    drawHeading(of: presentation, on: canvas, in: area.cut(.top, 70, gap: 8))
    drawFooter(of: presentation, on: canvas, in: area.cut(.bottom, 28, gap: 8))
    drawQuestionAndAnswer(of: presentation, on: canvas, from: &area)
    drawCode(of: presentation, on: canvas, from: &area)
    drawExhibit(of: presentation, on: canvas, in: area)
  }

  /// A card's drawing is given the area inside its padding.
  func card(_ name: String, _ frame: CGRect, on canvas: Canvas, draw: (inout CGRect) -> Void) {
    canvas.panel(name, frame) { _ in
      var inside = frame.inset(Self.cardPadding.width, Self.cardPadding.height)
      draw(&inside)
    }
  }

  private func drawHeading(of presentation: Presentation, on canvas: Canvas, in frame: CGRect) {
    canvas.region("heading", frame) {
      var area = frame
      var row = area.cut(.top, 25)
      for beat in scene.lesson.indices.prefix(12).reversed() where scene.lesson.count > 1 {
        let dot = Shape.circle(row.cut(.right, 12, gap: 6).middle, radius: 5)
        if beat <= presentation.beat {
          canvas.fill(dot, canvas.theme.blue)
        } else {
          canvas.stroke(dot, canvas.theme.muted)
        }
      }
      if let chapter = lessonsOnOffer.chapters.first(where: { $0.lessons.contains(presentation.lesson) }) {
        let (number, count) = (presentation.lesson - chapter.lessons.lowerBound + 1, chapter.lessons.count)
        let place = canvas.say("\(number) of \(count)", "第 \(number) 课，共 \(count) 课")
        canvas.text(
          [chapter.title?[language], place].compactMap(\.self).joined(separator: " · "), in: row, .slideNote,
          canvas.theme.muted)
      }
      canvas.text(scene.title?[language] ?? document.name, in: area, .slideTitle)
    }
  }

  private func drawFooter(of presentation: Presentation, on canvas: Canvas, in frame: CGRect) {
    canvas.region("footer", frame) {
      var row = frame
      let links: [(title: String, command: Command)] = [
        ("Page Down", .turnPage(1)), (canvas.say("C: contents", "C：目录"), .toggleContents),
      ]
      for (title, command) in links {
        let box = row.cut(.right, canvas.width(of: title, .slideNote), gap: 22)
        canvas.text(title, in: box, .slideNote, canvas.theme.blue)
        canvas.hotspot(box, .button(command), label: title)
      }
      canvas.text(whatComesNext(after: presentation)[language], in: row, .slideNote, canvas.theme.muted)
    }
  }

  private func whatComesNext(after presentation: Presentation) -> Phrase {
    let (slides, lessons) = (presentation.played.slides, lessonsOnOffer.lessons)
    let next: Phrase? =
      switch slides.dropFirst(presentation.page + 1).first {
      case .gesture: Phrase(en: "the gesture", zh: "播放手势")
      case .line: Phrase(en: "a call", zh: "逐个看调用")
      case .box: Phrase(en: "a step", zh: "下一环节")
      case .answer: Phrase(en: "the answer", zh: "答案")
      case _ where presentation.beat + 1 < scene.lesson.count: Phrase(en: "another question", zh: "下一个问题")
      default: lessons.dropFirst(presentation.lesson + 1).first?.title
      }
    return next.map { Phrase(en: "Next: \($0.en)", zh: "接下来：\($0.zh)") }
      ?? Phrase(en: "The end. Esc leaves.", zh: "课程结束。按 Esc 退出。")
  }

  private func drawQuestionAndAnswer(of presentation: Presentation, on canvas: Canvas, from area: inout CGRect) {
    let (beat, theme) = (presentation.played.beat, canvas.theme)
    let isAnswered = presentation.slide == .answer
    let (lead, rest) = Self.split(answer: beat.answer?[language] ?? "")
    let parts: [(text: String?, font: Font, color: Color)] =
      isAnswered
      ? [
        (beat.ask?[language], .slideNote, theme.muted), (lead, .slideLead, theme.blue), (rest, .slideBody, theme.text),
      ]
      : [((beat.ask ?? scene.about)?[language], presentation.slide == .question ? .slideLead : .slideBody, theme.text)]
    let paragraphs = parts.compactMap { part in part.text.map { (text: $0, font: part.font, color: part.color) } }
    guard !paragraphs.isEmpty else { return }
    let grade = isAnswered ? presentation.played.grade : nil
    let width = area.width - 2 * Self.cardPadding.width
    let height = paragraphs.reduce(2 * Self.cardPadding.height + (grade == nil ? -4 : 28)) {
      $0 + CGFloat(canvas.wrapped($1.text, $1.font, width: width).count) * $1.font.lineHeight + 4
    }
    let frame = area.cut(.top, min(height, area.height), gap: 10)
    card("question", frame, on: canvas) { inside in
      canvas.fill(
        .rect(CGRect(x: frame.minX, y: frame.minY + 12, width: 5, height: frame.height - 24), radius: 2),
        isAnswered ? theme.blue : theme.amber)
      if let grade {
        var row = inside.cut(.bottom, 28)
        canvas.pill(grade.name[language], theme.color(of: grade), from: .right, of: &row)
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

  private func drawCode(of presentation: Presentation, on canvas: Canvas, from area: inout CGRect) {
    let beat = presentation.played.beat
    guard !scene.isExercise(beat) || presentation.slide == .answer else { return }
    let width = area.width - 2 * Self.cardPadding.width
    let wrap = { (text: String, color: Color) in
      canvas.wrapped(text, .slideCode, width: width).map { (text: $0, color: color) }
    }
    // Once the question has been put, the code stands for the change, and the room goes to the calls.
    let changes = presentation.slide == .question || beat.code == nil ? beat.changes : []
    let lines =
      changes.flatMap { wrap(canvas.say("Change: ", "改动：") + $0, canvas.theme.purple) }
      + (beat.code.map { wrap($0[language], canvas.theme.text) } ?? [])
    let height = CGFloat(lines.count) * Font.slideCode.lineHeight + 2 * Self.cardPadding.height
    guard !lines.isEmpty, area.height > 50 else { return }
    card("code", area.cut(.top, min(height, area.height), gap: 10), on: canvas) { inside in
      for line in lines { canvas.paragraph(line.text, in: &inside, .slideCode, line.color, gap: 0) }
    }
  }
}
