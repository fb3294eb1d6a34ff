import TouchCatalog
import TouchKit
import TouchScenes
import TouchTrace

extension SceneCode {
  /// The keys outside `overrides` that stand for an override too.
  static let overriddenKeys = ["intrinsicSize", "alignmentRectInsets", "preferredScreenEdgesDeferringSystemGestures"]

  /// The class to make an object from. If that is not UIKit's, it is declared.
  func className(of index: Int) -> String {
    let object = scene.objects[index]
    let stock = object.objectClass == .window && isForFile ? "CountingWindow" : typeName(of: object)
    let given = object[.className]?.name.flatMap { Catalog.descriptor(named: $0) == nil ? $0 : nil }
    let isShared = given != nil && scene.objects.count { $0[.className]?.name == given } > 1
    let base = given.map(SwiftSpelling.typeName).flatMap { name -> String? in
      guard isShared,
        scene.objects.allSatisfy({ $0[.className]?.name != given || $0.objectClass == object.objectClass })
      else { return nil }
      declare(name) { ["\(access)class \(name): \(stock) {}"] }
      return name
    }
    // On iOS an alert cannot be subclassed.
    guard object.objectClass != .alert else { return stock }
    let own = given.flatMap { isShared ? nil : SwiftSpelling.typeName($0) } ?? typeName(for: index, "Subclass")
    if declarations.contains(where: { $0.name == own }) { return own }
    let names = (actions[object.id] ?? []).reduce(into: [String]()) { if !$0.contains($1) { $0.append($1) } }
    var members =
      Hook.overrides(of: object.objectClass).flatMap { method($0, of: object.id, index: index) }
      + names.flatMap(actionMethod)
    if let input = object[.inputView]?.objects.first, object.objectClass != .textField, object.objectClass != .textView
    {
      members.append("override var inputView: UIView? { \(name(scene.objects[input].id)) }")
    }
    guard !members.isEmpty || (given != nil && !isShared) else { return base ?? stock }
    let conformances = isForFile ? names.map { ", " + actionProtocol($0) }.joined() : ""
    declare(own) {
      (scopeProperty(index) + members).braced("\(access)class \(own): \(base ?? stock)\(conformances)")
    }
    return own
  }

  var access: String { isForFile ? "private " : "" }

  /// A name for one of an object's classes that no other object's has.
  func typeName(for index: Int, _ role: String) -> String {
    let stem = SwiftSpelling.typeName(scene.objects[index].id)
    let isFirst = scene.objects.firstIndex { SwiftSpelling.typeName($0.id) == stem } == index
    return stem + (isFirst ? "" : String(index)) + role
  }

  func scopeProperty(_ index: Int?, from subject: String = "self") -> [String] {
    guard isForFile, let object = index.map({ scene.objects[$0] }), object.template != nil else { return [] }
    return [
      "var scope: String { \(object.objectClass == .cell ? "describe(\(subject)) + \"/\"" : "item(of: \(subject))") }"
    ]
  }

  /// A method with what the scene has it do, and with its line if that is watched. None if it would do only the usual.
  func method(_ hook: Hook, of id: String, index: Int?, subject: String = "self") -> [String] {
    let isLogged = !hook.member.isEmpty && isWatched(hook.member, of: id, index: index)
    let handled = hook.member == "routerEvent" ? (index.flatMap { scene.objects[$0][.implements]?.names } ?? []) : []
    let isRouting = !handled.isEmpty && scene.source.text.contains("routerEvent")
    guard isLogged || isRouting || hook.properties.contains(where: { variants["\(id).\($0.name)"] != nil }) else {
      return []
    }
    var body = hook.usual.isEmpty ? [] : [hook.usual]
    if isRouting {
      body = ["if ![\(handled.map(SwiftSpelling.string).joined(separator: ", "))].contains(name) { \(hook.usual) }"]
    }
    for property in hook.properties.reversed() {
      let (key, all) = ("\(id).\(property.name)", variants["\(id).\(property.name)"] ?? [])
      guard isForFile, changedMethods.contains(key) || changedMethods.contains("\(id).\(property.group?.name ?? "")")
      else {
        if let own = index.flatMap({ scene.objects[$0].setting(property) }) {
          body = self.body(of: own, for: hook, of: id, index: index)
        }
        continue
      }
      let returning = { (lines: [String]) in
        hook.result != nil && lines.count == 1 && !lines[0].hasPrefix("return ") ? ["return " + lines[0]] : lines
      }
      let cases =
        all.enumerated().map { ("case \($0):", returning(self.body(of: $1, for: hook, of: id, index: index))) } + [
          ("default:", returning(body))
        ]
      body =
        ["switch variants[\(SwiftSpelling.string(key))] {"]
        + cases.flatMap { [$0] + ($1.allSatisfy { $0.hasPrefix("//") } ? $1 + ["break"] : $1).map { "  " + $0 } } + [
          "}"
        ]
    }
    guard isLogged else { return SwiftMethod(head: hook.head, body: body).lines }
    let call = [subject, "\"\(hook.member)\"", hook.arguments].compactMap(\.self).joined(separator: ", ")
    guard let result = hook.result, hook.showsResult else {
      return (["log(\(call))"] + (hook.result == nil ? body : body.map { "return " + $0 })).braced(hook.head)
    }
    return body.braced("answer(\(call))", parameters: "() -> \(result)").braced(hook.head)
  }

  private func body(of setting: Setting, for hook: Hook, of id: String, index: Int?) -> [String] {
    let value = setting.value
    let lines = guarded("\(id).\(setting.property.name)") {
      if value.condition?.readsWhatSwiftLacks() == true { obstacle = setting.json.text }
      if case .body(let callsSuper, let steps) = value {
        return running(steps) + [callsSuper ? hook.usual : "// Handled here, with no call to super."]
      }
      if let action = value.actions.first {
        return ["super.sendAction(\(selector(action.action)), to: \(action.target.map(name) ?? "nil"), for: event)"]
      }
      if setting.property == .intrinsicSize, let size = value.point {
        return ["CGSize(width: \(SwiftSpelling.number(size.x)), height: \(SwiftSpelling.number(size.y)))"]
      }
      guard let group = setting.property.group else { return [SwiftSpelling.literal(value) ?? hook.usual] }
      let code = index.map { SwiftCode(scene.objects[$0], in: scene) } ?? SwiftCode(for: id, in: scene)
      return (group == .delegate ? code.delegateMethod(setting) : code.override(setting)).first?.body ?? [hook.usual]
    }
    return lines.count == 1 && lines[0].hasSuffix(".") && lines[0].contains(" is left out")
      ? lines + [(hook.result == nil ? "" : "return ") + hook.usual] : lines
  }

  /// The statements that make a method do what a setting says from now on.
  func choosing(_ setting: Setting, of id: String, index: Int?) -> [String] {
    let own = index.map { scene.objects[$0].id } ?? id
    guard
      index.map({ ownerOfView($0) == nil || scene.objects[$0].objectClass == .tabBar })
        ?? (setting.property.group ?? setting.property == .delegate)
    else {
      return omit("\(id).\(setting.property.name)", Phrase(en: "UIKit makes that object", zh: "这个对象由 UIKit 创建"))
    }
    let sizing =
      setting.property == .intrinsicSize ? freeing(id) + ["\(name(id)).invalidateIntrinsicContentSize()"] : []
    guard isForFile else { return sizing }
    let isGroup = setting.property == .overrides || setting.property == .delegate
    let keys = variants.keys.filter {
      isGroup ? $0.hasPrefix("\(own).\(setting.property.name).") : $0 == "\(own).\(setting.property.name)"
    }
    let isChanged = { (key: String) in
      self.changedMethods.contains(key)
        || self.changedMethods.contains("\(own).\(setting.property.group?.name ?? setting.property.name)")
    }
    return keys.sorted().filter(isChanged).map { key in
      let chosen = (isGroup ? setting.value.members : [setting]).first { "\(own).\($0.property.name)" == key }
      let isAbsent = if case .absent = chosen?.value { true } else { false }
      let place = isAbsent ? nil : variants[key]?.firstIndex { $0.json.text == chosen?.json.text }
      return "variants[\(SwiftSpelling.string(key))] = \(place.map(String.init) ?? "nil")"
    } + sizing
  }

  // MARK: Actions

  func selector(_ action: String) -> String {
    "#selector(\(isForFile ? actionProtocol(action) + "." : "")\(SwiftSpelling.identifier(action))Action(_:))"
  }

  func sending(_ action: ActionSpec, from control: String) -> [String] {
    let work = running(action.steps)
    return [
      "\(control).addTarget(\(action.target.map(name) ?? "nil"), action: \(selector(action.action)), for: .\(action.event.rawValue))"
    ]
      + (work.isEmpty
        ? []
        : work.braced(
          isForFile
            ? "effects[\(SwiftSpelling.string(action.action)) + describe(\(control))] ="
            : "func \(SwiftSpelling.identifier(action.action))Action(_ sender: Any?)"))
  }

  /// A protocol for each action lets a nil target's search find it in any class.
  private func actionProtocol(_ action: String) -> String {
    let name = "Handles" + SwiftSpelling.typeName(action)
    declare(name) {
      ["func \(SwiftSpelling.identifier(action))Action(_ sender: Any?)"].braced(
        "@MainActor @objc private protocol \(name): Sendable")
    }
    return name
  }

  /// The suffix keeps it apart from UIKit's own methods.
  private func actionMethod(_ action: String) -> [String] {
    let head = "@objc func \(SwiftSpelling.identifier(action))Action(_ sender: Any?)"
    return [isForFile ? "\(head) { handle(\(SwiftSpelling.string(action)), in: self, from: sender) }" : head + " {}"]
  }
}

extension Condition {
  /// Whether it reads a key that is no property in Swift.
  fileprivate func readsWhatSwiftLacks() -> Bool {
    switch self {
    case .read(_, let property, _, _):
      let names = [
        "translation", "velocity", "tapCount", "touchLocation", "presentationCenter", "presentationAlpha",
        "fractionComplete", "selectedDetent", "responderChain", "isInputViewShown", "boundsOrigin", "frame",
        "transform", "subviews", "recognizers",
      ]
      return names.contains((property.group ?? property).name)
    case .not(let inner): return inner.readsWhatSwiftLacks()
    case .all(let parts), .any(let parts): return parts.contains { $0.readsWhatSwiftLacks() }
    default: return false
    }
  }
}
