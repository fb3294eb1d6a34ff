import Foundation
import TouchCatalog
import TouchGraphics
import TouchScenes
import TouchTrace

/// Edits change the scene as it was at time 0. The gesture on show then replays.
@MainActor struct SceneEditor {
  enum Addition {
    case object(ClassDescriptor)
    /// With the keys that say what it does.
    case action(JSON)
    case animation([(String, JSON?)])
    case inputView

    var objectClass: ClassDescriptor? {
      switch self {
      case .object(let objectClass): objectClass
      case .animation: .animation
      case .action, .inputView: nil
      }
    }
  }

  typealias Owner = (name: String, describer: String, keys: [String], subviewKeys: [String])

  let model: WorkbenchModel

  private var scene: Scene { model.scene }
  private var selectedPath: String? { model.selection?.path }

  /// Returns false, and says why, if the edit would make the scene invalid.
  @discardableResult
  func edit(_ change: (Scene) throws -> Scene?) -> Bool {
    do {
      var edited = model.document
      if try edited.edit(change) { changeDocument { $0 = edited } }
      return true
    } catch {
      model.notice = .failure((error as? SceneError)?.problems.first?.fault.sentence ?? Phrase(verbatim: "\(error)"))
      return false
    }
  }

  func undo() { if model.document.canUndo { changeDocument { $0.undo() } } }
  func redo() { if model.document.canRedo { changeDocument { $0.redo() } } }

  func changeDocument(_ change: (inout Document) -> Void) {
    change(&model.document)
    model.notice = nil
    model.fingers.forget()
    model.study.sceneDidChange()
    if model.selectedReferent == nil { model.selection = nil }
    // With a gesture to replay, what matters next is how that now goes.
    if model.session.digest.summary.landing != nil { model.selectionIsNewest = false }
    model.session.replay(on: scene)
    model.files.keepDraft()
  }

  /// An item's part is edited in the template, so that all items change.
  @discardableResult
  func set(_ property: Property, toTyped text: String?) -> Bool {
    guard let selection = selectedPath else { return true }
    // A slide that has been played may have set the same key, and a replay would set it again over the edit.
    let isMasked = model.session.player.inputs.contains {
      guard case .effect(let step) = $0.input, case .set(selection, let setting) = step.action else { return false }
      return setting.property == property
    }
    if isMasked { model.restart() }
    return edit { scene in
      var value = try text.map { try JSON(typed: $0) }
      if case .text? = model.selectedReferent?.objectClass[property]?.type, let text, value?.string == nil,
        value?.entries == nil
      {
        value = .string(text)
      }
      let isSetByStep =
        scene.json["setup"]?.elements?.contains { $0["set"]?.string == "\(selection).\(property.name)" } ?? false
      guard let index = scene.referent(of: selection)?.index, !isSetByStep else {
        return try scene.setting("\(selection).\(property.name)", to: value ?? .null)
      }
      return try scene.setting(keys: property.name.split(separator: ".").map(String.init), of: index, to: value)
    }
  }

  @discardableResult
  func rename(to id: String) -> Bool {
    guard let index = model.selectedReferent?.index, let old = selectedPath else { return true }
    guard (try? scene.renaming([index: id])) != nil else { return edit { try $0.renaming([index: id]) } }
    // What has been done so far may name the old id.
    model.restart()
    edit { try $0.renaming([$0.index(of: old): id]) }
    model.selection = ObjectID(Scene.path(old, renamedTo: id))
    return true
  }

  func changeClass(to name: String) {
    guard let path = selectedPath else { return }
    edit { try $0.setting(keys: ["class"], of: $0.index(of: path), to: .string(name)) }
  }

  func add(_ addition: Addition) {
    let owner = additionOwner
    let objectClass = addition.objectClass ?? .view
    let stem =
      addition.objectClass == nil
      ? "inputView" : objectClass == .controller ? "child" : Subject.idStem(forClass: objectClass.name)
    let id = scene.freshID(stem: stem)
    let head: [(String, JSON?)] = [
      ("id", .string(id)),
      ("class", [.view, .controller, .animation, .window].contains(objectClass) ? nil : .string(objectClass.name)),
    ]
    let top = Double(model.session.player.live.object(owner.name)?.view?.safeAreaInsets.top ?? 0)
    let keys = objectClass.example.map { key, value -> (String, JSON?) in
      // A new view starts below the bars, where it can be seen and touched.
      guard key == "frame", objectClass != .window, var frame = value.elements?.compactMap(\.number), frame.count == 4
      else { return (key, value) }
      frame[1] += top
      return (key, .numbers(frame))
    }
    let example = JSON.object(head + keys)
    let isAdded = edit { scene in
      let index = try scene.index(of: owner.describer)
      switch addition {
      case .action(let action): return try scene.adding(action, toList: ["actions"], of: index)
      case .inputView:
        return try scene.setting(
          keys: ["inputView"], of: index, to: .object(head + [("frame", .numbers([0, 0, 0, 216]))]))
      case .object(.controller): return try scene.setting(keys: ["controller"], of: index, to: .object(head))
      case .object(.window):
        return try scene.adding(
          example,
          toList: ["windows"], of: nil)
      case .animation(let keys):
        // A constraint moves other views too, so it is the root that lays out.
        let view = keys.contains { $0.0 == Property.constraints.name } ? "root" : owner.name
        return try scene.adding(.object(head + [("view", .string(view))] + keys), toList: ["animations"], of: nil)
      case .object where Catalog.recognizers.contains(objectClass):
        return try scene.adding(
          example,
          toList: owner.keys + ["recognizers"], of: index)
      case .object:
        return try scene.adding(
          example, toList: owner.subviewKeys, of: index)
      }
    }
    if case .action = addition { return }
    guard isAdded else { return }
    model.select(scene.path(ofNew: id, near: owner.name).map { ObjectID($0) })
  }

  func reorderSelection(by step: Int) {
    guard model.selectedReferent?.index != nil, model.requireEditableObjects(), let selection = selectedPath else {
      return
    }
    edit { try $0.swapping($0.index(of: selection), withNeighbour: step) }
  }

  func deleteSelection() {
    guard model.requireEditableObjects() else { return }
    guard let index = model.selectedReferent?.index, scene.canRemove(index), let name = selectedPath else { return }
    let count = { (scene: Scene) in
      scene.scripts.count + scene.animations.count(where: { scene.objects[$0].id != name })
    }
    let before = count(scene)
    guard edit({ try $0.removing($0.index(of: name)) }), before > count(scene) else { return }
    let lost = before - count(scene)
    model.notice = .info(
      Phrase(
        en: "Deleted \(name), and the scripts and animations that named it (\(lost)). Undo brings them back.",
        zh: "已删除 \(name)，以及用到它的 \(lost) 个脚本或动画。可以撤销。"))
  }

  /// Moves the selected view's top-left and bottom-right corners, in its superview's units.
  func reframeSelection(origin shift: CGPoint, corner stretch: CGPoint) {
    guard let selection = model.selection, let view = model.session.snapshot.path(to: selection).last,
      view.content.isCell == false
    else {
      return
    }
    guard model.selectedView?.translatesAutoresizingMaskIntoConstraints != false else {
      model.notice = .caution(
        Phrase(
          en: "\(selection) is placed by constraints. Change those in the side bar, or give it a frame there.",
          zh: "\(selection) 由约束摆放。请在侧栏修改约束，或在那里给它一个 frame。"))
      return
    }
    let written = scene.written(.frame, of: selection.path)?.elements?.compactMap(\.number).map { CGFloat($0) }
    let old = written.map { CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) } ?? view.model.untransformedFrame
    let whole = { (length: CGFloat) in length.rounded() }
    let parts = [
      old.minX + whole(shift.x), old.minY + whole(shift.y), max(old.width + whole(stretch.x - shift.x), 0),
      max(old.height + whole(stretch.y - shift.y), 0),
    ]
    guard set(.frame, toTyped: JSON.numbers(parts.map(Double.init)).text),
      old.origin.distance(to: view.model.untransformedFrame.origin) > 1
    else { return }
    model.notice = .caution(
      Phrase(
        en: "That changed where \(selection) starts. What has moved it since is replayed from there.",
        zh: "修改的是 \(selection) 的起始位置，之后的移动会从那里重放。"))
  }

  /// The view that an addition goes into: the selection, or the view that it belongs to.
  /// Its `describer` is the object whose text holds it: itself, or for a cell with no template its list.
  var additionOwner: Owner { owner(of: model.selection ?? .root) }

  func owner(of name: ObjectID) -> Owner {
    if scene.referent(of: name.path)?.index.map(scene.screens.contains) == true {
      return (name.path, name.path, [], ["subviews"])
    }
    let holder = model.session.snapshot.allViews.first {
      $0.id == name || $0.controller?.id == name || $0.recognizers.contains { $0.id == name }
    }
    let views = model.session.snapshot.path(to: holder?.id ?? .root).reversed()
    for (level, view) in views.enumerated() {
      let path = view.id.path
      // A container's view takes no subviews, so they go to the screen that it shows, or to its bar.
      if view.subject.role == .containerView,
        let screen = view.subtree.last(where: { $0.controller != nil && !$0.isOfUIKit })
      {
        return (screen.id.path, screen.id.path, [], ["subviews"])
      }
      if scene.referent(of: path)?.index == nil, let container = views.dropFirst(level + 1).first,
        container.subject.role == .containerView,
        !view.isOfUIKit, let controller = container.controller?.id.path
      {
        return (path, controller, ["bar"], ["bar", "subviews"])
      }
      if scene.referent(of: path)?.index != nil { return (path, path, [], ["subviews"]) }
      // A cell with no template yet gets one.
      if view.content.isCell, let list = views.dropFirst(level + 1).first?.id.path {
        return (path, list, ["cell"], ["cell", "subviews"])
      }
    }
    return ("root", "root", [], ["subviews"])
  }

}
