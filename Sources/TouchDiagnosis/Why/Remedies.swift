import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchTrace

/// The changes that might remove an obstacle, smallest first. None is offered before a replay has shown that it does.
@MainActor struct Remedies {
  typealias Remedy = (assignments: [Assignment], swift: String?)

  let obstacle: Obstacle
  let target: String
  let trial: TapTrial

  private var live: LiveScene { trial.before.live }
  private var culprit: String { obstacle.object }
  private var view: UIView? { live.object(culprit)?.view }

  var all: [Remedy] {
    switch obstacle.kind {
    case .inNoWindow, .other: []
    case .offScreen(let child, let isScrolledAway): isScrolledAway ? scrollIntoSight() : moveInside(child)
    case .ineligible(let cause): makeEligible(cause)
    case .singular: [set(.transform, .numbers([1, 0, 0, 1, 0, 0]))]
    case .outside: enlarge()
    case .outsideAncestor:
      [set(.overridePointInside, .string("includeSubviews")), set(.overrideHitTest, .string("subviewsFirst"))]
        + enlarge()
    case .emptyAncestor: fitAroundSubviews()
    case .selectionOff: [set(.allowsSelection, .bool(true))]
    case .areaOverridden: [set(.overridePointInside, .null), set(.overrideHitTest, .null)]
    case .hitTestOverridden: [set(.overrideHitTest, .null)]
    case .covered, .coveredThoughDrawnBehind: stepAside()
    case .behindContentView:
      [
        (
          [Assignment(culprit, .overrideHitTest, .string("passThrough"))],
          "cell.contentView.addSubview(\(SwiftSpelling.name(target)))"
        )
      ]
    case .animating(let style): mendAnimation(style)
    case .takenByRecognizer: tameRecognizer()
    case .refusedByScrollView: [set(.overrideTouchesShouldBegin, .null)]
    case .subviewOfControl, .keepsTouches: [set(.isUserInteractionEnabled, .bool(false)), set(.overrideHitTest, .null)]
    case .omitsSuper(let method): callSuper(method)
    case .chainRewired: [set(.overrideNext, .null)]
    case .trackingRefused: [set(.overrideBeginTracking, .null)]
    case .recognizerDisabled: [set(.isEnabled, .bool(true))]
    case .delegateRefuses(let question): [set(question, .null)]
    case .viewRefusesRecognizer(let recognizer):
      [
        set(.overrideGestureRecognizerShouldBegin, .null),
        ([Assignment(recognizer, .cancelsTouchesInView, .bool(false))], nil),
      ]
    case .recognizerLost(let loser): letBothRecognize(loser)
    case .unhandledAction(let action): nameTarget(of: action)
    case .noAction: addAction()
    }
  }

  private func set(_ property: Property, _ value: JSON, swift: String? = nil) -> Remedy {
    ([Assignment(culprit, property, value)], swift)
  }

  private func written(_ property: Property, of id: String) -> JSON {
    live.object(id).map { live.read(property, of: $0) } ?? .null
  }

  /// A list's entries and one more.
  private func extending(_ list: JSON?, by name: String) -> JSON {
    .strings((list?.elements ?? [list].compactMap(\.self)).compactMap(\.string).filter { $0 != name } + [name])
  }

  private func makeEligible(_ cause: Ineligibility) -> [Remedy] {
    switch cause {
    case .hidden: return [set(.isHidden, .bool(false))]
    case .interactionOff, .interactionOffByDefault: return [set(.isUserInteractionEnabled, .bool(true))]
    case .disabled: return [set(.isEnabled, .bool(true))]
    case .transparent, .alphaAtEdge, .fadingOut:
      let fades = trial.before.scene.animations.map { trial.before.scene.objects[$0] }.filter {
        $0[.view]?.name == culprit && $0[.toAlpha] != nil
      }
      // An empty view that was meant to be invisible can stay so.
      let staysClear: [Remedy] =
        view?.subviews.isEmpty == true && view?.caption == nil && !(view is UIControl)
        ? [([Assignment(culprit, .alpha, .number(1)), Assignment(culprit, .backgroundColor, .string("clear"))], nil)]
        : []
      return staysClear + [set(.alpha, .number(1))] + fades.map { ([Assignment($0.id, .toAlpha, .number(0.02))], nil) }
    }
  }

  private func enlarge() -> [Remedy] {
    guard let view else { return [] }
    let frame = view.layer.geometry.untransformedFrame
    let reach = (view.bounds.overshoot(of: trial.point.applying(view.toScreen(in: .model).inverted())) + 1).rounded(.up)
    let grown = frame.insetBy(dx: min((frame.width - 44) / 2, 0), dy: min((frame.height - 44) / 2, 0))
    return (frame.isEmpty ? [set(.frame, grown.json)] : []) + [
      set(.overridePointInside, .object([("inset", .number(Double(-reach)))]))
    ]
  }

  private func fitAroundSubviews() -> [Remedy] {
    guard let view else { return [] }
    var frame = view.layer.geometry.untransformedFrame
    let content = view.subviews.reduce(view.bounds) { $0.union($1.frame) }
    frame.size = CGSize(width: content.maxX - view.bounds.minX, height: content.maxY - view.bounds.minY)
    return [set(.frame, frame.json), set(.overridePointInside, .string("includeSubviews"))]
  }

  private func scrollIntoSight() -> [Remedy] {
    guard let view else { return [] }
    let point = trial.point.applying(view.toScreen(in: .model).inverted())
    let offset = { (place: CGFloat, start: CGFloat, length: CGFloat) in
      (start..<start + length).contains(place) ? start : max((place - length / 2).rounded(), 0)
    }
    return [
      set(
        .contentOffset,
        CGPoint(
          x: offset(point.x, view.bounds.minX, view.bounds.width),
          y: offset(point.y, view.bounds.minY, view.bounds.height)
        ).json)
    ]
  }

  private func moveInside(_ child: String) -> [Remedy] {
    guard let view, let frame = live.object(child)?.view?.layer.geometry.untransformedFrame else { return [] }
    let origin = CGPoint(
      x: frame.minX.clamped(view.bounds.minX, view.bounds.maxX - frame.width),
      y: frame.minY.clamped(view.bounds.minY, view.bounds.maxY - frame.height))
    return [([Assignment(child, .frame, CGRect(origin: origin, size: frame.size).json)], nil)]
  }

  private func stepAside() -> [Remedy] {
    let hit = trial.gesture.hitView ?? culprit
    // A cover that takes a touch it has no right to does so by an override.
    let overrides: [Remedy] = [Property.overrideHitTest, .overridePointInside].filter {
      !written($0, of: culprit).isNull
    }.map { set($0, .null) }
    let inner: [Remedy] = hit == culprit ? [] : [([Assignment(hit, .isUserInteractionEnabled, .bool(false))], nil)]
    return overrides + inner + [
      set(.isUserInteractionEnabled, .bool(false)), set(.overrideHitTest, .string("passThrough")),
    ]
  }

  private func mendAnimation(_ style: AnimationStyle) -> [Remedy] {
    var seen = Set<String>()
    let animations = (view?.layer.tracks ?? []).filter { $0.style == style }.map(\.animationID).filter {
      seen.insert($0).inserted
    }
    let each = { (change: (String) -> [Assignment]) -> Remedy in (animations.flatMap(change), nil) }
    let allow = each {
      [Assignment($0, .options, self.extending(self.written(.options, of: $0), by: "allowUserInteraction"))]
    }
    let toAnimator = each { id in
      let layerKeys = [Property.fillMode, .isRemovedOnCompletion].filter {
        self.trial.before.scene.written($0, of: id) != nil
      }
      return layerKeys.map { Assignment(id, $0, .null) } + [
        Assignment(id, .api, .string(AnimationAPI.propertyAnimator.rawValue))
      ]
    }
    return switch style {
    // The option alone only lets the model frame take the touch, so for a fix that goes untried it comes second.
    case .blocking:
      view?.frame == view?.layer.geometry(in: .drawn).frame
        || trial.before.scene.can.copy && trial.before.scene.can.listEverything
        ? [allow, toAnimator] : [toAnimator, allow]
    case .interactive, .layer: [toAnimator, set(.overrideHitTest, .string("presentation"))]
    case .deafAnimator:
      [
        each { [Assignment($0, .isUserInteractionEnabled, .bool(true))] },
        each { [Assignment($0, .isManualHitTestingEnabled, .bool(false))] },
      ]
    case .manualAnimator, .animator: [each { [Assignment($0, .isManualHitTestingEnabled, .bool(style == .animator))] }]
    }
  }

  private func keepOut(_ recognizer: String) -> Remedy {
    // For a row, the whole list is what one means to spare.
    let spared = (live.object(target)?.view as? ListCell)?.superview?.id ?? target
    let filter = JSON.object([
      ("except", extending(written(.delegateShouldReceiveTouch, of: recognizer)["except"], by: spared))
    ])
    return ([Assignment(recognizer, .delegateShouldReceiveTouch, filter)], nil)
  }

  private func tameRecognizer() -> [Remedy] {
    let flags = [Property.delaysTouchesBegan, .cancelsTouchesInView].filter { written($0, of: culprit).bool == true }
    return [
      (flags.map { Assignment(culprit, $0, .bool(false)) }, nil), keepOut(culprit), set(.isEnabled, .bool(false)),
    ]
  }

  private func letBothRecognize(_ loser: String) -> [Remedy] {
    let together = Assignment(
      loser, .delegateShouldRecognizeSimultaneously,
      extending(written(.delegateShouldRecognizeSimultaneously, of: loser), by: culprit))
    let requirements: [Assignment] = [
      (loser, Property.requireToFail), (loser, .delegateShouldRequireFailureOf),
      (culprit, .delegateShouldBeRequiredToFailBy),
    ]
    .filter { written($1, of: $0).elements?.isEmpty == false || written($1, of: $0).string != nil }.map {
      Assignment($0, $1, .array([]))
    }
    let unwait = "// Do not make \(SwiftSpelling.name(loser)) wait for another to fail."
    return loser == culprit
      ? [(requirements, unwait)] : [([together], nil), keepOut(culprit), set(.isEnabled, .bool(false))]
  }

  private func callSuper(_ method: Member) -> [Remedy] {
    let specific: Property = method == .touchesBegan ? .overrideTouchesBegan : .overrideTouchesEnded
    let property = written(specific, of: culprit).isNull ? .overrideTouches : specific
    let body: JSON =
      written(property, of: culprit)["do"].map { .object([("super", .bool(true)), ("do", $0)]) } ?? .string("super")
    let others = property == .overrideTouches ? ", and so in its other touch methods" : ""
    return [
      set(
        property, body,
        swift:
          "super.\(method.rawValue)(touches, with: event)  // in \(SwiftSpelling.name(culprit))'s \(method.rawValue)\(others)"
      )
    ]
  }

  private func nameTarget(of action: String) -> [Remedy] {
    let implementers = trial.before.scene.objects.filter {
      $0.template == nil && $0[.implements]?.names.contains(action) == true
    }.map(\.id)
    let handler = implementers.first ?? "controller"
    let actions = (written(.actions, of: culprit).elements ?? []).map { entry in
      entry["action"]?.string == action
        ? .object((entry.entries ?? []).map { ($0.key, $0.key == "target" ? .string(handler) : $0.value) }) : entry
    }
    let event =
      written(.actions, of: culprit).elements?.first { $0["action"]?.string == action }?["event"]?.string
      ?? "touchUpInside"
    let swift =
      "\(SwiftSpelling.name(culprit)).addTarget(\(SwiftSpelling.name(handler)), action: #selector(\(SwiftSpelling.name(action))), for: .\(event))"
    return [set(.actions, .array(actions), swift: swift), set(.overrideSendAction, .null)]
  }

  private func addAction() -> [Remedy] {
    let actions = written(.actions, of: culprit).elements ?? []
    let name = actions.first?["action"]?.string ?? "tapped"
    let swift =
      "\(SwiftSpelling.name(culprit)).addTarget(self, action: #selector(\(SwiftSpelling.name(name))), for: .touchUpInside)"
    return [set(.actions, .array(actions + [.object([("action", .string(name))])]), swift: swift)]
  }
}
