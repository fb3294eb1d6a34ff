import Foundation
import TouchCatalog
import TouchKit
import TouchPlayback
import TouchScenes
import TouchTrace

/// Finds what a fix breaks, by giving the controls and recognizers that it may touch their own plain gestures.
@MainActor final class SideEffects {
  private static let mostSuspects = 8
  private static let shares: [(x: CGFloat, y: CGFloat)] = [(0.5, 0.5), (0.5, 0.1), (0.5, 0.9), (0.1, 0.5), (0.9, 0.5)]

  private let trial: Trial
  private let spared: ObjectID?
  private var worksToday: [ObjectID: Bool] = [:]
  private lazy var today = Self.scratch(for: trial)

  /// - Parameter spared: The view that the fix is for.
  init(of trial: Trial, sparing spared: ObjectID?) {
    self.trial = trial
    self.spared = spared
  }

  /// - Parameter fixed: The same trial, on the scene with the fix.
  func broken(by fix: Fix, in fixed: Trial) -> [ObjectID] {
    var after: Player?
    return suspects(of: fix, in: fixed).filter { id in
      let didWork = worksToday[id] ?? works(id, in: today)
      worksToday[id] = didWork
      guard didWork else { return false }
      after = after ?? Self.scratch(for: fixed)
      return after.map { !works(id, in: $0) } ?? false
    }
  }

  /// Those that the fix names, that the gesture set off, or whose middle now hits another view.
  private func suspects(of fix: Fix, in fixed: Trial) -> [ObjectID] {
    let (before, after) = (trial.before, fixed.before)
    let uses = { (view: UIView) in
      (view is UIControl ? [view.id] : [])
        + view.recognizers.filter {
          $0.subject.role != .scrollDelay && !(view is UIWindow && $0.subject.role == .system)
        }.map(\.id)
    }
    let named = fix.assignments.compactMap { before.live.object($0.object) }.flatMap {
      $0.recognizer.map { [$0.id] } ?? $0.view.map(uses) ?? []
    }
    let canMoveHits =
      !fix.calls.isEmpty || fix.assignments.contains { before.live.object($0.object)?.recognizer == nil }
    let moved =
      !canMoveHits
      ? []
      : before.world.allViews.lazy.filter { view in
        guard view.id != self.spared, view.hasOwnUseForTouches else { return false }
        let point = view.placeOnScreen
        let hit = before.world.tracer.silently { before.world.hitTest(at: point)?.view }
        return hit?.id != after.world.tracer.silently { after.world.hitTest(at: point)?.view.id }
          && hit?.isDescendant(of: view) == true
      }.prefix(Self.mostSuspects).flatMap(uses)
    var seen: Set<ObjectID?> = [spared]
    return Array((named + trial.achievements + moved).filter { seen.insert($0).inserted }.prefix(Self.mostSuspects))
  }

  private static func scratch(for trial: Trial) -> Player {
    let player = trial.before.copy(recording: .trace)
    player.world.tracesHitTests = false
    return player
  }

  /// Whether it answers to its gesture anywhere on its view. No action is sent, so one try leaves nothing to the next.
  private func works(_ id: ObjectID, in player: Player) -> Bool {
    guard let object = player.live.object(id), let view = object.view ?? object.recognizer?.view else { return false }
    let (world, plain) = (player.world, today.live.object(id)?.recognizer.map(PlainGesture.init) ?? .tap)
    let gestures =
      if case .drag = plain, !(object.recognizer is UIScreenEdgePanGestureRecognizer) {
        PlainGesture.Way.allCases.map(PlainGesture.drag)
      } else { [plain] }
    let box = view.bounds.applying(view.toScreen(in: .drawn)).intersection(CGRect(origin: .zero, size: world.screen))
    let points =
      box.isEmpty ? [] : Self.shares.map { CGPoint(x: box.minX + box.width * $0.x, y: box.minY + box.height * $0.y) }
    let goal = object.view.map { Goal.tap(on: $0, in: player.scene) }
    return points.contains { point in
      guard world.tracer.silently({ world.hitTest(at: point)?.reaches(view) }) == true else { return false }
      return gestures.contains { gesture in
        let calls = world.withoutActions {
          world.tracer.aside {
            try? player.play(gesture.steps(at: point, on: world.screen, for: object.recognizer), runningOut: false)
            player.settleTouches()
          }
        }
        // An interruption also ends the count of taps.
        try? player.send(TimedInput(.interrupt, at: player.now))
        if let goal { return goal.isMet(by: calls[...]) }
        // A pan, pinch or rotation that is held up until the lift has moved nothing.
        let lift = calls.last { $0.member == .lifted }?.time
        return calls.contains {
          $0.object == id && $0.member == .action
            && ($0.time != lift || gestures.count == 1 && plain != .pinch && plain != .rotate)
        }
      }
    }
  }
}
