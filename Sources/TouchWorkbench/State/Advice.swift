import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The answer to "why not this one?", for the selected view or for the view that the last gesture failed.
@MainActor struct Advice {
  struct Question: Equatable {
    let view: String
    let generation: Int
    /// The gesture that it is about, by its first call, if there has been one.
    let gesture: Int?
  }

  let question: Question
  let why: Why?
  /// Whether the tap was tried where the gesture landed.
  let isAtLanding: Bool

  init(_ question: Question, in session: Session) {
    self.question = question
    let player = session.player
    let start = question.gesture.map { player.calls[$0].time }
    let before = player.copy(at: start ?? .zero, includingThatInstant: false, recording: .nothing)
    let landing = start == nil ? nil : session.snapshot.fingers.first?.landing
    let view = before.cast.part(question.view)?.view
    let onView = landing.flatMap { point in
      view?.bounds.holds(point.applying(view?.toScreen(in: .drawn).inverted() ?? .identity)) == true ? point : nil
    }
    isAtLanding = onView != nil
    why = Why(view: question.view, TapTrial.Setting(before, point: onView))
  }
}

extension Workbench {
  /// Whether the verdict is about the selection, and not the last gesture.
  var isAskingWhy: Bool {
    guard selectionIsNewest, let advice, advice.question.view == selection, let why = advice.why else { return false }
    return !why.blockers.isEmpty || !advice.isAtLanding
  }

  /// Asks again when the view, the scene or the gesture has changed, but never in mid-gesture.
  func refreshAdvice() {
    let isSettled =
      session.fingersDown.isEmpty && session.snapshot.contenders.isEmpty && pointer.drag == nil && !session.isReplaying
    let selected =
      selectionIsNewest && selectedReferent.map { ObjectClass.views.contains($0.objectClass) } == true
      && !Scene.builtInIDs.contains(selection ?? "")
    guard showsControls, let view = selected ? selection : digest.verdict?.victim else {
      advice = nil
      return
    }
    let question = Advice.Question(
      view: view, generation: session.generation,
      gesture: digest.summary.landing == nil ? nil : session.gesture.lowerBound)
    if advice?.question != question { advice = isSettled ? Advice(question, in: session) : nil }
  }
}
