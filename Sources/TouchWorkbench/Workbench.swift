import Foundation
import TouchDiagnosis
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchTrace

/// The window without a window system: events in, a draw list out.
@MainActor package final class Workbench {
  /// What lies over the panels.
  enum Popup {
    case menu(MenuKind, anchor: CGRect)
    case files(FileChooser)
    case keys
    /// The whole of an answer that the verdict has room only to start.
    case report([String])
    case rule(Rule)
    /// Save has found a version of the file that was never loaded.
    case conflict(SaveRequest)
  }

  /// A line above the verdict.
  enum Notice {
    case info(Phrase)
    case caution(Phrase)
    case failure(Phrase)
    case badScene(SceneError)
    case draft(Draft, after: Phrase?)
  }

  /// The layout needs this much room, in its own units; a smaller window is scaled down.
  private static let leastSize = CGSize(width: 900, height: 640)
  /// A slide is laid out for a projector of this width or this height, and scaled to any other.
  private static let slideSize = CGSize(width: 1024, height: 720)
  private static let usualSize = CGSize(width: 1440, height: 900)

  package internal(set) var document: Document
  package let session: Session
  package var settings: Settings
  package var language: Language
  /// In pixels.
  package var size: CGSize
  /// Off for a picture, which has no use for buttons.
  package var showsControls = true
  /// Further scenes for the side bar, from the command line.
  package var otherFiles: [String] = []
  /// The files that have been opened from the window.
  package internal(set) var openedFiles: [String] = []
  package var isShortCourse = false
  package lazy var course = Course.builtIn
  package var requests: [HostRequest] = []

  let measurer: any TextMeasuring
  /// Nil keeps nothing between runs.
  let folders: UserFolders?
  var presentation: Presentation?
  var lessonSearch = ""
  var study = StudyPlace()
  /// The last judgement of an exercise, and the scene that it was of.
  var mending: (source: [UInt8], works: Bool)?
  var mode = Mode.touch
  var selection: String?
  /// Whether the selection was made after the last touch or edit, which makes it what the user is asking about.
  var selectionIsNewest = false
  var advice: Advice?
  /// The advice that is being worked out.
  var inquiry: Inquiry?
  /// How much of the session the user has been told is forgotten.
  private var forgotten = Ticks.zero
  /// Nil until the user chooses; it is then open if there is room.
  var sidebarIsOpen: Bool?
  var sidebarTab = SidebarTab.views
  var showsSweep = false
  var showsCode = false
  var callFilter = CallFilter()
  var popup: Popup?
  var notice: Notice?
  var interaction = Interaction()
  var pointer = PointerState()
  /// Where the gesture buttons act, on the phone's screen.
  var gesturePoint: CGPoint?

  var digest = GestureDigest()
  var analysis = Analysis()
  var viewTree = ViewTree()
  private(set) var hotspots: [Hotspot] = []
  private var wallTime: Ticks?
  /// A switch slides for a moment after the world has gone quiet.
  private var lastActivity = Ticks.zero

  package init(
    _ document: Document, settings: Settings, language: Language, measurer: any TextMeasuring,
    folders: UserFolders? = nil
  ) {
    self.document = document
    self.settings = settings
    self.language = language
    self.measurer = measurer
    self.folders = folders
    size = settings.windowSize
    session = Session(document.scene)
    if !scene.lesson.isEmpty { goTo(StudyPlace()) }
    tellImportNotes()
    if let problem = settings.problem { notice = .caution(problem) }
    offerDraft()
  }

  package var title: String { "touchlab — " + (scene.title?[language] ?? document.name).printable }
  var scene: Scene { document.scene }
  var overlays: Set<Overlay> { isPresenting ? Settings().overlays : settings.overlays }

  /// Pixels to a unit. It grows with the window, so that a 4K screen is as readable as a laptop's.
  package var scale: CGFloat {
    let fit = { (least: CGSize) in min(self.size.width / least.width, self.size.height / least.height) }
    if isPresenting { return showsControls ? max(fit(Self.slideSize), 0.05) : 1 }
    return max(min(max((fit(Self.usualSize) * 4).rounded(.down) / 4, 1) * settings.textSize, fit(Self.leastSize)), 0.05)
  }

  /// Whether to draw again without waiting for an event.
  package var wantsFrames: Bool {
    session.isMoving || session.isBusy || inquiry != nil || analysis.isBusy || slideSweep?.isFinished == false
      || (session.isLive && session.time - lastActivity < Ticks(seconds: 0.3))
  }

  private var slideSweep: Sweep? {
    showsControls && presentation?.slide == .answer ? presentation?.played.sweep : nil
  }

  /// In pixels, the field that is being typed in. Text input must be off without one, or an input method takes the keys.
  package var textField: CGRect? {
    guard let editing = interaction.editing, !isPresenting else { return nil }
    let field = hotspots.last { if case .field(editing.id, _, _) = $0.kind { true } else { false } }
    return (field?.frame ?? .zero).applying(CGAffineTransform(scaleX: scale, y: scale))
  }

  /// Lets the wall clock's time pass.
  package func advance(to time: Ticks) {
    let elapsed = max(time - (wallTime ?? time), .zero)
    wallTime = max(time, wallTime ?? time)
    if session.isMoving { lastActivity = session.time + elapsed }
    session.pass(elapsed)
  }

  package func handle(_ event: WindowEvent, at time: Ticks) {
    advance(to: time)
    switch event {
    case .keyRepeat(let key, let modifiers): if repeats(key, modifiers) { handle(.key(key, modifiers), at: time) }
    case .composition(let text): interaction.editing?.editor.composition = text
    case .key(let key, let modifiers) where isPresenting: pressInClass(key, modifiers)
    case .text where isPresenting, .paste where isPresenting, .dropFile where isPresenting: break
    case .key(let key, let modifiers): press(key, modifiers)
    case .text(let text): type(text)
    case .paste(let text): paste(text)
    case .dropFile(let path): open(path)
    case .focusLost: perform(.cancelFingers)
    case .mouseDown, .mouseMoved, .mouseUp, .wheel, .contacts:
      handlePointer(event)
      if pointer.drag != nil || !pointer.contacts.isEmpty {
        presentation?.isTouched = true
      }
    }
  }

  /// - Parameter hasTime: Asked between slices of long work.
  package func frame(while hasTime: () -> Bool = { true }) -> DrawList {
    if let problem = session.problem { notice = .badScene(session.player.scene.error(problem)) }
    session.problem = nil
    session.work(while: hasTime)
    tellWhatIsForgotten()
    refreshPresentation()
    refreshDigest()
    if !isPresenting { refreshAdvice(while: hasTime) }
    slideSweep?.work(while: hasTime)
    analysis.work(
      for: session, hitMap: overlays.contains(.hitMap), sweep: showsSweep && !isPresenting ? sweepTarget : nil,
      while: hasTime)
    let theme = Theme.named(isPresenting ? settings.classTheme : settings.theme)
    let canvas = Canvas(theme: theme, language: language, measurer: measurer, interaction: interaction)
    draw(on: canvas, in: CGRect(x: 0, y: 0, width: size.width / scale, height: size.height / scale))
    hotspots = canvas.hotspots
    interaction.scrollOffsets.merge(canvas.scrollOffsets) { _, drawn in drawn }
    return DrawList(size: size, scale: scale, background: theme.background, regions: canvas.regions)
  }

  package func saveSettings() {
    if let folders { settings.save(in: folders) }
  }

  private func tellWhatIsForgotten() {
    defer { forgotten = session.earliest }
    guard session.earliest > forgotten, notice == nil else { return }
    let seconds = session.earliest.seconds.fixed(0)
    notice = .caution(
      Phrase(
        en:
          "To save memory, the first \(seconds) s can no longer be looked back at. Saving still keeps the whole session.",
        zh: "为了节省内存，最初的 \(seconds) 秒已无法回看。保存时仍会包含完整的操作记录。"))
  }

  func refreshDigest() {
    guard digest.update(from: session) else { return }
    callFilter.unfolded = []
    interaction.scrolledByHand.subtract([.calls, .tree, .chain])
    interaction.scrollOffsets[.calls] = 0
  }

  var callRows: [CallRow] {
    let difference = session.difference.flatMap { $0.start == session.gesture.lowerBound ? $0 : nil }
    return CallRows(
      session.player.calls, groups: digest.groups(around: session.callCount), filter: callFilter,
      selected: session.selectedCall,
      difference: difference
    ).rows
  }

  /// The animation whose view the sweep is about: the selection's, or that of the last gesture, or the first.
  var sweepTarget: SweepTarget? {
    let targets = scene.animations.compactMap { index in
      scene.objects[index][.view]?.name.map { SweepTarget(view: $0, animation: scene.objects[index].id) }
    }
    for id in [selection, digest.verdict?.subject, digest.summary.hitView].compactMap(\.self) {
      let lineage = session.snapshot.path(to: id).map(\.id)
      if let own = targets.first(where: { $0.animation == id }) { return own }
      if let moving = targets.first(where: { lineage.contains($0.view) }) {
        return SweepTarget(view: id, animation: moving.animation)
      }
    }
    return targets.first
  }
}
