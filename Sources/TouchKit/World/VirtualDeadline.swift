import Foundation
import TouchTrace

/// A time on the phone's clock. It stands in for `DispatchTime`, which goes by the wall clock.
public struct VirtualDeadline: Comparable, Sendable {
  fileprivate let time: Ticks

  /// The phone's present time.
  @preconcurrency @MainActor public static func now() -> VirtualDeadline {
    VirtualDeadline(time: World.current.clock.now)
  }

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
  @preconcurrency @MainActor public func asyncAfter(
    virtualDeadline deadline: VirtualDeadline, execute work: @escaping @MainActor () -> Void
  ) {
    let delay = deadline.time - World.current.clock.now
    VirtualTimer.scheduledTimer(withTimeInterval: delay.seconds, repeats: false) { _ in work() }
  }

  /// The same for work that can be cancelled.
  @preconcurrency @MainActor public func asyncAfter(
    virtualDeadline deadline: VirtualDeadline, execute item: DispatchWorkItem
  ) {
    asyncAfter(virtualDeadline: deadline) { if !item.isCancelled { item.perform() } }
  }
}

extension DispatchQueue {
  /// `async` on the phone's clock: the work runs once the present event is over.
  @preconcurrency @MainActor public func virtualAsync(execute work: @escaping @MainActor () -> Void) {
    asyncAfter(virtualDeadline: .now(), execute: work)
  }
}

extension Date {
  /// The phone's time, which starts at the beginning of 2024.
  @preconcurrency @MainActor public static var virtualNow: Date {
    Date(timeIntervalSince1970: 1_704_067_200 + World.current.clock.now.seconds)
  }

  /// `timeIntervalSinceNow` on the phone's clock.
  @preconcurrency @MainActor public var virtualTimeIntervalSinceNow: TimeInterval { timeIntervalSince(.virtualNow) }
}

/// Seconds since the beginning of 2001.
public typealias CFAbsoluteTime = TimeInterval

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The phone's time.
@preconcurrency @MainActor public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime {
  Date.virtualNow.timeIntervalSinceReferenceDate
}
