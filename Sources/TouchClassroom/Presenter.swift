import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchScenes

/// The screen for a class: a course, one slide at a time. It has a session of its own.
@MainActor package final class Presenter: Screen {
  /// A slide is laid out for a projector of this width or this height, and scaled to any other.
  private static let slideSize = CGSize(width: 1024, height: 720)
  private static let forwardKeys: Set<Key> = [.pageDown, .right, .down, .character(" ")]
  private static let backwardKeys: Set<Key> = [.pageUp, .left, .up, .backspace]

  package let session: Session
  package let widgets: Widgets
  package let fingers: FingerInput
  package private(set) var isShort: Bool
  /// Counted from 0.
  package private(set) var beat = 0
  let preferences: Preferences
  private(set) var lessonIndex = 0
  private(set) var page = 0
  private(set) var played: PlayedBeat
  /// Someone has touched the phone since the slide came up.
  private(set) var isTouched = false
  /// Why the slide may not be what its file says.
  private(set) var problem: SceneError?
  private(set) var showsContents = false
  private var isBlank = false
  private var whole: Course
  private var stamps: [String: FileStamp] = [:]

  /// Nil if the course has no lesson.
  /// - Parameter start: The name of the lesson to open on, if not the first.
  package init?(
    _ course: Course, from start: String?, isShort: Bool, preferences: Preferences, measurer: any TextMeasuring
  ) {
    guard
      let first = course.lessons.first(where: { $0.name == start }) ?? (isShort ? course.short.lessons.first : nil)
        ?? course.lessons.first,
      let beat = first.scene.lesson.first
    else { return nil }
    whole = course
    self.isShort = isShort && first.scene.isInShortCourse
    self.preferences = preferences
    session = Session(first.scene)
    widgets = Widgets(measurer: measurer)
    fingers = FingerInput(session)
    played = PlayedBeat(beat, of: first.scene)
    // The first lesson may have edits that its file has not.
    stamps[first.name] = FileStamp(first.name)
    fingers.didTouch = { [unowned self] in isTouched = true }
    present(lesson: self.course.lessons.firstIndex { $0.name == first.name } ?? 0)
  }

  isolated deinit {
    widgets.reset()
  }

  package var lesson: Course.Lesson { course.lessons[lessonIndex] }
  package var scene: Scene { played.player.scene }
  package var name: String { lesson.stem }
  package var theme: Theme.Name { preferences.settings.classTheme }
  package var isBusy: Bool { sweep?.isFinished == false }
  var course: Course { isShort && hasShortCourse ? whole.short : whole }
  var hasShortCourse: Bool { whole.lessons.contains(where: \.scene.isInShortCourse) }
  var slide: PlayedBeat.Slide { played.slides[page] }
  private var sweep: Sweep? { preferences.showsControls && slide == .answer ? played.sweep : nil }

  package func scale(for size: CGSize) -> CGFloat {
    preferences.showsControls
      ? max(min(size.width / Self.slideSize.width, size.height / Self.slideSize.height), 0.05) : 1
  }

  package func show(on canvas: Canvas, while hasTime: () -> Bool) {
    problem = session.problem.map(scene.error) ?? problem
    session.problem = nil
    sweep?.work(while: hasTime)
    canvas.leastFontSize = Font.leastInClass
    if isBlank {
      canvas.region("blank", canvas.window) { canvas.fill(.rect(canvas.window), .black) }
    } else if showsContents {
      ContentsPage(presenter: self).show(on: canvas)
    } else {
      SlidePage(presenter: self).show(on: canvas)
    }
  }

  package func handle(_ event: WindowEvent) {
    guard case .key(let key, let modifiers) = event else { return }
    let step = Self.forwardKeys.contains(key) ? 1 : Self.backwardKeys.contains(key) ? -1 : 0
    switch key {
    case .character("q") where modifiers.contains(.control): widgets.requests.append(.quit)
    case _ where isBlank: isBlank = false
    // A clicker's blank button sends one or the other.
    case .character("b"), .character("."): isBlank = true
    case .character("c"), .home, .function(1): toggleContents()
    case .character("l"): preferences.toggleLanguage()
    case .character("n"): preferences.update { $0.classTheme = $0.classTheme.other }
    case .escape where showsContents: toggleContents()
    case .escape where !session.fingersDown.isEmpty: fingers.cancel()
    case .escape, .function(5): widgets.requests.append(.switchScreens)
    case .tab: widgets.moveFocus(by: modifiers.contains(.shift) ? -1 : 1)
    case .enter: widgets.activateFocus()
    case _ where step != 0: if showsContents { widgets.moveFocus(by: step) } else { turnPage(by: step) }
    default: break
    }
  }

  package func reloadIfChanged() -> Bool {
    guard let stamp = FileStamp(lesson.name), !SceneFile.isFolder(lesson.name), stamp != stamps[lesson.name] else {
      return false
    }
    present(lesson: lessonIndex, beat: beat, page: page)
    return true
  }

  /// For a picture: the question or the answer of a beat of the open lesson.
  package func present(beat: Int, isAnswered: Bool) {
    present(lesson: lessonIndex, beat: beat, page: isAnswered ? .max : 0)
    if isAnswered, slide != .question { showOutcome() }
  }

  /// A beat or a page that is past the last stands for the last.
  func present(lesson index: Int, beat: Int = 0, page: Int = 0) {
    guard course.lessons.indices.contains(index) else { return }
    lessonIndex = index
    problem = nil
    readLessonAgain()
    let scene = lesson.scene
    self.beat = min(beat, scene.lesson.count - 1)
    played = PlayedBeat(scene.lesson[self.beat], of: scene)
    problem = problem ?? played.problem
    self.page = min(page, played.slides.count - 1)
    showsContents = false
    widgets.focus = nil
    if !SceneFile.exists(lesson.name) { preferences.update { [name = lesson.name] in $0.lastScene = name } }
    setUpSlide()
  }

  func turnPage(by step: Int) {
    let entry = step > 0 ? 0 : Int.max
    if played.slides.indices.contains(page + step) {
      page += step
      setUpSlide()
    } else if scene.lesson.indices.contains(beat + step) {
      present(lesson: lessonIndex, beat: beat + step, page: entry)
    } else {
      present(lesson: lessonIndex + step, beat: entry, page: entry)
    }
  }

  func toggleContents() {
    showsContents.toggle()
    widgets.focus = nil
  }

  func toggleShortCourse() {
    let name = lesson.name
    isShort.toggle()
    present(lesson: course.lessons.firstIndex { $0.name == name } ?? 0)
    showsContents = true
  }

  /// If its file has gone bad since the course was read, the class gets it as it was, under the error.
  private func readLessonAgain() {
    let name = lesson.name
    guard let stamp = FileStamp(name), !SceneFile.isFolder(name), stamps.updateValue(stamp, forKey: name) != stamp
    else { return }
    do {
      let loaded = try SceneFile.load(name)
      guard !loaded.lesson.isEmpty else { throw loaded.error(Problem(.missingKey("lesson"), at: loaded.json.offset)) }
      whole = whole.replacing(Course.Lesson(name: name, scene: loaded))
      isShort = isShort && loaded.isInShortCourse
      lessonIndex = course.lessons.firstIndex { $0.name == name } ?? 0
    } catch {
      problem = error as? SceneError
    }
  }

  private func setUpSlide() {
    isTouched = false
    fingers.forget()
    switch slide {
    case .question, .box: session.restart(scene, playing: scene.prelude(of: played.beat))
    case .gesture: session.restart(scene, playing: played.beat.script?.steps ?? [])
    case .answer: showOutcome()
    case .line(let number):
      showOutcome()
      session.seek(toCall: played.lines[number].index)
    }
  }

  private func showOutcome() {
    session.show(played.player, at: played.end)
  }
}
