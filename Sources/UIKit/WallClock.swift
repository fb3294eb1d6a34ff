import Foundation
import Synchronization

// These shadow Foundation's methods for code that imports UIKit. They do the same, and say that they ignore the
// phone's clock, since a test that waits for one of them would otherwise pass or fail by chance.

extension DispatchQueue {
  /// Runs the work by the wall clock. On the main queue, it warns of that once.
  @preconcurrency public func asyncAfter(
    deadline: DispatchTime, execute work: @escaping @Sendable @convention(block) () -> Void
  ) {
    if label == DispatchQueue.main.label {
      WallClock.warn(of: "asyncAfter(deadline:)", use: "asyncAfter(virtualDeadline:)")
    }
    asyncAfter(deadline: deadline, qos: .unspecified, flags: [], execute: work)
  }
}

extension Timer {
  /// Starts a timer on the wall clock, and warns of that once.
  @discardableResult @preconcurrency
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
  ) -> Timer {
    WallClock.warn(of: "Timer", use: "VirtualTimer")
    let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
    RunLoop.current.add(timer, forMode: .default)
    return timer
  }
}

package enum WallClock {
  /// The names that have been warned of.
  package static let used = Mutex<Set<String>>([])

  fileprivate static func warn(of name: String, use replacement: String) {
    guard used.withLock({ $0.insert(name).inserted }) else { return }
    let sentence = "\(name) goes by the wall clock, so phone.advance does not fire it. Use \(replacement)."
    FileHandle.standardError.write(Data("touchlab: warning: \(sentence)\n".utf8))
  }
}
