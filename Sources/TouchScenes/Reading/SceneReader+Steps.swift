import Foundation
import TouchCatalog
import TouchTrace

extension SceneReader {
  /// Each kind of step, and the further keys that it takes.
  static let stepKeys: [(name: String, further: [String])] = [
    ("tap", ["hold", "count", "gap", "reaches"]), ("drag", ["by", "hold", "duration", "rest"]),
    ("pinch", ["from", "to", "duration"]), ("rotate", ["by", "span", "duration"]), ("down", ["finger"]), ("up", []),
    ("move", ["finger", "duration"]), ("together", []), ("wait", []), ("animationSpeed", []), ("interrupt", []),
    ("shake", []), ("remoteControl", []), ("press", []), ("set", ["to"]), ("call", ["with", "animated"]),
    ("after", ["do"]), ("device", []), ("hit", ["is"]),
    ("read", ["is", "within"]), ("sweep", ["min"]),
  ]

  /// The steps of the `setup`, a `do` or a `completion`.
  func effects(_ json: JSON) -> [Step]? {
    let steps = list(json)?.compactMap { step($0, allowed: ["set", "call", "after", "device"]) }
    guard json.range != scene.json["setup"]?.range else { return steps }
    for case .call(let id, .startAnimation, _) in (steps ?? []).map(\.action) { scene.startedByCallbacks.insert(id) }
    return steps
  }

  func step(_ json: JSON, allowed: [String]? = nil) -> Step? {
    guard let entries = entries(json) else { return nil }
    guard
      let (name, further) = entries.lazy.compactMap({ entry in Self.stepKeys.first { $0.name == entry.key } }).first,
      let subject = json[name]
    else {
      let suggestion = entries.lazy.compactMap { Self.stepKeys.map(\.name).closest(to: $0.key) }.first
      return report(.notAStep(suggestion: suggestion), at: entries.first?.keyOffset ?? json.offset, as: Step.self)
    }
    if let allowed, !allowed.contains(name) {
      return report(.stepNotAllowed(name, allowed: allowed), at: json.offset, as: Step.self)
    }
    _ = checkKeys(of: json, allowed: [name] + further)
    let count = scene.objects.count
    guard var step = action(name, subject, in: json).map({ Step($0, at: json.offset) }) else { return nil }
    step.json = json
    if name == "call", scene.objects.count > count { step.newObject = count }
    return step
  }

  private func action(_ name: String, _ subject: JSON, in json: JSON) -> Step.Action? {
    let time = { (key: String, fallback: Double) in json[key].flatMap(self.duration) ?? fallback }
    let span = { (key: String, fallback: Double) in json[key].flatMap(self.length) ?? fallback }
    let finger = { (json: JSON?) in json.map { self.integer($0, in: 1...Limits.fingers) } ?? 1 }
    switch name {
    case "tap":
      let count = json["count"].flatMap { integer($0, in: 1...Limits.events) } ?? 1
      let reaches = json["reaches"].flatMap { reference($0, to: .view) }
      return place(subject).map {
        .tap($0, hold: time("hold", 0.05), count: count, gap: time("gap", 0.1), reaches: reaches)
      }
    case "drag":
      guard let by = required("by", in: json).flatMap(point) else { return nil }
      return place(subject).map {
        .drag($0, by: by, hold: time("hold", 0), duration: time("duration", 0.3), rest: time("rest", 0))
      }
    case "pinch":
      return place(subject).map {
        .pinch($0, from: span("from", 100), to: span("to", 200), duration: time("duration", 0.3))
      }
    case "rotate":
      let degrees = json["by"].flatMap(number) ?? 45
      return place(subject).map {
        .rotate($0, degrees: degrees, span: span("span", 100), duration: time("duration", 0.3))
      }
    case "down":
      guard let number = finger(json["finger"]), let place = place(subject) else { return nil }
      return .fingers([FingerStep(number, .down(place))])
    case "move":
      guard let number = finger(json["finger"]), let by = point(subject) else { return nil }
      return .fingers([FingerStep(number, .move(by: by, duration: time("duration", 0)))])
    case "up": return finger(subject).map { .fingers([FingerStep($0, .up)]) }
    case "together":
      let steps = list(subject)?.compactMap { step($0, allowed: ["down", "up", "move"]) }
      return steps.map { .fingers($0.flatMap(\.fingerSteps)) }
    case "wait": return duration(subject).map(Step.Action.wait)
    case "animationSpeed": return number(subject, in: 0...1000).map(Step.Action.animationSpeed)
    case "interrupt": return subject.bool == true ? .interrupt : mismatch(subject, shape: "true")
    case "shake": return subject.bool == true ? .shake : mismatch(subject, shape: "true")
    case "remoteControl": return choice(subject, among: Step.remoteCommands).map(Step.Action.remoteControl)
    case "press": return choice(subject, among: Step.pressTypes).map(Step.Action.press)
    case "set": return required("to", in: json).flatMap { assignment(subject, to: $0) }
    case "call": return call(subject, in: json)
    case "after":
      guard let delay = duration(subject), let steps = required("do", in: json).flatMap(effects) else { return nil }
      return .after(delay, steps)
    case "device": return device(subject).map(Step.Action.device)
    case "hit":
      if let expected = json["is"], !expected.isNull, reference(expected, to: .view) == nil { return nil }
      return place(subject).map { .hit($0, expected: json["is"]) }
    case "read":
      return reading(subject).map {
        .read(object: $0.id, $0.property, expected: json["is"], within: span("within", 0.01))
      }
    default:
      let minimum = json["min"].flatMap { number($0, in: 0...1) } ?? 0.9
      return reference(subject, to: .view).map { .sweep(view: $0, minimum: minimum) }
    }
  }

  private func place(_ json: JSON) -> Place? {
    json.string == nil ? point(json).map(Place.point) : reference(json, to: .view).map(Place.view)
  }

  private func splitPath(_ json: JSON) -> (id: String, name: String)? {
    guard let path = string(json) else { return nil }
    let parts = path.split(separator: ".", maxSplits: 1).map(String.init)
    return parts.count == 2 ? (parts[0], parts[1]) : report(.notAPath(path), at: json.offset, as: (String, String).self)
  }

  /// What a `read` names: a property, or the `.x` or `.y` of one that is a point.
  func reading(_ json: JSON) -> (id: String, property: Property)? {
    let path = json.string ?? ""
    let part = path.count { $0 == "." } == 2 && (path.hasSuffix(".x") || path.hasSuffix(".y")) ? path.suffix(2) : ""
    guard
      let (id, owner, property) = member(
        part.isEmpty ? json : JSON(.string(String(path.dropLast(2))), range: json.range))
    else { return nil }
    if property == .tapCount || property == .touchLocation { scene.readsLastTouches = true }
    guard !part.isEmpty else { return (id, property) }
    guard case .point = owner.objectClass[property]?.type else {
      return mismatch(json, expected: Phrase(en: "a point before .x or .y", zh: " .x 或 .y 前面是一个点"))
    }
    return (id, Property.named(property.name + part))
  }

  private func member(_ json: JSON) -> (id: String, owner: Scene.Referent, property: Property)? {
    guard let (id, name) = splitPath(json), let owner = referent(id, in: .any, at: json.offset) else { return nil }
    guard name != "id", name != "class" else {
      return report(.notSettable(name), at: json.offset, as: (String, Scene.Referent, Property).self)
    }
    return property(name, of: owner.objectClass, at: json.offset).map { (id, owner, $0) }
  }

  private func assignment(_ path: JSON, to json: JSON) -> Step.Action? {
    guard let (id, owner, property) = member(path) else { return nil }
    guard let key = owner.objectClass[property], [.everywhere, .stepOnly].contains(key.access) else {
      return report(.notSettable(property.name), at: path.offset, as: Step.Action.self)
    }
    let outer = self.owner
    self.owner = owner.index
    defer { self.owner = outer }
    var json = json
    if json.isNull, key.access == .everywhere, property != .view, property != .target {
      let fallback = key.defaultText.flatMap {
        try? JSON5Parser.parse(SourceText(name: "", text: $0))
      }
      guard let fallback else { return .set(object: id, Setting(property, .absent, json: json)) }
      json = fallback
    }
    let value =
      key.type.holdsObjects
      ? declareObjects(json, type: key.type, owner: owner.index)
      : property == .constraints && owner.objectClass != .animation
        ? declareConstraints(json, owner: owner.index) : value(json, for: property, of: owner.objectClass)
    return value.map { .set(object: id, Setting(property, $0, json: json)) }
  }

  private func call(_ path: JSON, in json: JSON) -> Step.Action? {
    guard let (id, name) = splitPath(path),
      let method: StepMethod = enumeration(JSON(.string(name), range: path.range)),
      let receiver = referent(id, in: method.receiver, at: path.offset)
    else { return nil }
    if let animated = json["animated"] {
      if [.controller, .navigationController].contains(method.receiver) {
        _ = bool(animated)
      } else {
        _ = checkKeys(of: json, allowed: ["call", "with"])
      }
    }
    let isSound =
      switch method {
      case .addSubview: required("with", in: json).flatMap { reference($0, to: .view) } != nil
      case .push, .present: required("with", in: json).flatMap { reference($0, to: .screen) } != nil
      case .pop, .dismiss: checkKeys(of: json, allowed: ["call", "animated"])
      case .addGestureRecognizer where json["with"]?.entries != nil:
        json["with"].map { !declareObjects($0, type: .object(.recognizer), owner: receiver.index).objects.isEmpty }
          ?? false
      case .addGestureRecognizer, .removeGestureRecognizer:
        required("with", in: json).flatMap { reference($0, to: .recognizer) } != nil
      case .sendActions:
        required("with", in: json).map { oneOrMany($0).allSatisfy { controlEvent($0) != nil } } ?? false
      case .routerEvent: required("with", in: json).flatMap(string) != nil
      case .continueAnimation:
        isAnimator(receiver, at: path) && json["with"].map { number($0, in: 0...1000) != nil } ?? true
      case .finishAnimation:
        isAnimator(receiver, at: path)
          && json["with"].map { choice($0, among: ["start", "end", "current"]) != nil } ?? true
      case .endEditing, .stopAnimation: json["with"].map { bool($0) != nil } ?? true
      default: checkKeys(of: json, allowed: ["call"])
      }
    return isSound ? .call(object: id, method, argument: json["with"]) : nil
  }
}
