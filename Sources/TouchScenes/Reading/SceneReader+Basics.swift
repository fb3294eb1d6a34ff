import Foundation
import TouchCatalog
import TouchKit
import TouchTrace

/// Readers of plain values. Each reports what is wrong and returns nil.
extension SceneReader {
  func mismatch<Reading>(_ json: JSON, expected: Phrase) -> Reading? {
    let found = String(
      decoding: scene.source.bytes[json.range.clamped(to: scene.source.bytes.indices)].prefix(200), as: UTF8.self
    ).split(
      whereSeparator: \.isWhitespace
    ).joined(separator: " ")
    return report(
      .wrongType(expected: expected, found: found.count > 40 ? found.prefix(37) + "…" : found), at: json.offset,
      as: Reading.self)
  }

  /// For values with a shape that an example shows best.
  func mismatch<Reading>(_ json: JSON, shape: String) -> Reading? {
    mismatch(json, expected: Phrase(en: shape, zh: " \(shape)"))
  }

  func bool(_ json: JSON) -> Bool? {
    json.bool ?? mismatch(json, expected: Phrase(en: "true or false", zh: " true 或 false"))
  }

  func string(_ json: JSON) -> String? {
    json.string ?? mismatch(json, expected: Phrase(en: "text in quotes", zh: "带引号的文本"))
  }

  func list(_ json: JSON) -> [JSON]? {
    json.elements ?? mismatch(json, expected: Phrase(en: "a list in [ ]", zh: "用 [ ] 括起的列表"))
  }

  func entries(_ json: JSON) -> [JSON.Entry]? {
    json.entries ?? mismatch(json, expected: Phrase(en: "an object in { }", zh: "用 { } 括起的对象"))
  }

  func oneOrMany(_ json: JSON) -> [JSON] { json.elements ?? [json] }

  func number(_ json: JSON, in range: ClosedRange<Double>) -> Double? {
    guard let value = json.number, value.isFinite else {
      return mismatch(json, expected: Phrase(en: "a finite number", zh: "有限的数字"))
    }
    guard range.contains(value) else {
      return report(
        .outOfRange(value, least: range.lowerBound, most: range.upperBound), at: json.offset, as: Double.self)
    }
    return value
  }

  func number(_ json: JSON) -> Double? { number(json, in: -Limits.magnitude...Limits.magnitude) }
  func length(_ json: JSON) -> Double? { number(json, in: 0...Limits.magnitude) }
  func duration(_ json: JSON) -> Double? { number(json, in: 0...Limits.seconds) }

  func integer(_ json: JSON, in range: ClosedRange<Int>) -> Int? {
    guard let value = number(json, in: Double(range.lowerBound)...Double(range.upperBound)) else { return nil }
    return Int(exactly: value) ?? mismatch(json, expected: Phrase(en: "a whole number", zh: "整数"))
  }

  func numbers(
    _ json: JSON, count: Int, shape: String, in range: ClosedRange<Double> = -Limits.magnitude...Limits.magnitude
  )
    -> [Double]?
  {
    guard let elements = json.elements, elements.count == count else { return mismatch(json, shape: shape) }
    let values = elements.compactMap { number($0, in: range) }
    return values.count == count ? values : nil
  }

  func point(_ json: JSON) -> CGPoint? {
    numbers(json, count: 2, shape: "[x, y]").map { CGPoint(x: $0[0], y: $0[1]) }
  }

  func insets(_ json: JSON, in range: ClosedRange<Double> = -Limits.magnitude...Limits.magnitude) -> UIEdgeInsets? {
    numbers(json, count: 4, shape: "[top, left, bottom, right]", in: range).map {
      UIEdgeInsets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3])
    }
  }

  func device(_ json: JSON) -> Device? {
    guard let name = json.string else {
      return numbers(json, count: 2, shape: #""iPhone 13" / [width, height]"#, in: 1...100_000).map {
        Device(size: CGSize(width: $0[0], height: $0[1]))
      }
    }
    let names = Device.all.compactMap(\.name)
    return Device(named: name)
      ?? report(
        .unknownName(name, choices: names + ["WxH"], suggestion: names.closest(to: name)), at: json.offset,
        as: Device.self)
  }

  func text(_ json: JSON) -> Phrase? {
    guard json.entries != nil else { return string(json).map(Phrase.init(verbatim:)) }
    _ = checkKeys(of: json, allowed: ["en", "zh"])
    let (en, zh) = (json["en"].flatMap(string), json["zh"].flatMap(string))
    guard let either = en ?? zh else { return report(.missingKey("en"), at: json.offset, as: Phrase.self) }
    return Phrase(en: either, zh: zh ?? either)
  }

  func choice(_ json: JSON, among choices: [String]) -> String? {
    guard let name = string(json) else { return nil }
    if choices.contains(name) { return name }
    return report(
      .unknownName(name, choices: choices, suggestion: choices.closest(to: name)), at: json.offset, as: String.self)
  }

  func enumeration<Choice: RawRepresentable<String> & CaseIterable>(_ json: JSON) -> Choice? {
    choice(json, among: Choice.allCases.map(\.rawValue)).flatMap(Choice.init)
  }

  func required(_ key: String, in json: JSON) -> JSON? {
    json[key] ?? report(.missingKey(key), at: json.offset, as: JSON.self)
  }

  /// Reports unknown keys, and returns whether it is an object at all.
  func checkKeys(of json: JSON, allowed: [String]) -> Bool {
    guard let entries = entries(json) else { return false }
    for entry in entries where !allowed.contains(entry.key) {
      report(.unknownKey(entry.key, suggestion: allowed.closest(to: entry.key)), at: entry.keyOffset)
    }
    return true
  }

  func reference(_ json: JSON, to group: ObjectGroup) -> String? {
    string(json).flatMap { name in referent(name, in: group, at: json.offset).map { _ in name } }
  }

  func referent(_ name: String, in group: ObjectGroup, at offset: Int) -> Scene.Referent? {
    guard let found = scene.referent(of: name, within: template) else {
      let item = name.split(separator: "/").first { Int($0) != nil }.map(String.init) ?? "0"
      let suggestion = wantsSuggestions ? scene.traceNames(items: [item]).closest(to: name) : nil
      return report(.unknownID(name, suggestion: suggestion), at: offset, as: Scene.Referent.self)
    }
    if group.contains(found.objectClass), group != .screen || found.index.map(scene.screens.contains) == true {
      return found
    }
    return report(.wrongKindOfObject(name, expected: group.name), at: offset, as: Scene.Referent.self)
  }
}
