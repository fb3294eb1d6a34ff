import Foundation
import TouchTrace

/// The calls that the engine makes to a recognizer, its delegate and the views that it would take a touch from.
extension UIGestureRecognizer {
  func send(_ method: Member, _ touches: [UITouch], with event: UIEvent) {
    let touches = Set(fingers: touches)
    world.tracer.call(self, method, touches.payload, whenSuperIsOmitted: .plain(.gestureFirst)) {
      overrides.run(method) {
        switch method {
        case .touchesBegan: touchesBegan(touches, with: event)
        case .touchesMoved: touchesMoved(touches, with: event)
        case .touchesEnded: touchesEnded(touches, with: event)
        default: touchesCancelled(touches, with: event)
        }
      }
    }
  }

  func accepts(_ touch: UITouch, with event: UIEvent) -> Bool {
    guard isEnabled, !isDone, admits(touch), allowedTouchTypes.contains(where: { $0.intValue == touch.type.rawValue }),
      shouldReceive(event)
    else { return false }
    guard let delegate else { return true }
    let isAccepted = world.tracer.scope(subject, .shouldReceiveTouch, result: Payload.flag) {
      let answer =
        delegate.gestureRecognizer(self, shouldReceive: event) && delegate.gestureRecognizer(self, shouldReceive: touch)
      world.tracer.explain(answer ? .plain(.gestureReceive) : .gesture(.delegateRefusedTouch))
      return answer
    }
    return isAccepted && isEnabled
  }

  /// Asks the hit views, then the delegate.
  func refusalToBegin() -> Reason? {
    let tracer = world.tracer
    if let refusal = (self as? ScrollPanRecognizer)?.refusalByScrollView() { return refusal }
    for view in viewsThatWouldLoseATouch where (self as? ScrollPanRecognizer)?.asksItself(view) != true {
      let agrees = tracer.call(view, .gestureRecognizerShouldBegin, .object(id), result: Payload.flag) {
        let answer =
          view.overrides?.answers[.gestureRecognizerShouldBegin]?(.init(self))
          ?? view.gestureRecognizerShouldBegin(self)
        tracer.explain(.plain(.gestureViewVeto))
        return answer
      }
      if !agrees { return .gesture(.viewRefused(view.id)) }
    }
    let agrees = askDelegate(.shouldBegin, rule: .gestureShouldBegin) { $0.gestureRecognizerShouldBegin(self) }
    return agrees == false ? .gesture(.delegateRefusedBegin) : nil
  }

  /// Whether recognizing fails the other.
  func prevents(_ other: UIGestureRecognizer) -> Bool {
    canPrevent(other) && other.canBePrevented(by: self) && !tolerates(other) && !other.tolerates(self)
  }

  /// Asks the two questions of `gesture.requireDynamic` from this side, and returns true if one settled it.
  func settlesRequirement(with other: UIGestureRecognizer) -> Bool {
    if shouldRequireFailure(of: other)
      || askDelegate(
        .shouldRequireFailureOf, about: other, rule: .gestureRequireDynamic,
        {
          $0.gestureRecognizer(self, shouldRequireFailureOf: other)
        }) == true
    {
      attempt.dynamicRequirements.append(other)
      return true
    }
    if shouldBeRequiredToFail(by: other)
      || askDelegate(
        .shouldBeRequiredToFailBy, about: other, rule: .gestureRequireDynamic,
        {
          $0.gestureRecognizer(self, shouldBeRequiredToFailBy: other)
        }) == true
    {
      other.attempt.dynamicRequirements.append(self)
      return true
    }
    return false
  }

  private var viewsThatWouldLoseATouch: [UIView] {
    guard cancelsTouchesInView else { return [] }
    let atStake = attempt.touches.filter {
      $0.delivery.progress == .delivered || (yieldsToDelayedViews && $0.delivery.progress == .waiting)
    }
    return atStake.compactMap(\.view).uniqued
  }

  private func tolerates(_ other: UIGestureRecognizer) -> Bool {
    askDelegate(.shouldRecognizeSimultaneously, about: other, rule: .gestureSimultaneous) {
      $0.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other)
    } ?? false
  }

  /// Nil if there is no delegate.
  private func askDelegate(
    _ question: Member, about other: UIGestureRecognizer? = nil, rule: Rule,
    _ ask: (any UIGestureRecognizerDelegate) -> Bool
  ) -> Bool? {
    guard let delegate else { return nil }
    return world.tracer.scope(
      subject, question, other.map { .object($0.id) } ?? .none, because: .plain(rule), result: Payload.flag
    ) {
      ask(delegate)
    }
  }
}
