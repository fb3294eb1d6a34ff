import Foundation
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Finds the controls and recognizers of a scene that a finger cannot reach, wholly or in part.
@MainActor package struct Audit {
  package struct Unreachable: Sendable {
    /// The control or the recognizer.
    package let object: ObjectID
    package let className: String
    /// The share of its visible area that cannot be reached.
    package let share: Double
    package let causes: [Finding]
  }

  package enum Note: Sendable {
    case small(ObjectID, CGSize)
    case disabled(ObjectID)
  }

  /// Apple's guideline for a target's width and height.
  private static let leastSide: CGFloat = 44
  /// A rim this thin is how layouts are drawn: a switch's frame, for one, is 2 pt wider than it is laid out.
  private static let thinnestLoss: CGFloat = 3
  /// One control may lie on the corner of another up to this share.
  private static let designedOverlap = 0.1

  package private(set) var findings: [Unreachable] = []
  package private(set) var notes: [Note] = []
  package private(set) var targetCount = 0
  package var isCutShort: Bool { player.isCutShort }
  private let player: Player
  /// The same world, to trace single hit tests in.
  private let traced: Player
  /// The same again, to tap with actions muted. Nil if an override has steps, which one tap would leave to the next.
  private let scratch: Player?

  /// Judges the scene at rest, once its animations have ended.
  /// - Parameter progress: Told the share that is done, before each view.
  package init(_ scene: Scene, progress: (Double) -> Void = { _ in }) {
    player = Player(scene, recording: .nothing)
    player.world.runUntilIdle()
    traced = player.copy(recording: .trace)
    scratch = scene.objects.contains(where: \.hasOverrideWithSteps) ? nil : player.copy(recording: .trace)

    scratch?.world.tracesHitTests = false
    let views = traced.world.allViews
    for (index, view) in views.enumerated() {
      progress(Double(index) / Double(views.count))
      let recognizers = view.recognizers.filter { $0.isEnabled && scene.referent(of: $0.id.path)?.index != nil }
      guard view is UIControl || !recognizers.isEmpty, case let points = VisibleArea(of: view, lattice: .coarse).points,
        !points.isEmpty
      else { continue }
      targetCount += 1
      guard (view as? UIControl)?.isEnabled != false else {
        notes.append(.disabled(view.id))
        continue
      }
      noteIfSmall(view)
      inspect(view, at: points, as: view is UIControl ? [view.subject] : recognizers.map(\.subject))
    }
  }

  private mutating func noteIfSmall(_ view: UIView) {
    // A switch, a slider and the like are as large as Apple made them.
    guard
      view is UIButton || type(of: view) == UIControl.self
        || !(view is UIControl), view.overrides?.hitArea == nil
    else { return }
    let size = view.bounds.applying(view.toScreen(in: .drawn)).size
    if min(size.width, size.height) < Self.leastSide - 0.01 { notes.append(.small(view.id, size)) }
  }

  private mutating func inspect(_ view: UIView, at points: [CGPoint], as subjects: [Subject]) {
    let world = traced.world
    var reached: [CGPoint] = []
    var missed: [(hit: UIView?, points: [CGPoint])] = []
    for point in points {
      let hit = world.tracer.silently { world.hitTest(at: point) }
      // A control inside a control is there to be tapped itself.
      let isReached =
        hit.map {
          $0.swallowing == nil && $0.view.isDescendant(of: view)
            && (!(view is UIControl) || $0.view is UIControl || !view.recognizers.isEmpty)
        } ?? false
      if isReached {
        if hit?.view === view || reached.isEmpty { reached.append(point) }
      } else if let index = missed.firstIndex(where: { $0.hit === hit?.view }) {
        missed[index].points.append(point)
      } else {
        missed.append((hit?.view, [point]))
      }
    }
    let faults = missed.filter {
      !isOnPurpose(
        view, hit: $0.hit, at: $0.points, share: Double($0.points.count) / Double(points.count),
        isWhole: reached.isEmpty)
    }
    var share = Double(faults.reduce(0) { $0 + $1.points.count }) / Double(points.count)
    var witness = faults.max { $0.points.count < $1.points.count }.map { $0.points[$0.points.count / 2] }
    if let point = reached.dropFirst(reached.count / 2).first, losesWholeTap(view, at: point) {
      (share, witness) = (1, point)
    }
    guard let witness, let why = Why(view: view.id, Trial.Setting(player, point: witness), isThorough: false),
      !why.blockers.isEmpty
    else { return }
    findings += subjects.map { Unreachable(object: $0.id, className: $0.className, share: share, causes: why.blockers) }
  }

  /// Whether a tap that hits it still comes to nothing. Only a recognizer or an override can bring that about.
  private func losesWholeTap(_ view: UIView, at point: CGPoint) -> Bool {
    let lineage = view.lineage
    guard view is UIControl || view.recognizers.contains(where: { $0 is UITapGestureRecognizer && $0.isEnabled }),
      traced.world.tracer.silently({ traced.world.hitTest(at: point) })?.view === view,
      lineage.contains(where: {
        $0.overrides != nil || $0.recognizers.contains { $0.subject.role == .own }
      }),
      !passesOnScratch(view, at: point),
      let cause = Trial(view: view.id, in: player.scene, Trial.Setting(player, point: point))?.cause
    else { return false }
    return !cause.isUnhandledAction
  }

  /// Spares the two fresh copies that a trial takes, for the many views that have nothing wrong with them.
  private func passesOnScratch(_ view: UIView, at point: CGPoint) -> Bool {
    guard let scratch, scratch.world.animations.isIdle else { return false }
    let goal = Goal.tap(on: view, in: player.scene)
    let calls = scratch.world.withoutActions {
      scratch.world.tracer.aside { _ = scratch.tapAndSettle(at: point, count: goal.tapCount) }
    }
    // An interruption also ends the count of taps.
    try? scratch.send(TimedInput(.interrupt, at: scratch.now))
    return goal.isMet(by: calls[...])
  }

  private func isOnPurpose(_ view: UIView, hit: UIView?, at points: [CGPoint], share: Double, isWhole: Bool) -> Bool {
    let (point, fromScreen) = (points[points.count / 2], view.toScreen(in: .drawn).inverted())
    let core = view.bounds.insetBy(dx: Self.thinnestLoss, dy: Self.thinnestLoss)
    if !isWhole, !points.contains(where: { core.holds($0.applying(fromScreen)) }) { return true }
    let start = traced.calls.count
    _ = traced.world.hitTest(at: point)
    let recording = Recording(
      traced.calls[start...], hit: hit?.id, against: .tap(on: view, in: player.scene), before: .init(view, at: point))
    guard recording.miss != nil, let cause = recording.cause else {
      return hit?.lineage.prefix { $0 !== view }.contains { $0.subject.className.hasPrefix("_UI") } ?? false
    }
    let isClear = cause.rule == .hitContent
    switch cause.kind {
    case is Ineligible.Type where cause.reason == .hit(.ineligible(.interactionOff, coversPoint: true)):
      // A control in a cell that is wired to nothing is the cell's decoration, as a disclosure arrow is.
      let isInCell = view.lineage.dropFirst().contains { $0 is ListCell || $0.subject.className.hasSuffix("Cell") }
      return cause.culprit == view.id && isInCell && (view as? UIControl)?.allControlEvents.isEmpty == true
    case is HitOverride.Type: return cause.culprit == view.id && !isWhole
    case is Covered.Type:
      // Content can be scrolled out from under a bar, and a panel is meant to lie over part of a backdrop.
      let scroller = view.lineage.dropFirst().compactMap { $0 as? UIScrollView }.first {
        $0.contentSize.height > $0.bounds.height || $0.contentSize.width > $0.bounds.width
      }
      if let scroller, let hit, !hit.isDescendant(of: scroller), !Self.hides(hit, allOf: scroller) { return true }
      if hit is UIControl, !isClear, share <= Self.designedOverlap { return true }
      return !(view is UIControl) && !isWhole
        && (!isClear || hit?.subviews.isEmpty == false || hit?.recognizers.isEmpty == false)
    default: return false
    }
  }

  private static func hides(_ cover: UIView, allOf view: UIView) -> Bool {
    let box = cover.bounds.applying(cover.toScreen(in: .drawn))
    return view.bounds.corners.allSatisfy { box.overshoot(of: $0.applying(view.toScreen(in: .drawn))) < 1 }
  }
}

extension SceneObject {
  fileprivate var hasOverrideWithSteps: Bool {
    guard case .group(let members) = self[.overrides] else { return false }
    return members.contains { if case .body(_, let steps) = $0.value { !steps.isEmpty } else { false } }
  }
}
