import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchFiles
import TouchGraphics
import TouchStudy
import TouchTrace

/// Asks the open lesson's questions, takes the student's answers, and says of an exercise whether it works yet.
final class StudyPanel: Panel {
  /// What it shows, from top to bottom.
  private struct Content {
    var color: Color
    var lead: String
    var lines: [String] = []
    var code: [String] = []
    var prompt: String?
    /// Choices that need a row each.
    var lists: [Button] = []
    var choices: [Button] = []
    var buttons: [Button] = []
  }

  private static let rowPitch = Canvas.controlHeight + 5
  private static let leadFont = Font(.bold, 15)

  private let model: WorkbenchModel
  /// Spelling a beat's changes reads the scene again, which is too slow for every frame.
  private var cachedCode: (key: [Int], language: Language, lines: [String])?
  private var study: Study { model.study }

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, from area: inout CGRect) {
    guard model.showsControls, study.beat != nil else { return }
    let content = study.isExercise ? task(on: canvas) : study.isAnswered ? answer(on: canvas) : question(on: canvas)
    let (theme, width) = (canvas.theme, area.width - 28)
    // Alone, the buttons stand beside the words, which leaves the exhibit more room.
    let side = content.choices.isEmpty && content.lists.isEmpty && content.buttons.count == 1 ? content.buttons : []
    let textWidth = width - (side.isEmpty ? 0 : canvas.width(of: side) + 12)
    let paragraphs =
      [(content.lead, Self.leadFont, content.color)] + content.lines.map { ($0, Font.label, theme.text) }
      + canvas.wrappedCode(content.code, .smallCode, width: textWidth).map { ($0, .smallCode, theme.text) }
      + [content.prompt].compactMap { $0.map { ($0, .label, theme.muted) } }
    let lineCounts = paragraphs.map { min(canvas.wrapped($0.0, $0.1, width: textWidth).count, 6) }
    let gap = { (font: Font) -> CGFloat in font == .smallCode ? 0 : 4 }
    let lists = content.lists.map { (button: $0, lines: canvas.wrapped($0.title, .smallCode, width: width - 20)) }
    let rows = canvas.rows(of: content.choices + (side.isEmpty ? content.buttons : []), width: width)
    let textHeight = zip(paragraphs, lineCounts).reduce(0) { $0 + CGFloat($1.1) * $1.0.1.lineHeight + gap($1.0.1) }
    let listHeight = { (lines: [String]) in CGFloat(lines.count) * Font.smallCode.lineHeight + 12 }
    let controlsHeight = lists.reduce(CGFloat(rows.count) * Self.rowPitch) { $0 + listHeight($1.lines) + 5 }
    let frame = area.cut(.top, min(max(textHeight, 28) + controlsHeight + 18, area.height), gap: Self.gap)
    canvas.region("lesson", frame) {
      canvas.fill(.rect(frame, radius: 10), theme.tint(content.color))
      var inside = frame.inset(14, 9)
      var controls = inside.cut(.bottom, controlsHeight)
      if !side.isEmpty { canvas.buttons(side, from: .right, of: &inside) }
      for ((text, font, color), count) in zip(paragraphs, lineCounts) {
        canvas.paragraph(text, in: &inside, font, color, maxLines: count, gap: gap(font))
      }
      controls.cut(.top, 4)
      for (button, lines) in lists {
        let box = controls.cut(.top, listHeight(lines), gap: 5)
        canvas.fill(.rect(box, radius: 7), canvas.isHovered(box) ? theme.line : theme.raised)
        var words = box.inset(10, 6)
        for line in lines { canvas.text(line, in: words.cut(.top, Font.smallCode.lineHeight), .smallCode) }
        if let action = button.action { canvas.hotspot(box, .button(action), label: button.title) }
      }
      for buttons in rows {
        var row = controls.cut(.top, Canvas.controlHeight, gap: 5)
        canvas.buttons(buttons, from: .left, of: &row)
      }
    }
  }

  private var ask: String { (study.beat?.ask ?? model.scene.title)?[model.language] ?? "" }

  private var code: [String] {
    if cachedCode?.key != [model.session.generation, study.number] || cachedCode?.language != model.language {
      let lines = study.beat.map { model.scene.code(of: $0, in: model.language) } ?? []
      cachedCode = ([model.session.generation, study.number], model.language, lines)
    }
    return cachedCode?.lines ?? []
  }

  private func question(on canvas: Canvas) -> Content {
    let (say, study) = (canvas.say, study)
    guard let prediction = study.prediction else {
      return Content(
        color: canvas.theme.blue, lead: ask, buttons: [Button(say("Answer", "看答案")) { study.answer(nil) }])
    }
    var content = Content(color: canvas.theme.blue, lead: ask, code: code, prompt: prediction.prompt[model.language])
    let choices = prediction.choices.map { choice in Button(choice.title[model.language]) { study.answer(choice) } }
    if prediction.kind == .calls {
      content.lists = choices
    } else {
      content.choices = choices
      if model.mode == .predict { content.prompt? += say(" Click it on the phone, or here.", "请在手机上或下面点选。") }
    }
    content.buttons = [Button(say("I don't know", "我不知道")) { study.answer(nil) }]
    return content
  }

  private func answer(on canvas: Canvas) -> Content {
    let (theme, say, language) = (canvas.theme, canvas.say, model.language)
    let grade =
      ((study.beat?.answer == nil ? study.prediction?.rule : study.beat?.rule)?.grade ?? model.scene.evidence).map {
        " (\($0.name[language]))"
      } ?? ""
    let prepared = study.beat?.answer.map {
      study.answerHolds ? $0[language] + grade : PreparedAnswer.outdated[language]
    }
    let words = prepared ?? study.prediction?.explanation.map { $0[language] + grade }
    let right = study.prediction?.answer[language] ?? ""
    let score =
      study.round.map { say(" \($0.right) of \($0.answered) so far.", "目前 \($0.answered) 题对了 \($0.right) 题。") } ?? ""
    var content = Content(color: study.answerHolds ? theme.blue : theme.amber, lead: words ?? ask, buttons: next)
    if let guess = study.guess {
      let (chosen, isList) = (guess.title[language], study.prediction?.kind == .calls)
      let miss =
        isList
        ? say("Not quite. The picture shows the first call that differs.", "不对。从现在显示的这个调用起，情况和你选的不同。")
        : say(
          "You chose “\(chosen)”, and it is “\(right)”. The picture shows the call that decides it.",
          "你选的是“\(chosen)”，答案是“\(right)”。图中显示的就是起决定作用的那个调用。")
      (content.lead, content.color) =
        guess.isRight ? (say("Right.", "答对了。") + score, theme.green) : (miss + score, theme.amber)
      (content.lines, content.code) = ([words].compactMap(\.self), isList && !guess.isRight ? [right] : [])
    }
    return content
  }

  private func task(on canvas: Canvas) -> Content {
    let (theme, say, study) = (canvas.theme, canvas.say, study)
    let solution = [study.beat?.answer?[model.language]].compactMap(\.self)
    guard study.judgement != .solved else {
      return Content(
        color: theme.green, lead: say("It works.", "修好了。"), lines: solution.map { say("One way: ", "一种做法：") + $0 },
        buttons: next)
    }
    let state =
      switch study.judgement {
      case .breaks(let id): say("Nearly, but \(id) no longer works. ", "快好了，但 \(id) 现在失灵了。")
      case .hides(let id): say("Nearly, but \(id) can no longer be seen. ", "快好了，但 \(id) 现在看不见了。")
      default: model.document.isEdited ? say("Not yet. ", "还没修好。") : ""
      }
    let hints = study.exercise?.hints ?? []
    var content = Content(color: theme.amber, lead: state + ask)
    if !model.document.isEdited {
      content.prompt = say("To change a view, select it under Views in the side bar.", "要修改某个视图，请在侧栏的“视图”中选中它。")
    }
    if study.isAnswered {
      (content.lines, content.code) = (solution, code)
      content.buttons = [Button(say("Apply it", "应用")) { study.applySolution() }]
    } else {
      content.lines = hints.prefix(study.hintsShown).enumerated().map {
        say("Hint \($0 + 1): ", "提示 \($0 + 1)：") + $1[model.language]
      }
      content.buttons = [
        study.hintsShown < hints.count
          ? Button(study.hintsShown == 0 ? say("Hint", "提示") : say("Another hint", "再给提示")) { study.showHint() }
          : Button(say("Solution", "看解法")) { study.answer(nil) }
      ]
    }
    return content
  }

  private var next: [Button] {
    let (model, study, say) = (model, study, model.language.say)
    guard study.round == nil else { return [Button(say("Next", "下一题")) { study.nextQuestion() }] }
    guard study.number + 1 >= model.scene.lesson.count else {
      return [
        Button(say("Next", "下一问")) {
          study.ask(study.number + 1)
          study.pointAtAnswer()
        }
      ]
    }
    let later = (model.isShortCourse ? model.course.short : model.course).lessons.drop { !model.isOpen($0) }.dropFirst()
    return later.prefix(1).map { lesson in Button(say("Next lesson", "下一课")) { model.files.study(lesson.name) } }
  }
}
