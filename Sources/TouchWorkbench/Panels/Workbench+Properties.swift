import Foundation
import TouchCatalog
import TouchGraphics
import TouchTrace

extension Workbench {
  /// Every key that a class can be given, those of the class itself first and the groups last.
  static func editableProperties(of objectClass: ClassDescriptor) -> [Property] {
    let all = objectClass.keys.filter(\.isEditable).map(\.property)
    let rank = { (property: Property) in
      let group = property.group ?? property
      if group == .overrides { return 4 }
      if group == .delegate { return 3 }
      return ClassDescriptor.controller[property] != nil || property == .address
        ? 2 : objectClass != .animation && ClassDescriptor.view[property] != nil ? 1 : 0
    }
    return all.sorted { rank($0) < rank($1) }
  }

  /// Values that can be picked from a menu, as JSON5.
  func presets(for property: Property) -> [String] {
    let quoted = { (names: [String]) in names.map { JSON.string($0).text } }
    let ids = { (group: ObjectGroup) in
      self.scene.objects.filter {
        $0.template == nil && $0.id != self.selection && group.contains($0.objectClass)
      }.prefix(200).map(\.id)
    }
    let key = selectedReferent?.objectClass[property]
    return switch key?.type {
    case .bool: key?.defaultText == nil ? ["true", "false"] : []
    case .choice(let names): quoted(names)
    case .choices(let names):
      quoted(names) + (property == .options ? ["[\"repeat\", \"autoreverse\"]", JSON.strings(names).text] : [])
    case .color: quoted(Color.names.filter { $0 != "grey" })
    case .curve: quoted(["linear", "easeIn", "easeOut", "easeInOut"]) + ["{ dampingRatio: 0.5 }"]
    case .transform: ["{ rotate: 30 }", "{ scale: 0.5 }", "{ scale: 2 }", "{ translate: [0, 60] }"]
    case .reference(let group): quoted(ids(group))
    case .references(let group): ids(group).map { JSON.strings([$0]).text }
    case .pointInside:
      ["true", "false"] + quoted(OverrideName.PointInside.allCases.map(\.rawValue)) + ["{ inset: -20 }"]
    case .hitTest: quoted(OverrideName.HitTest.allCases.map(\.rawValue)) + ["{ inset: -20 }"]
    case .body: quoted(["super", "stop"])
    case .next: ["null"] + quoted(ids(.responder))
    case .touchFilter: ["true", "false"] + ids(.view).map { JSON.object([("except", .strings([$0]))]).text }
    case .replacementAction: ["{ action: \"intercepted\", target: \"controller\" }"]
    default: []
    }
  }

  func drawProperties(on canvas: Canvas, in frame: CGRect) {
    guard let name = selection, let referent = selectedReferent else { return }
    let theme = canvas.theme
    var area = frame
    var header = area.cut(.top, 26, gap: 4).inset(2, 0)
    if let index = referent.index, scene.canRemove(index), referent.objectClass != .cell {
      canvas.field(
        .id, text: scene.objects[index].id, in: header.cut(.left, (header.width * 0.4).rounded(), gap: 4), label: "id")
    } else {
      canvas.text(name, from: .left, of: &header, .heading)
    }
    if !classChoices.isEmpty {
      canvas.button(Button(referent.objectClass.name, .openMenu(.classes)), in: header)
    } else {
      canvas.text(referent.objectClass.name, in: header, .small, theme.muted)
    }
    let properties = Self.editableProperties(of: referent.objectClass).filter {
      !showsCodedScene || !(referent.objectClass[$0]?.isOfScenesOnly == true || referent.objectClass == .animation)
    }
    canvas.list(.properties, count: properties.count, rowHeight: 29, in: area) { index, frame in
      draw(properties[index], of: name, referent.objectClass, on: canvas, in: frame.inset(2, 2.5))
    }
  }

  var classChoices: [ClassDescriptor] {
    guard let referent = selectedReferent, let index = referent.index, scene.canRemove(index) else { return [] }
    return [Catalog.subviews, Catalog.recognizers].first { $0.contains(referent.objectClass) } ?? []
  }

  private func draw(
    _ property: Property, of name: String, _ objectClass: ClassDescriptor, on canvas: Canvas, in frame: CGRect
  ) {
    let theme = canvas.theme
    let written = scene.written(property, of: name)
    let fallback =
      objectClass == .pan && selectedReferent?.index == nil && !showsCodedScene && property == .delaysTouchesEnded
      ? "false" : objectClass[property]?.defaultText
    let fillsScreen = property == .frame && (name == "root" || objectClass == .window)
    var row = frame
    let toggle = { (isOn: Bool, value: String?) in
      canvas.toggle(
        isOn, in: row.cut(.right, 36, gap: 4).with(height: 20), .setProperty(property, value), label: property.name)
    }
    switch objectClass[property]?.type {
    case .group:
      if property == .delegate { toggle(written != nil, written == nil ? "{}" : nil) }
      canvas.text(property.name, in: row, .tag, theme.muted)
      return
    case .bool where fallback != nil:
      let isOn = written?.bool ?? (fallback == "true")
      toggle(isOn, String(!isOn) == fallback && selectedReferent?.index != nil ? nil : String(!isOn))
    default:
      // A field that is being typed in takes all that its name can spare.
      let share: CGFloat = [.frame, .transform, .toFrame, .actions, .steps, .text].contains(property) ? 0.72 : 0.42
      let isTyping = interaction.editing?.id == .property(property)
      var box = row.cut(
        .right,
        isTyping
          ? max(row.width - canvas.width(of: property.key, .smallCode) - 8, row.width * 0.66)
          : (row.width - canvas.width(of: property.key, .smallCode) - 8).clamped(row.width * 0.3, row.width * share),
        gap: 4)
      if !presets(for: property).isEmpty, !isTyping {
        canvas.button(
          Button("\(property.name) values", icon: .down, .openMenu(.presets(property))),
          in: box.cut(.right, 22, gap: 2))
      }
      canvas.field(
        .property(property), text: written?.text ?? "",
        placeholder: fillsScreen ? CGRect(origin: .zero, size: scene.screen).json.text : fallback ?? "", in: box,
        label: property.name)
    }
    canvas.text(property.key, in: row, .smallCode, written == nil ? theme.muted : theme.text)
  }
}
