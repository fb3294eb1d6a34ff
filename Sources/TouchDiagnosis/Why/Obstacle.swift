import TouchCatalog
import TouchTrace

/// The first thing that stands between a tap and a view.
package struct Obstacle: Equatable, Sendable {
  package enum Kind: Equatable, Sendable {
    case inNoWindow
    case offScreen(child: String, isScrolledAway: Bool)
    case ineligible(Ineligibility)
    case singular
    /// The point is outside the view itself.
    case outside
    case outsideAncestor
    /// An ancestor has no height, or else no width.
    case emptyAncestor(hasWidth: Bool)
    case areaOverridden
    case hitTestOverridden
    /// With the view that was hit, which is the culprit or inside it.
    case covered(hit: String, isWindow: Bool, isClear: Bool)
    /// The culprit is a later subview than this one, whose `zPosition` draws it on top all the same.
    case coveredThoughDrawnBehind(String)
    case selectionOff
    case behindContentView
    case animating(AnimationStyle)
    case takenByRecognizer
    case refusedByScrollView
    case subviewOfControl
    case omitsSuper(Member)
    case keepsTouches
    case chainRewired
    case trackingRefused
    case recognizerDisabled
    case delegateRefuses(Property)
    case viewRefusesRecognizer(String)
    case recognizerLost(String)
    case unhandledAction(String)
    case noAction
    /// The engine's reason is all that there is to say.
    case other
  }

  /// The culprit.
  package let object: String
  package let kind: Kind
  package let rule: Rule
  /// What the engine said at the time, where the kind does not say it all.
  package let reason: Reason?

  init(_ object: String, _ kind: Kind, _ rule: Rule) {
    (self.object, self.kind, self.rule, reason) = (object, kind, rule, nil)
  }

  init(_ object: String, _ kind: Kind, because reason: Reason) {
    (self.object, self.kind, rule, self.reason) = (object, kind, reason.rule, reason)
  }

  /// Whether mending it in Swift code means rewriting a method, which no replay can try.
  var liesInMethodBody: Bool {
    switch kind {
    case .omitsSuper, .chainRewired, .trackingRefused, .refusedByScrollView, .delegateRefuses, .unhandledAction,
      .noAction:
      true
    default: false
    }
  }

  /// Whether a fix has left this same cause standing, whatever the figures now are.
  func persists(as other: Obstacle) -> Bool {
    if case .covered = kind, case .covered = other.kind { return object == other.object }
    return object == other.object && kind == other.kind
  }
}
