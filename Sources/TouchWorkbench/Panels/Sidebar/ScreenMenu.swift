import TouchCanvas
import TouchCatalog
import TouchScenes
import TouchTrace

/// Adds screens, containers, bar items and actions, and puts a screen on show so that it can be edited.
@MainActor struct ScreenMenu {
  let model: WorkbenchModel

  private var scene: Scene { model.scene }
  private var say: (String, String) -> String { model.language.say }
  /// The controller of the screen that the selection is in.
  private var controller: String {
    scene.controllerID(near: scene.referent(of: model.editor.additionOwner.describer)?.index)
  }
  private var stack: SceneObject? { scene.objects.first { $0.objectClass == .navigationController } }

  var items: [Button] {
    let (editor, tabs) = (model.editor, scene.objects.first { $0.objectClass == .tabBarController })
    var items = [
      Button(say("A further screen", "再加一个页面")) { addScreen("screen", []) },
      Button(say("A sheet", "一个 sheet")) { addScreen("sheet", [("detents", .strings(["medium", "large"]))]) },
      Button(say("An alert", "一个 alert")) {
        addScreen("alert", [("class", .string(ClassDescriptor.alert.name)), ("actions", .array([item("ok", "OK")]))])
      },
    ]
    if let tabs { items.append(Button(say("A further tab", "再加一个标签")) { addScreen("tab", [], to: tabs.id) }) }
    if scene.objects[Scene.controllerIndex].objectClass != .tabBarController {
      for (kind, id) in [(ClassDescriptor.navigationController, "nav"), (.tabBarController, "tabs")]
      where kind != stack?.objectClass {
        items.append(
          Button(say("Embed in a \(kind.name)", "嵌入 \(kind.name)")) {
            model.restart()
            editor.edit { try $0.embeddingRoot(in: kind, id: $0.freshID(stem: id)) }
          })
      }
    }
    if stack != nil {
      for (key, title) in [(Property.leftBarButtonItem, "Left"), (.rightBarButtonItem, "Right")] {
        items.append(
          Button(key.name) {
            editor.edit {
              try $0.setting(keys: [key.name], of: $0.index(of: controller), to: item(title.lowercased(), title))
            }
          })
      }
    }
    if let index = model.selectedReferent?.index, case let kind = scene.objects[index].objectClass,
      kind.isKind(of: .list) || kind == .alert
    {
      items.append(
        Button(kind == .alert ? "UIAlertAction" : "UIContextualAction") {
          editor.edit {
            try $0.adding(item("action", "Action"), toList: [kind == .alert ? "actions" : "swipeActions"], of: index)
          }
        })
    }
    let shows = transitions.map { title, step in Button(title) { perform(step) } }
    return items + (shows.isEmpty ? [] : [Button(say("Do now", "立即执行"))] + shows)
  }

  /// The steps that lead to another screen, with their titles.
  var transitions: [(title: String, step: JSON)] {
    let call = { (path: String, screen: String?) in
      JSON.object([("call", .string(path)), ("with", screen.map(JSON.string))])
    }
    let held = Set(scene.objects.flatMap { $0[.viewControllers]?.names ?? [] })
    let free = scene.screens.filter { !held.contains(scene.objects[$0].id) }.prefix(8)
    guard !scene.screens.isEmpty else { return [] }
    return free.flatMap { index -> [(String, JSON)] in
      let (id, isAlert) = (
        scene.objects[index].id, scene.referent(of: scene.controllerID(near: index))?.objectClass == .alert
      )
      return (isAlert ? [] : stack.map { [("push \(id)", call($0.id + ".push", id))] } ?? []) + [
        ("present \(id)", call(controller + ".present", id))
      ]
    } + (stack.map { [("pop", call($0.id + ".pop", nil))] } ?? []) + [("dismiss", call(controller + ".dismiss", nil))]
  }

  private func item(_ stem: String, _ title: String) -> JSON {
    .object([("id", .string(scene.freshID(stem: stem))), ("title", .string(title))])
  }

  private func addScreen(_ stem: String, _ keys: [(String, JSON?)], to container: String? = nil) {
    let id = scene.freshID(stem: stem)
    let screen = JSON.object([
      ("id", .string(id)),
      ("controller", .object([("title", .string(id.prefix(1).uppercased() + id.dropFirst()))] + keys)),
    ])
    model.editor.edit { scene in
      let added = try scene.adding(screen, toList: ["screens"], of: nil)
      return try container.map { try added.adding(.string(id), toList: ["viewControllers"], of: added.index(of: $0)) }
        ?? added
    }
    model.select(ObjectID(id))
    guard container == nil else { return }
    model.notice = .info(
      Phrase(
        en: "\(id) shows once it is pushed or presented. Select a button, and choose that under Behave.",
        zh: "\(id) 要被 push 或 present 才会显示。请选中一个按钮，在“行为”里选择。"))
  }

  private func perform(_ step: JSON) {
    guard let read = try? scene.step(step) else { return }
    model.session.play(read.action)
  }
}
