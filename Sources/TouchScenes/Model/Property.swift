/// Every key that an object can have, and everything that a step can set or read. The raw value is the key's path.
package enum Property: String, CaseIterable, Sendable {
  case className
  case address
  case implements
  case inputView
  case frame
  case boundsOrigin
  case anchorPoint
  case transform
  case zPosition
  case alpha
  case isHidden
  case isUserInteractionEnabled
  case isMultipleTouchEnabled
  case isExclusiveTouch
  case clipsToBounds
  case backgroundColor
  case cornerRadius
  case text
  case subviews
  case recognizers
  case controller
  case presentedBy
  case windowLevel
  case isEnabled
  case isOn
  case value
  case segments
  case actions
  case contentSize
  case contentOffset
  case isScrollEnabled
  case delaysContentTouches
  case canCancelContentTouches
  case bounces
  case alwaysBounceVertical
  case alwaysBounceHorizontal
  case allowsSelection
  case rows
  case rowHeight
  case columns
  case cell
  case cellSubviews
  case cancelsTouchesInView
  case delaysTouchesBegan
  case delaysTouchesEnded
  case numberOfTapsRequired
  case numberOfTouchesRequired
  case minimumPressDuration
  case allowableMovement
  case minimumNumberOfTouches
  case maximumNumberOfTouches
  case direction
  case edges
  case requireToFail
  case moves
  case steps = "do"
  case delegate
  case delegateShouldReceiveTouch = "delegate.shouldReceiveTouch"
  case delegateShouldBegin = "delegate.shouldBegin"
  case delegateShouldRecognizeSimultaneously = "delegate.shouldRecognizeSimultaneously"
  case delegateShouldRequireFailureOf = "delegate.shouldRequireFailureOf"
  case delegateShouldBeRequiredToFailBy = "delegate.shouldBeRequiredToFailBy"
  case overrides
  case overridePointInside = "overrides.pointInside"
  case overrideHitTest = "overrides.hitTest"
  case overrideTouches = "overrides.touches"
  case overrideTouchesBegan = "overrides.touchesBegan"
  case overrideTouchesMoved = "overrides.touchesMoved"
  case overrideTouchesEnded = "overrides.touchesEnded"
  case overrideTouchesCancelled = "overrides.touchesCancelled"
  case overrideMotion = "overrides.motion"
  case overridePresses = "overrides.presses"
  case overrideRemoteControl = "overrides.remoteControl"
  case overrideNext = "overrides.next"
  case overrideCanBecomeFirstResponder = "overrides.canBecomeFirstResponder"
  case overrideGestureRecognizerShouldBegin = "overrides.gestureRecognizerShouldBegin"
  case overrideBeginTracking = "overrides.beginTracking"
  case overrideTouchesShouldBegin = "overrides.touchesShouldBegin"
  case overrideTouchesShouldCancel = "overrides.touchesShouldCancel"
  case overrideSendAction = "overrides.sendAction"
  case view
  case api
  case to
  case toCenter = "to.center"
  case toFrame = "to.frame"
  case toTransform = "to.transform"
  case toAlpha = "to.alpha"
  case duration
  case delay
  case curve
  case options
  case isManualHitTestingEnabled
  case fillMode
  case isRemovedOnCompletion
  case completion
  case autostart
  case center
  case fractionComplete
  case isReversed
  case state
  case translation
  case velocity
  case scale
  case rotation
  case isHighlighted
  case isSelected
  case isFirstResponder
  case isInputViewShown
  case tapCount
  case touchLocation
  case responderChain
  case presentationCenter
  case presentationAlpha
}
