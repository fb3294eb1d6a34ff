import Foundation
import TouchCanvas
import TouchClassroom
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchTrace
import TouchWorkbench

/// The contents of the window: the workbench, or while it is presenting, the presenter. Events go in, and a draw list
/// comes out.
@MainActor package final class Screens {
  package let workbench: Workbench
  package let preferences: Preferences
  package private(set) var presenter: Presenter?
  /// In pixels.
  package var size: CGSize
  /// What the screens have asked of the window system.
  package var requests: [HostRequest] = []

  /// Whether an exhibit's parts move smoothly to their places. A picture has them there at once.
  package var glides = false

  private var wallTime: Ticks?
  /// A switch slides for a moment after the world has gone quiet.
  private var lastActivity = Ticks.zero

  package init(_ document: Document, preferences: Preferences, measurer: any TextMeasuring) {
    self.preferences = preferences
    size = preferences.settings.windowSize
    workbench = Workbench(document, preferences: preferences, measurer: measurer)
    workbench.model.startExport = { export, ending in
      Exporter(export, as: PictureFormat(rawValue: ending) ?? .pdf, language: preferences.language)
    }
  }

  package var active: any Screen { presenter ?? workbench }
  package var session: Session { active.session }
  package var title: String { "touchlab — " + (active.scene.title?[preferences.language] ?? active.name).printable }
  /// Pixels to a unit.
  package var scale: CGFloat { active.scale(for: size) }

  /// Whether to draw again without waiting for an event.
  package var wantsFrames: Bool {
    session.isMoving || session.isBusy || active.isBusy || active.widgets.glides.isMoving
      || (session.isLive && session.time - lastActivity < Ticks(seconds: 0.3))
  }

  /// In pixels, the field that is being typed in. Text input must be off without one, or an input method takes the keys.
  package var textField: CGRect? { active.widgets.editedFrame?.applying(CGAffineTransform(scaleX: scale, y: scale)) }

  /// The pixel at which a point of the phone's screen was last drawn.
  package func pixel(at point: CGPoint) -> CGPoint {
    point.applying(active.fingers.stage?.toWindow ?? .identity) * scale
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
    let widgets = active.widgets
    switch event {
    case .keyRepeat(let key, let modifiers): if repeats(key, modifiers) { active.handle(.key(key, modifiers)) }
    case .composition(let text): widgets.editing?.editor.composition = text
    case .focusLost: active.fingers.cancel()
    case .mouseDown, .mouseMoved, .mouseUp, .wheel, .contacts: widgets.handlePointer(event, scale: scale)
    case .key, .text, .paste, .dropFile: active.handle(event)
    }
    requests += widgets.requests.filter { $0 != .switchScreens }
    if widgets.requests.contains(.switchScreens) { if presenter == nil { startPresenting() } else { stopPresenting() } }
    widgets.requests = []
  }

  /// - Parameter hasTime: Asked between slices of long work.
  package func frame(while hasTime: () -> Bool = { true }) -> DrawList {
    session.work(while: hasTime)
    let window = CGRect(x: 0, y: 0, width: size.width / scale, height: size.height / scale)
    active.widgets.glides.now = glides ? wallTime : nil
    let canvas = Canvas(
      theme: .named(active.theme), language: preferences.language, widgets: active.widgets, window: window)
    active.show(on: canvas, while: hasTime)
    return canvas.finish(size: size, scale: scale)
  }

  /// Starts at the lesson or scene that is open, as it has been edited. The opening scene, untouched, stands for the course.
  package func startPresenting() {
    let model = workbench.model
    let open = model.isOnOpeningScene ? nil : Course.Lesson(name: model.lessonName, scene: workbench.scene)
    let course = open.map {
      model.course.lessons.contains(where: model.isOpen) && !$0.scene.lesson.isEmpty
        ? model.course.replacing($0) : Course([$0])
    }
    workbench.fingers.cancel()
    presenter = Presenter(
      course ?? model.course, from: open?.name, isShort: model.isShortCourse, preferences: preferences,
      measurer: workbench.widgets.measurer)
  }

  /// Lets work run that Swift code has put off to the real run loop, and returns whether that changed a view.
  package func runOutsideWork(_ work: () -> Void) -> Bool {
    let world = session.player.world
    world.becomeFallback()
    work()
    guard world.needsDisplay || world.needsLayout else { return false }
    world.turn {}
    return true
  }

  private func stopPresenting() {
    guard let leaving = presenter else { return }
    presenter = nil
    workbench.model.isShortCourse = leaving.isShort
    workbench.study(leaving.lesson, beat: leaving.beat)
  }

  /// Whether holding a key does its work again. A toggle must not flicker, and a file must not be saved twice.
  private func repeats(_ key: Key, _ modifiers: Modifiers) -> Bool {
    switch key {
    case .left, .right, .up, .down, .pageUp, .pageDown, .tab: true
    case .backspace, .delete: active.widgets.editing != nil
    case .character(let character): modifiers.contains(.control) && "zy=+-".contains(character)
    default: false
    }
  }
}
