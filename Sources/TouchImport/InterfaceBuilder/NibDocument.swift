import Foundation
import TouchScenes

/// A storyboard or a xib, and the screens that can be chosen from it.
struct NibDocument {
  private struct Screen {
    let name: String
    /// Nil for a view that stands alone in a xib.
    let controller: Element?
    let view: Element
    /// The objects beside it: recognizers and placeholders.
    let objects: [Element]
  }

  private let source: SourceText
  private let root: Element
  private let isStoryboard: Bool
  private let controllers: [Element]
  private var screens: [Screen] = []

  init(_ source: SourceText) throws(SceneError) {
    self.source = source
    root = try XMLTree.parse(source)
    guard root.tag == "document" else {
      throw SceneError(file: source.name, root.tag == "archive" ? .oldXib : .notInterfaceBuilder(root.tag))
    }
    if let runtime = root["targetRuntime"], !runtime.hasPrefix("iOS") {
      throw SceneError(file: source.name, .otherPlatform(runtime))
    }
    isStoryboard = root.children.contains { $0.tag == "scenes" }
    let groups = isStoryboard ? root.items(in: "scenes").map { $0.items(in: "objects") } : [root.items(in: "objects")]
    controllers = groups.joined().filter { $0["sceneMemberID"] == "viewController" }
    for objects in groups {
      for object in objects {
        let isController = object["sceneMemberID"] == "viewController" || object.tag.hasSuffix("Controller")
        guard
          let view = isController
            ? object.child(key: "view") : !isStoryboard && NibViewReader.isView(object) ? object : nil
        else { continue }
        let stem =
          ["storyboardIdentifier", "customClass", "title", "userLabel", "id"].lazy.compactMap { object[$0] }.first {
            !$0.isEmpty
          } ?? object.tag
        let name = screens.contains { $0.name == stem } ? object["id"] ?? String(screens.count + 1) : stem
        screens.append(Screen(name: name, controller: isController ? object : nil, view: view, objects: objects))
      }
    }
    guard !screens.isEmpty else { throw SceneError(file: source.name, .noViewInNib) }
  }

  var choices: [String] { screens.map(\.name) }

  func screen(_ choice: String?) throws(SceneError) -> ImportedScreen {
    let initial = shown(by: root["initialViewController"] ?? controllers.first?["id"]) ?? screens.first
    guard let screen = choice == nil ? initial : choice.flatMap(screen(named:)) else {
      throw SceneError(
        file: source.name, .unknownName(choice ?? "", choices: choices, suggestion: choices.closest(to: choice ?? "")))
    }
    let reader = NibViewReader(objects: screen.objects)
    let hasSize = ["width", "height"].allSatisfy { screen.view.child(key: "frame")?.number($0) ?? 0 > 0 }
    let containers = screen.controller.flatMap { hasSize ? NibContainers(around: $0, among: controllers) : nil }
    let top = reader.read(screen.view, controller: screen.controller, hasBar: containers != nil)
    let isCell = screen.view.tag.hasSuffix("ViewCell")
    let placement = containers?.sceneKeys(showing: top, controller: reader.controllerKeys, ids: &reader.ids)
    let others = choices.filter { $0 != screen.name }
    return ImportedScreen(
      origin: isStoryboard ? .storyboard : .xib, title: screens.count > 1 ? screen.name : nil, top: top,
      notes: reader.finishNotes() + (others.isEmpty ? [] : [.scenesLeftOut(others)]),
      withDelegates: reader.withDelegates, cells: reader.cells, outlets: reader.outlets,
      assumedHandled: reader.nilTargetActions, placement: placement, sizeClasses: reader.variations.json,
      facts: reader.facts,
      fillsScreen: !isCell && !screen.view.children.contains { $0.tag == "freeformSimulatedSizeMetrics" },
      fillsWidth: screen.view.tag == "tableViewCell", topInset: reader.canvasTopInset)
  }

  private func screen(named choice: String) -> Screen? {
    let isNamed = { (element: Element?) in
      ["storyboardIdentifier", "customClass", "title", "id"].contains { element?[$0] == choice }
    }
    return screens.first { $0.name == choice } ?? screens.first { isNamed($0.controller ?? $0.view) } ?? shown(
      by: controllers.first(where: isNamed)?["id"])
      ?? Int(choice).flatMap { screens.indices.contains($0 - 1) ? screens[$0 - 1] : nil }
  }

  /// A navigation or tab controller has no view of its own, and shows its first child.
  private func shown(by controllerID: String?) -> Screen? {
    var id = controllerID
    for _ in controllers {
      guard let controller = controllers.first(where: { id != nil && $0["id"] == id }) else { return nil }
      if let screen = screens.first(where: { $0.controller === controller }) { return screen }
      id =
        controller.items(in: "connections").first { $0.tag == "segue" && $0["kind"] == "relationship" }?["destination"]
    }
    return nil
  }
}
