import TouchCatalog
import TouchScenes
import TouchTrace

/// A small scene with everything in it at random, and a script of random fingers, waits and changes.
///
/// No override keeps an end from `super`: that breaks the invariants on iOS too.
package struct RandomScene {
  private let dice: Dice
  private let views: [String]
  private let recognizers: [String]
  /// Whether its views are on a screen in a navigation controller in a tab, which can present.
  private let hasContainers: Bool

  package init(seed: Int) {
    dice = Dice(seed: seed)
    views = (0..<dice.number(1...6)).map { "v\($0)" }
    recognizers = (0..<dice.number(0...6)).map { "g\($0)" }
    hasContainers = seed % 3 == 2
  }

  package func text() -> String {
    let parents = views.indices.map { dice.number(-1...$0 - 1) }
    let owners = recognizers.map { _ in dice.number(-1...views.count - 1) }
    func contents(of index: Int) -> [(String, JSON?)] {
      [
        ("recognizers", .array(recognizers.indices.filter { owners[$0] == index }.map { recognizer(recognizers[$0]) })),
        (
          "subviews",
          .array(
            views.indices.filter { parents[$0] == index }.map {
              .object(view(views[$0], holding: parents.firstIndex(of: $0).map { views[$0] }) + contents(of: $0))
            })
        ),
      ]
    }
    let animation = JSON.object([
      ("view", .string(dice.pick(views))), ("to", .object([("center", point())])), ("completion", effects()),
      ("api", .string(dice.pick(AnimationAPI.interchangeable + [.transition]).rawValue)),
      ("options", dice.rarely(2, .strings(["allowUserInteraction"]))),
    ])
    let script = JSON.object([("name", .string("random")), ("steps", .array(steps()))])
    let own = hasContainers ? containers(around: contents(of: -1)) : [("root", .object(contents(of: -1)))]
    return JSON.object(own + [("animations", dice.rarely(4, .array([animation]))), ("scripts", .array([script]))]).text
  }

  private func containers(around contents: [(String, JSON?)]) -> [(String, JSON?)] {
    let read = { (text: String) in (try? JSON(typed: text)) ?? .null }
    let others = """
      [{ id: "stack", controller: { id: "nav", class: "UINavigationController", viewControllers: ["first", "page"] } },
       { id: "first" }, { id: "other" }, { id: "detail", controller: { rightBarButtonItem: { id: "edit", title: "Edit", action: "act" } } },
       { id: "card", controller: { id: "sheet", detents: \(dice.pick(["['large']", "['medium', 'large']"])), isModalInPresentation: \(dice.oneIn(4)),
           modalPresentationStyle: "\(dice.pick(["pageSheet", "pageSheet", "fullScreen", "overFullScreen"]))" },
         subviews: [{ id: "rows", class: "UITableView", frame: [0, 0, 390, 700], rows: 40, swipeActions: [{ id: "flag", do: [{ call: "sheet.dismiss" }] }] }] },
       { id: "question", controller: { class: "UIAlertController", title: "Sure?", actions: [{ id: "yes", do: [{ call: "nav.pop" }] }] } }]
      """
    return [
      ("device", .string("iPhone 13")),
      (
        "root",
        read(#"{ controller: { id: "tabs", class: "UITabBarController", viewControllers: ["stack", "other"] } }"#)
      ),
      ("screens", .array([.object([("id", .string("page"))] + contents)] + (read(others).elements ?? []))),
    ]
  }

  private func transition() -> JSON {
    let call = { (path: String, screen: String?) in
      JSON.object([
        ("call", .string(path)), ("with", screen.map(JSON.string)), ("animated", self.dice.rarely(3, .bool(false))),
      ])
    }
    return dice.pick([
      call("nav.push", "detail"), call("nav.push", "page"), call("nav.pop", nil), call("tabs.present", "card"),
      call("tabs.present", "card"),
      call("sheet.present", "question"), call("tabs.present", "question"), call("tabs.dismiss", nil),
      .object([("set", .string("tabs.selectedIndex")), ("to", .number(dice.number(0...1)))]),
      .object([("device", .string(dice.pick(["iPhone SE", "iPhone 13 landscape", "iPad"])))]),
    ])
  }

  private func point() -> JSON {
    guard hasContainers, dice.oneIn(2) else {
      return .numbers([Double(dice.number(60...260)), Double(dice.number(60...260))])
    }
    return .numbers([dice.pick([5, 5, 30, 200, 380]), dice.pick([20, 70, 300, 450, 600, 790, 830])])
  }
  private func flag(oneIn count: Int) -> JSON? { dice.rarely(count, .bool(dice.oneIn(2))) }
  private func someRecognizers() -> JSON { .strings(recognizers.filter { _ in dice.oneIn(3) }) }
  private func effects() -> JSON? { dice.rarely(4, .array([effect()])) }

  private func view(_ id: String, holding inside: String?) -> [(String, JSON?)] {
    let kind: ClassDescriptor = dice.pick(
      [.view, .view, .view, .scrollView] + Catalog.subviews.filter { $0.isKind(of: .control) } + [
        .scrollView, .tableView, .collectionView, .textView,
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
      ("isPagingEnabled", kind == .scrollView ? flag(oneIn: 2) : nil),
      ("isDirectionalLockEnabled", kind == .scrollView ? flag(oneIn: 3) : nil),
      ("contentInset", kind.isKind(of: .scrollView) ? dice.rarely(4, .numbers([40, 10, 40, 0])) : nil),
      ("maximumZoomScale", kind == .scrollView ? .number(dice.pick([1, 3])) : nil),
      ("viewForZooming", kind == .scrollView ? inside.map(JSON.string) : nil),
      (
        "swipeActions",
        kind.isKind(of: .list) ? dice.rarely(2, .array([.object([("title", .string("Go")), ("do", effects())])])) : nil
      ),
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
      ("shouldBegin", dice.rarely(6, .object([("direction", .string("vertical"))])) ?? flag(oneIn: 5)),
      ("shouldReceiveTouch", flag(oneIn: 6)),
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
    if hasContainers, dice.oneIn(2) { return transition() }
    switch dice.number(0...5) {
    case 0: return .object([("call", .string(dice.pick(views) + ".removeFromSuperview"))])
    case 1:
      return .object([
        ("call", .string(hasContainers ? "page.addSubview" : "root.addSubview")), ("with", .string(dice.pick(views))),
      ])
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
      case 13...14 where hasContainers: return transition()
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
