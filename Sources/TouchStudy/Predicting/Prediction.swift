import TouchCatalog
import TouchDiagnosis
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// What a student is asked before a beat is played. The choices, and which of them is right, come from the engine.
@MainActor package struct Prediction {
  package enum Kind {
    /// The view that the hit test finds.
    case hitView
    /// The recognizer, control, cell or scroll view that acts, or else the view that is given the touch.
    case receiver
    /// Where the touch stops on its way up the chain.
    case lastResponder
    /// The calls that the script watches.
    case calls
  }

  package struct Choice: Equatable {
    package let title: Phrase
    package let isRight: Bool
    /// For a wrong choice, the call at which things went otherwise.
    package let parting: Int?
  }

  /// A longer list is no question that anyone could answer at a glance.
  private static let mostLines = 7

  package let kind: Kind
  package let choices: [Choice]
  /// Has played the whole script.
  package let player: Player
  /// When the script's last touch has been settled.
  package let end: Ticks
  /// Nil if the script has no touch.
  private let touch: TouchOutcome?
  private let touchCount: Int
  private let verdict: Verdict?
  private let beatRule: Rule?

  /// Nil if the beat plays nothing that could be predicted.
  package init?(_ beat: Beat, of scene: Scene) {
    guard let script = beat.script, !scene.isExercise(beat) else { return nil }
    let player = Player(scene, recording: .traceAndPictures)
    guard (try? player.play(script.steps, runningOut: false)) != nil else { return nil }
    player.settleTouches()
    let lines = WatchedLines(script, in: player.calls)
    let starts = player.world.tracer.gestureStarts
    let touches = zip(starts, starts.dropFirst() + [player.calls.count]).map { player.calls[$0..<$1] }.filter {
      $0.contains { $0.member == .landed }
    }
    let touch = touches.last.map { TouchOutcome($0, in: player) }
    let pick = touch.flatMap { touches.count == 1 ? Self.kind(for: beat, $0, watching: lines) : nil }
    let lists = pick == nil && lines.count <= Self.mostLines ? lines.choices(for: script, in: scene) : []
    guard let kind = lists.count > 1 ? .calls : pick ?? touch.map({ _ in .receiver }) else { return nil }
    (self.player, self.kind, self.touch, end, touchCount) = (player, kind, touch, player.now, touches.count)
    (verdict, beatRule) = (touch.flatMap { player.verdict(on: $0.calls) }, beat.rule)
    choices = kind == .calls ? lists : touch?.choices(for: kind) ?? []
  }

  /// Nil where naming one object would miss the beat's point.
  private static func kind(for beat: Beat, _ touch: TouchOutcome, watching lines: WatchedLines) -> Kind? {
    guard !lines.isEmpty else { return beat.exhibit == .chain ? .lastResponder : .receiver }
    guard touch.actors.count <= 1, !lines.areAboutOrderOfAsking, !lines.readValues else { return nil }
    switch beat.exhibit {
    case .tree, .layers, .sweep, .journey:
      if touch.isTrackedWithoutFiring { return nil }
      return beat.exhibit != .journey && touch.isTakenByRecognizer ? .hitView : .receiver
    case .chain: return touch.actors.isEmpty && touch.stopsAtOverride ? .lastResponder : nil
    case .contest: return touch.rivals.count > 1 && touch.actors.count == 1 ? .receiver : nil
    case .timeline, .calls: return nil
    }
  }

  package var prompt: Phrase {
    switch kind {
    case .hitView: Phrase(en: "Which view does the hit test find?", zh: "命中测试找到哪个视图？")
    case .receiver where touchCount == 1 && touch?.hasRecognizers == true:
      Phrase(en: "Who acts on this touch in the end: a view, or a recognizer?", zh: "最终由谁处理这次触摸：某个视图，还是某个识别器？")
    case .receiver where touchCount > 1: Phrase(en: "Who gets the last touch?", zh: "谁会得到最后一次触摸？")
    case .receiver: Phrase(en: "Who gets this touch?", zh: "谁会得到这次触摸？")
    case .lastResponder: Phrase(en: "Who is the last to get this touch?", zh: "这次触摸最后传到谁？")
    case .calls: Phrase(en: "Which of these happens?", zh: "会发生下面哪一种？")
    }
  }

  /// The right choices, as one phrase.
  package var answer: Phrase {
    let right = choices.filter(\.isRight).map(\.title)
    return Phrase(en: Phrase.list(right.map(\.en)).en, zh: Phrase.list(right.map(\.zh)).zh)
  }

  /// For a beat with no answer of its own: the verdict on the last touch, and the lesson's recap or else its cause.
  package var explanation: Phrase? { verdict.map { $0.headline.then(player.scene.recap ?? $0.cause) } }
  /// The less sure of the beat's rule and the verdict's.
  package var rule: Rule? {
    let doubt = { (rule: Rule) in Grade.allCases.firstIndex(of: rule.grade) ?? 0 }
    return [beatRule, verdict?.rule].compactMap(\.self).max { doubt($0) < doubt($1) }
  }
  package var landingTime: Ticks? { touch?.summary.landing?.call.time }
  /// The fingers of the last touch, with their trails.
  package var fingers: [WorldSnapshot.Finger] {
    touch.flatMap { player.history?.snapshot(at: end, callCount: $0.calls.endIndex).fingers } ?? []
  }

  /// What it comes to if the student points at an object, listed or not. Nil if the question is not of that kind.
  package func choice(of object: ObjectID) -> Choice? { kind == .calls ? nil : touch?.choice(of: object, for: kind) }

  /// A run that has come to the instant of the last touch, and has not had it yet.
  package func runUpToTouch() -> Player? {
    guard let time = landingTime else { return nil }
    let run = Player(player.scene, recording: .traceAndPictures)
    for input in player.inputs {
      if case .fingers = input.input, input.time >= time { break }
      try? run.send(input)
    }
    try? run.advance(to: time)
    return run
  }
}
