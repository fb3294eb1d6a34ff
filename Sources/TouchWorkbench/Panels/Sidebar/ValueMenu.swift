import TouchCanvas
import TouchCatalog
import TouchScenes
import TouchTrace

/// The values of one key of the selection that can be picked, in words where the value alone would say little.
@MainActor struct ValueMenu {
  let model: WorkbenchModel
  let property: Property

  private var key: ClassKey? { model.selectedReferent?.objectClass[property] }

  var items: [Button] {
    let written = model.selection.flatMap { model.scene.written(property, of: $0.path) }?.text
    let usual =
      property.group == nil ? model.language.say("Default", "默认") : model.language.say("not implemented", "不实现")
    return ([nil] + presets).map { text in
      Button(text.map(title) ?? usual, isOn: text == written) { model.editor.set(property, toTyped: text) }
    }
  }

  /// Values that can be picked from a menu, as JSON5.
  var presets: [String] {
    let quoted = { (names: [String]) in names.map { JSON.string($0).text } }
    let ids = { (group: ObjectGroup) in
      model.scene.objects.filter {
        $0.template == nil
      }.prefix(2000).flatMap { object in
        let parts = object.objectClass.parts.filter {
          ["pop", "pan"].contains($0.key) && object.objectClass != .controller
        }
        return [(object.id, object.objectClass)]
          + parts.sorted { $0.key < $1.key }.map { ("\(object.id)/\($0.key)", $0.value) }
      }.filter { $0.0 != model.selection?.path && group.contains($0.1) }.prefix(200).map(\.0)
    }
    return switch key?.type {
    case .bool: key?.defaultText == nil ? ["true", "false"] : []
    case .answer: ["true", "false"] + conditions
    case .rivals: ids(.recognizer).map { JSON.strings([$0]).text } + ["true", #"{ kindOf: "UIPanGestureRecognizer" }"#]
    case .insets: ["[100, 0, 0, 0]", "[0, 0, 100, 0]"]
    case .choice(let names): quoted(names)
    case .choices(let names):
      quoted(names)
        + (property == .options ? ["[\"repeat\", \"autoreverse\"]", JSON.strings(Array(names.prefix(3))).text] : [])
    case .color: quoted(Color.names.filter { $0 != "grey" })
    case .curve:
      quoted(["linear", "easeIn", "easeOut", "easeInOut"]) + [
        "{ dampingRatio: 0.5 }", "{ dampingRatio: 0.5, velocity: 1.5 }", "{ bezier: [0.2, 0.8, 0.2, 1] }",
      ]
    case .transform: ["{ rotate: 30 }", "{ scale: 0.5 }", "{ scale: 2 }", "{ translate: [0, 60] }"]
    case .references(.screen):
      (1..<model.scene.screens.count + 1).map {
        JSON.strings(model.scene.screens.prefix($0).map { model.scene.objects[$0].id }).text
      }
    case .reference(let group): quoted(ids(group))
    case .references(let group): ids(group).map { JSON.strings([$0]).text }
    case .pointInside:
      ["true", "false"] + quoted(OverrideName.PointInside.allCases.map(\.rawValue)) + [
        "{ inset: -20 }", "{ inset: 20 }",
      ]
    case .hitTest:
      quoted(OverrideName.HitTest.allCases.map(\.rawValue)) + ["{ inset: -20 }"]
        + ids(.view).filter { !Scene.builtInIDs.contains($0) }.map { JSON.object([("redirect", .string($0))]).text }
    case .body: quoted(["super", "stop"])
    case .next: ["null"] + quoted(ids(.responder))
    case .touchFilter:
      ["true", "false", #"{ not: { kindOf: "UIControl" } }"#]
        + ids(.view).map { JSON.object([("except", .strings([$0]))]).text }
    case .replacementAction: ["{ action: \"intercepted\" }"]
    default: []
    }
  }

  /// Those that the method can tell apart.
  private var conditions: [String] {
    guard
      [.delegateShouldBegin, .overrideGestureRecognizerShouldBegin, .overrideTouchesShouldCancel].contains(property)
    else { return [] }
    let lists = model.scene.objects.filter { $0.template == nil && $0.objectClass.isKind(of: .scrollView) }.prefix(4)
    return Condition.Direction.allCases.map { #"{ direction: "\#($0.rawValue)" }"# }
      + lists.map { JSON.object([("read", .string($0.id + ".contentOffset.y")), ("atMost", .number(0))]).text }
  }

  private func title(of text: String) -> String {
    guard let value = try? JSON(typed: text) else { return text }
    let say = model.language.say
    if let inset = value["inset"]?.number {
      let size = abs(inset).trimmed()
      return inset < 0
        ? say("\(size) pt larger all round", "四周扩大 \(size) pt") : say("\(size) pt smaller all round", "四周缩小 \(size) pt")
    }
    if let view = value["redirect"]?.string { return say("return \(view) in place of itself", "用 \(view) 代替自己返回") }
    if let view = value["except"]?.elements?.first?.string {
      return say("false for a touch in \(view)", "触摸在 \(view) 里时返回 false")
    }
    if let way = value["direction"]?.string {
      let zh =
        ["left": "向左", "right": "向右", "up": "向上", "down": "向下", "horizontal": "横向", "vertical": "纵向"][way] ?? way
      return say("true if the finger goes \(way.hasSuffix("al") ? way + "ly" : way)", "手指\(zh)移动时返回 true")
    }
    if let list = value["read"]?.string?.prefix(while: { $0 != "." }) {
      return say("true while \(list) is at its top", "\(list) 在顶部时返回 true")
    }
    if let kind = value["kindOf"]?.string { return say("true for any \(kind)", "对任何 \(kind) 返回 true") }
    if let kind = value["not"]?["kindOf"]?.string {
      return say("false for a touch on a \(kind)", "触摸在 \(kind) 上时返回 false")
    }
    guard property.group != nil else { return value.string ?? text }
    if let other = value.elements?.first?.string { return say("true for \(other)", "对 \(other) 返回 true") }
    return switch (key?.type, value.string) {
    case (.pointInside, "ellipse"): say("only inside its ellipse", "只算椭圆之内")
    case (.pointInside, "includeSubviews"): say("also where a subview is", "子视图所在之处也算")
    case (.hitTest, "passThrough"): say("nil in place of itself", "命中自己时返回 nil")
    case (.hitTest, "self"): say("itself in place of any subview", "命中子视图时也返回自己")
    case (.hitTest, "presentation"): say("where it is drawn, while it moves", "动画中按绘制位置命中")
    case (.hitTest, "subviewsFirst"): say("ask subviews even outside itself", "触点在外也询问子视图")
    case (.hitTest, "unchecked"): say("itself, even if hidden or disabled", "即使隐藏或禁用也返回自己")
    case (.body, "super"): say("handle it, and call super", "处理，并调用 super")
    case (.body, "stop"): say("handle it, without super", "处理，但不调用 super")
    case (.replacementAction, _): say("send another action in its place", "改为发送另一个 action")
    default: say("return ", "返回 ") + (value.isNull ? "nil" : value.string ?? text)
    }
  }
}
