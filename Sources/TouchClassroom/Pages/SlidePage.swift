import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchKit
import TouchScenes
import TouchTrace

/// One slide: the phone, the question or its answer, the code, and an exhibit.
@MainActor struct SlidePage {
  /// A caption of three lines.
  private static let stepHeight: CGFloat = 102

  unowned let presenter: Presenter

  private var slide: Slide { presenter.slide }
  private var isPrepared: Bool { !slide.isImprovised }

  func show(on canvas: Canvas) {
    guard presenter.layout != .phone else { return drawPhone(on: canvas, in: canvas.window.inset(4, 4)) }
    guard presenter.layout != .exhibit else {
      return canvas.card("exhibit", canvas.window.inset(4, 4)) { drawExhibit(on: canvas, in: $0) }
    }
    var area = canvas.window.inset(20, 14)
    drawPhone(on: canvas, in: canvas.cutPlaceForPhone(presenter.scene.screen, from: &area))
    let caption = caption(in: canvas.language)
    drawHeading(on: canvas, in: area.cut(.top, 68, gap: 6), caption: caption)
    if presenter.layout == .whole {
      SlideBar(presenter: presenter).show(on: canvas, in: area.cut(.bottom, 34, gap: 10))
    }
    let isStepping = slide.session.selectedCall != nil || (slide.page == .gesture && slide.ownTouch == nil)
    caption.show(
      on: canvas, from: &area,
      leastHeight: isStepping ? Self.stepHeight : slide.search == nil ? 0 : Self.stepHeight + 25)
    if slide.search != nil {
      SlideBar(presenter: presenter).showSwitches(on: canvas, from: &area)
    } else if presenter.showsNotes {
      drawNotes(on: canvas, from: &area)
    } else if isPrepared, !isStepping {
      drawCode(on: canvas, from: &area)
    }
    guard area.height >= 60 else { return }
    canvas.card("exhibit", area) { drawExhibit(on: canvas, in: $0) }
  }

  /// The first of two touches, where a beat's answer compares them.
  private var earlierTouch: (end: Ticks, fingers: [WorldSnapshot.Finger])? {
    slide.page == .answer && slide.ownTouch == nil && slide.played.touches.count == 2 ? slide.played.touches[0] : nil
  }

  private func drawPhone(on canvas: Canvas, in frame: CGRect) {
    var phone = PhoneExhibit(presenter.session)
    phone.isSparing = true
    phone.earlier = earlierTouch?.fingers.first
    if slide.page == .question, slide.ownTouch == nil, presenter.scene.animations.isEmpty {
      phone.planned = slide.played.touches.prefix(2).flatMap(\.fingers)
    }
    presenter.fingers.stage = phone.show(on: canvas, in: frame, target: presenter.fingers)
  }

  private func drawHeading(on canvas: Canvas, in frame: CGRect, caption: Caption) {
    canvas.region("heading", frame) {
      var area = frame
      var row = area.cut(.top, 26)
      let count = presenter.lesson.beats.count
      for beat in (0..<min(count, 12)).reversed() where count > 1 {
        let dot = Shape.circle(area.cut(.right, 12, gap: 6).middle, radius: 5)
        if beat <= presenter.beat {
          canvas.fill(dot, canvas.theme.blue)
        } else {
          canvas.stroke(dot, canvas.theme.muted)
        }
      }
      caption.showGrounds(on: canvas, from: &row)
      if let chapter = presenter.chapter, presenter.course.lessons.count > 1 {
        let (number, count) = (presenter.lessonIndex - chapter.lessons.lowerBound + 1, chapter.lessons.count)
        let place = canvas.say("\(number) of \(count)", "第 \(number) 课，共 \(count) 课")
        let whole = [chapter.title?[canvas.language], place].compactMap(\.self).joined(separator: " · ")
        canvas.text(firstThatFits: [whole, place], in: row, .slideNote, canvas.theme.muted)
      }
      canvas.title(presenter.lesson.title[canvas.language], in: area)
    }
  }

  private func caption(in language: Language) -> Caption {
    let (beat, session, say) = (slide.beat, slide.session, language.say)
    let ask = (beat.ask ?? presenter.scene.about)?[language]
    if let why = slide.advice?.why {
      let main = why.blockers.first ?? why.warnings.first
      return Caption(
        lead: why.headline[language], body: main?.sentence[language], tone: why.blockers.isEmpty ? .success : .failure,
        rule: main?.rule, grade: main?.rule.grade)
    }
    let changes = slide.variations.map { $0.title[language] }.joined(separator: say("; ", "；"))
    var account = Caption.account(of: session, in: language)
    guard session.selectedCall == nil else { return account ?? Caption(tone: .step) }
    let change = changes.isEmpty ? nil : say("What if: ", "假如：") + changes
    if slide.ownTouch != nil {
      account?.context = [say("Your touch", "你的触摸"), change].compactMap(\.self).joined(separator: " · ")
      return account ?? Caption(lead: ask, tone: .question)
    }
    guard slide.page == .answer else {
      let isTask = slide.page == .question && slide.scene.isExercise(beat) && presenter.layout == .whole
      let how = say("Press W to try fixes here, or Esc to mend it in the workbench.", "按 W 在这里试修，或按 Esc 到工作台里修复。")
      return Caption(context: change ?? (isTask ? how : nil), lead: ask, tone: .question)
    }
    if let answer = beat.answer, !slide.isOutdated {
      var caption = Caption.answer(answer[language])
      (caption.context, caption.rule, caption.grade) = (ask, beat.rule, slide.played.grade)
      return caption
    }
    let read = slide.played.lines.filter { $0.call.subject.kind == .script }.map { $0.text(in: language) }
    var caption =
      account
      ?? Caption(
        body: read.isEmpty ? say("Nothing is touched.", "没有发生触摸。") : read.joined(separator: " "), tone: .answer)
    caption.context = change ?? (beat.answer == nil ? ask : PreparedAnswer.outdated[language])
    return caption
  }

  private func drawNotes(on canvas: Canvas, from area: inout CGRect) {
    let text = slide.beat.notes?[canvas.language] ?? canvas.say("This slide has no notes.", "这一页没有备注。")
    let count = canvas.wrapped(text, .slideNote, width: area.width - 2 * Canvas.cardPadding.width).count
    let height = CGFloat(count) * Font.slideNote.lineHeight + 2 * Canvas.cardPadding.height
    canvas.card("notes", area.cut(.bottom, min(height, area.height), gap: 10)) {
      canvas.paragraph(text, in: &$0, .slideNote, canvas.theme.purple)
    }
  }

  /// The code is what a question is about. With the answer it stays only if the exhibit can spare the room.
  private func drawCode(on canvas: Canvas, from area: inout CGRect) {
    let (isAnswer, isExercise) = (slide.page == .answer, slide.scene.isExercise(slide.beat))
    guard isAnswer ? !slide.isOutdated : !isExercise else { return }
    let lines = canvas.wrappedCode(
      slide.code[canvas.language] ?? [], .slideCode, width: area.width - 2 * Canvas.cardPadding.width)
    let height = CGFloat(lines.count) * Font.slideCode.lineHeight + 2 * Canvas.cardPadding.height
    let needed: CGFloat =
      switch slide.exhibit {
      case _ where isExercise: 300
      // It has the code of the hit test beside it.
      case .tree: earlierTouch == nil ? .infinity : 380
      case .journey, .chain, .layers: 420
      case .contest: 380
      case .timeline, .calls, .sweep: 340
      }
    guard !lines.isEmpty, area.height > 50, !isAnswer || area.height - height >= needed else { return }
    canvas.card("code", area.cut(.top, min(height, area.height), gap: 10)) { inside in
      for line in lines { canvas.paragraph(line, in: &inside, .slideCode, gap: 0) }
    }
  }

  private func drawExhibit(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    if let error = presenter.problem {
      return canvas.paragraph(error.message(in: canvas.language), in: &area, .slideCode, canvas.theme.red)
    }
    guard !slide.showsIllustration else {
      let reached = if case .box(let number) = slide.page { number + 1 } else { slide.page == .question ? 0 : Int.max }
      return PipelineExhibit(slide.beat.stages, reached: reached).show(on: canvas, in: area)
    }
    let (exhibits, kind, played) = (slide.exhibits, slide.exhibit, slide.played)
    // While the gesture plays live, its calls are not yet those of the finished run.
    let isOfPreparedRun = slide.session.player === played.player
    exhibits.watched = isOfPreparedRun ? played.lines : []
    if kind == .sweep {
      let landing = slide.session.digest.summary.landing?.call.time
      exhibits.sweep = played.sweep.map { ($0, isOfPreparedRun ? landing : nil) }
    }
    if presenter.layout == .whole {
      exhibits.allowPicking(marking: slide.advice?.question.view) { [weak slide] in slide?.ask(about: $0) }
    }
    if let earlier = earlierTouch, kind == .tree, area.width >= 700 {
      slide.comparison(at: earlier.end).show(kind, on: canvas, in: half(1, of: &area, on: canvas))
      area = half(2, of: &area, on: canvas)
    }
    exhibits.show(kind, on: canvas, in: area)
  }

  private func half(_ number: Int, of area: inout CGRect, on canvas: Canvas) -> CGRect {
    var half = number == 1 ? area.cut(.left, area.width / 2 - 8, gap: 7) : area
    if number == 1 { canvas.fill(.rect(area.cut(.left, 1, gap: 8)), canvas.theme.line) }
    let name = number == 1 ? canvas.say("First touch", "第一次触摸") : canvas.say("Second touch", "第二次触摸")
    canvas.text(name, in: half.cut(.top, 24, gap: 2), Font(.bold, 18), canvas.theme.blue)
    return half
  }
}
