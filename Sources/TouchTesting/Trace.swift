import Foundation
import TouchTrace

/// The calls that a phone has made, in order.
public struct Trace: Sendable, CustomStringConvertible {
  /// One call.
  public struct Entry: Sendable {
    fileprivate let call: Call

    /// On the phone's clock.
    public var time: TimeInterval { call.time.seconds }
    /// The id of the object that was called: the name that you gave it, or its class and a number.
    public var object: String { call.object.name }
    /// That object's class.
    public var className: String { call.subject.className }
    /// Such as `touchesBegan` or `hitTest`.
    public var member: String { call.memberName }
    /// `object.member(arguments) -> result`.
    public var line: String { call.line }
    /// Whether the method is overridden, and the override did not call `super`.
    public var omittedSuper: Bool { call.omittedSuper }
    /// Why it went as it did, where the engine gave a reason.
    public var reason: String? { call.reason?.sentence.en }
  }

  private let calls: [Call]

  init(_ calls: [Call]) {
    self.calls = calls
  }

  /// The calls whose `object.member` or `ClassName.member` matches any of the patterns, in which `*` matches anything.
  /// With no pattern, all of them.
  public func entries(_ patterns: String...) -> [Entry] { matching(patterns).map(Entry.init) }

  /// The same calls, each as `object.member(arguments) -> result`.
  public func lines(_ patterns: String...) -> [String] { matching(patterns).map(\.line) }

  /// Every call with its time, depth and reason, and the class of each object that is not UIKit's.
  public var description: String { calls.map { $0.text(in: .en, namingOwnClass: true) }.joined(separator: "\n") }

  private func matching(_ texts: [String]) -> [Call] {
    let patterns = (texts.isEmpty ? ["*"] : texts).map(CallPattern.init)
    return calls.filter { call in
      // A pattern that starts with a star is about ids alone, or "*View.hitTest" would match every UIView.
      let byClass = "\(call.subject.className).\(call.memberName)"
      return patterns.contains {
        $0.matches(call) || (!$0.text.hasPrefix("*") && !call.member.isNote && $0.matches(name: byClass))
      }
    }
  }
}
