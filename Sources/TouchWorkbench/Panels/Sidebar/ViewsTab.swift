import Foundation
import TouchCanvas
import TouchCatalog
import TouchGraphics
import TouchScenes
import TouchTrace

/// The tree of views, the buttons that change it, and the selection's properties.
@MainActor final class ViewsTab {
  private let model: WorkbenchModel
  private var viewTree = ViewTree()
  /// What the lists were last scrolled to.
  private var revealed: (selection: ObjectID?, hit: ObjectID?)

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    let now = (selection: model.selection, hit: model.session.digest.summary.hitView)
    if now != revealed { model.widgets.scrolledByHand.remove("tree") }
    if now.selection != revealed.selection { model.widgets.scrollOffsets[PropertyList.listID] = 0 }
    revealed = now
    let hasProperties = model.selectedReferent != nil
    drawTree(on: canvas, in: area.cut(.top, hasProperties ? (area.height * 0.36).rounded() : area.height - 118, gap: 8))
    if model.scene.can.editObjects {
      drawStructureButtons(on: canvas, in: area.cut(.top, Canvas.controlHeight, gap: 10))
    }
    canvas.fill(.rect(area.cut(.top, 1, gap: 7).insetBy(dx: -10, dy: 0)), canvas.theme.line)
    guard !hasProperties else { return PropertyList(model: model).show(on: canvas, in: area) }
    area = area.inset(4, 0)
    let hint = canvas.say(
      "Select something and change it: the last gesture replays, and the difference is marked.",
      "选中一项并修改它：上一个手势会重放，差异会被标出。")
    canvas.paragraph(hint, in: &area, Font(.regular, 13), canvas.theme.muted)
  }

  private func drawTree(on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    let hit = model.session.digest.summary.hitView
    viewTree.update(model.session.snapshot, of: model.scene, opening: [model.selection, hit].compactMap(\.self))
    let rows = viewTree.rows
    canvas.list(
      "tree", count: rows.count, rowHeight: 25, in: frame,
      revealing: viewTree.index(of: model.selection ?? hit)
    ) { index, frame in
      let item = rows[index]
      let id = item.subject.id
      canvas.row(frame, label: id.name, isChosen: id == model.selection) { [model] in
        model.select(id == model.selection ? nil : id)
      }
      var row = frame.inset(6, 0)
      row.cut(.left, min(CGFloat(item.depth) * 11, row.width * 0.4))
      if id == hit { canvas.pill(canvas.say("hit", "命中"), theme.green, from: .right, of: &row) }
      if let badge = item.badge { canvas.pill(badge[model.language], theme.muted, from: .right, of: &row) }
      // Inside an item, the indent already says whose part it is.

      let color =
        item.subject.kind == .recognizer ? theme.purple : item.subject.kind == .animation ? theme.amber : theme.text
      canvas.text(item.isInsideCell ? id.shortName : id.name, from: .left, of: &row, .label, color, gap: 7)
      canvas.text(item.subject.className, in: row, Font(.regular, 11.5), theme.muted)
    }
  }

  private func drawStructureButtons(on canvas: Canvas, in frame: CGRect) {
    let (say, editor) = (canvas.say, model.editor)
    var row = frame
    let isOwn = model.selectedReferent?.index.map(model.scene.canRemove) ?? false
    canvas.buttons([.menu(say("Add", "添加")) { self.additions }], from: .left, of: &row)
    let buttons = [
      Button(say("Earlier", "前移"), icon: .up, isEnabled: isOwn) { editor.reorderSelection(by: -1) },
      Button(say("Later", "后移"), icon: .down, isEnabled: isOwn) { editor.reorderSelection(by: 1) },
      Button(say("Delete", "删除"), isEnabled: isOwn) { editor.deleteSelection() },
    ]
    canvas.buttons(buttons, from: .right, of: &row)
  }

  private var additions: [Button] {
    let (say, editor, owner) = (model.language.say, model.editor, model.editor.additionOwner)
    let described = model.scene.objects[model.scene.referent(of: owner.describer)?.index ?? Scene.rootIndex]
    let adding = { (title: String, addition: SceneEditor.Addition) in Button(title) { editor.add(addition) } }
    let objects = { (classes: [ClassDescriptor]) in classes.map { adding($0.name, .object($0)) } }
    var items = [Button(say("Recognizer on \(owner.name)", "给 \(owner.name) 加识别器"))] + objects(Catalog.recognizers)
    items += [Button(say("Subview", "子视图"))] + objects(Catalog.subviews) + [Button(say("Other", "其他"))]
    if described.objectClass.isKind(of: .control) { items.append(adding("Action", .action)) }
    items += [adding(say("Animation", "动画"), .object(.animation)), adding("inputView", .inputView)]
    return items + objects(described[.controller] == nil ? [.controller, .window] : [.window])
  }
}
