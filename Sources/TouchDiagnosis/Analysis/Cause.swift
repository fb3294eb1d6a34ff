import TouchTrace

/// A kind of cause: how to see it in a recording, its words, and its fixes. Each is one file in `Causes`.
@MainActor protocol CauseKind: SendableMetatype {
  static func find(in recording: Recording) -> Cause?
}

/// Something that stands between a gesture and a view.
package struct Cause: Sendable {
  /// In the order in which a touch meets them. The first that is found is the cause, so a kind need not rule out those
  /// before it. `HitOverride` takes every miss of the hit test that is left.
  @MainActor static let kinds: [any CauseKind.Type] = [
    Ignored.self, RecognizerMoved.self, NoRecognizer.self, NoZoom.self, NoWindow.self, OffScreen.self, Ineligible.self,
    SingularTransform.self, CarriedByAncestor.self, OutsideBounds.self, BehindContentView.self,
    Covered.self, Animating.self, HitOverride.self,
    SelectionOff.self, RecognizerRefused.self, RecognizerLost.self, OwnRecognizerFailed.self, TouchTaken.self,
    BrokenChain.self, ControlDeclined.self,
  ]

  package let culprit: ObjectID
  package let rule: Rule
  /// A sentence or two, to someone who asked about the view.
  package private(set) var sentence: Phrase
  /// What the engine said at the time.
  let reason: Reason?
  let kind: any CauseKind.Type
  /// Tells the cases of one kind apart.
  let variant: String
  /// Whether mending it in Swift code means rewriting a method, which no replay can try.
  let liesInMethodBody: Bool
  /// The changes that might remove it, in the order in which a developer would reach for them. None is offered before a replay has shown that it does.
  let remedies: @MainActor @Sendable (RemedyMaker) -> [Remedy]
  /// What to do if none of them works.
  var advice: Phrase?

  /// What more the live views can say of it, such as which constraints gave a frame.
  private(set) var detail: (@MainActor @Sendable (RemedyMaker) -> Phrase?)?

  func adding(detail: @escaping @MainActor @Sendable (RemedyMaker) -> Phrase?) -> Cause {
    var cause = self
    cause.detail = detail
    return cause
  }

  /// With its detail in its sentence.
  @MainActor func explained(by views: RemedyMaker) -> Cause {
    var cause = self
    cause.sentence = sentence.then(detail?(views))
    cause.detail = nil
    return cause
  }

  /// Whether a fix has left this same cause standing, whatever the figures now are.
  func persists(as other: Cause) -> Bool { culprit == other.culprit && kind == other.kind && variant == other.variant }
}

extension CauseKind {
  /// - Parameters:
  ///   - rule: By default the reason's.
  ///   - sentence: By default the reason's.
  static func cause(
    _ culprit: ObjectID, _ rule: Rule? = nil, because reason: Reason? = nil, _ sentence: Phrase? = nil,
    variant: String = "", inMethodBody: Bool = false, advice: Phrase? = nil,
    remedies: @escaping @MainActor @Sendable (RemedyMaker) -> [Remedy] = { _ in [] }
  ) -> Cause {
    Cause(
      culprit: culprit, rule: rule ?? reason?.rule ?? .touchBalance,
      sentence: sentence ?? reason?.sentence(about: culprit)
        ?? Phrase(en: "The touch reaches \(culprit), which does not act on it.", zh: "触摸到达了 \(culprit)，但它没有响应。"),
      reason: reason, kind: self, variant: variant, liesInMethodBody: inMethodBody, remedies: remedies, advice: advice)
  }
}

/// The goal was not met, and no call says why.
private enum Unexplained: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    let isSelection = if case .selection = recording.goal.route { true } else { false }
    return cause(
      recording.view, isSelection ? .listSelect : recording.goal.route == .control ? .controlEvents : .touchBalance)
  }
}

extension Recording {
  /// The cause of a goal that is known not to have been met.
  var causeOfFailure: Cause? { cause ?? Unexplained.find(in: self) }

  /// How a sentence starts that is about the view or one of its ancestors.
  func name(of culprit: ObjectID) -> Phrase {
    culprit == view
      ? Phrase(en: view.name, zh: "\(view) ")
      : Phrase(en: "\(culprit), which \(view) is inside,", zh: "\(view) 的祖先 \(culprit) ")
  }
}
