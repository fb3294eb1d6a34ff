import TouchCatalog
import TouchTrace

extension SceneReader {
  /// The keys that only some APIs take.
  private static let owners: [(Property, [AnimationAPI])] = [
    (.isUserInteractionEnabled, [.propertyAnimator]), (.isManualHitTestingEnabled, [.propertyAnimator]),
    (.scrubbedBy, [.propertyAnimator]), (.fillMode, [.basicAnimation]), (.isRemovedOnCompletion, [.basicAnimation]),
    (.keyframes, [.keyframes, .propertyAnimator]), (.steps, [.transition]), (.inside, [.viewAnimate, .keyframes]),
    (.constraints, [.viewAnimate, .propertyAnimator]), (.to, AnimationAPI.allCases.filter { $0 != .keyframes }),
  ]

  func curve(_ json: JSON) -> Value? {
    guard json.entries != nil else { return choice(json, among: Self.curves).map(Value.name) }
    if let bezier = json["bezier"] {
      _ = checkKeys(of: json, allowed: ["bezier"])
      guard let parts = numbers(bezier, count: 4, shape: "[x1, y1, x2, y2]"), let elements = bezier.elements else {
        return nil
      }
      return [0, 2].compactMap { number(elements[$0], in: 0...1) }.count == 2 ? .bezier(parts) : nil
    }
    _ = checkKeys(of: json, allowed: ["dampingRatio", "velocity", "bezier"])
    return required("dampingRatio", in: json).flatMap { number($0, in: 0.002...1000) }.map {
      .spring(dampingRatio: $0, velocity: json["velocity"].flatMap { number($0, in: -1000...1000) } ?? 0)
    }
  }

  func constants(_ json: JSON) -> Value? {
    let all = entries(json)?.compactMap { entry in
      referent(entry.key, in: .constraint, at: entry.keyOffset).flatMap { _ in number(entry.value) }.map {
        (entry.key, $0)
      }
    }
    return all.map(Value.constants)
  }

  func keyframe(_ json: JSON) -> Keyframe? {
    guard checkKeys(of: json, allowed: ["start", "duration", "to"]),
      let start = required("start", in: json).flatMap({ number($0, in: 0...1) }),
      let duration = required("duration", in: json).flatMap({ number($0, in: 0...1) }),
      let targets = required("to", in: json).flatMap({ value($0, for: .to, of: .animation) })
    else { return nil }
    return Keyframe(start: start, duration: duration, targets: targets.members)
  }

  /// Whether a step that only an animator can take names one.
  func isAnimator(_ receiver: Scene.Referent, at path: JSON) -> Bool {
    guard let object = receiver.index.map({ scene.objects[$0] }),
      object.json?["api"]?.string != AnimationAPI.propertyAnimator.rawValue
    else { return true }
    report(
      .wrongKindOfObject(object.id, expected: Phrase(en: "a UIViewPropertyAnimator", zh: " UIViewPropertyAnimator")),
      at: path.offset)
    return false
  }

  func checkAnimation(_ object: SceneObject, _ json: JSON) {
    _ = required("view", in: json)
    let api = object.api
    if api != .transition, json["constraints"] ?? json["keyframes"] == nil {
      _ = required(api == .keyframes ? "keyframes" : "to", in: json)
    }
    for (property, owners) in Self.owners where !owners.contains(api) {
      guard let setting = object.setting(property), setting.json.text != object.objectClass[property]?.defaultText
      else { continue }
      report(
        .keyOfAnotherClass(property.name, here: api.rawValue, owners: owners.map(\.rawValue)), at: setting.json.offset)
    }
    if object[.inside] != nil, let autostart = json["autostart"] { report(.nestedAutostart, at: autostart.offset) }
  }

  /// An animation can be only inside one that has a block, and not inside itself.
  func checkNesting() {
    let all = Dictionary(scene.animations.map { (scene.objects[$0].id, scene.objects[$0]) }) { first, _ in first }
    for inner in scene.animations.map({ scene.objects[$0] }) {
      guard let outer = inner[.inside]?.name.flatMap({ all[$0] }) else { continue }
      let chain = sequence(first: outer) { $0[.inside]?.name.flatMap { all[$0] } }.prefix(Self.deepestNesting + 1)
      if chain.count(where: { _ in true }) > Self.deepestNesting {
        report(.nestedTooDeep(inner.id, most: Self.deepestNesting), at: inner.json?["inside"]?.offset)
      } else if [.basicAnimation, .displayLink, .transition].contains(outer.api) {
        report(
          .wrongKindOfObject(outer.id, expected: Phrase(en: "an animation block", zh: "动画 block")),
          at: inner.json?["inside"]?.offset)
      }
    }
  }

  private static let deepestNesting = 16
}

extension SceneObject {
  /// For an animation.
  package var api: AnimationAPI { self[.api]?.name.flatMap(AnimationAPI.init) ?? .viewAnimate }
}
