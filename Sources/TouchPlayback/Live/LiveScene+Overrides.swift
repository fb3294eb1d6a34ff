import Foundation
import TouchCatalog
import TouchKit
import TouchTrace

extension LiveScene {
  /// A family comes before its members, so that a member's own override wins.
  private static let bodies: [(Property, [Member])] = [
    (.overrideTouches, Member.touchMethods), (.overrideMotion, Member.motionMethods),
    (.overridePresses, Member.pressMethods), (.overrideRemoteControl, [.remoteControlReceived]),
    (.overrideTouchesBegan, [.touchesBegan]), (.overrideTouchesMoved, [.touchesMoved]),
    (.overrideTouchesEnded, [.touchesEnded]), (.overrideTouchesCancelled, [.touchesCancelled]),
  ]

  private static let questions: [(Property, Overrides.Question)] = [
    (.overrideCanBecomeFirstResponder, .canBecomeFirstResponder),
    (.overrideGestureRecognizerShouldBegin, .gestureRecognizerShouldBegin), (.overrideBeginTracking, .beginTracking),
    (.overrideTouchesShouldBegin, .touchesShouldBegin), (.overrideTouchesShouldCancel, .touchesShouldCancel),
  ]

  /// The subclass that an object's `overrides` stand for.
  func makeOverrides(for object: LiveObject) -> Overrides {
    let overrides = Overrides()
    let find = { [weak self, weak object] (name: String?) in object.flatMap { self?.named(name, by: $0) } }
    for (property, members) in Self.bodies {
      guard case .body(let callsSuper, let steps) = object[property] else { continue }
      let body = Overrides.Body(callsSuper: callsSuper) { [weak self, weak object] in
        if let object { self?.runFromCallback(steps, in: object.scope) }
      }
      for member in members { overrides.bodies[member] = body }
    }
    for (property, question) in Self.questions {
      overrides.answers[question] = answer(object[property]?.condition, of: object)
    }
    if let next = object[.overrideNext] { overrides.next = { find(next.name)?.responder } }
    if let replacement = object[.overrideSendAction]?.actions.first {
      overrides.sendAction = { (Selector(name: replacement.action), find(replacement.target)?.instance) }
    }
    if object.bypassed.contains(.overridePointInside) {
      overrides.pointInside = { view, point, _ in view.layer.geometry(in: .touch).bounds.holds(point) }
    }
    if object.bypassed.contains(.overrideHitTest) {
      overrides.hitTest = { view, point, event in
        view.standardHitTest(point, with: event) { view.askPointInside(point, with: event) }
      }
    }
    if case .condition(let condition) = object[.overridePointInside], let answer = answer(condition, of: object) {
      overrides.pointInside = { view, point, _ in
        var situation = Overrides.Situation()
        situation.location = point.applying(view.toScreen(in: .touch))
        return answer(situation)
      }
    } else if let value = object[.overridePointInside] {
      overrides.overridePointInside(with: value)
    }
    if let value = object[.overrideHitTest] { overrides.overrideHitTest(with: value) { find($0)?.view } }
    return overrides
  }

  private func answer(_ condition: Condition?, of object: LiveObject) -> ((Overrides.Situation) -> Bool)? {
    guard let condition else { return nil }
    return { [weak self, weak object] situation in
      object.flatMap { self?.judge(condition, in: situation, of: $0) } ?? true
    }
  }
}

extension Overrides {
  fileprivate func overridePointInside(with value: Value) {
    guard let area = value.hitArea else {
      pointInside = { view, point, event in
        view.point(inside: point, with: event)
          || view.subviews.reversed().contains { subview in
            subview.layer.geometry(in: .touch).fromSuperlayer(point).map { subview.askPointInside($0, with: event) }
              ?? false
          }
      }
      return
    }
    hitArea = area
    pointInside = { view, point, _ in area.holds(point, bounds: view.layer.geometry(in: .touch).bounds) }
  }

  fileprivate func overrideHitTest(with value: Value, find: @escaping (String) -> UIView?) {
    if let area = value.hitArea {
      hitArea = area
      hitTest = { view, point, event in
        view.standardHitTest(point, with: event) { area.holds(point, bounds: view.layer.geometry(in: .touch).bounds) }
      }
    } else if case .redirect(let name) = value {
      hitTest = Self.amendingSuper { view, found in found === view ? find(name) : found }
    }
    switch value.name.flatMap(OverrideName.HitTest.init) {
    case nil: break
    case .passThrough: hitTest = Self.amendingSuper { view, found in found === view ? nil : found }
    case .itself: hitTest = Self.amendingSuper { view, _ in view }
    case .nothing:
      hitArea = .nowhere
      hitTest = { _, _, _ in nil }
    case .unchecked: hitTest = { view, point, event in view.askPointInside(point, with: event) ? view : nil }
    case .subviewsFirst:
      hitTest = { view, point, event in
        guard view.isEligible(at: point) else { return nil }
        return view.hitSubview(at: point, with: event) ?? (view.askPointInside(point, with: event) ? view : nil)
      }
    case .presentation:
      followsPresentation = true
      hitTest = Self.hitWhereDrawn
    }
  }

  /// An override that calls super and changes what it found. A miss stays a miss.
  private static func amendingSuper(_ amend: @escaping (UIView, UIView) -> UIView?) -> (UIView, CGPoint, UIEvent?) ->
    UIView?
  {
    { view, point, event in
      guard let found = view.hitTest(point, with: event) else { return nil }
      let answer = amend(view, found)
      if answer !== found { view.world.tracer.overrule(.hit(.overrideAnswered)) }
      return answer
    }
  }

  private static func hitWhereDrawn(_ view: UIView, _ point: CGPoint, _ event: UIEvent?) -> UIView? {
    guard !view.layer.tracks.isEmpty else { return view.hitTest(point, with: event) }
    let (drawn, touchable) = (view.layer.geometry(in: .drawn), view.layer.geometry(in: .touch))
    guard let drawnPoint = drawn.fromSuperlayer(point.applying(touchable.toSuperlayer)) else { return nil }
    if view.isEligible(at: point) { view.world.tracer.explain(.hit(.presentationOverride)) }
    // Super would test the model's size, which is wrong while the size animates.
    guard drawn.bounds != touchable.bounds else { return view.hitTest(drawnPoint, with: event) }
    return view.standardHitTest(drawnPoint, with: event) { drawn.bounds.holds(drawnPoint) }
  }
}

extension Value {
  fileprivate var hitArea: HitArea? {
    switch self {
    case .bool(let answer): answer ? .everywhere : .nowhere
    case .name(OverrideName.PointInside.ellipse.rawValue): .ellipse
    case .area(.polygon(let corners)): .polygon(corners)
    case .area(.inset(let top, let left, let bottom, let right)):
      .inset(UIEdgeInsets(top: top, left: left, bottom: bottom, right: right))
    default: nil
    }
  }
}
