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

  /// What a question is about, as far as its caller knows.
  @MainActor package struct Situation {
    package var recognizer: UIGestureRecognizer?
    package var other: UIGestureRecognizer?
    package var view: UIView?
    /// On the screen.
    package var location: CGPoint?
    package var travel = CGPoint.zero

    package init(_ recognizer: UIGestureRecognizer? = nil, other: UIGestureRecognizer? = nil, touch: UITouch? = nil) {
      let touches = touch.map { [$0] } ?? recognizer?.attempt.touches ?? []
      self.recognizer = recognizer
      self.other = other
      view = touches.first?.view
      guard !touches.isEmpty else { return }
      let middle = CGPoint(centroidOf: touches.map(\.screenLocation))
      location = middle
      travel =
        (recognizer as? UIPanGestureRecognizer)?.travel ?? middle - CGPoint(centroidOf: touches.map(\.landing.location))
    }
  }

  package var hitTest: ((UIView, CGPoint, UIEvent?) -> UIView?)?
  package var pointInside: ((UIView, CGPoint, UIEvent?) -> Bool)?
  /// The shape that those two test, for drawing.
  package var hitArea: HitArea?
  package var followsPresentation = false
  package var bodies: [Member: Body] = [:]
  package var answers: [Question: (Situation) -> Bool] = [:]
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
