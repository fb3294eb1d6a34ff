import Foundation
import TouchCanvas
import TouchFiles
import TouchGraphics
import TouchScenes

/// The lessons, the scenes, or the views or slides of the open scene.
final class Sidebar: Panel {
  private let model: WorkbenchModel
  private var lastMode = WorkbenchModel.Mode.touch
  private lazy var views = ViewsTab(model)

  private lazy var lessons = LessonsTab(model)
  private lazy var slides = SlidesTab(model)

  private static let builtInTitles = BuiltInScene.samples.map {
    (name: $0.name, title: try? Scene(source: $0.source).title)
  }

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, from rest: inout CGRect) {
    if model.mode == .inspect, lastMode != .inspect { model.reveal(.views) }
    lastMode = model.mode
    guard model.showsControls, model.hasSidebar(in: canvas.window) else { return }
    let frame = rest.cut(.left, canvas.window.width >= 1400 ? 290 : 274)
    canvas.region("side bar", frame) {
      let (theme, say) = (canvas.theme, canvas.say)
      canvas.fill(.rect(frame), theme.panel)
      canvas.fill(.rect(CGRect(x: frame.maxX - 1, y: frame.minY, width: 1, height: frame.height)), theme.line)
      var area = frame.inset(10, 12)
      let titles: [(WorkbenchModel.SidebarTab, String)] = [
        (.lessons, say("Lessons", "课程")), (.scenes, say("Scenes", "场景")), (.views, say("Views", "视图")),
        (.slides, say("Slides", "幻灯片")),
      ]
      let tabs = titles.map { own, title in
        Button(title, isOn: model.sidebarTab == own) { [model] in model.sidebarTab = own }
      }
      if model.scene.can.editObjects { canvas.tabs(tabs, in: area.cut(.top, Canvas.controlHeight, gap: 10)) }
      switch model.sidebarTab {
      case .lessons: lessons.show(on: canvas, in: area)
      case .slides: slides.show(on: canvas, in: area)
      case .scenes: canvas.list("scenes", of: sceneRows, in: area)
      case .views: views.show(on: canvas, in: area)
      }
    }
  }

  private var sceneRows: [Button] {
    let (model, say, scene, path) = (model, model.language.say, model.scene, model.document.path)
    let groups = [
      (
        model.document.name,
        model.document.choices.map {
          opening(path ?? "", choice: $0, titled: $0, isOpen: scene.title?.en.hasSuffix(": " + $0) == true)
        }
      ),
      (
        say("Built in", "内置"),
        Self.builtInTitles.map {
          opening(
            $0.name, titled: $0.title?[model.language] ?? $0.name, isOpen: path == nil && scene.source.name == $0.name)
        }
      ),
      (
        say("Files", "文件"),
        model.otherFiles.map {
          opening(
            $0, titled: URL(filePath: $0).lastPathComponent, isOpen: URL(filePath: $0).standardizedFileURL.path == path)
        }
      ),
      (
        say("Play a script of this scene", "播放本场景的脚本"),
        scene.scripts.map { script in Button(script.name, icon: .play) { model.restart(playing: script.steps) } }
      ),
    ]
    return groups.flatMap { heading, rows in rows.isEmpty ? [] : [Button(heading)] + rows }
  }

  private func opening(_ name: String, choice: String? = nil, titled title: String, isOpen: Bool) -> Button {
    Button(title, isOn: isOpen) { [model] in model.files.open(name, choice: choice) }
  }
}
