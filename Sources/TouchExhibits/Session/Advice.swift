import Foundation
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// The answer to "why not this one?", for the selected view, recognizer or call, or for the view that the last gesture failed.
@MainActor package struct Advice {
  package struct Question: Equatable {
    package let view: ObjectID
    package let generation: Int
    /// The gesture that it is about, by its first call, if there has been one.
    package let gesture: Int?
    /// The call that should not have come, if that is what is asked.
    package let unwanted: Int?

    /// About the gesture on show.
    @MainActor package init(view: ObjectID, unwanted: Int? = nil, in session: Session) {
      self.view = view
      self.unwanted = unwanted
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
  private let setting: Trial.Setting
  private let queue: TrialQueue?
  private let isAtLanding: Bool

  package init(_ question: Advice.Question, in session: Session) {
    self.question = question
    let player = session.player
    let start = question.gesture.map { player.calls[$0].time } ?? session.time
    let placed = Placement(session.snapshot(at: start, callCount: question.gesture ?? .max), at: start)[question.view]
    let landing = question.gesture == nil ? nil : session.snapshot.fingers.first?.landing
    let onView = landing.flatMap { point in
      placed.flatMap { $0.drawn.bounds.holds(point.applying($0.toScreen.inverted())) ? point : nil }
    }
    // A script's opening sets are made at the same instant as its first touch, and before it.
    let earlier = player.inputs(through: start - Ticks(count: 1)).count
    let sets = player.inputs.dropFirst(earlier).prefix { $0.time == start && $0.input.isEffect }
    let inputs = player.inputs.prefix(earlier + sets.count)
    let own = placed.flatMap { Self.ownPoint(of: $0, in: Placement(session.snapshot, at: session.time)) }
    (isAtLanding, queue) = (onView != nil, inputs.count > Self.promptInputs ? TrialQueue() : nil)
    var setting = Trial.Setting(player.scene, after: inputs, at: start, point: onView ?? own, queue: queue)
    let end = question.gesture.map { _ in player.calls[session.gesture.upperBound - 1].time } ?? start
    setting.inquiry = Self.inquiry(
      question, made: Array(player.inputs(through: end).dropFirst(inputs.count)), in: player)
    self.setting = setting
  }

  /// Nil if the question is whether a view gets a tap.
  private static func inquiry(_ question: Advice.Question, made inputs: [TimedInput], in player: Player) -> Inquiry? {
    if let line = question.unwanted.flatMap({ Expectation(player.calls[$0].name) }) {
      return Inquiry(.inputs(inputs), Wish(wanted: [], unwanted: [line]))
    }
    let object = player.live.object(question.view)
    if let recognizer = object?.recognizer {
      return question.gesture == nil ? Inquiry(recognizer) : Inquiry(.inputs(inputs), Wish(actionOf: [recognizer]))
    }
    guard let view = object?.view, let gesture = PlainGesture(inputs), gesture != .tap else { return nil }
    var inquiry = Wish(gesture, meantFor: view).map { Inquiry(.inputs(inputs), $0) }
    inquiry?.subject = (view.id, gesture)
    return inquiry
  }

  /// If a subview lies over a view's middle, a point of it that none does: whoever picks the view means that part.
  private static func ownPoint(of placed: PlacedView, in placement: Placement) -> CGPoint? {
    let (bounds, subviews) = (placed.drawn.bounds, placed.view.subviews.filter(\.isUserInteractionEnabled))
    guard placed.view.content == .plain || placed.view.content == .image, subviews.count <= 50 else { return nil }
    let shares: [CGFloat] = [0.5, 0.15, 0.85]
    let points = shares.flatMap { y in
      shares.map {
        CGPoint(x: bounds.minX + bounds.width * $0, y: bounds.minY + bounds.height * y).applying(placed.toScreen)
      }
    }
    let free = points.firstIndex { point in !subviews.contains { placement[$0]?.isDrawn(over: point) == true } }
    return free.flatMap { $0 == 0 ? nil : points[$0] }
  }

  /// Nil if there is more to do.
  package func work(while hasTime: () -> Bool) -> Advice? {
    var why: Why?
    let ask = { why = Why(view: setting.inquiry == nil ? question.view : nil, setting) }
    if queue == nil { ask() }
    return queue?.work(while: hasTime, ask: ask) == false
      ? nil
      : Advice(
        question: question, why: why, isAtLanding: isAtLanding || (setting.inquiry != nil && question.gesture != nil))
  }
}
