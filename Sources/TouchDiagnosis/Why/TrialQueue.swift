import Foundation
import TouchPlayback
import TouchScenes
import TouchTrace

/// Lets `Why` be worked out in slices. `Why` is run again and again, and always orders the same trials in the same
/// order: those that are done come from here, and the first that is not is worked on between runs.
@MainActor package final class TrialQueue {
  @MainActor struct Order {
    let view: ObjectID?
    let scene: Scene
    var setting: Trial.Setting
    let slip: CGPoint?

    private var before: Player? { setting.untouched.flatMap { $0.scene.source.bytes == scene.source.bytes ? $0 : nil } }

    /// The copy to tap, and one to keep as it was unless there is one.
    var replays: [Replay] {
      (before == nil && setting.inquiry == nil ? [.trace, .nothing] : [.trace]).map {
        setting.replay(on: scene, recording: $0)
      }
    }

    func carryOut(with replays: [Replay]? = nil) -> Trial? {
      let players = (replays ?? self.replays).map { $0.finished() }
      if let inquiry = setting.inquiry { return Trial(inquiry, on: players[0]) }
      return Trial(self, before: before ?? players[1], tapping: players[0])
    }
  }

  private var results: [Trial?] = []
  private var cursor = 0
  private var open: (order: Order, replays: [Replay])?

  package init() {}

  /// Works until the question has been asked with no trial missing, or until told to stop.
  /// - Returns: Whether the last call of `ask` got the whole answer.
  package func work(while shouldGoOn: () -> Bool, ask: () -> Void) -> Bool {
    repeat {
      if let (order, replays) = open {
        guard replays.allSatisfy({ $0.work(while: shouldGoOn) }) else { return false }
        results.append(order.carryOut(with: replays))
      }
      (open, cursor) = (nil, 0)
      ask()
    } while open != nil && shouldGoOn()
    return open == nil
  }

  func result(of order: Order) -> Trial? {
    defer { cursor += 1 }
    guard cursor >= results.count else { return results[cursor] }
    var order = order
    order.setting.queue = nil
    if open == nil { open = (order, order.replays) }
    return nil
  }
}
