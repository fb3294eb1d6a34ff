import Foundation
import TouchCatalog
import TouchTrace

extension SceneReader {
  static let curves = ["linear", "easeIn", "easeOut", "easeInOut"]
  static let recognizerStates = ["began", "changed", "ended", "cancelled"]

  func value(_ json: JSON, for property: Property, of objectClass: ClassDescriptor) -> Value? {
    switch objectClass[property]?.type {
    case nil: nil
    case .bool: bool(json).map(Value.bool)
    case .number(let range): number(json, in: range).map(Value.number)
    case .integer(let range): integer(json, in: range).map { .number(Double($0)) }
    case .name: string(json).map(Value.name)
    case .names: list(json).map { .names($0.compactMap(string)) }
    case .text: text(json).map(Value.text)
    case .texts: list(json).map { .texts($0.compactMap(text)) }
    case .point: point(json).map(Value.point)
    case .size:
      numbers(json, count: 2, shape: "[width, height]", in: 0...Limits.magnitude).map {
        .point(CGPoint(x: $0[0], y: $0[1]))
      }
    case .rect: rect(json)
    case .transform: transform(json).map(Value.transform)
    case .color: color(json).map(Value.color)
    case .curve: curve(json)
    case .choice(let choices): choice(json, among: choices).map(Value.name)
    case .choices(let choices): .names(oneOrMany(json).compactMap { choice($0, among: choices) })
    case .reference(let group): reference(json, to: group).map(Value.name)
    case .references(let group): .names(oneOrMany(json).compactMap { reference($0, to: group) })
    case .object, .objects: nil
    case .answer: answer(json)
    case .rivals: rivals(json)
    case .insets: insets(json).map(Value.insets)
    case .constraints: constraints(json)
    case .constants: constants(json)
    case .keyframes: list(json).map { .keyframes($0.compactMap(keyframe)) }
    case .pair(let range):
      numbers(json, count: 2, shape: "[x, y]", in: range).map { .point(CGPoint(x: $0[0], y: $0[1])) }
    case .group: group(json, property, of: objectClass)
    case .pointInside:
      json.bool != nil || isCondition(json)
        ? answer(json) : area(json, or: OverrideName.PointInside.allCases.map(\.rawValue))
    case .hitTest: hitTest(json)
    case .body: body(json)
    case .next: json.isNull ? .nobody : reference(json, to: .responder).map(Value.name)
    case .replacementAction: action(json, keys: ["action", "target"]).map { .actions([$0]) }
    case .actions: list(json).map { .actions($0.compactMap { action($0, keys: ["event", "action", "target", "do"]) }) }
    case .touchFilter: touchFilter(json)
    case .steps: effects(json).map(Value.steps)
    case .stepsByState: stepsByState(json)
    }
  }

  private func group(_ json: JSON, _ group: Property, of objectClass: ClassDescriptor) -> Value? {
    let settings = entries(json)?.compactMap { entry -> Setting? in
      guard let member = property("\(group.name).\(entry.key)", of: objectClass, at: entry.keyOffset) else {
        return nil
      }
      return value(entry.value, for: member, of: objectClass).map { Setting(member, $0, json: entry.value) }
    }
    return settings.map { .group(sorted($0, for: objectClass)) }
  }

  func rect(_ json: JSON) -> Value? {
    guard let parts = numbers(json, count: 4, shape: "[x, y, width, height]"),
      json.elements?.suffix(2).compactMap(length).count == 2
    else { return nil }
    return .rect(CGRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3]))
  }

  private func transform(_ json: JSON) -> [Double]? {
    guard json.entries != nil else {
      return numbers(json, count: 6, shape: "[a, b, c, d, tx, ty] / { scale, rotate, translate }")
    }
    _ = checkKeys(of: json, allowed: ["scale", "rotate", "translate"])
    let scale =
      json["scale"].flatMap { $0.elements == nil ? number($0).map { CGPoint(x: $0, y: $0) } : point($0) }
      ?? CGPoint(x: 1, y: 1)
    let angle = (json["rotate"].flatMap(number) ?? 0) * .pi / 180
    let shift = json["translate"].flatMap(point) ?? .zero
    // Quarter turns come out exact, so that a turned edge lies where it should.
    let exact = { (value: Double) in abs(value) < 1e-15 ? 0 : value }
    let (cosine, sine) = (exact(cos(angle)), exact(sin(angle)))
    return [scale.x * cosine, scale.x * sine, -scale.y * sine, scale.y * cosine, shift.x, shift.y]
  }

  private func color(_ json: JSON) -> Color? {
    guard let name = string(json) else { return nil }
    if let color = Color(named: name) { return color }
    let suggestion = Color.names.closest(to: name)
    return report(
      .unknownName(name, choices: ["#RRGGBB", "#RRGGBBAA"] + Color.names, suggestion: suggestion), at: json.offset,
      as: Color.self)
  }

  private func hitTest(_ json: JSON) -> Value? {
    guard let target = json["redirect"] else {
      return area(json, or: OverrideName.HitTest.allCases.map(\.rawValue), otherKeys: ["redirect"])
    }
    _ = checkKeys(of: json, allowed: ["redirect"])
    return reference(target, to: .view).map(Value.redirect)
  }

  private func area(_ json: JSON, or names: [String], otherKeys: [String] = []) -> Value? {
    guard json.string == nil else { return choice(json, among: names).map(Value.name) }
    let keys = ["inset", "polygon"] + otherKeys
    guard json.entries?.count == 1 else {
      return mismatch(json, shape: (names.map { "\"\($0)\"" } + keys.map { "{ \($0): … }" }).joined(separator: " / "))
    }
    _ = checkKeys(of: json, allowed: keys)
    if let inset = json["inset"] {
      let sides =
        inset.elements == nil
        ? number(inset).map { Array(repeating: $0, count: 4) }
        : numbers(inset, count: 4, shape: "[top, left, bottom, right]")
      return sides.map { .area(.inset(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3])) }
    }
    guard let polygon = json["polygon"], let corners = list(polygon) else { return nil }
    guard corners.count >= 3 else {
      return mismatch(polygon, expected: Phrase(en: "three or more points", zh: "至少三个点"))
    }
    return .area(.polygon(corners.compactMap(point)))
  }

  private func body(_ json: JSON) -> Value? {
    guard json.entries != nil else {
      return choice(json, among: ["super", "stop"]).map { .body(callsSuper: $0 == "super", steps: []) }
    }
    _ = checkKeys(of: json, allowed: ["super", "do"])
    return required("super", in: json).flatMap(bool).map {
      .body(callsSuper: $0, steps: json["do"].flatMap(effects) ?? [])
    }
  }

  private func action(_ json: JSON, keys: [String]) -> ActionSpec? {
    guard checkKeys(of: json, allowed: keys), let name = required("action", in: json).flatMap(string) else {
      return nil
    }
    let event = json["event"].flatMap(controlEvent) ?? .touchUpInside
    let target =
      json["target"].map { $0.isNull ? nil : reference($0, to: .responder) } ?? scene.controllerID(near: owner)
    return ActionSpec(event: event, action: name, target: target, steps: json["do"].flatMap(effects) ?? [])
  }

  func controlEvent(_ json: JSON) -> Member? {
    choice(json, among: Member.controlEvents.map(\.rawValue)).flatMap(Member.init)
  }

  private func touchFilter(_ json: JSON) -> Value? {
    if json.bool != nil || isCondition(json) { return answer(json) }
    guard json.entries != nil else { return mismatch(json, shape: "true / false / { except: [ids] } / { kindOf: … }") }
    _ = checkKeys(of: json, allowed: ["except"] + Condition.keys)
    return required("except", in: json).map { .except(oneOrMany($0).compactMap { reference($0, to: .view) }) }
  }

  private func stepsByState(_ json: JSON) -> Value? {
    guard let entries = json.entries else { return effects(json).map(Value.steps) }
    _ = checkKeys(of: json, allowed: Self.recognizerStates)
    return .stepsByState(Dictionary(entries.map { ($0.key, effects($0.value) ?? []) }) { first, _ in first })
  }
}
