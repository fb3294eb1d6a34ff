import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Changes that might remove a cause.
struct Remedy {
  let assignments: [Assignment]
  /// `call` steps, for what no key can say.
  var calls: [JSON] = []
  /// Whether it only hides the cause, as turning a recognizer off does.
  private(set) var hides = false
  /// What to write on iOS, where that is not simply the same change.
  var swift: String?

  init(_ assignments: [Assignment], swift: String? = nil) {
    self.assignments = assignments
    self.swift = swift
  }

  init(calls: [JSON], swift: String) {
    self.init([], swift: swift)
    self.calls = calls
  }

  var isEmpty: Bool { assignments.isEmpty && calls.isEmpty }

  var hiding: Remedy {
    var copy = self
    copy.hides = true
    return copy
  }
}

/// What a cause makes its remedies from: the scene as it was before the gesture.
@MainActor struct RemedyMaker {
  let culprit: ObjectID
  let target: ObjectID
  /// Where the finger landed, on the screen.
  let point: CGPoint
  let player: Player
  /// How many times the gesture landed.
  var tapCount = 1

  var scene: Scene { player.scene }
  var view: UIView? { view(culprit) }

  func view(_ id: ObjectID) -> UIView? { player.live.object(id)?.view }

  func recognizer(_ id: ObjectID) -> UIGestureRecognizer? { player.live.object(id)?.recognizer }

  /// Sets one key, by default of the culprit.
  func set(_ property: Property, _ value: JSON, of id: ObjectID? = nil, swift: String? = nil) -> Remedy {
    // The next layout would undo it (`layout.overwrites`).
    if property == .frame, view(id ?? culprit)?.translatesAutoresizingMaskIntoConstraints == false { return Remedy([]) }
    return Remedy([Assignment(id ?? culprit, property, value)], swift: swift)
  }

  func read(_ property: Property, of id: ObjectID? = nil) -> JSON {
    player.live.object(id ?? culprit).map { player.live.read(property, of: $0) } ?? .null
  }

  /// A list's entries and one more.
  func extending(_ list: JSON?, by name: String) -> JSON {
    .strings((list?.elements ?? [list].compactMap(\.self)).compactMap(\.string).filter { $0 != name } + [name])
  }

  /// Has the culprit's delegate refuse touches on the target. For a row, the whole list is what one means to spare.
  var keepingCulpritOut: Remedy { keeping(culprit, outOf: (view(target) as? ListCell)?.superview?.id ?? target) }

  var turningOff: Remedy {
    guard recognizer(culprit)?.subject.role == .scrollPan else { return set(.isEnabled, .bool(false)).hiding }
    return set(.isScrollEnabled, .bool(false), of: recognizer(culprit)?.view?.id).hiding
  }

  /// Keeps a recognizer from a view that was hit, or from the whole of the panel that this is part of.
  func sparing(_ hit: ObjectID, from id: ObjectID) -> [Remedy] {
    let inside = view(hit)?.lineage.prefix { $0 !== recognizer(id)?.view }.filter { !$0.subject.role.isOfUIKit } ?? []
    let owner = inside.first { $0 is UIControl || $0 is UIScrollView } ?? inside.last { $0.controller == nil }
    return ([owner, inside.first].compactMap(\.self) as [UIView]).reduce(into: []) {
      if !$0.contains($1) { $0.append($1) }
    }.map { (view: UIView) in keeping(id, outOf: view.id) }
  }

  private func keeping(_ id: ObjectID, outOf spared: ObjectID) -> Remedy {
    // iOS raises an exception if a scroll view's pan is given another delegate.
    guard let own = recognizer(id), own.subject.role != .scrollPan, own.view?.id != spared else { return Remedy([]) }
    return set(
      .delegateShouldReceiveTouch,
      .object([("except", extending(read(.delegateShouldReceiveTouch, of: id)["except"], by: spared.path))]), of: id)
  }

  /// Takes a recognizer out of a list of them. Nil if it is not in it.
  func removing(_ name: ObjectID, from key: Property, of owner: ObjectID) -> Assignment? {
    let value = read(key, of: owner)
    // A scroll view's delay recognizer is only ever named for the sake of its pan.
    let delay = recognizer(name).flatMap { $0.subject.role == .scrollPan ? $0.view?.id.part("delay").path : nil }
    let names = (value.elements ?? [value]).compactMap(\.string)
    guard names.contains(name.path) || value.entries != nil || value.bool == true else { return nil }
    return Assignment(owner, key, .strings(names.filter { $0 != name.path && $0 != delay }))
  }

  func bringingToFront(_ id: ObjectID) -> Remedy {
    let parent = view(id)?.superview
    let holder = parent?.controller == nil ? parent?.id.variable ?? "view" : "view"
    return Remedy(calls: [.call(id.path, .bringToFront)], swift: "\(holder).bringSubviewToFront(\(id.variable))")
  }

  /// Moves the target's outermost view below a navigation bar, or above a tab bar.
  var movingIntoSafeArea: [Remedy] {
    guard let screen = view(target)?.lineage.first(where: { $0.controller != nil }), let controller = screen.controller
    else { return [] }
    return pinningToSafeArea(of: screen) + [set(.edgesForExtendedLayout, .array([]), of: controller.id)]
  }

  /// A delegate for the back swipe that keeps the one check that matters.
  func refusingAtRoot(of stack: ObjectID) -> Remedy {
    let first = (player.live.object(stack)?.instance as? UINavigationController)?.viewControllers.first?.id.name
    let isRoot = JSON.object([("read", .string("\(stack.path).topViewController")), ("is", .string(first))])
    let swift =
      "func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { \(stack.variable).viewControllers.count > 1 }  // with \(stack.variable).interactivePopGestureRecognizer?.delegate = self"
    return set(.delegate, .object([("shouldBegin", .object([("not", isRoot)]))]), of: stack.part("pop"), swift: swift)
  }

  /// The condition that a scroll view is at its top, or its left edge.
  func isAtStart(_ list: UIScrollView, isVertical: Bool) -> JSON {
    .object([
      ("read", .string("\(list.id.path).contentOffset.\(isVertical ? "y" : "x")")),
      ("atMost", .number(0 - Double(isVertical ? list.contentInset.top : list.contentInset.left))),
    ])
  }

  func callingSuper(in method: Member) -> Remedy {
    let specific: Property = method == .touchesBegan ? .overrideTouchesBegan : .overrideTouchesEnded
    let property = read(specific).isNull ? .overrideTouches : specific
    let body: JSON = read(property)["do"].map { .object([("super", .bool(true)), ("do", $0)]) } ?? .string("super")
    let others = property == .overrideTouches ? ", and so in its other touch methods" : ""
    return set(
      property, body,
      swift: "super.\(method.rawValue)(touches, with: event)  // in \(culprit.variable)'s \(method.rawValue)\(others)")
  }
}

extension ObjectID {
  /// Its name in Swift.
  var variable: String { SwiftSpelling.name(name) }
}

extension JSON {
  /// A `call` step.
  static func call(_ object: String, _ method: StepMethod, with argument: ObjectID? = nil) -> JSON {
    .object([("call", .string("\(object).\(method.rawValue)")), ("with", argument.map { .string($0.path) })])
  }
}
