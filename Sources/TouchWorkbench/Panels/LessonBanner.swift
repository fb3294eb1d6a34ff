import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchFiles
import TouchGraphics

/// Takes a student through the open lesson's beats, and says of an exercise whether it works yet.
final class LessonBanner: Panel {
  private let model: WorkbenchModel
  /// Whether the exercise is solved, cached with the scene text that was checked.
  private var judgement: (source: [UInt8], works: Bool)?

  private var answerCheck: (source: [UInt8], beat: Int, holds: Bool)?

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, from area: inout CGRect) {
    guard model.showsControls, let beat = model.scene.lesson.dropFirst(model.study.beat).first
    else { return }
    let (theme, say, model) = (canvas.theme, canvas.say, model)
    let (ask, answer) = ((beat.ask ?? model.scene.title)?[model.language] ?? "", beat.answer?[model.language] ?? "")
    let grade = (beat.rule?.grade ?? model.scene.evidence).map { " (\($0.name[model.language]))" } ?? ""
    let (message, color) =
      switch model.scene.isExercise(beat) ? isMended : nil {
      case true?: (say("It works. ", "修好了。") + (answer.isEmpty ? "" : say("One way: ", "一种做法：") + answer), theme.green)
      case false?: (say("Not yet. ", "还没修好。") + ask, theme.amber)
      case nil:
        !model.study.isAnswered
          ? (ask, theme.blue)
          : answerHolds ? (answer + grade, theme.blue) : (PreparedAnswer.outdated[model.language], theme.amber)
      }
    let step =
      !model.study.isAnswered && !model.scene.isExercise(beat)
      ? Button(say("Answer", "看答案")) { model.goTo(.init(beat: model.study.beat, isAnswered: true)) }
      : model.study.beat + 1 < model.scene.lesson.count
        ? Button(say("Next", "下一问")) { model.goTo(.init(beat: model.study.beat + 1)) }
        : (model.isShortCourse ? model.course.short : model.course).lessons.drop { !model.isOpen($0) }.dropFirst().first
          .map { next in
            Button(say("Next lesson", "下一课")) { model.files.open(next.name) }
          }
    canvas.banner("lesson", message, .label, color, buttons: [step].compactMap(\.self), from: &area)
  }

  private var answerHolds: Bool {
    let (scene, beat) = (model.scene, model.study.beat)
    if answerCheck?.source != scene.source.bytes || answerCheck?.beat != beat {
      let saved = try? SceneFile.load(model.lessonName)
      answerCheck = (scene.source.bytes, beat, PreparedAnswer.holds(ofBeat: beat, in: scene, savedAs: saved))
    }
    return answerCheck?.holds == true
  }

  /// Whether the scene, as edited, does what its exercise asks. Nil if it has none.
  private var isMended: Bool? {
    guard let exercise = model.scene.exercise else { return nil }
    if judgement?.source != model.scene.source.bytes {
      judgement = (
        model.scene.source.bytes,
        (try? ScriptCheck(exercise.withoutOpeningSets, of: model.scene))?.failures.isEmpty == true
      )
    }
    return judgement?.works
  }
}
