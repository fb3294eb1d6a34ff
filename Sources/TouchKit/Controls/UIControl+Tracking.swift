import Foundation
import TouchTrace

extension UIControl {
  package static let margin: CGFloat = 70

  /// The work of the four touch methods.
  func track(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    let foreign = touches.inFingerOrder.filter { $0.view !== self }
    if let hitView = foreign.first?.view {
      world.tracer.explain(.control(.subviewWasHit(hitView.id)))
      forward(method, Set(fingers: foreign), with: event)
    }
    guard let first = touches.inFingerOrder.first(where: { $0.view === self }) else { return }
    world.tracer.explain(.plain(.controlConsumes))
    if method == .touchesBegan {
      // A tracked touch that is no longer open had its end kept away by an override.
      if trackedTouch?.delivery.isOpen != true { begin(first, with: event) }
      return
    }
    guard let touch = trackedTouch, touches.contains(touch) else { return }
    switch method {
    case .touchesMoved: move(touch, with: event)
    case .touchesEnded: end(touch, with: event)
    default:
      world.tracer.call(self, .cancelTracking) { cancelTracking(with: event) }
      stopTracking()
      emit(.touchCancel, with: event)
    }
  }

  private func begin(_ touch: UITouch, with event: UIEvent?) {
    stopTracking()
    let agrees = world.tracer.call(self, .beginTracking, result: Payload.flag) {
      let answer = overrides?.answers[.beginTracking]?(.init(touch: touch)) ?? beginTracking(touch, with: event)
      world.tracer.explain(.plain(answer ? .controlTracking : .controlRefuse))
      return answer
    }
    guard agrees else { return }
    trackedTouch = touch
    (isTouchInside, isHighlighted) = (true, true)
    emit(.touchDown, with: event)
    if touch.tapCount > 1 { emit(.touchDownRepeat, with: event, because: .plain(.touchTapCount)) }
  }

  private func move(_ touch: UITouch, with event: UIEvent?) {
    guard world.tracer.call(self, .continueTracking, .none, { continueTracking(touch, with: event) }) else {
      return stopTracking()
    }
    let (wasInside, isInside) = (isTouchInside, isInside(touch.screenLocation, with: event))
    if wasInside == isInside {
      emit(isInside ? .touchDragInside : .touchDragOutside, with: event)
    } else {
      (isTouchInside, isHighlighted) = (isInside, isInside)
      emit(isInside ? .touchDragEnter : .touchDragExit, with: event, because: .plain(.controlMargin))
    }
    trackedTouchDidMove(touch, with: event)
  }

  private func end(_ touch: UITouch, with event: UIEvent?) {
    let isInside = isInside(touch.screenLocation, with: event)
    isTouchInside = isInside
    world.tracer.call(self, .endTracking) { endTracking(touch, with: event) }
    trackedTouchWillLift(with: event)
    stopTracking()
    guard isInside else {
      return emit(.touchUpOutside, with: event, because: reasonForLift(outsideAt: touch.screenLocation))
    }
    emit(.touchUpInside, with: event, because: isEnabled ? .control(.liftedInside) : .plain(.controlDisabledMidway))
    // A button only sends a further event. Any other control would change its value.
    if !world.mutesActions || self is UIButton { trackedTouchDidLiftInside(touch, with: event) }
  }

  private func stopTracking() {
    trackedTouch = nil
    trackingDidStop()
    if isHighlighted { isHighlighted = false }
  }

  func reasonForLift(outsideAt screenPoint: CGPoint) -> Reason {
    let distance = bounds.overshoot(of: touchPoint(fromScreen: screenPoint))
    let isNearPicture = bounds.overshoot(of: screenPoint.applying(toScreen(in: .drawn).inverted())) <= Self.margin
    return .control(isNearPicture ? .liftedFarFromModelFrame(distance: distance) : .liftedOutside(distance: distance))
  }

  func isInside(_ screenPoint: CGPoint, with event: UIEvent?) -> Bool {
    let point = touchPoint(fromScreen: screenPoint)
    return layer.geometry(in: .touch).bounds.overshoot(of: point) <= Self.margin + lengthTolerance
      || askPointInside(point, with: event)
  }
}

extension UIGestureRecognizer {
  /// The gesture that a button, a switch and a segmented control keep for themselves.
  var isOneFingerSingleTap: Bool {
    (self as? UITapGestureRecognizer).map { $0.numberOfTapsRequired == 1 && $0.numberOfTouchesRequired == 1 } ?? false
  }
}
