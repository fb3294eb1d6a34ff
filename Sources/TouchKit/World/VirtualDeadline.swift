import Foundation
import TouchTrace

/// A time on the phone's clock. It stands in for `DispatchTime`, which goes by the wall clock.
public struct VirtualDeadline: Comparable, Sendable {
  fileprivate let time: Ticks

  /// The phone's present time.
  @MainActor public static func now() -> VirtualDeadline { VirtualDeadline(time: World.current.clock.now) }

  /// That many seconds later.
  public static func + (deadline: VirtualDeadline, seconds: Double) -> VirtualDeadline {
    VirtualDeadline(time: deadline.time + Ticks(seconds: seconds))
  }

  /// That much later.
  public static func + (deadline: VirtualDeadline, interval: DispatchTimeInterval) -> VirtualDeadline {
    let start = DispatchTime(uptimeNanoseconds: 1)
    return deadline + (Double((start + interval).uptimeNanoseconds) - 1) / 1e9
  }

  /// Whether it is earlier.
  public static func < (left: VirtualDeadline, right: VirtualDeadline) -> Bool { left.time < right.time }
}

extension DispatchQueue {
  /// `asyncAfter` on the phone's clock. The work runs on the main actor, whichever queue this is.
  @MainActor public func asyncAfter(
    virtualDeadline deadline: VirtualDeadline, execute work: @escaping @MainActor () -> Void
  ) {
    let delay = deadline.time - World.current.clock.now
    VirtualTimer.scheduledTimer(withTimeInterval: delay.seconds, repeats: false) { _ in work() }
  }

  /// The same for work that can be cancelled.
  @MainActor public func asyncAfter(virtualDeadline deadline: VirtualDeadline, execute item: DispatchWorkItem) {
    asyncAfter(virtualDeadline: deadline) { if !item.isCancelled { item.perform() } }
  }
}
