import Foundation
import TouchCanvas
import TouchCatalog
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

/// Drawing, copying and moving views.
extension SceneEditor {
  private var placement: Placement { Placement(model.session.snapshot, at: model.session.time) }

  /// Adds a view between two points of the screen, inside the view that the drag began on, and asks for its name.
  func draw(_ objectClass: ClassDescriptor, from start: CGPoint, to end: CGPoint) {
    let holder = placement.views.last { placed in
      placed.view.content.control == nil && placed.view.content != .label && !placed.isHidden
        && placed.isDrawn(over: start) && placed.depth > 0
    }
    let owner = owner(of: holder?.view.id ?? .root)
    let toOwner = placement[ObjectID(owner.name)]?.toScreen.inverted() ?? .identity
    let screen = model.scene.screen
    // Near an edge of the screen, the edge is meant.
    let snapped = { (value: CGFloat, limit: CGFloat) in value < 8 ? 0 : value > limit - 8 ? limit : value }
    let corners = [start, end].map {
      CGPoint(x: snapped($0.x, screen.width), y: snapped($0.y, screen.height)).applying(toOwner)
    }
    let even = { (value: CGFloat) in Double((value / 2).rounded() * 2) }
    let usual = objectClass.example.first { $0.key == "frame" }?.value.elements?.suffix(2).compactMap(\.number) ?? []
    let drawn = [abs(corners[1].x - corners[0].x), abs(corners[1].y - corners[0].y)].map(even)
    let size = drawn.contains { $0 < 8 } && usual.count == 2 ? usual : drawn
    let frame = JSON.numbers([even(min(corners[0].x, corners[1].x)), even(min(corners[0].y, corners[1].y))] + size)
    let id = model.scene.freshID(stem: Subject.idStem(forClass: objectClass.name))
    // With no title of its own, a button shows its id.
    let keys = objectClass.example.filter { $0.key != "frame" && ($0.key != "text" || objectClass != .button) }
    let view = JSON.object(
      [("id", .string(id)), ("class", objectClass == .view ? nil : .string(objectClass.name)), ("frame", frame)]
        + keys.map { ($0.key, $0.value) })
    model.mode = .touch
    guard edit({ try $0.adding(view, toList: owner.subviewKeys, of: $0.index(of: owner.describer)) }) else { return }
    model.select(model.scene.path(ofNew: id, near: owner.name).map { ObjectID($0) })
    startRenaming()
  }

  /// Opens the field for the selection's id.
  func startRenaming() {
    guard let field = idField else { return }
    model.reveal(.views)
    model.widgets.editing = (field, TextEditor(field.text))
  }

  var idField: Field? {
    guard let referent = model.selectedReferent, let index = referent.index, model.scene.canRemove(index),
      referent.objectClass != .cell, model.scene.can.editObjects
    else { return nil }
    return Field("id", text: model.scene.objects[index].id, commit: { rename(to: $0) })
  }

  func duplicateSelection() {
    guard model.requireEditableObjects(), model.selectedReferent?.index != nil, let path = model.selection?.path else {
      return
    }
    var copy: String?
    edit { scene in
      guard let (edited, id) = try scene.duplicating(scene.index(of: path)) else { return nil }
      let name = Scene.path(path, renamedTo: id)
      copy = name
      guard let frame = edited.initial(.frame, of: name)?.value.rect else { return edited }
      return try edited.setting(keys: ["frame"], of: edited.index(of: name), to: frame.offsetBy(dx: 20, dy: 20).json)
    }
    if let copy { model.select(ObjectID(copy)) }
  }

  /// Whether a view can go into another view, or a recognizer onto it.
  func canMove(_ id: ObjectID, to parent: ObjectID) -> Bool {
    let scene = model.scene
    guard scene.can.editObjects, let moved = scene.referent(of: id.path), let index = moved.index,
      let target = scene.referent(of: parent.path), let owner = target.index
    else { return false }
    let isRecognizer = moved.objectClass.isKind(of: .recognizer)
    return scene.isListed(index) && (isRecognizer || Catalog.subviews.contains(moved.objectClass))
      && target.objectClass.isKind(of: .view) && (isRecognizer || parent != .window)
      && scene.objects[index].parent != owner && !scene.object(owner, isInside: index)
      && scene.objects[index].template == scene.objects[owner].template
  }

  /// A view stays where it is on the screen.
  func move(_ id: ObjectID, to parent: ObjectID) {
    guard canMove(id, to: parent) else { return }
    let (old, new) = (placement[id], placement[parent])
    let frame = model.scene.initial(.frame, of: id.path)?.value.rect.flatMap { frame -> CGRect? in
      guard let old, let toParent = new?.toScreen.inverse else { return nil }
      let shift = frame.middle.applying(old.parentToScreen).applying(toParent) - frame.middle
      return frame.offsetBy(dx: shift.x.rounded(), dy: shift.y.rounded())
    }
    edit { scene in
      let index = try scene.index(of: id.path)
      let key = scene.objects[index].objectClass.isKind(of: .recognizer) ? "recognizers" : "subviews"
      // An object that goes by its class and its place in the file would get another name.
      let named = try scene.setting(keys: ["id"], of: index, to: .string(scene.objects[index].id))
      let placed = try frame.map { try named.setting(keys: ["frame"], of: index, to: $0.json) } ?? named
      return try placed.moving(index, toList: [key], of: scene.index(of: parent.path))
    }
    model.select(id)
  }
}
