import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The copies of a scene at rest that an audit works on. They are all given the same changes.
@MainActor struct AuditWorlds {
  /// Untraced, for replays to start from.
  let player: Player
  /// To trace single hit tests in.
  let traced: Player
  /// To tap with actions muted. Nil if an override has steps, which one tap would leave to the next.
  let scratch: Player?

  init(_ scene: Scene) {
    player = Player(scene, recording: .nothing)
    player.world.runUntilIdle()
    traced = player.copy(recording: .trace)
    scratch = scene.objects.contains(where: \.hasOverrideWithSteps) ? nil : player.copy(recording: .trace)
    scratch?.world.tracesHitTests = false
  }

  func set(_ property: Property, of id: ObjectID, to value: Value, json: JSON) {
    for copy in [player, traced] + [scratch].compactMap(\.self) {
      try? copy.send(
        TimedInput(.effect(Step(.set(object: id.path, Setting(property, value, json: json)))), at: copy.now))
    }
  }

  func setInteraction(of id: ObjectID, to isOn: Bool) {
    set(.isUserInteractionEnabled, of: id, to: .bool(isOn), json: .bool(isOn))
  }

  /// Scrolls a part of a view into sight, as far as a finger could. A list of rows that are all alike stays where it is.
  func reveal(_ rect: CGRect, in view: UIView) {
    for case let scroller as UIScrollView in view.lineage where scroller.isScrollEnabled && scroller.hasRoomToScroll {
      guard scroller.listItems == nil || scroller.listItems?.fixedFrames != nil,
        scroller !== view || rect != view.bounds
      else { continue }
      let (box, inset) = (view.convert(rect, to: scroller), scroller.contentInset)
      let seen = scroller.bounds.inset(by: inset)
      guard !seen.contains(box.intersection(CGRect(center: box.middle, width: seen.width / 2, height: seen.height / 2)))
      else { continue }
      let offset = CGPoint(
        x: (box.midX - seen.width / 2).clamped(0, scroller.contentSize.width - seen.width) - inset.left,
        y: (box.midY - seen.height / 2).clamped(0, scroller.contentSize.height - seen.height) - inset.top)
      if offset != scroller.contentOffset {
        set(.contentOffset, of: scroller.id, to: .point(offset), json: offset.json)
      }
    }
  }

  /// The calls of a tap that sends no action. Nil if that needs a fresh copy.
  func scratchTap(at point: CGPoint, count: Int) -> [Call]? {
    guard let scratch, scratch.world.animations.isIdle else { return nil }
    let calls = scratch.world.withoutActions {
      scratch.world.tracer.aside { _ = scratch.tapAndSettle(at: point, count: count) }
    }
    // An interruption also ends the count of taps.
    try? scratch.send(TimedInput(.interrupt, at: scratch.now))
    return calls
  }
}

extension SceneObject {
  fileprivate var hasOverrideWithSteps: Bool {
    guard case .group(let members) = self[.overrides] else { return false }
    return members.contains { if case .body(_, let steps) = $0.value { !steps.isEmpty } else { false } }
  }
}
