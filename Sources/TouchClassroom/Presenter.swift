import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchTrace

/// The screen for a class: a course, one slide at a time. It has a session of its own.
@MainActor package final class Presenter: Screen {
  enum Interlude { case title, recap }

  /// How much of a slide is drawn.
  package enum Layout {
    case whole
    /// Without the buttons and keys, which paper has no use for.
    case printed
    case phone, exhibit
  }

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
  package var layout = Layout.whole
  let preferences: Preferences
  private(set) var lessonIndex = 0
  private(set) var slide: Slide
  /// What stands in the slide's place, between lessons.
  private(set) var interlude: Interlude?
  private(set) var showsNotes = false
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
      let beat = first.beats.first
    else { return nil }
    whole = course
    self.isShort = isShort && first.scene.isInShortCourse
    self.preferences = preferences
    session = Session(first.scene)
    widgets = Widgets(measurer: measurer)
    fingers = FingerInput(session)
    slide = Slide(beat, of: first.scene, on: session, fingers: fingers) { true }
    // The first lesson may have edits that its file has not.
    stamps[first.name] = FileStamp(first.name)
    fingers.willTouch = { [unowned self] in slide.prepareForOwnTouch() }
    present(lesson: self.course.lessons.firstIndex { $0.name == first.name } ?? 0)
    if start == nil, hasTitle { interlude = .title }
  }

  isolated deinit {
    widgets.reset()
  }

  package var lesson: Course.Lesson { course.lessons[lessonIndex] }
  package var scene: Scene { slide.played.player.scene }
  package var name: String { lesson.stem }
  package var theme: Theme.Name { preferences.settings.classTheme }
  package var isBusy: Bool { interlude == nil && slide.isBusy }
  var course: Course { isShort && hasShortCourse ? whole.short : whole }
  var hasShortCourse: Bool { whole.lessons.contains(where: \.scene.isInShortCourse) }
  var chapter: (title: Phrase?, lessons: Range<Int>)? { course.chapters.first { $0.lessons.contains(lessonIndex) } }
  var hasRecap: Bool { course.hasRecap(after: lessonIndex) }
  private var hasTitle: Bool { whole.lessons.map(\.name) == Course.builtIn.lessons.map(\.name) }

  package func scale(for size: CGSize) -> CGFloat {
    layout == .phone || layout == .exhibit
      ? 1 : max(min(size.width / Self.slideSize.width, size.height / Self.slideSize.height), 0.05)
  }

  package func show(on canvas: Canvas, while hasTime: () -> Bool) {
    problem = session.problem.map(scene.error) ?? problem
    session.problem = nil
    if interlude == nil { slide.work(while: hasTime) }
    canvas.leastFontSize = Font.leastInClass
    if isBlank {
      canvas.region("blank", canvas.window) { canvas.fill(.rect(canvas.window), .black) }
    } else if showsContents {
      ContentsPage(presenter: self).show(on: canvas)
    } else if let interlude {
      InterludePage(presenter: self).show(interlude, on: canvas)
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
    case .character(let character) where !showsContents && interlude == nil && character != " ": press(character)
    case .escape where slide.search != nil: slide.toggleWhatIf()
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
    present(lesson: lessonIndex, beat: beat, page: slide.page)
    return true
  }

  /// For a picture: the question or the answer of a beat of the open lesson.
  package func present(beat: Int, isAnswered: Bool, showing exhibit: Beat.Exhibit? = nil) {
    present(lesson: lessonIndex, beat: beat, page: isAnswered ? .answer : .question)
    slide.chosenExhibit = exhibit
  }

  /// A beat that is past the last stands for the last.
  func present(lesson index: Int, beat: Int = 0, page: Slide.Page = .question) {
    guard course.lessons.indices.contains(index) else { return }
    (lessonIndex, problem, interlude, showsContents, widgets.focus) = (index, nil, nil, false, nil)
    readLessonAgain()
    let (lesson, number) = (lesson, min(beat, lesson.beats.count - 1))
    self.beat = number
    slide = Slide(lesson.beats[number], of: lesson.scene, on: session, fingers: fingers) {
      lesson.scene.lesson.isEmpty
        || PreparedAnswer.holds(ofBeat: number, in: lesson.scene, savedAs: try? SceneFile.load(lesson.name))
    }
    problem = problem ?? slide.played.problem
    if !SceneFile.exists(lesson.name), !lesson.scene.lesson.isEmpty {
      preferences.update { $0.lastScene = lesson.name }
    }
    slide.show(page)
  }

  func turnPage(by step: Int) {
    let (entry, page) = step > 0 ? (0, Slide.Page.question) : (Int.max, .answer)
    switch (interlude, step > 0) {
    case (.title, true): present(lesson: 0)
    case (.title, false): break
    case (.recap, true): present(lesson: lessonIndex + 1)
    case (.recap, false): present(lesson: lessonIndex, beat: entry, page: page)
    case _ where slide.turnPage(by: step): break
    case _ where lesson.beats.indices.contains(beat + step): present(lesson: lessonIndex, beat: beat + step, page: page)
    case (nil, true) where hasRecap: interlude = .recap
    case (nil, false) where lessonIndex == 0: if hasTitle { interlude = .title }
    default:
      present(lesson: lessonIndex + step, beat: entry, page: page)
      if step < 0, hasRecap { interlude = .recap }
    }
    if interlude != nil { session.seek(to: session.time) }
  }

  /// Undoes what was improvised on the slide, or failing that, shows an edited lesson as it is saved.
  func goBack() {
    guard !slide.isImprovised, slide.isOutdated, let saved = try? SceneFile.load(lesson.name), !saved.lesson.isEmpty
    else {
      return slide.goBack()
    }
    whole = whole.replacing(Course.Lesson(name: lesson.name, scene: saved))
    present(lesson: lessonIndex, beat: beat, page: slide.page)
  }

  var exhibitChoices: [Beat.Exhibit] { Beat.Exhibit.tabs + (scene.animations.isEmpty ? [] : [.sweep]) }

  private func press(_ key: Character) {
    switch key {
    case "e": slide.chosenExhibit = exhibitChoices.drop { $0 != slide.exhibit.tab }.dropFirst().first ?? .journey
    case "u": slide.session.unfoldsSystemViews.toggle()
    case "w": slide.toggleWhatIf()
    case "r": goBack()
    case "s": showsNotes.toggle()
    default:
      guard slide.search != nil, let number = key.wholeNumberValue, slide.switches.indices.contains(number - 1) else {
        return
      }
      slide.toggle(slide.switches[number - 1])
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
      guard !loaded.lesson.isEmpty || lesson.scene.lesson.isEmpty else {
        throw loaded.error(Problem(.missingKey("lesson"), at: loaded.json.offset))
      }
      whole = whole.replacing(Course.Lesson(name: name, scene: loaded))
      isShort = isShort && loaded.isInShortCourse
      lessonIndex = course.lessons.firstIndex { $0.name == name } ?? 0
    } catch {
      problem = error as? SceneError
    }
  }
}
