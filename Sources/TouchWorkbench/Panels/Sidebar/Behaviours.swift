import Foundation
import TouchCanvas
import TouchCatalog
import TouchGraphics
import TouchKit
import TouchScenes
import TouchTrace

/// The menus from which an object gets overrides, delegate answers, actions and animations, with no syntax to type.
@MainActor struct Behaviours {
  let model: WorkbenchModel

  private var say: (String, String) -> String { model.language.say }

  /// For the selection.
  var menuItems: [Button] {
    guard let name = model.selection?.path, let objectClass = model.selectedReferent?.objectClass else { return [] }

    let isOwnView = objectClass.isKind(of: .view) && model.selectedReferent?.index != nil
    let menus: [(String, [Button])] = [
      (say("Override a method", "重写方法"), methods(in: .overrides, of: objectClass)),
      (say("Answer as its delegate", "代理的回答"), methods(in: .delegate, of: objectClass)),
      (
        say("Send an action", "发送 action"),
        isOwnView && objectClass.isKind(of: .control) ? actions(of: name, objectClass) : []
      ),
      (say("Animate it", "添加动画"), isOwnView && objectClass != .cell ? animations(of: name) : []),
    ]
    return [Button(name)] + menus.filter { !$0.1.isEmpty }.map { title, items in .menu(title) { items } }
  }

  private func methods(in group: Property, of objectClass: ClassDescriptor) -> [Button] {
    objectClass.keys.map(\.property).filter { $0.group == group }.map { property -> Button in
      let name = property.key == "pointInside" ? "point(inside:with:)" : property.key
      return Button.menu(name) { [Button(name)] + ValueMenu(model: model, property: property).items }
    }
  }

  private func actions(of name: String, _ objectClass: ClassDescriptor) -> [Button] {
    let events: [(Member, String)] =
      (objectClass.sendsValueChanged ? [(.valueChanged, "Changed")] : [])
      + [(.touchUpInside, "Tapped"), (.touchDown, "Pressed"), (.touchUpOutside, "Left"), (.touchCancel, "Cancelled")]
    let (editor, stem) = (model.editor, ObjectID(name).shortName)
    let item = { (title: String, event: Member, action: String, keys: [(String, JSON?)]) in
      Button(title) {
        let head: [(String, JSON?)] = [
          ("event", event == .touchUpInside ? nil : .string(event.rawValue)), ("action", .string(action)),
        ]
        editor.add(.action(.object(head + keys)))
      }
    }
    let starts = model.scene.animations.prefix(8).map { model.scene.objects[$0].id }.map { id in
      item(
        say("start \(id)", "启动 \(id)"), events[0].0, "start" + id.prefix(1).uppercased() + id.dropFirst(),
        [("do", .array([.object([("call", .string(id + ".startAnimation"))])]))])
    }
    return [Button(say("To the controller, on", "发给控制器，时机"))] + events.map { item($0.rawValue, $0, stem + $1, []) }
      + [
        Button(say("On \(events[0].0.rawValue)", "在 \(events[0].0.rawValue) 时")),
        item(
          say("to a nil target, up the chain", "target 为 nil，沿响应者链查找"), events[0].0, stem + events[0].1,
          [("target", .null)]),
      ] + starts
      + ScreenMenu(model: model).transitions.map {
        item($0.title, events[0].0, stem + events[0].1, [("do", .array([$0.step]))])
      }
  }

  private func animations(of name: String) -> [Button] {
    let center = model.session.snapshot.path(to: ObjectID(name)).last?.model.position ?? .zero
    let (screen, editor) = (model.scene.screen, model.editor)
    let changes: [(String, String, JSON)] = [
      (
        say("moves up or down", "上下移动"), "center",
        (center + CGPoint(x: 0, y: center.y > screen.height / 2 ? -200 : 200)).json
      ),
      (
        say("moves sideways", "左右移动"), "center",
        (center + CGPoint(x: center.x > screen.width / 2 ? -120 : 120, y: 0)).json
      ),
      (say("grows", "放大"), "transform", .object([("scale", .number(1.8))])),
      (say("turns", "旋转"), "transform", .object([("rotate", .number(90))])),
      (say("fades out", "淡出"), "alpha", .number(0)),
      (say("changes colour", "变色"), "backgroundColor", .string("orange")),
      (say("rounds its corners", "变圆角"), "cornerRadius", .number(24)),
    ]
    let add = { (title: String, api: AnimationAPI, keys: [(String, JSON?)]) in
      Button(title) {
        editor.add(
          .animation(
            [("api", api == .viewAnimate ? nil : .string(api.rawValue))] + keys + [
              ("duration", .number(3)), ("options", .strings(["repeat", "autoreverse"])),
            ]))
      }
    }
    let constraints = (model.selectedView?.constraintsOnIt ?? []).filter { $0.identifier != nil }.prefix(6)
    let menus = AnimationAPI.interchangeable.map { api in
      let plain = changes.map { add($0, api, [("to", .object([($1, $2)]))]) }
      let byLayout = constraints.map { constraint in
        let (id, constant) = (constraint.identifier ?? "", constraint.constant + 120)
        return add(
          say("\(id) becomes \(Double(constant).trimmed())", "\(id) 变为 \(Double(constant).trimmed())"), api,
          [("constraints", .object([(id, .number(constant))]))])
      }
      return Button.menu(api.rawValue) {
        [Button(api.rawValue)] + plain + ([.viewAnimate, .propertyAnimator].contains(api) ? byLayout : [])
      }
    }
    let keyframes = [changes[1], changes[2]].enumerated().map { place, change in
      JSON.object([
        ("start", .number(Double(place) / 2)), ("duration", .number(0.5)), ("to", .object([(change.1, change.2)])),
      ])
    }
    return menus + [
      add(AnimationAPI.keyframes.rawValue, .keyframes, [("keyframes", .array(keyframes))]),
      add(AnimationAPI.transition.rawValue, .transition, []),
    ]
  }
}
