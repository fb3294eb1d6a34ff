import Foundation
import TouchCanvas
import TouchCatalog
import TouchGraphics
import TouchKit
import TouchTrace

/// Every key of the selection, editable.
@MainActor struct PropertyList {
  static let listID: WidgetID = "properties"

  let model: WorkbenchModel

  /// Every key that a class can be given, those of the class itself first and the groups last.
  static func editableProperties(of objectClass: ClassDescriptor) -> [Property] {
    let all = objectClass.keys.filter(\.isEditable).map(\.property)
    let rank = { (property: Property) in
      let group = property.group ?? property
      if group == .overrides { return 4 }
      if group == .delegate { return 3 }
      return ClassDescriptor.responder[property] != nil || property == .address
        ? 2 : objectClass != .animation && ClassDescriptor.view[property] != nil ? 1 : 0
    }
    return all.sorted { rank($0) < rank($1) }
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    guard let name = model.selection?.path, let referent = model.selectedReferent else { return }
    let theme = canvas.theme
    var area = frame
    var header = area.cut(.top, 26, gap: 4).inset(2, 0)
    if let field = model.editor.idField {
      canvas.field(field, in: header.cut(.left, (header.width * 0.4).rounded(), gap: 4), label: "id")
    } else {
      canvas.text(name, from: .left, of: &header, .heading)
    }
    if !classChoices.isEmpty {
      canvas.button(
        .menu(referent.objectClass.name) {
          classChoices.map { choice in
            Button(choice.name, isOn: choice == referent.objectClass) { model.editor.changeClass(to: choice.name) }
          }
        }, in: header)
    } else {
      canvas.text(referent.objectClass.name, in: header, .small, theme.muted)
    }
    showConstraints(on: canvas, in: &area)
    let properties = Self.editableProperties(of: referent.objectClass).filter {
      model.scene.can.editObjects
        || !(referent.objectClass[$0]?.isOfScenesOnly == true || referent.objectClass == .animation)
    }
    canvas.list(Self.listID, count: properties.count, rowHeight: 29, in: area) { index, frame in
      draw(properties[index], of: name, referent.objectClass, on: canvas, in: frame.inset(2, 2.5))
    }
  }

  /// What places the selection, wherever in the scene that is written, and what is wrong with it.
  private func showConstraints(on canvas: Canvas, in area: inout CGRect) {
    guard let view = model.selectedView, view.madeLayoutState != nil else { return }
    let theme = canvas.theme
    var lines = view.constraintMarks.map {
      (text: $0.summary, color: $0.holds ? theme.purple : $0.isRequired ? theme.red : theme.muted)
    }
    if let stack = view.superview as? UIStackView, stack.arrangedSubviews.contains(view) {
      lines.insert((canvas.say("arranged by \(stack.id)", "由 \(stack.id) 排列"), theme.purple), at: 0)
    }
    lines =
      view.world.layout.ambiguities(of: view).map {
        (canvas.say("nothing decides its \($0.name.en)", "\($0.name.zh)未确定"), theme.amber)
      } + lines
    guard !lines.isEmpty else { return }
    let box = area.cut(.top, min(CGFloat(lines.count), max((area.height * 0.4 / 18).rounded(.down), 1)) * 18, gap: 6)
    canvas.list("constraints", count: lines.count, rowHeight: 18, in: box) { index, row in
      canvas.text(lines[index].text, in: row.inset(2, 0), .smallCode, lines[index].color)
    }
  }

  private var classChoices: [ClassDescriptor] {
    guard let referent = model.selectedReferent, let index = referent.index, model.scene.canRemove(index) else {
      return []
    }
    return [Catalog.subviews, Catalog.recognizers, Catalog.controllers].first { $0.contains(referent.objectClass) }
      ?? []
  }

  private func draw(
    _ property: Property, of name: String, _ objectClass: ClassDescriptor, on canvas: Canvas, in frame: CGRect
  ) {
    let theme = canvas.theme
    let written = model.scene.written(property, of: name)
    let fallback =
      objectClass == .pan && model.selectedReferent?.index == nil && model.scene.can.editObjects
        && property == .delaysTouchesEnded
      ? "false" : objectClass[property]?.defaultText
    let fillsScreen =
      property == .frame
      && (name == "root" || model.selectedReferent?.index.map(model.scene.screens.contains) == true
        || objectClass == .window)
    let solved = model.selectedView.flatMap {
      property == .frame && !$0.translatesAutoresizingMaskIntoConstraints ? $0.frame : nil
    }
    var row = frame
    let toggle = { (isOn: Bool, value: String?) in
      canvas.toggle(
        isOn, in: row.cut(.right, 36, gap: 4).with(height: 20), label: property.name
      ) { model.editor.set(property, toTyped: value) }
    }
    switch objectClass[property]?.type {
    case .group:
      if property == .delegate { toggle(written != nil, written == nil ? "{}" : nil) }
      canvas.text(property.name, in: row, .tag, theme.muted)
      return
    case .bool where fallback != nil:
      let isOn = written?.bool ?? (fallback == "true")
      toggle(isOn, String(!isOn) == fallback && model.selectedReferent?.index != nil ? nil : String(!isOn))
    default:
      // A field that is being typed in takes all that its name can spare.
      let share: CGFloat =
        [.frame, .constraints, .transform, .toFrame, .toBounds, .keyframes, .actions, .steps, .text].contains(property)
        ? 0.72 : 0.42
      let isTyping = model.widgets.editing?.field.id == "key \(property.name)"
      var box = row.cut(
        .right,
        isTyping
          ? max(row.width - canvas.width(of: property.key, .smallCode) - 8, row.width * 0.66)
          : (row.width - canvas.width(of: property.key, .smallCode) - 8).clamped(row.width * 0.3, row.width * share),
        gap: 4)
      let menu = ValueMenu(model: model, property: property)
      if !menu.presets.isEmpty, !isTyping {
        canvas.button(
          .menu("\(property.name) values", icon: .down) { menu.items },
          in: box.cut(.right, 22, gap: 2))
      }
      canvas.field(
        Field("key \(property.name)", text: written?.text ?? "", commit: { commit($0, to: property) }),
        placeholder: (solved ?? (fillsScreen ? CGRect(origin: .zero, size: model.scene.screen) : nil))?.json.text
          ?? fallback ?? "", in: box,
        label: property.name)
    }
    canvas.text(property.key, in: row, .smallCode, written == nil ? theme.muted : theme.text)
  }

  private func commit(_ text: String, to property: Property) -> Bool {
    guard !model.editor.set(property, toTyped: text.isEmpty ? nil : text) else { return true }
    if case .failure(let sentence) = model.notice {
      model.notice = .failure(Phrase(verbatim: property.name + ":").then(sentence))
    }
    return false
  }
}
