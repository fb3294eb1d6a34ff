import Foundation
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Finds the controls and recognizers of a scene that a finger cannot reach, wholly or in part.
@MainActor package struct Audit {
  package struct Unreachable: Sendable {
    /// The control, the cell or the recognizer.
    package let object: ObjectID
    package let className: String
    /// The share of its visible area that cannot be reached.
    package let share: Double
    package let causes: [Finding]
    /// The animation under which that is so, and when. Nil at rest.
    var animation: (id: ObjectID, time: Phrase)?
  }

  package enum Note: Sendable {
    case small(ObjectID, CGSize)
    case disabled(ObjectID)
    case smallLoss(ObjectID, share: Double, Phrase)
    /// It is off a screen that is on its side, which the app may never be.
    case offTurnedScreen(ObjectID)
    case doubtful(Doubt, victims: [ObjectID])
    case duringAnimation(ObjectID, Phrase, Phrase)
  }

  /// Apple's guideline for a target's width and height.
  private static let leastSide: CGFloat = 44
  /// Trying fixes replays the whole scene, so only the first findings of a screen get that.
  private static let mostReplayed = 10
  private static let mostDoubts = 8
  /// A storyboard's sizes are not sure enough for a smaller share to be a finding.
  private static let leastLoss = 0.2

  package private(set) var findings: [Unreachable] = []
  package private(set) var notes: [Note] = []
  /// The views that have a use for a touch, and that can be seen.
  package private(set) var targets: Set<ObjectID> = []
  package var isCutShort: Bool { worlds.player.isCutShort }
  package var conflicts: [LayoutProblem] { worlds.player.world.layout.conflicts }

  let scene: Scene
  private let worlds: AuditWorlds
  private let doubts: DoubtFinder?
  private var replayCount = 0
  /// Where each view that has been come to stands among its siblings.
  private var places: [ObjectIdentifier: Int] = [:]

  /// Judges the scene at rest, once its animations have ended.
  /// - Parameters:
  ///   - facts: For a storyboard or xib, in which what code probably changes is no finding.
  ///   - expected: The targets on the scene's own screen, which should be in sight on this one too.
  ///   - progress: Told the share that is done, before each view.
  package init(
    _ scene: Scene, facts: DesignFacts? = nil, code: AppCode? = nil, expecting expected: Set<ObjectID> = [],
    progress: (Double) -> Void = { _ in }
  ) {
    self.scene = scene
    worlds = AuditWorlds(scene)
    doubts = facts.map { DoubtFinder(facts: $0, code: code, withDelegates: scene.imported?.withDelegates ?? []) }
    let count = Double(worlds.traced.world.allViews.count)
    // An item stands for one of a list's own cells, which exists only once it has been scrolled to.
    var pending = worlds.traced.world.application.windows.reversed().map { (view: $0 as UIView, item: nil as Int?) }
    while let (holder, item) = pending.popLast() {
      guard let view = item.map({ cell($0, of: holder) }) ?? holder else { continue }
      progress(min(Double(places.count) / count, 1))
      visit(view, isExpected: expected.contains(view.id))
      let items = view.listItems?.fixedFrames?.indices ?? 0..<0
      for (place, subview) in view.subviews.enumerated() { places[ObjectIdentifier(subview)] = place }
      pending +=
        items.reversed().map { (view, $0) }
        + view.subviews.reversed().filter { items.isEmpty || !($0 is ListCell) }.map { ($0, nil) }
    }
  }

  private func cell(_ item: Int, of list: UIView) -> UIView? {
    let path = IndexPath(item: item, section: 0)
    if let frame = list.listItems?.fixedFrames?[item] { worlds.reveal(frame, in: list) }
    return list.listItems?.cells[path]
  }

  private mutating func visit(_ view: UIView, isExpected: Bool) {
    let recognizers = view.recognizers.filter { $0.isEnabled && scene.referent(of: $0.id.path)?.index != nil }
    let isTapped = view is UIControl || (view is ListCell && doubts?.facts.objects[view.id.path]?.hasSegue == true)
    guard isTapped || !recognizers.isEmpty, view.window != nil,
      view.lineage.allSatisfy({ !$0.isHidden && $0.alpha > 0 })
    else { return }
    worlds.reveal(view.bounds, in: view)
    let points = VisibleArea(of: view).points(.coarse)
    let subjects = isTapped ? [view.subject] : recognizers.map(\.subject)
    guard !points.isEmpty else { return isExpected ? inspectLost(view, as: subjects) : () }
    targets.insert(view.id)
    guard (view as? UIControl)?.isEnabled != false else { return notes.append(.disabled(view.id)) }
    noteIfSmall(view)
    inspect(view, at: points, as: subjects)
  }

  private mutating func noteIfSmall(_ view: UIView) {
    // A switch, a slider and the like are as large as Apple made them.
    guard view is UIButton || type(of: view) == UIControl.self || !(view is UIControl), view.overrides?.hitArea == nil
    else { return }
    let size = view.bounds.applying(view.toScreen(in: .drawn)).size
    if min(size.width, size.height) < Self.leastSide - 0.01 { notes.append(.small(view.id, size)) }
  }

  /// Where code probably removes a cause, it goes on as if that had happened, since another may lie behind it.
  private mutating func inspect(_ view: UIView, at points: [CGPoint], as subjects: [Subject]) {
    var assumed: [Doubt] = []
    defer { for doubt in assumed.reversed() { worlds.setInteraction(of: doubt.culprit, to: doubt.change == .hide) } }
    while let (share, witness, cause) = fault(of: view, at: points) {
      guard let doubt = cause.flatMap({ doubt(about: $0, target: view) }) else {
        if doubts != nil, share < Self.leastLoss, let cause {
          return notes.append(.smallLoss(view.id, share: share, cause.sentence))
        }
        return report(view, as: subjects, share: share, at: witness, cause: cause)
      }
      note(doubt, victims: subjects.map(\.id))
      guard [.hide, .enable].contains(doubt.change), !assumed.contains(doubt), assumed.count < Self.mostDoubts else {
        return
      }
      assumed.append(doubt)
      worlds.setInteraction(of: doubt.culprit, to: doubt.change == .enable)
    }
  }

  /// For a target that this screen has no room for.
  private mutating func inspectLost(_ view: UIView, as subjects: [Subject]) {
    guard (view as? UIControl)?.isEnabled != false, view.isUserInteractionEnabled,
      let cause = causeOfMiss(on: view, at: view.placeOnScreen)
    else { return }
    if let doubt = doubt(about: cause, target: view) { return note(doubt, victims: subjects.map(\.id)) }
    guard !scene.device.isPhoneOnItsSide else { return notes.append(.offTurnedScreen(view.id)) }
    report(view, as: subjects, share: 1, at: view.placeOnScreen, cause: cause)
  }

  private func doubt(about cause: Cause, target: UIView) -> Doubt? {
    doubts?.doubt(about: cause, culprit: worlds.traced.live.object(cause.culprit)?.view, target: target)
  }

  private mutating func note(_ doubt: Doubt, victims: [ObjectID]) {
    for case (let index, .doubtful(doubt, let earlier)) in notes.enumerated() {
      notes[index] = .doubtful(doubt, victims: earlier + victims.filter { !earlier.contains($0) })
      return
    }
    notes.append(.doubtful(doubt, victims: victims))
  }

  private mutating func report(_ view: UIView, as subjects: [Subject], share: Double, at point: CGPoint, cause: Cause?)
  {
    var causes: [Finding] = []
    if let cause, replayCount >= Self.mostReplayed {
      causes = [
        Finding(
          untried: cause, RemedyMaker(culprit: cause.culprit, target: view.id, point: point, player: worlds.player))
      ]
    } else {
      replayCount += 1
      var setting = Trial.Setting(worlds.player, point: point)
      let (local, bounds) = (point.applying(view.toScreen(in: .drawn).inverted()), view.bounds)
      setting.spot =
        bounds.isEmpty
        ? CGPoint(x: 0.5, y: 0.5)
        : CGPoint(x: (local.x - bounds.minX) / bounds.width, y: (local.y - bounds.minY) / bounds.height)
      causes = Why(view: view.id, setting, isThorough: false)?.blockers ?? []
    }
    guard !causes.isEmpty else { return }
    findings += subjects.map { Unreachable(object: $0.id, className: $0.className, share: share, causes: causes) }
  }

  /// The share of the points that are lost by no design, one of them, and its cause if that is plain without a replay.
  private func fault(of view: UIView, at points: [CGPoint]) -> (share: Double, witness: CGPoint, cause: Cause?)? {
    let world = worlds.traced.world
    let surface = (view as? ListCell)?.storedContentView ?? view
    var (isReached, own, misses) = (false, [CGPoint](), [Miss]())
    for point in points {
      let hit = world.tracer.silently { world.hitTest(at: point) }
      // A control inside a control is there to be tapped itself.
      if let hit, hit.reaches(view), !(view is UIControl) || hit.view is UIControl || !view.recognizers.isEmpty {
        isReached = true
        if hit.view === surface { own.append(point) }
      } else if let index = misses.firstIndex(where: { $0.hit === hit?.view }) {
        misses[index].points.append(point)
      } else {
        misses.append(Miss(hit: hit?.view, points: [point]))
      }
    }
    if let point = own.dropFirst(own.count / 2).first, let cause = causeOfLostTap(on: view, at: point) {
      return (1, point, cause)
    }
    let share = { (miss: Miss) in Double(miss.points.count) / Double(points.count) }
    let faults = misses.filter { !isOnPurpose($0, of: view, share: share($0), isWhole: !isReached) }
    guard let largest = faults.max(by: { $0.points.count < $1.points.count }) else { return nil }
    return (faults.map(share).reduce(0, +), largest.middle, causeOfMiss(on: view, at: largest.middle))
  }

  /// Nil if the hit test ends in the view or inside it.
  func causeOfMiss(on view: UIView, at point: CGPoint) -> Cause? {
    let world = worlds.traced.world

    var hit: ObjectID?
    let guess = { (inner: UIView) in places[ObjectIdentifier(inner)] }
    let calls = world.tracing(alongTo: view, guess: guess) {
      hit = world.hitTest(at: point)?.view.id
    }
    let recording = Recording(calls[...], hit: hit, against: .tap(on: view, in: scene), before: .init(view, at: point))
    return recording.miss == nil ? nil : recording.cause
  }

  /// Why a tap that hits it still comes to nothing. Only a recognizer or an override can bring that about.
  private func causeOfLostTap(on view: UIView, at point: CGPoint) -> Cause? {
    let surface = (view as? ListCell)?.storedContentView ?? view
    let isTapped = view is UIControl || doubts?.facts.objects[view.id.path]?.hasSegue == true
    guard isTapped || view.recognizers.contains(where: { $0 is UITapGestureRecognizer && $0.isEnabled }),
      surface.lineage.contains(where: { $0.overrides != nil || $0.recognizers.contains { $0.subject.role == .own } })
    else { return nil }
    // A text field on iOS has recognizers of its own, which the engine lacks, and which an app's tap usually loses to.
    guard !(view is UITextField) || scene.imported == nil else { return nil }
    let goal = Goal.tap(on: view, in: scene)
    let calls = worlds.scratchTap(at: point, count: goal.tapCount)
    guard calls.map({ goal.isMet(by: $0[...]) }) != true else { return nil }
    let cause =
      if let calls, replayCount >= Self.mostReplayed {
        Recording(calls[...], hit: view.id, against: goal, before: .init(view, at: point)).causeOfFailure
      } else {
        Trial(view: view.id, in: scene, Trial.Setting(worlds.player, point: point))?.cause
      }
    return cause?.isUnhandledAction == true ? nil : cause
  }
}
