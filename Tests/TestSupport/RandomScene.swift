import TouchCatalog
import TouchTrace

/// A small scene with everything in it at random, and a script of random fingers, waits and changes.
///
/// No override keeps an end from `super`: that breaks the invariants on iOS too.
package struct RandomScene {
  private let dice: Dice
  private let views: [String]
  private let recognizers: [String]

  package init(seed: Int) {
    dice = Dice(seed: seed)
    views = (0..<dice.number(1...6)).map { "v\($0)" }
    recognizers = (0..<dice.number(0...6)).map { "g\($0)" }
  }

  package func text() -> String {
    let parents = views.indices.map { dice.number(-1...$0 - 1) }
    let owners = recognizers.map { _ in dice.number(-1...views.count - 1) }
    func contents(of index: Int) -> [(String, JSON?)] {
      [
        ("recognizers", .array(recognizers.indices.filter { owners[$0] == index }.map { recognizer(recognizers[$0]) })),
        (
          "subviews",
          .array(views.indices.filter { parents[$0] == index }.map { .object(view(views[$0]) + contents(of: $0)) })
        ),
      ]
    }
    let animation = JSON.object([
      ("view", .string(dice.pick(views))), ("to", .object([("center", point())])), ("completion", effects()),
      ("api", .string(dice.pick(AnimationAPI.allCases).rawValue)),
      ("options", dice.rarely(2, .strings(["allowUserInteraction"]))),
    ])
    let script = JSON.object([("name", .string("random")), ("steps", .array(steps()))])
    return JSON.object([
      ("root", .object(contents(of: -1))), ("animations", dice.rarely(4, .array([animation]))),
      ("scripts", .array([script])),
    ]).text
  }

  private func point() -> JSON { .numbers([Double(dice.number(60...260)), Double(dice.number(60...260))]) }
  private func flag(oneIn count: Int) -> JSON? { dice.rarely(count, .bool(dice.oneIn(2))) }
  private func someRecognizers() -> JSON { .strings(recognizers.filter { _ in dice.oneIn(3) }) }
  private func effects() -> JSON? { dice.rarely(4, .array([effect()])) }

  private func view(_ id: String) -> [(String, JSON?)] {
    let kind: ClassDescriptor = dice.pick(
      [.view, .view, .view, .scrollView] + Catalog.subviews.filter { $0.isKind(of: .control) } + [
        .scrollView, .tableView, .collectionView,
      ])
    let body = { (callsSuper: Bool) in
      self.dice.rarely(8, JSON.object([("super", .bool(callsSuper)), ("do", .array([self.effect()]))]))
    }
    let overrides = JSON.object([
      ("touchesBegan", body(dice.oneIn(2))), ("touchesMoved", body(dice.oneIn(2))), ("touchesEnded", body(true)),
      ("touchesCancelled", body(true)),
      ("gestureRecognizerShouldBegin", flag(oneIn: 10)), ("next", dice.rarely(12, .string(dice.pick(views)))),
    ])
    return [
      ("id", .string(id)), ("class", .string(kind.name)), ("overrides", overrides),
      (
        "frame",
        .numbers(
          [dice.number(0...90), dice.number(0...90), dice.number(120...330), dice.number(120...330)].map(Double.init))
      ),
      ("transform", dice.rarely(8, .object([("rotate", .number(dice.number(-60...60)))]))),
      ("isMultipleTouchEnabled", flag(oneIn: 2)), ("isExclusiveTouch", flag(oneIn: 6)),
      ("contentSize", kind == .scrollView ? .numbers([dice.pick([100, 900]), dice.pick([100, 900])]) : nil),
      ("rows", kind.isKind(of: .list) ? .number(40) : nil),
      ("delaysContentTouches", kind.isKind(of: .scrollView) ? flag(oneIn: 3) : nil),
      (
        "actions",
        kind.isKind(of: .control)
          ? .array([
            .object([
              ("event", .string(dice.pick(["touchDown", "touchUpInside"]))), ("action", .string("act")),
              ("do", effects()),
            ])
          ]) : nil
      ),
    ]
  }

  private func recognizer(_ id: String) -> JSON {
    let kind = dice.pick([.tap, .tap, .pan] + Catalog.recognizers)
    let delegate = JSON.object([
      ("shouldBegin", flag(oneIn: 5)), ("shouldReceiveTouch", flag(oneIn: 6)),
      ("shouldRecognizeSimultaneously", someRecognizers()),
      ("shouldRequireFailureOf", dice.rarely(4, someRecognizers())),
      ("shouldBeRequiredToFailBy", dice.rarely(4, someRecognizers())),
    ])
    return .object([
      ("id", .string(id)), ("class", .string(kind.name)), ("cancelsTouchesInView", flag(oneIn: 2)),
      ("delaysTouchesBegan", flag(oneIn: 3)), ("delaysTouchesEnded", flag(oneIn: 3)),
      ("numberOfTapsRequired", kind == .tap ? .number(dice.pick([1, 1, 2, 3])) : nil),
      ("edges", kind == .edgePan ? .string("all") : nil),
      ("requireToFail", dice.rarely(4, someRecognizers())), ("delegate", dice.rarely(3, delegate)), ("do", effects()),
      (
        "overrides",
        dice.rarely(8, .object([("touchesBegan", .object([("super", .bool(dice.oneIn(2))), ("do", effects())]))]))
      ),
    ])
  }

  private func effect() -> JSON {
    let set = { (path: String) in JSON.object([("set", .string(path)), ("to", .bool(self.dice.oneIn(2)))]) }
    switch dice.number(0...5) {
    case 0: return .object([("call", .string(dice.pick(views) + ".removeFromSuperview"))])
    case 1: return .object([("call", .string("root.addSubview")), ("with", .string(dice.pick(views)))])
    case 2...4 where !recognizers.isEmpty: return set(dice.pick(recognizers) + ".isEnabled")
    default: return set(dice.pick(views) + dice.pick([".isHidden", ".isUserInteractionEnabled"]))
    }
  }

  private func steps() -> [JSON] {
    var down: [Int] = []
    func change(_ finger: Int) -> JSON {
      guard down.contains(finger) else {
        down.append(finger)
        return .object([("down", point()), ("finger", .number(finger))])
      }
      if dice.oneIn(3) {
        down.removeAll { $0 == finger }
        return .object([("up", .number(finger))])
      }
      let reach = dice.pick([4, 30, 120])
      return .object([
        ("move", .numbers((0..<2).map { _ in Double(dice.number(-reach...reach)) })), ("finger", .number(finger)),
      ])
    }
    let steps = (0..<dice.number(4...24)).map { _ -> JSON in
      switch dice.number(0...19) {
      case 0...8: return change(dice.pick([1, 1, 1, 2, 3]))
      case 9...10: return .object([("together", .array([change(1), change(2)]))])
      case 11...12: return .object([("tap", point()), ("count", .number(dice.number(1...3)))])
      case 13...17: return .object([("wait", .number(dice.pick([0.02, 0.02, 0.1, 0.15, 0.35, 0.5, 1.6])))])
      case 18: return effect()
      default:
        guard dice.oneIn(3) else { return effect() }
        down = []
        return .object([("interrupt", .bool(true))])
      }
    }
    return steps + down.map { .object([("up", .number($0))]) }
  }
}
