import TouchDiagnosis
import TouchTrace

/// The answer to "why not this one?", for the selected view or for the view that the last gesture failed.
@MainActor package struct Advice {
  package struct Question: Equatable {
    package let view: ObjectID
    package let generation: Int
    /// The gesture that it is about, by its first call, if there has been one.
    package let gesture: Int?

    /// About the gesture on show.
    @MainActor package init(view: ObjectID, in session: Session) {
      self.view = view
      generation = session.generation
      gesture = session.digest.summary.landing == nil ? nil : session.gesture.lowerBound
    }
  }

  package let question: Question
  package let why: Why?
  /// Whether the tap was tried where the gesture landed.
  package let isAtLanding: Bool

}

/// Advice in the making. After a long session its replays are spread over frames.
@MainActor package struct AdviceSearch {
  /// With no more input than this to replay, the answer comes at once.
  private static let promptInputs = 100

  package let question: Advice.Question
  private let setting: TapTrial.Setting
  private let queue: TrialQueue?
  private let isAtLanding: Bool

  package init(_ question: Advice.Question, in session: Session) {
    self.question = question
    let player = session.player
    let start = question.gesture.map { player.calls[$0].time } ?? .zero
    let placed = Placement(session.snapshot(at: start, callCount: question.gesture ?? .max), at: start)[question.view]
    let landing = question.gesture == nil ? nil : session.snapshot.fingers.first?.landing
    let onView = landing.flatMap { point in
      placed.flatMap { $0.drawn.bounds.holds(point.applying($0.toScreen.inverted())) ? point : nil }
    }
    let inputs = player.inputs(through: start - Ticks(count: 1))
    (isAtLanding, queue) = (onView != nil, inputs.count > Self.promptInputs ? TrialQueue() : nil)
    setting = TapTrial.Setting(player.scene, after: inputs, at: start, point: onView, queue: queue)
  }

  /// Nil if there is more to do.
  package func work(while hasTime: () -> Bool) -> Advice? {
    var why: Why?
    let ask = { why = Why(view: question.view, setting) }
    if queue == nil { ask() }
    return queue?.work(while: hasTime, ask: ask) == false
      ? nil : Advice(question: question, why: why, isAtLanding: isAtLanding)
  }
}
