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

  /// The row that is being dragged, and where the pointer is.
  private var dragged: (id: ObjectID, point: CGPoint)?
  /// The row that it would be dropped on.
  private var dropTarget: ObjectID?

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
    drawTree(on: canvas, in: area.cut(.top, hasProperties ? (area.height * 0.36).rounded() : area.height - 160, gap: 8))
    if model.scene.can.editObjects {
      canvas.tabs(makingButtons, in: area.cut(.top, Canvas.controlHeight, gap: 4))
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
    dropTarget = nil
    defer { drawDragged(on: canvas, in: frame) }
    canvas.list(
      "tree", count: rows.count, rowHeight: 25, in: frame,
      revealing: viewTree.index(of: model.selection ?? hit)
    ) { index, frame in
      let item = rows[index]
      let id = item.subject.id
      canvas.row(frame, label: id.name, isChosen: id == model.selection, kind: handle(for: id))
      if let dragged, frame.contains(dragged.point), model.editor.canMove(dragged.id, to: id) {
        dropTarget = id
        canvas.stroke(.rect(frame.inset(1, 1), radius: 6), theme.blue, width: 2)
      }
      var row = frame.inset(6, 0)
      row.cut(.left, min(CGFloat(item.depth) * 11, row.width * 0.4))
      if id == hit { canvas.pill(canvas.say("hit", "命中"), theme.green, from: .right, of: &row) }
      if let badge = item.badge { canvas.pill(badge[model.language], theme.muted, from: .right, of: &row) }
      let color =
        item.subject.kind == .recognizer ? theme.purple : item.subject.kind == .animation ? theme.amber : theme.text
      canvas.text(item.isInsideCell ? id.shortName : id.name, from: .left, of: &row, .label, color, gap: 7)
      canvas.text(item.subject.className, in: row, Font(.regular, 11.5), theme.muted)
    }
  }

  private func handle(for id: ObjectID) -> Hotspot.Kind {
    .handle(
      click: { [model] in model.select(id == model.selection ? nil : id) }, drag: { self.dragged = (id, $0) },
      drop: {
        if let target = self.dropTarget { self.model.editor.move(id, to: target) }
        self.dragged = nil
      })
  }

  private func drawDragged(on canvas: Canvas, in frame: CGRect) {
    guard let (id, point) = dragged, model.widgets.isDragging, frame.contains(point) else { return }
    let width = min(canvas.width(of: id.name, .tag) + 16, frame.width / 2)
    let box = CGRect(x: frame.maxX - width - 10, y: point.y - 10, width: width, height: 20)
    canvas.badge(id.name, in: box, .tag, dropTarget == nil ? canvas.theme.muted : canvas.theme.blue)
  }

  private var makingButtons: [Button] {
    let (model, say) = (model, model.language.say)
    let classes = Catalog.subviews.map { kind in Button(kind.name) { model.mode = .draw(kind) } }
    let behaviour = say("Behave", "行为")
    return [
      .menu(say("Draw", "绘制")) { [Button(say("Choose, then drag on the phone", "选好后在手机上拖动"))] + classes },
      .menu(say("Add", "添加")) { self.additions },
      model.selectedReferent.map { $0.objectClass != .animation } == true
        ? .menu(behaviour) { Behaviours(model: model).menuItems } : Button(behaviour),
    ]
  }

  private func drawStructureButtons(on canvas: Canvas, in frame: CGRect) {
    let (say, editor) = (canvas.say, model.editor)
    var row = frame
    let isOwn = model.selectedReferent?.index.map(model.scene.canRemove) ?? false
    let edit = say("Edit", "编辑")
    canvas.buttons([isOwn ? .menu(edit) { self.edits } : Button(edit)], from: .left, of: &row)
    let buttons = [
      Button(say("Earlier", "前移"), icon: .up, isEnabled: isOwn) { editor.reorderSelection(by: -1) },
      Button(say("Later", "后移"), icon: .down, isEnabled: isOwn) { editor.reorderSelection(by: 1) },
      Button(say("Delete", "删除"), isEnabled: isOwn) { editor.deleteSelection() },
    ]
    canvas.buttons(buttons, from: .right, of: &row)
  }

  private var edits: [Button] {
    let (say, editor, id) = (model.language.say, model.editor, model.selection ?? .root)
    let parents = viewTree.rows.lazy.map(\.subject.id).prefix(500).filter { editor.canMove(id, to: $0) }.map { parent in
      Button(parent.name) { editor.move(id, to: parent) }
    }
    return [
      Button(say("Rename", "重命名")) { editor.startRenaming() },
      Button(say("Duplicate", "复制一份")) { editor.duplicateSelection() },
    ] + (parents.isEmpty ? [] : [.menu(say("Move into", "移入")) { Array(parents) }])
  }

  private var additions: [Button] {
    let (say, editor, owner) = (model.language.say, model.editor, model.editor.additionOwner)
    let described = model.scene.objects[model.scene.referent(of: owner.describer)?.index ?? Scene.rootIndex]
    let objects = { (classes: [ClassDescriptor]) in
      classes.map { kind in Button(kind.name) { editor.add(.object(kind)) } }
    }
    var items =
      [
        .menu(say("Screens and bars", "页面与栏")) { [model] in ScreenMenu(model: model).items },
        Button(say("Recognizer on \(owner.name)", "给 \(owner.name) 加识别器")),
      ] + objects(Catalog.recognizers)
    items += [Button(say("Subview", "子视图"))] + objects(Catalog.subviews) + [Button(say("Other", "其他"))]
    items.append(Button("inputView") { editor.add(.inputView) })
    return items + objects(described[.controller] == nil ? [.controller, .window] : [.window])
  }
}
