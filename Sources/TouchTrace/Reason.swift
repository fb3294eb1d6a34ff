/// Why the engine decided as it did, recorded at the decision with the facts that it went by.
package enum Reason: Equatable, Sendable {
  case hit(HitReason)
  case touch(TouchReason)
  case gesture(GestureReason)
  case control(ControlReason)
  case scroll(ScrollReason)
  case container(ContainerReason)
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
  case outsideWithSubviewThere(ObjectID)
  /// The point is on the drawn view, but touches go by the model frame.
  case drawnHereOnly(AnimationStyle)
  /// The point is on the model frame, but touches go by the drawn view.
  case notHereYet(AnimationStyle)
  case frontmost
  case frontmostThoughClear
  case hitWhereDrawn(AnimationStyle)
  case hitAtModelFrame(AnimationStyle)
  case subviewAnswered(ObjectID)
  case overrideAnswered
  case presentationOverride
  case secondPass
  case windowPassed
}

package enum TouchReason: Equatable, Sendable {
  case bound(view: ObjectID, recognizers: [ObjectID])
  case noWindow
  case swallowed(by: ObjectID, animation: ObjectID, style: AnimationStyle, isAncestor: Bool)
  case forwarded(to: ObjectID)
  case forwardedToPresenter(ObjectID)
  case endOfChain
  /// The responders of the cycle, from the one that would be called again.
  case chainCycle([ObjectID])
  case chainTooLong
  case omittedSuper
  case beganWentNoFurther
  case secondFinger(view: ObjectID)
  case exclusive(view: ObjectID)
  case queuedBehindHeldEnd(view: ObjectID)
  case beganHeld(by: ObjectID)
  case beganHeldByScrollView(ObjectID)
  case beganHeldByBackSwipe(ObjectID)
  case beganHeldAtEdge(by: ObjectID)
  case endedHeld(by: ObjectID)
  case beganReleased(after: Double)
  case endedReleased(after: Double)
  case dequeued
  case cancelled(by: ObjectID)
  case droppedByDelayer(ObjectID)
  case droppedUnseen(by: ObjectID)
  case kept(despite: ObjectID)
  case interrupted
  case viewRemoved(ObjectID)
  case eventNotPassedOn
  case startsAtKeyWindow
  case remoteControlNotRequested
  case routed(name: String)
  case firstResponderRefused(ObjectID)
}

package enum GestureReason: Equatable, Sendable {
  case delegateRefusedTouch
  case delegateRefusedBegin
  case viewRefused(ObjectID)
  case prevented(by: ObjectID)
  case lostTie(to: ObjectID)
  case lostToMoreTaps(ObjectID)
  case requiredOneRecognized(ObjectID)
  case waitsFor([ObjectID])
  case waitedInCircle([ObjectID])
  case released(after: ObjectID)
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
  case subviewWasHit(ObjectID)
  case offThumb
  case refusesOwnGesture(ObjectID)
  case foundInChain(handler: ObjectID, from: ObjectID)
  case nobodyHandles(from: ObjectID)
  case nobodyHandlesFromFirstResponder(ObjectID)
  case targetLacksMethod(ObjectID)
  case actionCycle([String])
}

package enum ScrollReason: Equatable, Sendable {
  case delayElapsed(Double)
  case delayEndedByLift
  case contentRefused(scrollView: ObjectID)
  case contentKeepsTouch(ObjectID)
  case cannotCancelContent
  case caught(scrollView: ObjectID)
  case releasedSlowly(speed: Double)
  case flicked(speed: Double)
  case pastEdge
  case paged(to: Int, speed: Double)
  case handedOver(from: ObjectID, to: ObjectID)
  case ownPanRefused(ObjectID)
  case rowOnlyClosed(list: ObjectID)
  case rowHasNoActions, rowDraggedOtherWay
}

package enum ContainerReason: Equatable, Sendable {
  package enum BackRefusal: Sendable { case atRoot, barHidden, leftItem, hidesBackButton, inTransition }

  /// How many more times the app has begun to ignore touches than it has ended that.
  case ignoredByApp(Int)
  case ignoredInTransition(of: ObjectID)
  case frozen(ObjectID)
  case backRefused(BackRefusal, top: ObjectID)
  case pushedTwice(ObjectID)
  case backStrayed
  case backAtRoot
  case backReleased(finishes: Bool, x: Double, speed: Double)
  case sheetTakesDrag(from: ObjectID, isUpward: Bool)
  case sheetReleased(dismisses: Bool, speed: Double)
  case cannotPresent(ObjectID, isInWindow: Bool)
}

extension TouchReason {
  /// The recognizer or scroll view that is keeping began or ended from a view.
  package var holder: ObjectID? {
    switch self {
    case .beganHeld(let id), .beganHeldByScrollView(let id), .beganHeldByBackSwipe(let id), .beganHeldAtEdge(let id),
      .endedHeld(let id):
      id
    default: nil
    }
  }
}
