import TouchCatalog
import TouchScenes
import TouchTrace

/// A view that answers to one kind of gesture, until it is broken in one of several ways.
package struct BreakableGesture {
  /// A change to the scene, and the objects that it would be right to blame for it.
  package typealias Breakage = (scene: Scene, culprits: [String])

  package static let kinds = [
    "double-tap", "long-press", "pinch", "rotate", "drag", "swipe", "scroll", "slide", "back-swipe",
  ]

  /// As `why --gesture` takes it.
  package let gesture: String
  /// The call that shows that it works.
  package let arrival: String
  package let working: Scene
  private let (dice, kind): (Dice, String)
  private let ancestors: [String]

  package init(_ kind: String, seed: Int) throws {
    let dice = Dice(seed: seed)
    let way = dice.pick(
      kind == "scroll" ? ["up", "left"] : kind == "slide" ? ["right"] : ["left", "right", "up", "down"])
    (self.dice, self.kind) = (dice, kind)
    ancestors = (0..<dice.number(1...3)).map { "level\($0)" }
    gesture = kind == "swipe" ? "swipe-" + way : ["drag", "scroll", "slide"].contains(kind) ? "drag-" + way : kind
    arrival =
      ["scroll": "target.didScroll", "slide": "target.valueChanged", "back-swipe": "nav/pop.action"][kind]
      ?? "own.action"
    let keys =
      [
        "scroll": "class: 'UIScrollView', contentSize: [900, 900]", "slide": "class: 'UISlider', value: 0.3",
        "back-swipe": "",
      ][kind]
      ?? "recognizers: [{ id: 'own', \(Self.recognizer(for: kind, way: way)) }]"
    let left = { kind == "back-swipe" ? 0 : dice.number(5...20) }
    let target = "{ id: 'target', frame: [\(left() * 3), \(dice.number(120...160)), 200, 120], \(keys) }"
    let tree = ancestors.reversed().reduce(target) {
      "{ id: '\($1)', frame: [\(left()), \(dice.number(5...60)), 340, 500], subviews: [\($0)] }"
    }
    let stack = """
      root: { controller: { id: 'nav', class: 'UINavigationController', viewControllers: ['first', 'second'] } },
      screens: [{ id: 'first', controller: {} }, { id: 'second', controller: {}, subviews: [\(tree)] }]
      """
    working = try Scene(text: "{ \(kind == "back-swipe" ? stack : "root: { subviews: [\(tree)] }") }")
  }

  private static func recognizer(for kind: String, way: String) -> String {
    [
      "double-tap": "class: 'UITapGestureRecognizer', numberOfTapsRequired: 2",
      "long-press": "class: 'UILongPressGestureRecognizer'",
      "pinch": "class: 'UIPinchGestureRecognizer'", "rotate": "class: 'UIRotationGestureRecognizer'",
      "swipe": "class: 'UISwipeGestureRecognizer', direction: '\(way)'",
    ][kind] ?? "class: 'UIPanGestureRecognizer'"
  }

  package func broken() throws -> Breakage {
    let (ancestor, anyone) = (dice.pick(ancestors), dice.pick(ancestors + ["target"]))
    let set = { (text: String, culprits: [String]) -> Breakage in (try working.setting(text), culprits) }
    let add = { (text: String, key: String, owner: String?, culprit: String) -> Breakage in
      (
        try working.adding(JSON(typed: text), toList: [key], of: owner.flatMap { working.referent(of: $0)?.index }),
        [culprit]
      )
    }
    let hold = "{ id: 'thief', class: 'UILongPressGestureRecognizer', minimumPressDuration: 0 }"
    let own = kind == "scroll" ? "target/pan" : kind == "back-swipe" ? "nav/pop" : "own"
    var ways: [() throws -> Breakage] = [
      { try add("{ id: 'cover' }", "windows", nil, "cover") },
      { try add("{ call: 'application.beginIgnoringInteractionEvents' }", "setup", nil, "application") },
      { try add(hold, "recognizers", kind == "long-press" ? ancestor : anyone, "thief") },
    ]
    if kind != "back-swipe" {
      ways += [
        { try set("\(anyone).\(dice.pick(["isHidden=true", "isUserInteractionEnabled=false", "alpha=0"]))", [anyone]) },
        { try set("\(ancestor).frame=[10, 10, 30, \(dice.pick([0, 30]))]", [ancestor]) },
        { try add("{ id: 'cover', frame: [0, 0, 390, 844] }", "subviews", ancestor, "cover") },
        {
          try set(
            "\(ancestor).overrides.\(dice.pick(["hitTest=self", "hitTest=nil", "pointInside=false"]))", [ancestor])
        },
      ]
    }
    switch kind {
    case "slide":
      ways += [
        { try set("target.isEnabled=false", ["target"]) },
        { try set("target.overrides.beginTracking=false", ["target"]) },
      ]
    case "scroll":
      ways += [
        { try set("target.isScrollEnabled=false", ["target"]) },
        { try set("target.contentSize=[200, 120]", ["target"]) },
        { try set("target.overrides.gestureRecognizerShouldBegin=false", ["target"]) },
        {
          try add(
            "{ frame: [0, 0, 900, 900], recognizers: [{ id: 'thief', class: 'UIPanGestureRecognizer' }] }", "subviews",
            "target", "thief")
        },
      ]
    case "back-swipe":
      ways += [
        { try set("secondController.hidesBackButton=true", [own]) },
        { try set("nav.isNavigationBarHidden=true", [own]) },
        { try set("\(own).isEnabled=false", [own]) },
        { try add("{ id: 'thief', class: 'UIPanGestureRecognizer' }", "recognizers", anyone, "thief") },
      ]
    default:
      let twin = "{ id: 'thief', \(Self.recognizer(for: kind, way: String(gesture.split(separator: "-").last ?? ""))) }"
      ways += [
        {
          try set(
            "own.\(dice.pick(["isEnabled=false", "delegate.shouldBegin=false", "delegate.shouldReceiveTouch=false"]))",
            [own])
        },
        { try set("target.overrides.gestureRecognizerShouldBegin=false", ["target"]) },
        {
          let rival = try add(twin, "recognizers", ancestor, "thief")
          return (try rival.scene.setting("own.requireToFail=['thief']"), rival.culprits)
        },
      ]
    }
    return try ways[dice.number(0...ways.count - 1)]()
  }
}
