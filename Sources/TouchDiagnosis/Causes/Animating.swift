import Foundation
import TouchCatalog
import TouchTrace

/// An animation has the view take touches elsewhere than where it is drawn, swallows them, or moves it from under a
/// control's finger.
enum Animating: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    if let (view, reason) = recording.refusal {
      switch reason {
      case .drawnHereOnly(let style), .notHereYet(let style): return cause(view.id, style, because: .hit(reason))
      default: return nil
      }
    }
    guard recording.miss == nil else { return nil }
    if let reason = recording.gesture.landing?.reason, case .touch(.swallowed(let view, _, let style, _)) = reason {
      return cause(view, style, because: reason)
    }
    guard recording.goal.route == .control, let lift = recording.gesture[.touchUpOutside],
      lift.object == recording.view, let reason = lift.reason,
      let moving = recording.path.last(where: { !$0.tracks.isEmpty }), let style = moving.tracks.decidingStyle
    else { return nil }
    return cause(moving.id, style, because: reason)
  }

  static func cause(_ id: ObjectID, _ style: AnimationStyle, because reason: Reason) -> Cause {
    cause(id, because: reason, variant: "\(style)") { remedies(for: style, $0) }
  }

  private static func remedies(for style: AnimationStyle, _ fixes: RemedyMaker) -> [Remedy] {
    var seen = Set<ObjectID>()
    let view = fixes.view
    let animations = (view?.layer.tracks ?? []).filter { $0.style == style }.map(\.animationID).filter {
      seen.insert($0).inserted
    }
    let each = { (property: Property, isOn: Bool) in Remedy(animations.map { Assignment($0, property, .bool(isOn)) }) }
    let allow = Remedy(
      animations.map {
        Assignment($0, .options, fixes.extending(fixes.read(.options, of: $0), by: "allowUserInteraction"))
      })
    // A nested block becomes part of the animator that takes the outermost one's place.
    let outermost = animations.map { inner in
      sequence(first: inner) { fixes.scene.written(.inside, of: $0.path)?.string.map { ObjectID($0) } }.prefix(20)
        .reduce(inner) { $1 }
    }
    let toAnimator = Remedy(
      outermost.flatMap { id in
        let layerKeys = [Property.fillMode, .isRemovedOnCompletion].filter {
          fixes.scene.written($0, of: id.path) != nil
        }
        return layerKeys.map { Assignment(id, $0, .null) } + [
          Assignment(id, .api, .string(AnimationAPI.propertyAnimator.rawValue))
        ]
      })
    return switch style {
    // The option alone only lets the model frame take the touch, so for a fix that may go untried it comes second.
    case .blocking:
      view?.frame == view?.layer.geometry(in: .drawn).frame || fixes.scene.can.listEverything
        ? [allow, toAnimator] : [toAnimator, allow]
    case .interactive, .layer: [toAnimator, fixes.set(.overrideHitTest, .string("presentation"))]
    case .deafAnimator: [each(.isUserInteractionEnabled, true), each(.isManualHitTestingEnabled, false)]
    case .manualAnimator, .animator: [each(.isManualHitTestingEnabled, style == .animator)]
    }
  }
}

/// The view is drawn under the finger, but an ancestor's animation has it take touches at its destination. The hit test
/// got into that ancestor, and so shows only that it missed the view.
enum CarriedByAncestor: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard recording.miss != nil, let point = recording.point,
      let moving = recording.path.dropLast().last(where: {
        !$0.tracks.isEmpty && !$0.tracks.isHitWhereDrawn && !$0.followsPresentation
      }),
      let style = moving.tracks.decidingStyle, recording.refusal?.view != moving
    else { return nil }
    let isOver = { (isDrawn: Bool) in
      var (local, bounds): (CGPoint?, CGRect) = (point, .zero)
      for view in recording.path {
        let geometry =
          isDrawn || view != moving ? view.tracks.apply(to: view.model, at: recording.animationTime) : view.model
        (local, bounds) = (local.flatMap(geometry.fromSuperlayer), geometry.bounds)
      }
      return local.map(bounds.holds) ?? false
    }
    return isOver(true) && !isOver(false)
      ? Animating.cause(moving.id, style, because: .hit(.drawnHereOnly(style))) : nil
  }
}
