import Foundation
import TouchTrace

/// The settings of one transaction. A nested one starts with those of the one around it.
@MainActor struct Transaction {
  /// A block that waits for the commit, and for every animation that was started after it was set.
  @MainActor final class Completion {
    private var waits = 1
    private let world: World
    private let block: () -> Void

    init(in world: World, _ block: @escaping () -> Void) {
      self.world = world
      self.block = block
    }

    func retain() { waits += 1 }

    func release() {
      waits -= 1
      if waits == 0 { world.clock.schedule(after: .zero) { self.block() } }
    }
  }

  static let usualDuration: TimeInterval = 0.25

  var duration = Transaction.usualDuration
  var timingFunction: CAMediaTimingFunction?
  var disablesActions = false
  var completion: Completion?
}

/// Settings for the layer animations that start between `begin` and `commit`, or else in the present event.
@preconcurrency @MainActor public enum CATransaction {
  /// Opens a transaction.
  public static func begin() {
    var inner = system.transactions.last ?? Transaction()
    inner.completion = nil
    system.transactions.append(inner)
  }

  /// Closes the innermost.
  public static func commit() {
    system.transactions.popLast()?.completion?.release()
  }

  /// Lays out what is waiting for that.
  public static func flush() {
    World.current.layOutIfNeeded()
  }

  /// How long a layer's implicit animation takes, and one with no duration of its own.
  public static func animationDuration() -> TimeInterval {
    system.transactions.last?.duration ?? Transaction.usualDuration
  }

  /// Sets that.
  public static func setAnimationDuration(_ duration: TimeInterval) { change { $0.duration = duration } }

  /// The curve of implicit animations, and of `UIView.animate` unless that is a spring.
  public static func animationTimingFunction() -> CAMediaTimingFunction? { system.transactions.last?.timingFunction }

  /// Sets that.
  public static func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
    change { $0.timingFunction = function }
  }

  /// Whether a layer that backs no view changes at once.
  public static func disableActions() -> Bool { system.transactions.last?.disablesActions ?? false }

  /// Sets that.
  public static func setDisableActions(_ flag: Bool) { change { $0.disablesActions = flag } }

  /// Runs the block once the animations that start later in this transaction have ended.
  public static func setCompletionBlock(_ block: (() -> Void)?) {
    change { $0.completion = block.map { Transaction.Completion(in: .current, $0) } }
  }

  private static var system: AnimationSystem { World.current.animations }

  private static func change(_ edit: (inout Transaction) -> Void) {
    if system.transactions.isEmpty {
      begin()
      World.current.clock.schedule(after: .zero) { while !system.transactions.isEmpty { commit() } }
    }
    edit(&system.transactions[system.transactions.count - 1])
  }
}
