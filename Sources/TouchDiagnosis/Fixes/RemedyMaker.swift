import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Changes that might remove a cause.
struct Remedy {
  let assignments: [Assignment]
  /// What to write on iOS, where that is not simply the same change.
  var swift: String?

  init(_ assignments: [Assignment], swift: String? = nil) {
    self.assignments = assignments
    self.swift = swift
  }
}

/// What a cause makes its remedies from: the scene as it was before the gesture.
@MainActor struct RemedyMaker {
  let culprit: ObjectID
  let target: ObjectID
  /// Where the finger landed, on the screen.
  let point: CGPoint
  let player: Player

  var scene: Scene { player.scene }
  var view: UIView? { view(culprit) }

  func view(_ id: ObjectID) -> UIView? { player.live.object(id)?.view }

  /// Sets one key, by default of the culprit.
  func set(_ property: Property, _ value: JSON, of id: ObjectID? = nil, swift: String? = nil) -> Remedy {
    Remedy([Assignment(id ?? culprit, property, value)], swift: swift)
  }

  func read(_ property: Property, of id: ObjectID? = nil) -> JSON {
    player.live.object(id ?? culprit).map { player.live.read(property, of: $0) } ?? .null
  }

  /// A list's entries and one more.
  func extending(_ list: JSON?, by name: String) -> JSON {
    .strings((list?.elements ?? [list].compactMap(\.self)).compactMap(\.string).filter { $0 != name } + [name])
  }

  /// Has the culprit's delegate refuse touches on the target. For a row, the whole list is what one means to spare.
  var keepingCulpritOut: Remedy {
    let spared = (view(target) as? ListCell)?.superview?.id ?? target
    return set(
      .delegateShouldReceiveTouch,
      .object([("except", extending(read(.delegateShouldReceiveTouch)["except"], by: spared.path))]))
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
