import Foundation
import TouchFiles

/// Where the class is in the course.
@MainActor struct Presentation {
  var lesson: Int
  var beat: Int
  var page: Int
  var played: PlayedBeat
  var isBlank = false
  var showsContents = false
  /// Someone has touched the phone since the slide came up.
  var isTouched = false

  var slide: PlayedBeat.Slide { played.slides[page] }
}

extension Workbench {
  private static let forwardKeys: Set<Key> = [.pageDown, .right, .down, .character(" ")]
  private static let backwardKeys: Set<Key> = [.pageUp, .left, .up, .backspace]

  package var isPresenting: Bool { presentation != nil }
  var lessonsOnOffer: Course { isShortCourse && !course.short.lessons.isEmpty ? course.short : course }

  /// Starts at the lesson that is open, or else at the first.
  package func startPresenting() {
    if !scene.lesson.isEmpty, placeOfOpenLesson == nil {
      isShortCourse = false
      if placeOfOpenLesson == nil {
        course = Course([Course.Lesson(name: document.path ?? scene.source.name, scene: scene)])
      }
    }
    closePopup()
    (mode, selection, notice, gesturePoint) = (.touch, nil, nil, nil)
    present(lesson: placeOfOpenLesson ?? 0)
  }

  /// For a picture: the question or the answer of a beat of the open scene.
  package func present(beat: Int, isAnswered: Bool) {
    if !isPresenting { startPresenting() }
    present(lesson: presentation?.lesson ?? 0, beat: beat, page: isAnswered ? .max : 0)
    if isAnswered, presentation?.slide != .question { showOutcome() }
  }

  func stopPresenting() {
    let beat = presentation?.beat ?? 0
    (presentation, interaction.focus) = (nil, nil)
    goTo(StudyPlace(beat: beat))
  }

  /// A beat or a page that is past the last stands for the last.
  func present(lesson index: Int, beat: Int = 0, page: Int = 0) {
    let lessons = lessonsOnOffer.lessons
    guard lessons.indices.contains(index) else { return }
    if placeOfOpenLesson != index { open(lessons[index]) }
    guard !scene.lesson.isEmpty else { return stopPresenting() }
    let beat = min(beat, scene.lesson.count - 1)
    let played = PlayedBeat(scene.lesson[beat], of: scene)
    if let problem = played.problem { notice = .badScene(problem) }
    presentation = Presentation(
      lesson: index, beat: beat, page: min(page, played.slides.count - 1), played: played)
    interaction.focus = nil
    stageSlide()
  }

  func turnPage(by step: Int) {
    guard let now = presentation else { return }
    if now.played.slides.indices.contains(now.page + step) {
      presentation?.page += step
      return stageSlide()
    }
    let entry = step > 0 ? 0 : Int.max
    notice = nil
    if scene.lesson.indices.contains(now.beat + step) {
      present(lesson: now.lesson, beat: now.beat + step, page: entry)
    } else {
      present(lesson: now.lesson + step, beat: entry, page: entry)
    }
  }

  /// Follows a lesson whose file has changed on disk.
  func refreshPresentation() {
    guard let now = presentation, now.played.player.scene.source.bytes != scene.source.bytes else { return }
    present(lesson: now.lesson, beat: now.beat, page: now.page)
  }

  func toggleShortCourse() {
    isShortCourse.toggle()
    present(lesson: placeOfOpenLesson ?? 0)
    presentation?.showsContents = true
  }

  func pressInClass(_ key: Key, _ modifiers: Modifiers) {
    guard let now = presentation else { return }
    let step = Self.forwardKeys.contains(key) ? 1 : Self.backwardKeys.contains(key) ? -1 : 0
    switch key {
    case .character("q") where modifiers.contains(.control): perform(.quit)
    case _ where now.isBlank: presentation?.isBlank = false
    // A clicker's blank button sends one or the other.
    case .character("b"), .character("."): presentation?.isBlank = true
    case .character("c"), .home, .function(1): perform(.toggleContents)
    case .character("l"): perform(.toggleLanguage)
    case .character("n"): perform(.toggleTheme)
    case .escape where now.showsContents: perform(.toggleContents)
    case .escape where !session.fingersDown.isEmpty: perform(.cancelFingers)
    case .escape, .function(5): perform(.togglePresenting)
    case .tab: moveFocus(by: modifiers.contains(.shift) ? -1 : 1)
    case .enter: activateFocus()
    case _ where step != 0: if now.showsContents { moveFocus(by: step) } else { turnPage(by: step) }
    default: break
    }
  }

  var placeOfOpenLesson: Int? { lessonsOnOffer.lessons.firstIndex(where: isOpen) }

  func isOpen(_ lesson: Course.Lesson) -> Bool {
    document.path.map { $0 == URL(filePath: lesson.name).standardizedFileURL.path }
      ?? (lesson.name == scene.source.name)
  }

  /// If its file has gone bad since the course was read, the class gets it as it was, under the error.
  private func open(_ lesson: Course.Lesson) {
    open(lesson.name)
    guard case .badScene = notice else { return saveSettings() }
    document = Document(lesson.scene, path: lesson.name)
  }

  private func stageSlide() {
    guard let now = presentation else { return }
    presentation?.isTouched = false
    let played = now.played
    switch now.slide {
    case .question, .box: restart(playing: prelude(of: played.beat))
    case .gesture: restart(playing: played.beat.script?.steps ?? [])
    case .answer: showOutcome()
    case .line(let number):
      showOutcome()
      session.seek(toCall: played.lines[number].index)
    }
  }

  private func showOutcome() {
    guard let played = presentation?.played else { return }
    pointer = PointerState()
    session.show(played.player, at: played.end)
  }

}
