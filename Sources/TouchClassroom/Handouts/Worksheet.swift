import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchStudy
import TouchTrace

/// Questions on A4 paper, each with its scene and an empty tree to draw on, and the answers on the last pages.
@MainActor package struct Worksheet {
  package struct Item {
    let label: String
    let title: String?
    let scene: Scene
    let beat: Beat
    /// The answer, where it is for the engine to give.
    package let prediction: Prediction?
  }

  /// Points to a unit.
  package static let scale: CGFloat = 0.5
  /// A4.
  private static let pageSize = CGSize(width: 1190, height: 1684)
  private static let itemsOnAPage = 3
  private static let (font, boldFont, codeFont) = (Font(.regular, 20), Font(.bold, 20), Font(.mono, 16))

  package let items: [Item]
  private let title: String
  private let language: Language

  package init(_ course: Course, language: Language) {
    self.language = language
    title = course.lessons.count == 1 ? course.lessons[0].title[language] : language.say("Worksheet", "练习")
    items = course.lessons.enumerated().flatMap { index, lesson in
      lesson.beats.enumerated().map { number, beat in
        Item(
          label: course.lessons.count == 1 ? "\(number + 1)" : "\(index + 1).\(number + 1)",
          title: course.lessons.count == 1 ? nil : lesson.title[language], scene: lesson.scene, beat: beat,
          prediction: beat.answer == nil ? Prediction(beat, of: lesson.scene) : nil)
      }
    }
  }

  package init(quiz practice: Practice, count: Int, language: Language) throws(SceneError) {
    self.language = language
    let chapter = practice.chapter.flatMap { Course.builtIn.chapters[$0 - 1].title?[language] }
    title = [language.say("Quiz", "测验"), chapter, language.say("seed \(practice.seed)", "种子 \(practice.seed)")]
      .compactMap(\.self).joined(separator: " · ")
    items = try (0..<count).map { number throws(SceneError) in
      let scene = try practice.question(number).scene
      return Item(
        label: "\(number + 1)", title: nil, scene: scene, beat: scene.lesson[0],
        prediction: Prediction(scene.lesson[0], of: scene))
    }
  }

  package func pages(measurer: any TextMeasuring) -> [PrintedPage] {
    let ruler = Canvas(
      theme: .light, language: language, widgets: Widgets(measurer: measurer),
      window: CGRect(origin: .zero, size: Self.pageSize))
    let questions = stride(from: 0, to: items.count, by: Self.itemsOnAPage).map { first in
      { (canvas: Canvas, frame: CGRect) in
        var area = frame
        for item in items.dropFirst(first).prefix(Self.itemsOnAPage) {
          draw(item, on: canvas, in: area.cut(.top, frame.height / CGFloat(Self.itemsOnAPage)))
        }
      }
    }
    let all = questions + answerPages(measuringOn: ruler)
    return all.enumerated().map { number, draw in
      let isAnswers = number >= questions.count
      let bookmark = number == 0 ? title : number == questions.count ? language.say("Answers", "答案") : nil
      return PrintedPage(size: Self.pageSize, scale: Self.scale, bookmark: bookmark, isOnPaper: true) { canvas in
        drawMargins(on: canvas, page: number + 1, of: all.count, isAnswers: isAnswers)
        draw(canvas, Self.body)
      }
    }
  }

  private static var body: CGRect { CGRect(x: 70, y: 124, width: pageSize.width - 140, height: pageSize.height - 214) }

  private func drawMargins(on canvas: Canvas, page: Int, of count: Int, isAnswers: Bool) {
    let (theme, say) = (canvas.theme, canvas.say)
    canvas.region("margins", canvas.window) {
      var header = CGRect(x: Self.body.minX, y: 64, width: Self.body.width, height: 44)
      if page == 1 {
        canvas.fill(
          .rect(header.cut(.right, 260, gap: 10).divided(atDistance: 1, from: .bottom).slice.offsetBy(dx: 0, dy: -10)),
          theme.muted)
        canvas.text(say("Name", "姓名"), from: .right, of: &header, Self.font, theme.muted)
      }
      canvas.text(isAnswers ? title + " · " + say("Answers", "答案") : title, in: header, Font(.bold, 28))
      var footer = CGRect(x: Self.body.minX, y: Self.body.maxY + 14, width: Self.body.width, height: 24)
      canvas.text("\(page) / \(count)", from: .right, of: &footer, Font(.regular, 16), theme.muted)
      canvas.text(
        say("Made by touchlab, which has not been run against an iPhone.", "由 touchlab 生成，未在 iPhone 上核对过。"), in: footer,
        Font(.regular, 16), theme.muted)
    }
  }

  // MARK: Questions

  private func draw(_ item: Item, on canvas: Canvas, in frame: CGRect) {
    let (theme, scene, beat) = (canvas.theme, item.scene, item.beat)
    let (session, prediction) = (Session(scene), item.prediction)
    let played = PlayedBeat(beat, of: scene, playing: scene.question(of: beat))
    if !scene.animations.isEmpty, let run = (prediction ?? Prediction(beat, of: scene))?.runUpToTouch(),
      played.touches.count == 1
    {
      session.show(run, at: run.now)
    } else {
      session.restart(scene, playing: scene.prelude(of: beat))
    }
    var area = frame.inset(0, 12)
    var phone = PhoneExhibit(session)
    (phone.isSparing, phone.planned) = (true, played.touches.prefix(2).flatMap(\.fingers))
    (phone.keepsAnswerBack, canvas.leastFontSize) = (true, 15)
    // A question with no answer of its own is a quiz's, whose code says where the recognizers are.
    if beat.answer == nil, beat.code != nil { phone.overlays.remove(.recognizers) }
    phone.show(on: canvas, in: area.cut(.left, 256, gap: 22), target: nil)
    canvas.region("question", frame) {
      canvas.fill(.rect(frame.divided(atDistance: 1, from: .top).slice), theme.line)
      let ask = [
        beat.ask?[language],
        beat.answer == nil && !["?", "？"].contains(beat.ask?[language].last) ? prediction?.prompt[language] : nil,
      ].compactMap(\.self)
      if let title = item.title { canvas.text("\(item.label)  \(title)", in: area.cut(.top, 30), Self.boldFont) }
      let words = (ask.count == 2 && ask[0].hasSuffix(ask[1]) ? [ask[0]] : ask).joined(separator: canvas.say(" ", ""))
      canvas.paragraph(
        item.title == nil ? "\(item.label).  \(words)" : words, in: &area,
        item.title == nil ? Self.boldFont : Self.font, maxLines: 4, gap: 8)
      var line = area.cut(.bottom, 40, gap: 4)
      canvas.text(canvas.say("Your answer", "你的答案"), from: .left, of: &line, Self.font, theme.muted, gap: 12)
      canvas.fill(.rect(line.divided(atDistance: 1, from: .bottom).slice.offsetBy(dx: 0, dy: -8)), theme.muted)
      drawCode(scene.isExercise(beat) ? [] : scene.code(of: beat, in: language), on: canvas, from: &area)
      if beat.script == nil, !beat.stages.isEmpty {
        return PipelineExhibit(beat.stages, reached: 0).show(on: canvas, in: area)
      }
      Exhibits(session).show(beat.exhibit == .chain ? .chain : .tree, on: canvas, in: area)
    }
  }

  /// Above the tree if it is short, and else beside it.
  private func drawCode(_ code: [String], on canvas: Canvas, from area: inout CGRect) {
    let lines = { (width: CGFloat) in canvas.wrappedCode(code, Self.codeFont, width: width - 20) }
    let pitch = Self.codeFont.lineHeight
    guard !code.isEmpty else { return }
    let isAbove = CGFloat(lines(area.width).count) * pitch + 22 <= area.height - 290
    var box =
      isAbove ? area.cut(.top, CGFloat(lines(area.width).count) * pitch + 14, gap: 8) : area.cut(.left, 440, gap: 8)
    let shown = lines(box.width)
    box.size.height = min(box.height, CGFloat(shown.count) * pitch + 14)
    canvas.fill(.rect(box, radius: 8), Theme.light.background)
    box = box.inset(10, 7)
    for line in shown { canvas.paragraph(line, in: &box, Self.codeFont, gap: 0) }
  }

  // MARK: Answers

  /// An answer's paragraphs.
  package func answer(to item: Item) -> [(text: String, font: Font)] {
    let beat = item.beat
    let rule = item.prediction?.rule ?? beat.rule
    let grounds = rule?.citation(in: language) ?? (beat.answer == nil ? nil : item.scene.evidence?.name[language])
    let words = (beat.answer ?? item.prediction?.explanation)?[language] ?? "—"
    let code = item.scene.isExercise(beat) ? item.scene.code(of: beat, in: language) : []
    return [item.prediction.map { ($0.answer[language], Self.boldFont) }].compactMap(\.self)
      + [(words + (grounds.map { " (\($0))" } ?? ""), Self.font)] + code.map { ($0, Self.codeFont) }
  }

  private func answerPages(measuringOn ruler: Canvas) -> [(Canvas, CGRect) -> Void] {
    let grades = Grade.allCases.map {
      ($0.name[language] + language.say(": ", "：") + $0.meaning[language], Font(.regular, 16))
    }
    let blocks = items.map { (label: $0.label, parts: answer(to: $0)) } + [(label: "", parts: grades)]
    let height = { (parts: [(text: String, font: Font)]) in
      parts.reduce(14) {
        $0 + CGFloat(ruler.wrapped($1.text, $1.font, width: Self.body.width - 70).count) * $1.font.lineHeight
      }
    }
    var (pages, used) = ([[blocks[0]]], height(blocks[0].parts))
    for block in blocks.dropFirst() {
      used += height(block.parts)
      if used > Self.body.height { (pages, used) = (pages + [[]], height(block.parts)) }
      pages[pages.count - 1].append(block)
    }
    return pages.map { blocks in
      { canvas, frame in
        var area = frame
        canvas.region("answers", frame) {
          for block in blocks {
            var box = area.cut(.top, height(block.parts))
            canvas.text(
              block.label, in: box.cut(.left, 70).divided(atDistance: Self.font.lineHeight, from: .top).slice,
              Self.boldFont)
            for part in block.parts {
              canvas.paragraph(part.text, in: &box, part.font, block.label.isEmpty ? canvas.theme.muted : nil, gap: 0)
            }
          }
        }
      }
    }
  }
}
