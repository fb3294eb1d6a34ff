import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchGraphics
import TouchScenes

/// Where a student is in the open lesson.
struct StudyPlace: Equatable {
  var beat = 0
  var isAnswered = false
}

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

  /// Sets the scene up for a beat's question, or plays its script for the answer.
  func goTo(_ place: StudyPlace) {
    guard scene.lesson.indices.contains(place.beat) else { return restart() }
    study = place
    let beat = scene.lesson[place.beat]
    restart(playing: place.isAnswered ? beat.script?.steps ?? [] : prelude(of: beat))
  }

  /// An exercise's sets are its answer, so its question shows the scene still broken.
  func prelude(of beat: Beat) -> [Step] { scene.isExercise(beat) ? [] : beat.script?.prelude ?? [] }

  /// Takes a student through the open lesson's beats, and says of an exercise whether it works yet.
  func drawLessonBanner(on canvas: Canvas, from area: inout CGRect) {
    guard let beat = scene.lesson.dropFirst(study.beat).first else { return }
    let (theme, say) = (canvas.theme, canvas.say)
    let (ask, answer) = ((beat.ask ?? scene.title)?[language] ?? "", beat.answer?[language] ?? "")
    let grade = (beat.rule?.grade ?? scene.evidence).map { " (\($0.name[language]))" } ?? ""
    let (message, color) =
      switch scene.isExercise(beat) ? isMended : nil {
      case true?: (say("It works. ", "修好了。") + (answer.isEmpty ? "" : say("One way: ", "一种做法：") + answer), theme.green)
      case false?: (say("Not yet. ", "还没修好。") + ask, theme.amber)
      case nil: (study.isAnswered ? answer + grade : ask, theme.blue)
      }
    let step =
      !study.isAnswered && !scene.isExercise(beat)
      ? Button(say("Answer", "看答案"), .study(StudyPlace(beat: study.beat, isAnswered: true)))
      : study.beat + 1 < scene.lesson.count
        ? Button(say("Next", "下一问"), .study(StudyPlace(beat: study.beat + 1)))
        : placeOfOpenLesson.flatMap { lessonsOnOffer.lessons.dropFirst($0 + 1).first }.map {
          Button(say("Next lesson", "下一课"), .openScene($0.name))
        }
    drawBanner("lesson", message, .label, color, buttons: [step].compactMap(\.self), on: canvas, from: &area)
  }
}
