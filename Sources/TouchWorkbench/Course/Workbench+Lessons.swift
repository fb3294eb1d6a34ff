import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchScenes
import TouchTrace

/// The course as the workbench shows it.
extension Workbench {
  func drawLessons(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    let search = canvas.say("Search the lessons", "搜索课程")
    canvas.field(
      .lessonSearch, text: lessonSearch, placeholder: search, in: area.cut(.top, Canvas.controlHeight, gap: 6),
      label: search)
    let rows = course.chapters.flatMap { chapter in
      let found = course.lessons[chapter.lessons].filter { lessonSearch.isEmpty || $0.mentions(lessonSearch) }
      let heading = found.isEmpty ? nil : chapter.title.map { Button($0[language], nil) }
      return [heading].compactMap(\.self)
        + found.map { Button($0.title[language], .openScene($0.name), isOn: isOpen($0)) }
    }
    drawRows(
      rows.isEmpty ? [Button(canvas.say("No lesson has those words.", "没有课程包含这些词。"), nil)] : rows, of: .lessons,
      on: canvas, in: area)
  }

  /// Whether the scene, as edited, does what its exercise asks. Nil if it has none.
  var isMended: Bool? {
    guard let exercise = scene.exercise else { return nil }
    if mending?.source != scene.source.bytes {
      mending = (
        scene.source.bytes, (try? ScriptCheck(exercise.withoutOpeningSets, of: scene))?.failures.isEmpty == true
      )
    }
    return mending?.works
  }

  /// Says what the open lesson asks, and of an exercise whether it works yet.
  func drawLessonBanner(on canvas: Canvas, from area: inout CGRect) {
    guard let beat = scene.lesson.first(where: isExercise) ?? scene.lesson.first else { return }
    let (theme, say) = (canvas.theme, canvas.say)
    let ask = (beat.ask ?? scene.title)?[language] ?? ""
    let (message, color) =
      switch isMended {
      case true?:
        (say("It works. ", "修好了。") + (beat.answer.map { say("One way: ", "一种做法：") + $0[language] } ?? ""), theme.green)
      case false?: (say("Not yet. ", "还没修好。") + ask, theme.amber)
      case nil: (ask, theme.blue)
      }
    let start = Button(say("Present (F5)", "演示（F5）"), .togglePresenting)
    drawBanner("lesson", message, .label, color, buttons: [start], on: canvas, from: &area)
  }
}
