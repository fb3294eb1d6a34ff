import Foundation
import TouchCanvas
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchKit
import TouchScenes
import TouchTrace

/// What the workbench's panels share. Anything that only one of them needs is that panel's own.
@MainActor package final class WorkbenchModel {
  /// What the pointer does on the phone.
  enum Mode: Equatable {
    case touch, inspect
    /// A click is the student's answer.
    case predict
    /// A drag makes a view of this class.
    case draw(ClassDescriptor)
  }

  enum SidebarTab { case lessons, scenes, views, slides }

  /// A line above the verdict.
  enum Notice {
    case info(Phrase)
    case caution(Phrase)
    case failure(Phrase)
    case badScene(SceneError)
    case draft(Draft, after: Phrase?)
  }

  package internal(set) var document: Document
  package let session: Session
  package lazy var course = Course.builtIn
  package var isShortCourse = false
  /// Further scenes for the side bar, from the command line.
  package var otherFiles: [String] = []
  /// The files that have been opened from the window.
  package internal(set) var openedFiles: [String] = []
  let preferences: Preferences
  let widgets: Widgets
  let fingers: FingerInput

  var notice: Notice?
  var mode = Mode.touch {
    didSet {
      fingers.cancel()
      // Predicting has stopped the picture.
      if oldValue == .predict, mode != .predict { session.goLive() }
    }
  }
  var selection: ObjectID?
  /// Whether the selection was made after the last touch or edit, which makes it what the user is asking about.
  var selectionIsNewest = false
  /// Which calls are listed, stepped through and saved as a test.
  var callFilter = CallFilter()
  /// Nil until the user chooses.
  var showsSidebar: Bool?
  var sidebarTab = SidebarTab.views
  private(set) lazy var study = Study(self)
  /// Starts making a file with this ending. It is whatever shows the workbench that can paint.
  package var startExport: (@MainActor (Export, _ ending: String) -> any ExportJob)?
  /// The export that is under way.
  var export: (job: any ExportJob, file: OutputFile)?
  /// The chart that the sweep exhibit shows.
  var sweep: Sweep?
  /// The steps of the beat that has just been answered, if it tells of something that the engine does not run.
  private(set) var illustration: [Beat.Stage]?
  private var chosenExhibit = Beat.Exhibit.journey

  init(_ document: Document, preferences: Preferences, measurer: any TextMeasuring) {
    self.document = document
    self.preferences = preferences
    session = Session(document.scene)
    widgets = Widgets(measurer: measurer)
    fingers = FingerInput(session)
    fingers.didTouch = { [unowned self] in
      (selectionIsNewest, illustration) = (false, nil)
      switch notice {
      case .info, .caution: notice = nil
      default: break
      }
    }
  }

  package var scene: Scene { document.scene }
  /// What the open scene is called as a lesson.
  package var lessonName: String { course.lessons.first(where: isOpen)?.name ?? document.path ?? scene.source.name }
  /// Whether the scene is the one that the window opens with, unedited.
  package var isOnOpeningScene: Bool {
    document.path == nil && scene.source.bytes == (try? SceneFile.load("welcome"))?.source.bytes
  }
  var language: Language { preferences.language }
  var folders: UserFolders? { preferences.folders }
  var showsControls: Bool { preferences.showsControls }
  var selectedReferent: Scene.Referent? { selection.flatMap { scene.referent(of: $0.path) } }
  /// As it is at the moment on show. Nil while that is being replayed.
  var selectedView: UIView? { selection.flatMap { session.playerOnShow?.live.object($0)?.view } }
  var calls: CallsExhibit { CallsExhibit(session, filter: callFilter) }
  var editor: SceneEditor { SceneEditor(model: self) }
  var slides: SlideEditor { SlideEditor(model: self) }
  var exports: ExportActions { ExportActions(model: self) }
  var files: FileActions { FileActions(model: self) }
  /// Where the gesture buttons act, on the phone's screen.
  var gesturePoint: CGPoint { fingers.lastPoint ?? CGRect(origin: .zero, size: session.player.world.screen).middle }

  /// The calls have a panel of their own.
  var exhibitChoices: [Beat.Exhibit] {
    [.journey, .contest, .layers, .timeline] + (scene.animations.isEmpty ? [] : [.sweep])
  }
  var exhibit: Beat.Exhibit { exhibitChoices.contains(chosenExhibit) ? chosenExhibit : .journey }

  func hasSidebar(in window: CGRect) -> Bool { showsSidebar ?? (window.width >= 1240) }

  package func isOpen(_ lesson: Course.Lesson) -> Bool {
    document.path.map { $0 == URL(filePath: lesson.name).standardizedFileURL.path }
      ?? (lesson.name == scene.source.name)
  }

  func select(_ id: ObjectID?) {
    selection = id
    selectionIsNewest = true
  }

  func restart(playing steps: [Step] = []) {
    fingers.forget()
    (selectionIsNewest, illustration) = (false, nil)
    session.restart(scene, playing: steps)
  }

  func reveal(_ tab: SidebarTab) { (showsSidebar, sidebarTab) = (true, tab) }

  func showExhibit(of beat: Beat) {
    if exhibitChoices.contains(beat.exhibit.tab) { chosenExhibit = beat.exhibit.tab }
    session.unfoldsSystemViews = beat.unfolds
    illustration = beat.stages.isEmpty ? nil : beat.stages
  }

  func choose(_ exhibit: Beat.Exhibit) { (chosenExhibit, illustration) = (exhibit, nil) }

  func chooseNextExhibit() {
    choose(exhibitChoices.drop { $0 != exhibit }.dropFirst().first ?? .journey)
  }

  func play(_ gesture: ExactGesture) {
    (selectionIsNewest, illustration) = (false, nil)
    session.play(gesture.step(at: gesturePoint))
  }

  func stepByCall(_ direction: Int) { step(direction) { callFilter.admits($0[$1]) } }
  func stepByEvent(_ direction: Int) { step(direction) { $1 + 1 == $0.count || $0[$1 + 1].turn != $0[$1].turn } }

  func show(_ dialog: some Dialog) { widgets.show(.dialog(dialog)) }

  func copy(_ lines: [String]) {
    guard !lines.isEmpty else { return }
    widgets.requests.append(.copy(lines.joined(separator: "\n") + "\n"))
    notice = .info(
      Phrase(en: lines.count == 1 ? "Copied one line." : "Copied \(lines.count) lines.", zh: "已复制 \(lines.count) 行。"))
  }

  func toggle(_ overlay: Overlay) { preferences.update { $0.overlays.formSymmetricDifference([overlay]) } }
  func toggleTheme() { preferences.update { $0.theme = $0.theme.other } }

  /// No steps puts the usual size back.
  func changeTextSize(steps: Int) {
    preferences.update { $0.textSize = steps == 0 ? 1 : ($0.textSize + 0.125 * CGFloat(steps)).clamped(0.75, 2) }
  }

  func present() {
    if requireEditableObjects() { widgets.requests.append(.switchScreens) }
  }

  /// Returns false, and says why, around Swift code, whose structure is the code's to decide.
  func requireEditableObjects() -> Bool {
    guard !scene.can.editObjects else { return true }
    notice = .caution(
      Phrase(
        en: "This window shows your Swift code, so saving, opening and adding views are off. Properties can be edited.",
        zh: "这个窗口显示的是你的 Swift 代码，不能保存、打开或添加视图，但可以修改属性。"))
    return false
  }

  private func step(_ direction: Int, stopsAt: ([Call], Int) -> Bool) {
    session.step(direction, stopsAt: stopsAt)
    widgets.scrolledByHand.remove(CallsExhibit.listID)
  }
}
