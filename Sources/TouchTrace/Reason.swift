/// Why the engine decided as it did, recorded at the decision with the facts that it went by.
package enum Reason: Equatable, Sendable {
  case hit(HitReason)
  case touch(TouchReason)
  case gesture(GestureReason)
  case control(ControlReason)
  case scroll(ScrollReason)
  /// Nothing was decided beyond what the rule says.
  case plain(Rule)

  package var rule: Rule { explanation.rule }
  package var sentence: Phrase { explanation.sentence }
}

/// What keeps a view out of a hit test altogether.
package enum Ineligibility: Equatable, Sendable {
  case hidden, interactionOff, interactionOffByDefault, disabled, fadingOut, alphaAtEdge
  case transparent(alpha: Double)
}

/// The API behind an animation, as far as touches can tell.
package enum AnimationStyle: Equatable, Sendable {
  case blocking, interactive, animator, manualAnimator, deafAnimator, layer
}

package enum HitReason: Equatable, Sendable {
  case ineligible(Ineligibility, coversPoint: Bool)
  case singularTransform
  case outside
  case outsideTransformedShape
  case outsideOverriddenArea
  case outsideWithSubviewThere(String)
  /// The point is on the drawn view, but touches go by the model frame.
  case drawnHereOnly(AnimationStyle)
  /// The point is on the model frame, but touches go by the drawn view.
  case notHereYet(AnimationStyle)
  case frontmost
  case frontmostThoughClear
  case hitWhereDrawn(AnimationStyle)
  case hitAtModelFrame(AnimationStyle)
  case subviewAnswered(String)
  case overrideAnswered
  case presentationOverride
  case secondPass
  case windowPassed
}

package enum TouchReason: Equatable, Sendable {
  case bound(view: String, recognizers: [String])
  case noWindow
  case swallowed(by: String, animation: String, style: AnimationStyle, isAncestor: Bool)
  case forwarded(to: String)
  case forwardedToPresenter(String)
  case endOfChain
  /// The responders of the cycle, from the one that would be called again.
  case chainCycle([String])
  case chainTooLong
  case omittedSuper
  case beganWentNoFurther
  case secondFinger(view: String)
  case exclusive(view: String)
  case queuedBehindHeldEnd(view: String)
  case beganHeld(by: String)
  case beganHeldByScrollView(String)
  case endedHeld(by: String)
  case beganReleased(after: Double)
  case endedReleased(after: Double)
  case dequeued
  case cancelled(by: String)
  case droppedByDelayer(String)
  case droppedUnseen(by: String)
  case kept(despite: String)
  case interrupted
  case viewRemoved(String)
  case eventNotPassedOn
  case startsAtKeyWindow
  case remoteControlNotRequested
  case routed(name: String)
  case firstResponderRefused(String)
}

package enum GestureReason: Equatable, Sendable {
  case delegateRefusedTouch
  case delegateRefusedBegin
  case viewRefused(String)
  case prevented(by: String)
  case lostTie(to: String)
  case lostToMoreTaps(String)
  case requiredOneRecognized(String)
  case waitsFor([String])
  case waitedInCircle([String])
  case released(after: String)
  case disabled
  case ignoresFinger
  case leftUndecided
  case stuck
  case missedBeginning
  case setBySubclass
  case fingersLifted
  case liftedEarly
  case wrongFingerCount(Int, needed: Int, Rule)
  case movedTooFar(distance: Double, limit: Double, Rule)
  case tapped(count: Int)
  case heldTooLong(Double)
  case nextTapTooLate(Double)
  case nextTapTooFar(distance: Double, limit: Double)
  case heldLongEnough(Double)
  case pressLiftedEarly(Double)
  case travelled(Double, Rule)
  case swipeOffCourse
  case swipeTooSlow(Double)
  case spanChanged(Double)
  case turned(degrees: Double)
  case notAtEdge
  case liftedBeforeThreshold(Rule)
}

package enum ControlReason: Equatable, Sendable {
  case liftedInside
  case liftedOutside(distance: Double)
  case liftedFarFromModelFrame(distance: Double)
  case subviewWasHit(String)
  case offThumb
  case refusesOwnGesture(String)
  case foundInChain(handler: String, from: String)
  case nobodyHandles(from: String)
  case nobodyHandlesFromFirstResponder(String)
  case targetLacksMethod(String)
  case actionCycle([String])
}

package enum ScrollReason: Equatable, Sendable {
  case delayElapsed(Double)
  case delayEndedByLift
  case contentRefused(scrollView: String)
  case contentKeepsTouch(String)
  case cannotCancelContent
  case caught(scrollView: String)
  case releasedSlowly(speed: Double)
  case flicked(speed: Double)
  case pastEdge
}
