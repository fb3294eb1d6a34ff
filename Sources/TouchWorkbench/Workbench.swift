import Foundation
import TouchCanvas
import TouchExhibits
import TouchFiles
import TouchGraphics
import TouchScenes
import TouchTrace

/// The screen for trying and editing a scene: a list of panels about one model.
@MainActor package final class Workbench: Screen {
  /// Each takes its place from what those before it have left.
  private static let panelTypes: [any Panel.Type] = [
    TopBar.self, Sidebar.self, PhonePanel.self, NoticeBanner.self, ExportBanner.self, StudyPanel.self,
    VerdictPanel.self,
    ExhibitPanel.self,
    ChainPanel.self, CallsPanel.self,
  ]

  /// The layout needs this much room, in its own units; a smaller window is scaled down.
  private static let leastSize = CGSize(width: 900, height: 640)
  private static let usualSize = CGSize(width: 1440, height: 900)
  private static let arrows: [Key: CGPoint] = [
    .left: CGPoint(x: -1, y: 0), .right: CGPoint(x: 1, y: 0), .up: CGPoint(x: 0, y: -1), .down: CGPoint(x: 0, y: 1),
  ]

  package let model: WorkbenchModel
  let panels: [any Panel]

  package init(_ document: Document, preferences: Preferences, measurer: any TextMeasuring) {
    let model = WorkbenchModel(document, preferences: preferences, measurer: measurer)
    self.model = model
    panels = Self.panelTypes.map { $0.init(model) }
    model.study.start()
    if !scene.lesson.isEmpty { model.study.ask(0) }
    model.files.tellImportNotes()
    if let problem = preferences.settings.problem { model.notice = .caution(problem) }
    model.files.offerDraft()
  }

  isolated deinit {
    widgets.reset()
  }

  package var scene: Scene { model.scene }
  package var session: Session { model.session }
  package var widgets: Widgets { model.widgets }
  package var fingers: FingerInput { model.fingers }
  package var name: String { model.document.name }
  package var theme: Theme.Name { model.preferences.settings.theme }
  package var isBusy: Bool { panels.contains { $0.isBusy } }

  /// It grows with the window, so that a 4K screen is as readable as a laptop's.
  package func scale(for size: CGSize) -> CGFloat {
    let fit = { (least: CGSize) in min(size.width / least.width, size.height / least.height) }
    let wanted = max((fit(Self.usualSize) * 4).rounded(.down) / 4, 1) * model.preferences.settings.textSize
    return max(min(wanted, fit(Self.leastSize)), 0.05)
  }

  package func show(on canvas: Canvas, while hasTime: () -> Bool) {
    for panel in panels { panel.work(while: hasTime) }
    var area = canvas.window
    for panel in panels { panel.show(on: canvas, from: &area) }
  }

  package func handle(_ event: WindowEvent) {
    switch event {
    case .key(let key, let modifiers):
      if !widgets.press(key, modifiers, paging: [CallsExhibit.listID, "code"]) { press(key, modifiers) }
    case .text(let text): widgets.type(text)
    case .paste(let text): if widgets.editing == nil { model.files.paste(text) } else { widgets.type(text) }
    case .dropFile(let path): model.files.open(path)
    default: break
    }
  }

  package func reloadIfChanged() -> Bool { model.files.reloadIfChanged() }

  /// Makes the edit that `id.property=value` stands for.
  package func set(_ assignment: String) {
    model.editor.edit { try $0.setting(assignment) }
  }

  /// Takes over from the presenter, at the question that the class had come to.
  package func study(_ lesson: Course.Lesson, beat: Int) {
    widgets.show(nil)
    model.mode = .touch
    if lesson.name != model.lessonName { model.files.open(lesson.name) } else { _ = reloadIfChanged() }
    model.study.ask(beat)
  }

  package func tell(failure: Phrase) { model.notice = .failure(failure) }

  private func press(_ key: Key, _ modifiers: Modifiers) {
    if key == .escape {
      if session.fingersDown.isEmpty {
        (model.selection, model.notice, widgets.focus) = (nil, nil, nil)
        if case .draw = model.mode { model.mode = .touch }
      } else {
        fingers.cancel()
      }
    } else if key == .character("c"), modifiers == .control {
      model.copy(panels.lazy.compactMap { $0.linesToCopy }.first ?? [])
    } else if let direction = Self.arrows[key], modifiers.contains(.alt) {
      nudge(by: direction * 10, resizes: modifiers.contains(.shift))
    } else {
      Shortcut.command(for: Shortcut.Chord(key, modifiers))?(model)
    }
  }

  private func nudge(by offset: CGPoint, resizes: Bool) {
    guard model.mode == .touch else {
      return model.editor.reframeSelection(origin: resizes ? .zero : offset, corner: offset)
    }
    let point = model.gesturePoint + offset
    fingers.lastPoint = CGPoint(
      x: point.x.clamped(0, scene.screen.width - 1), y: point.y.clamped(0, scene.screen.height - 1))
  }
}
