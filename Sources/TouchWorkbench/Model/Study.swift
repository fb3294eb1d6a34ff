import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchScenes
import TouchStudy
import TouchTrace

/// Where a student is in the open lesson, and what they have answered.
@MainActor final class Study {
  /// A run of practice questions.
  struct Round {
    let practice: Practice
    var number = 0
    var right = 0
    var answered = 0
  }

  /// What is worked out from the scene, kept with the text that it was worked out from.
  private struct Findings {
    let source: [UInt8]
    let beat: Int
    let prediction: Prediction?
    let judgement: Exercise.Judgement?
    let answerHolds: Bool
  }

  private(set) var number = 0
  private(set) var isAnswered = false
  /// Nil if the answer was shown without one.
  private(set) var guess: Prediction.Choice?
  private(set) var hintsShown = 0
  private(set) var round: Round?
  /// Made from the lesson as it was opened, since the student's edits may take any part of it away.
  private(set) var exercise: Exercise?
  /// Off while a teacher is writing the lesson.
  var isOn = true
  private var opened: Scene?
  private var cache: Findings?
  private unowned let model: WorkbenchModel

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var beat: Beat? { isOn ? lessonScene.lesson.dropFirst(number).first : nil }
  var isExercise: Bool { beat.map(lessonScene.isExercise) ?? false }
  var prediction: Prediction? { findings?.prediction }
  var judgement: Exercise.Judgement? { findings?.judgement }
  var answerHolds: Bool { findings?.answerHolds ?? true }
  /// Whether the student has yet to say what will happen.
  var isAsking: Bool { !isAnswered && prediction != nil }
  var asksForObject: Bool { isAsking && prediction?.kind != .calls }

  private var lessonScene: Scene { model.scene.lesson.isEmpty && exercise != nil ? opened ?? model.scene : model.scene }

  private var findings: Findings? {
    guard let beat else { return nil }
    let scene = model.scene
    if let cache, cache.source == scene.source.bytes, cache.beat == number { return cache }
    let judgement = isExercise ? exercise?.judge(scene) : nil
    let holds =
      isExercise || PreparedAnswer.holds(ofBeat: number, in: scene, savedAs: try? SceneFile.load(model.lessonName))
    cache = Findings(
      source: scene.source.bytes, beat: number, prediction: isExercise ? nil : Prediction(beat, of: scene),
      judgement: judgement, answerHolds: holds)
    if judgement == .solved { record(isAnswered ? .seen : .right) }
    return cache
  }

  /// For a scene that has just been opened, or read again.
  func start() {
    (opened, exercise, round, cache, isOn) = (model.scene, Exercise(model.scene), nil, nil, !model.document.isAuthored)
    (number, isAnswered, guess, hintsShown) = (0, false, nil, 0)
  }

  /// An answer is to the scene as it was then.
  func sceneDidChange() {
    guess = nil
    number = min(number, max(lessonScene.lesson.count - 1, 0))
    guard !model.document.isEdited || model.document.isAuthored else { return }
    (opened, exercise) = (model.scene, Exercise(model.scene))
  }

  /// Sets the scene up for a beat's question.
  func ask(_ number: Int) {
    (self.number, isAnswered, guess, hintsShown, cache) = (number, false, nil, 0, nil)
    if model.mode == .predict { model.mode = .touch }
    if beat != nil { model.choose(.journey) }
    model.restart(playing: model.scene.lesson.dropFirst(number).first.map(model.scene.prelude) ?? [])
  }

  /// Makes a click on the phone an answer, and stops the picture where the finger will land.
  func pointAtAnswer() {
    guard asksForObject else { return }
    model.mode = .predict
    if let run = prediction?.runUpToTouch() { model.session.show(run, at: run.now) }
  }

  /// Plays the beat. After a wrong guess, it is shown at the call where it went otherwise.
  func answer(_ guess: Prediction.Choice?) {
    guard let beat, !isAnswered else { return }
    (self.guess, isAnswered) = (guess, true)
    if model.mode == .predict { model.mode = .touch }
    guard !isExercise else { return record(.seen) }
    record(guess?.isRight == true ? .right : .seen)
    model.restart(playing: beat.script?.steps ?? [])
    model.showExhibit(of: beat)
    // The session takes the run over, so it gets one of its own.
    guard let parting = guess?.parting, let run = Prediction(beat, of: model.scene) else { return }
    let call = run.player.calls[parting]
    model.session.show(run.player, at: run.end)
    model.session.seek(toCall: parting)
    if call.subject.kind == .recognizer {
      model.choose(.contest)
    } else if model.exhibit == .sweep || [.hitTest, .pointInside].contains(call.member) && model.exhibit != .layers {
      model.choose(.journey)
    }
  }

  func showHint() { hintsShown += 1 }

  /// Puts the lesson's own fix in place of the student's edits.
  func applySolution() {
    guard let opened, let exercise else { return }
    model.editor.edit { _ in try opened.setting(all: exercise.solution) }
  }

  // MARK: Practice

  func practise(chapter: Int?, seed: Int = .random(in: 1...9999)) {
    open(Round(practice: Practice(chapter: chapter, seed: seed)))
  }

  func nextQuestion() {
    guard var next = round else { return }
    next.number += 1
    open(next)
  }

  private func open(_ round: Round) {
    do {
      model.files.replaceDocument(with: Document(try round.practice.question(round.number).scene))
      self.round = round
      model.choose(.journey)
      pointAtAnswer()
    } catch {
      model.notice = .badScene(error)
    }
  }

  // MARK: Progress

  func resetProgress() {
    do { try model.preferences.progress.reset() } catch { model.notice = .failure(error.sentence) }
  }

  private func record(_ mark: StudyProgress.Mark) {
    guard round == nil else {
      round?.answered += 1
      round?.right += mark == .right ? 1 : 0
      return
    }
    guard let beat, !model.document.isAuthored else { return }
    do {
      try model.preferences.progress.record(
        mark, for: beat, of: Course.Lesson(name: model.lessonName, scene: lessonScene))
      if let problem = model.preferences.progress.problem { model.notice = .caution(problem) }
    } catch {
      model.notice = .failure(error.sentence)
    }
  }
}
