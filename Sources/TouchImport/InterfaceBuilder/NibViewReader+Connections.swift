import Foundation
import TouchCatalog
import TouchTrace

extension NibViewReader {
  /// Interface Builder really does spell long press that way.
  private static let recognizerClasses: [String: ClassDescriptor] = [
    "tapGestureRecognizer": .tap, "pongPressGestureRecognizer": .longPress, "longPressGestureRecognizer": .longPress,
    "panGestureRecognizer": .pan, "swipeGestureRecognizer": .swipe, "pinchGestureRecognizer": .pinch,
    "rotationGestureRecognizer": .rotation, "screenEdgePanGestureRecognizer": .edgePan,
  ]

  func connect(_ view: ImportedView, as element: Element) {
    let connections = element.items(in: "connections")
    if connections.contains(where: { $0.tag == "segue" && $0["kind"] == "embed" }) {
      notes.append(.embeddedScene(view.id))
    }
    let recognizers = connections.filter { $0.tag == "outletCollection" && $0["property"] == "gestureRecognizers" }
      .compactMap(recognizer)
    view[.recognizers] = recognizers.isEmpty ? nil : .array(recognizers)
    guard view.objectClass.isKind(of: .control) else { return }
    let hasMenu = element["showsMenuAsPrimaryAction"] == "YES"
    let actions =
      connections.compactMap { action($0, of: view) }
      + (hasMenu ? [.object([("action", .string("showMenu")), ("target", .string(view.id))])] : [])
    view[.actions] = actions.isEmpty ? nil : .array(actions)
  }

  /// The title and the outermost items of a `<navigationItem>`.
  func barKeys(of item: Element?, title: String? = nil) -> [(String, JSON?)] {
    [("title", (item?["title"] ?? title).map(JSON.string))]
      + Self.barSides.map { side in
        let all = item?.barItems(on: side) ?? []
        if all.count > 1 { notes.append(.leftOut(all.dropFirst().map(\.itemTitle), of: side.name)) }
        return (side.name, all.first.map(barItem))
      }
  }

  private func barItem(_ element: Element) -> JSON {
    if let custom = element.child(key: "customView") {
      return .object([("customView", madeView(of: custom)?.json)])
    }
    let id = ids.make(className: "BarItem", preferred: element["id"].flatMap { outletNames[$0] })
    let button = ImportedView(id: id, className: "", objectClass: .button)
    let sent = element.items(in: "connections").lazy.compactMap { self.action($0, of: button) }.first
    sceneIDs[element["id"] ?? ""] = id
    recordFacts(of: element, as: id, title: element.itemTitle)
    return .object([
      ("id", .string(id)), ("title", .string(element.itemTitle)), ("address", element["id"].map(JSON.string)),
      ("isEnabled", element["enabled"] == "NO" ? .bool(false) : nil), ("action", sent?["action"]),
      ("target", sent?["target"]),
    ])
  }

  private func action(_ connection: Element, of view: ImportedView) -> JSON? {
    if connection.tag == "segue" {
      let event: JSON? = [.button, .control].contains(view.objectClass) ? nil : .string("valueChanged")
      return .object([("event", event), ("action", .string("performSegue"))])
    }
    guard connection.tag == "action", let selector = connection["selector"] else { return nil }
    let name = selector.hasSuffix(":") ? String(selector.dropLast()) : selector
    guard let event = Member(rawValue: connection["eventType"] ?? "touchUpInside"), Member.controlEvents.contains(event)
    else {
      notes.append(.connectionLeftOut(name))
      return nil
    }
    let destination = connection["destination"] ?? ""
    let isNil = objects.contains { $0["id"] == destination && $0["placeholderIdentifier"] == "IBFirstResponder" }
    if isNil, !nilTargetActions.contains(name) { nilTargetActions.append(name) }
    // File's Owner and other objects that are not views are stood in for by the scene's own controller.
    return .object([
      ("event", event == .touchUpInside ? nil : .string(event.rawValue)), ("action", .string(name)),
      ("target", isNil ? .null : sceneIDs[destination].map(JSON.string)),
    ])
  }

  private func recognizer(_ connection: Element) -> JSON? {
    let key = connection["destination"] ?? ""
    let element = objects.first { $0["id"] == key }
    guard let element, let objectClass = Self.recognizerClasses[element.tag], sceneIDs[key] == nil else {
      notes.append(.recognizerLeftOut(element?["customClass"] ?? key))
      return nil
    }
    let id = ids.make(className: objectClass.name, preferred: outletNames[key])
    sceneIDs[key] = id
    recordFacts(of: element, as: id)
    if element.items(in: "connections").contains(where: { $0["property"] == "delegate" }) { withDelegates.append(id) }
    let settings = objectClass.keys.filter(\.isEditable).map { key in
      (key.property.name, element.value(of: key.attribute ?? key.property.name, as: key.type))
    }
    return .object([("id", .string(id)), ("class", .string(objectClass.name))] + settings)
  }
}

extension Element {
  /// Those of a `<navigationItem>`, from the edge inwards.
  func barItems(on side: Property) -> [Element] {
    [child(key: side.name)].compactMap(\.self) + items(in: side.name + "s")
  }

  /// What a bar's item is shown as.
  var itemTitle: String { self["title"] ?? self["systemItem"].map { $0 == "add" ? "+" : $0.capitalized } ?? "•" }

  /// An attribute as a scene would write it, brought within its key's range.
  func value(of attribute: String, as type: ValueType) -> JSON? {
    switch type {
    case .bool: self[attribute].map { .bool($0 == "YES") }
    case .number(let range): number(attribute).map { .number($0.clamped(range.lowerBound, range.upperBound)) }
    case .integer(let range):
      number(attribute).map { .number($0.rounded().clamped(Double(range.lowerBound), Double(range.upperBound))) }
    case .choice(let names): self[attribute].flatMap { names.contains($0) ? .string($0) : nil }
    case .name: self[attribute].map(JSON.string)
    case .choices(let names):
      self[attribute].flatMap { names.contains($0) ? .string($0) : nil }
        ?? child(key: attribute).map { sides in .strings(names.filter { sides[$0] == "YES" }) }
    default: nil
    }
  }
}
