/// What a line of the trace says was called or decided.
package enum Member: String, CaseIterable, Sendable {
  case sendEvent, sendAction
  case hitTest, pointInside, gestureRecognizerShouldBegin
  case touchesBegan, touchesMoved, touchesEnded, touchesCancelled
  case motionBegan, motionEnded, motionCancelled
  case pressesBegan, pressesChanged, pressesEnded, pressesCancelled
  case remoteControlReceived, routerEvent
  /// An action method. Its line carries the action's own name.
  case handler

  case state, action, reset
  case shouldReceiveTouch, shouldBegin, shouldRecognizeSimultaneously
  case shouldRequireFailureOf, shouldBeRequiredToFailBy

  case beginTracking, continueTracking, endTracking, cancelTracking
  case touchDown, touchDownRepeat, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit
  case touchUpInside, touchUpOutside, touchCancel, valueChanged, primaryActionTriggered
  case editingDidBegin, editingChanged, editingDidEnd, editingDidEndOnExit

  case touchesShouldBegin, touchesShouldCancel
  case willBeginDragging, didScroll, willEndDragging, didEndDragging, willBeginDecelerating, didEndDecelerating
  case didHighlight, didUnhighlight, willSelect, willDeselect, didDeselect, didSelect

  case didZoom
  case viewWillAppear, viewDidAppear, viewWillDisappear, viewDidDisappear
  case didShow, didDismiss, didAttemptToDismiss
  case startAnimation, completion
  case hit, read

  // Notes: decisions about a touch that show in no call.
  case landed, lifted, beganHeld, endedHeld, withheld
  case waits, becameFirstResponder, resignedFirstResponder, ignored

  package static let touchMethods: [Member] = [.touchesBegan, .touchesMoved, .touchesEnded, .touchesCancelled]
  package static let motionMethods: [Member] = [.motionBegan, .motionEnded, .motionCancelled]
  package static let pressMethods: [Member] = [.pressesBegan, .pressesChanged, .pressesEnded, .pressesCancelled]
  package static let controlEvents: [Member] = [
    .touchDown, .touchDownRepeat, .touchDragInside, .touchDragOutside, .touchDragEnter, .touchDragExit,
    .touchUpInside, .touchUpOutside, .touchCancel, .valueChanged, .primaryActionTriggered,
    .editingDidBegin, .editingChanged, .editingDidEnd, .editingDidEndOnExit,
  ]

  /// Notes are not calls that iOS code could observe, so a script's `watch` passes over them.
  package var isNote: Bool {
    switch self {
    case .landed, .lifted, .beganHeld, .endedHeld, .withheld, .waits, .becameFirstResponder,
      .resignedFirstResponder, .ignored:
      true
    default: false
    }
  }
}
