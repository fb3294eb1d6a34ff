import Foundation
import TouchTrace

/// What a scene's `overrides` stand for: a subclass, consulted by the gateway before the real method.
@MainActor package final class Overrides {
  /// An override of a method that returns nothing.
  package struct Body {
    let work: () -> Void
    let callsSuper: Bool

    package init(callsSuper: Bool, work: @escaping () -> Void) {
      self.work = work
      self.callsSuper = callsSuper
    }
  }

  package enum Question {
    case canBecomeFirstResponder, gestureRecognizerShouldBegin, beginTracking, touchesShouldBegin, touchesShouldCancel
  }

  package var hitTest: ((UIView, CGPoint, UIEvent?) -> UIView?)?
  package var pointInside: ((UIView, CGPoint, UIEvent?) -> Bool)?
  /// The shape that those two test, for drawing.
  package var hitArea: HitArea?
  package var followsPresentation = false
  package var bodies: [Member: Body] = [:]
  package var answers: [Question: Bool] = [:]
  package var next: (() -> UIResponder?)?
  package var sendAction: (() -> (action: Selector, target: AnyObject?))?

  package init() {}
}

extension Overrides? {
  /// Runs the override of a method, or just `super` if there is none.
  @MainActor func run(_ member: Member, super method: () -> Void) {
    guard let body = self?.bodies[member] else { return method() }
    body.work()
    if body.callsSuper { method() }
  }
}
