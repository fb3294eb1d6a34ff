import TouchCanvas
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// One beat in front of the class: how far it has got, and what the teacher has done that was not prepared.
@MainActor final class Slide {
  /// What one press of Page Down shows.
  enum Page: Equatable {
    case question
    /// A step of an illustration, counted from 0.
    case box(Int)
    case gesture
    /// By its place in the trace.
    case call(Int)
    case answer
  }

  /// A touch of the teacher's own.
  struct OwnTouch {
    /// When it was over, and the picture stopped. Nil until then.
    var end: Ticks?
    var isSteppedThrough = false
  }

  /// More presses than this for one gesture would lose the class, so the least telling calls are passed over.
  private static let mostStops = 12

  let beat: Beat
  let session: Session
  let exhibits: Exhibits
  /// Without the variations.
  let scene: Scene
  /// The run that the question is about. For an exercise, that is the broken one.
  private var asked: PlayedBeat
  private lazy var solved = scene.isExercise(beat) ? PlayedBeat(beat, of: scene) : nil
  private(set) var page = Page.question
  private(set) var ownTouch: OwnTouch?
  private(set) var variations: [Variation] = []
  /// Nil unless "What if" is open.
  private(set) var search: VariationSearch?
  /// The exhibit that the teacher has switched to.
  var chosenExhibit: Beat.Exhibit?
  /// The view in the layers that was clicked, and why it does or does not get the touch.
  private(set) var advice: Advice?
  private var earlier: Exhibits?
  private let fingers: FingerInput
  private let checkAnswer: () -> Bool
  private lazy var answerHolds = checkAnswer()

  /// - Parameter checkAnswer: Whether the prepared answer is still true of the scene.
  init(_ beat: Beat, of scene: Scene, on session: Session, fingers: FingerInput, checkAnswer: @escaping () -> Bool) {
    (self.beat, self.scene, self.session, self.fingers, self.checkAnswer) = (beat, scene, session, fingers, checkAnswer)
    exhibits = Exhibits(session)
    session.unfoldsSystemViews = beat.unfolds
    asked = PlayedBeat(beat, of: scene, playing: scene.question(of: beat))
  }

  var played: PlayedBeat { (page == .answer && variations.isEmpty ? solved : nil) ?? asked }

  /// Whether the lesson's own words are no longer to be shown as the answer.
  var isOutdated: Bool { !variations.isEmpty || !answerHolds }
  var isImprovised: Bool { ownTouch != nil || !variations.isEmpty || search != nil || advice != nil }
  lazy var code = Dictionary(uniqueKeysWithValues: Language.allCases.map { ($0, scene.code(of: beat, in: $0)) })

  var exhibit: Beat.Exhibit {
    if let chosenExhibit { return chosenExhibit }
    let isOwn = ownTouch != nil
    // Before the gesture there is nothing to list or chart, so the class gets the views to think about.
    let isBlank = page == .question && !isOwn && [.calls, .timeline, .sweep].contains(beat.exhibit)
    let listsNothing = beat.exhibit == .calls && (played.lines.isEmpty || isOwn)
    if isBlank || listsNothing { return .journey }
    // A teacher's touch may be decided in the half of the journey that the lesson is not about.
    return isOwn || !variations.isEmpty ? beat.exhibit.tab : beat.exhibit
  }

  /// Whether the illustration is on show, and not an exhibit.
  var showsIllustration: Bool {
    guard !beat.stages.isEmpty, ownTouch == nil, chosenExhibit == nil else { return false }
    if case .box = page { return true }
    return beat.script == nil || page == .question
  }

  var pages: [Page] {
    let played = asked
    let kind = chosenExhibit ?? (beat.exhibit == .calls && played.lines.isEmpty ? .journey : beat.exhibit)
    let stops = Stops(
      in: played.player.calls, played.calls, for: kind, watched: played.lines.map(\.index), most: Self.mostStops)
    let gesture = beat.script == nil ? [] : [Page.gesture] + stops.calls.map(Page.call)
    return [.question] + beat.diagram.indices.map(Page.box) + gesture
      + (beat.answer == nil && beat.script == nil ? [] : [.answer])
  }

  /// Nil past either end. The exhibit may have been switched, so a call need not be among the stops any more.
  func page(after step: Int) -> Page? {
    let order = { (page: Page) -> (Int, Int) in
      switch page {
      case .question: (0, 0)
      case .box(let number): (1, number)
      case .gesture: (2, 0)
      case .call(let index): (3, index)
      case .answer: (4, 0)
      }
    }
    return step > 0 ? pages.first { order($0) > order(page) } : pages.last { order($0) < order(page) }
  }

  /// Returns false if there is no page that way.
  func turnPage(by step: Int) -> Bool {
    (search, advice) = (nil, nil)
    if ownTouch != nil {
      stepThroughOwnTouch(by: step)
    } else if let next = page(after: step) {
      show(next)
    } else {
      return false
    }
    return true
  }

  func show(_ wanted: Page) {
    (page, ownTouch, advice) = (pages.contains(wanted) ? wanted : pages.last ?? .question, nil, nil)
    if case .call(let index) = wanted, asked.calls.contains(index) { page = wanted }
    fingers.forget()
    session.joinsGestures = true
    switch page {
    case .question, .box: session.restart(played.player.scene, playing: prelude)
    case .gesture: session.restart(played.player.scene, playing: played.steps)
    case .answer: session.show(played.player, at: played.end)
    case .call(let index):
      session.show(played.player, at: played.end)
      session.seek(toCall: index)
    }
  }

  /// Back to the slide as it was prepared.
  func goBack() {
    (variations, search, chosenExhibit) = ([], nil, nil)
    asked = PlayedBeat(beat, of: scene, playing: scene.question(of: beat))
    show(page)
  }

  /// Call this before every frame.
  func work(while hasTime: () -> Bool) {
    search?.work(while: hasTime)
    if exhibit == .sweep { played.sweep?.work(while: hasTime) }
    guard session.isLive, session.fingersDown.isEmpty, !scene.animations.isEmpty else { return }
    // The picture stops when the touch is over, so that the phone and the exhibit go on showing the same moment.
    if ownTouch != nil {
      if !session.hasInputToCome, session.snapshot.contenders.isEmpty { endOwnTouch() }
    } else if page == .gesture, session.time >= played.end {
      session.show(played.player, at: played.end)
    } else if page == .question, session.time > .zero, !isAnimating, startsAnimating {
      show(.question)
    }
  }

  var isBusy: Bool { search?.isFinished == false || (exhibit == .sweep && played.sweep?.isFinished == false) }

  /// Exhibits of the prepared run at an earlier time, to stand beside those of its end.
  func comparison(at time: Ticks) -> Exhibits {
    if let earlier, earlier.session.player === played.player { return earlier }
    let other = Session(scene)
    other.show(played.player, at: time)
    let made = Exhibits(other, name: "earlier")
    earlier = made
    return made
  }

  func ask(about view: ObjectID) {
    advice =
      advice?.question.view == view ? nil : AdviceSearch(.init(view: view, in: session), in: session).work { true }
  }

  // MARK: A touch of the teacher's own

  func prepareForOwnTouch() {
    (search, advice) = (nil, nil)
    // The touch is meant for the animation, so one that is over starts again.
    if !isAnimating, startsAnimating { session.restart(played.player.scene, playing: prelude) }
    if session.joinsGestures { session.joinsGestures = false }
    ownTouch = OwnTouch()
  }

  private func endOwnTouch() {
    guard session.isLive else { return }
    fingers.cancel()
    session.player.settleTouches()
    ownTouch?.end = session.time
    session.seek(to: session.time)
  }

  private func stepThroughOwnTouch(by step: Int) {
    endOwnTouch()
    let stops = Stops(in: session.player.calls, session.gesture, for: exhibit, most: 2 * Self.mostStops).calls
    let next: Int?
    if let current = session.selectedCall {
      next = step > 0 ? stops.first { $0 > current } : stops.last { $0 < current }
    } else {
      // From its verdict, the way on is through it once, and then back to the lesson.
      let isDone = ownTouch?.isSteppedThrough == true
      next = step > 0 ? (isDone ? nil : stops.first) : (isDone ? stops.last : nil)
      if next == nil { return show(page) }
    }
    if let next { return session.seek(toCall: next) }
    ownTouch?.isSteppedThrough = step > 0
    session.seek(to: ownTouch?.end ?? session.player.now)
  }

  private var prelude: [Step] { variations.applied(to: scene.prelude(of: beat)) }

  private var isAnimating: Bool { session.snapshot.allViews.contains { $0.tracks.contains(where: isUnderWay) } }

  private func isUnderWay(_ track: AnimationTrack) -> Bool {
    let playhead = track.playhead
    return playhead.elapsed(at: session.snapshot.animationClock.time(at: session.time)) < playhead.timing.length
  }

  /// Whether something moves as soon as the question is put.
  private var startsAnimating: Bool {
    guard !scene.animations.isEmpty else { return false }
    let player = Player(played.player.scene, recording: .nothing)
    try? player.play(prelude, runningOut: false)
    return player.world.animations.running.contains { !$0.playhead.isPaused && $0.playhead.timing.length > 0.1 }
  }

  // MARK: What if

  func toggleWhatIf() {
    advice = nil
    guard search == nil else {
      search = nil
      return
    }
    if ownTouch != nil { endOwnTouch() } else if played !== asked { show(.question) }
    // An exercise's sets are its solution, which is for the class to find among the switches.
    let sets = scene.isExercise(beat) ? [] : beat.script?.openingSets ?? []
    let rest = beat.script?.withoutOpeningSets.steps ?? []
    search = VariationSearch(
      scene, after: sets, solution: solved == nil ? [] : beat.script?.openingSets ?? [],
      play: ownReplay ?? { try? $0.play(rest, runningOut: false) })
  }

  /// Those that are on come first, whether or not they matter to the gesture on show.
  var switches: [Variation] {
    let found = search?.found ?? []
    return Array((variations.filter { !found.contains($0) } + found).prefix(VariationSearch.mostFound))
  }

  func toggle(_ variation: Variation) {
    let wanted =
      variations.contains(variation)
      ? variations.filter { $0 != variation } : variations.filter { !$0.conflicts(with: variation) } + [variation]
    guard let edited = try? wanted.applied(to: scene) else { return }
    let (replay, kept) = (ownReplay, search)
    variations = wanted
    asked = PlayedBeat(beat, of: edited, playing: wanted.applied(to: scene.question(of: beat)))
    defer { search = kept }
    guard let replay else { return show(wanted.isEmpty && (page == .question || solved != nil) ? .question : .answer) }
    let player = Player(edited, recording: .traceAndPictures)
    try? player.play(Array(prelude.prefix(while: \.isSet)), runningOut: false)
    replay(player)
    player.settleTouches()
    ownTouch = OwnTouch(end: player.now)
    session.show(player, at: player.now)
  }

  /// Sends a player what has been done on this slide since its opening sets. Nil if nothing of the teacher's own has.
  private var ownReplay: (@MainActor (Player) -> Void)? {
    guard let end = ownTouch?.end else { return nil }
    let inputs = session.player.inputs(through: end).drop {
      if case .effect(let step) = $0.input { step.isSet } else { false }
    }
    return { player in for input in inputs { try? player.send(input) } }
  }
}
