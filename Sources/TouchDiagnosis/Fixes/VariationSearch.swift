import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Finds the few changes that matter to one gesture, by replaying it under each.
@MainActor package struct VariationSearch {
  package static let mostFound = 6
  private static let mostTried = 60
  /// Of one key, so that the list is not all `isHidden`.
  private static let mostAlike = 2
  private static let noticed: Set<Member> = [
    .landed, .touchesBegan, .touchesEnded, .touchesCancelled, .action, .handler, .didSelect, .willBeginDragging,
    .motionBegan, .pressesBegan, .remoteControlReceived, .routerEvent, .becameFirstResponder, .read,
  ]

  package private(set) var found: [Variation] = []
  private let scene: Scene
  private let sets: [Step]
  private let play: @MainActor (Player) -> Void
  private var usual: [String] = []
  private var candidates: ArraySlice<Assignment> = []

  /// - Parameters:
  ///   - sets: The changes that are made before the gesture.
  ///   - solution: Changes to offer whatever they do alone, since it may take all of them.
  ///   - play: Makes the gesture.
  package init(_ scene: Scene, after sets: [Step], solution: [Step] = [], play: @escaping @MainActor (Player) -> Void) {
    (self.scene, self.sets, self.play) = (scene, sets, play)
    found = solution.compactMap(\.assignment).compactMap { Variation($0, in: scene) }
    let calls = run(scene, after: sets)
    usual = Self.outcome(of: calls)
    let own = sets.compactMap(\.assignment)
    let undoing = own.compactMap { Assignment(ObjectID($0.object), $0.property, written($0.property, of: $0.object)) }
    let ofLesson = scene.lesson.flatMap { $0.script?.openingSets ?? [] }.compactMap(\.assignment)
    let hit = calls.filter { $0.member == .landed }.compactMap(\.input.object)
    let recognizers = calls.filter { $0.subject.kind == .recognizer }.map(\.object)
    let passed = calls.filter { $0.member == .hitTest && $0.reason != .hit(.secondPass) }.suffix(12).reversed().map(
      \.object)
    let receivers = calls.filter { $0.member == .touchesBegan }.prefix(12).map(\.object)
    let ids =
      scene.animations.prefix(3).map { scene.objects[$0].id } + (recognizers + hit + passed + receivers).map(\.path)
    let general = Self.withoutRepeats(ids).filter { !Scene.builtInIDs.contains($0) }.prefix(20).flatMap(switches)
    candidates = Self.withoutRepeats(undoing + ofLesson + general).filter { !own.contains($0) }.prefix(Self.mostTried)
  }

  package var isFinished: Bool { candidates.isEmpty || found.count >= Self.mostFound }

  package mutating func work(while hasTime: () -> Bool) {
    repeat {
      guard !isFinished, let candidate = candidates.popFirst() else { return }
      guard found.count(where: { $0.assignment.property == candidate.property }) < Self.mostAlike,
        let variation = Variation(candidate, in: scene), !found.contains(where: { $0.title == variation.title }),
        let edited = try? [variation].applied(to: scene)
      else { continue }
      if Self.outcome(of: run(edited, after: [variation].applied(to: sets))) != usual { found.append(variation) }
    } while hasTime()
  }

  private func run(_ scene: Scene, after sets: [Step]) -> [Call] {
    let player = Player(scene)
    try? player.play(sets, runningOut: false)
    play(player)
    player.settleTouches()
    return player.calls
  }

  /// What an app or its user could notice.
  private static func outcome(of calls: [Call]) -> [String] {
    calls.filter { noticed.contains($0.member) && ($0.subject.kind != .recognizer || $0.member == .action) }
      .map { "\($0.time.count) \($0.line)" }
  }

  /// The value that the file gives, or else UIKit's. Null for an override that is not there.
  private func written(_ property: Property, of id: String) -> JSON {
    scene.initial(property, of: id)?.json
      ?? scene.referent(of: id)?.objectClass[property]?.defaultText.flatMap { try? JSON(typed: $0) } ?? .null
  }

  private func switches(of id: String) -> [Assignment] {
    guard let referent = scene.referent(of: id), let index = referent.index else { return [] }
    let change = { (property: Property, value: JSON) in Assignment(ObjectID(id), property, value) }
    guard referent.objectClass != .animation else {
      let others =
        written(.options, of: id).elements?.compactMap(\.string).filter { $0 != "allowUserInteraction" } ?? []
      return [change(.options, .strings(others + ["allowUserInteraction"])), change(.options, .strings(others))]
        + AnimationAPI.interchangeable.map { change(.api, .string($0.rawValue)) }
    }
    let methods = [Property.overrides, .delegate].flatMap { group -> [Setting] in
      if case .group(let settings) = scene.objects[index][group] { settings } else { [] }
    }
    let flags: [Property] = [
      .cancelsTouchesInView, .delaysTouchesBegan, .delaysTouchesEnded, .delaysContentTouches, .isUserInteractionEnabled,
      .isEnabled, .isHidden,
    ]
    return methods.map { change($0.property, .null) }
      + flags.compactMap { flag in written(flag, of: id).bool.map { change(flag, .bool(!$0)) } }
  }

  private static func withoutRepeats<Item: Equatable>(_ items: [Item]) -> [Item] {
    items.reduce(into: []) { if $0.count < 200, !$0.contains($1) { $0.append($1) } }
  }
}
