import Foundation
import TouchTrace

extension UIResponder {
  /// The deepest tree of views with a controller at every level is shorter, and the stack holds this many calls.
  static let longestChain = 2 * Limits.levels + 100

  /// `next`, as overridden.
  package var nextInChain: UIResponder? {
    if let custom = overrides?.next { custom() } else { next }
  }

  /// This responder and all after it. A cycle ends before its first repeat.
  package var responderChain: [UIResponder] {
    var seen = Set<ObjectIdentifier>()
    return Array(sequence(first: self, next: \.nextInChain).prefix { seen.insert(ObjectIdentifier($0)).inserted })
  }

  /// Calls one of the four touch methods through the gateway.
  func send(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?, because reason: Reason? = nil) {
    if world.keepsLastTouches { noteLastTouch(of: touches) }
    // Why the touch arrived as it did matters more than what the responder then did with it.
    world.tracer.call(self, method, touches.payload, whenSuperIsOmitted: reason ?? .touch(.omittedSuper)) {
      world.tracer.explain(reason)
      overrides.run(method) {
        switch method {
        case .touchesBegan: touchesBegan(touches, with: event)
        case .touchesMoved: touchesMoved(touches, with: event)
        case .touchesEnded: touchesEnded(touches, with: event)
        default: touchesCancelled(touches, with: event)
        }
      }
    }
  }

  /// Passes touches on: began to `next`, and the later phases to whoever got began from here.
  func forward(_ method: Member, _ touches: Set<UITouch>, with event: UIEvent?) {
    if method == .touchesBegan { linkRoute(of: touches) }
    var remaining = touches.inFingerOrder
    while let (next, group) = takeNextGroup(from: &remaining) { next.send(method, group, with: event) }
  }

  /// The touches that go to the same responder as the first that goes anywhere.
  private func takeNextGroup(from remaining: inout [UITouch]) -> (UIResponder, Set<UITouch>)? {
    let key = ObjectIdentifier(self)
    while let first = remaining.first {
      let next = first.delivery.route[key]?.next
      let group = remaining.filter { $0.delivery.route[key]?.next === next }
      remaining.removeAll(where: group.holds)
      guard let next else {
        world.tracer.explain(.touch(first.delivery.route[key] == nil ? .beganWentNoFurther : .endOfChain))
        continue
      }
      world.tracer.explain(reasonForForwarding(to: next))
      return (next, Set(fingers: group))
    }
    return nil
  }

  private func noteLastTouch(of touches: Set<UITouch>) {
    guard let view = self as? UIView, let touch = touches.inFingerOrder.first else { return }
    view.lastTouch = (touch.tapCount, touch.location(in: view))
  }

  func reasonForForwarding(to next: UIResponder) -> Reason {
    if next.identity.role == .system { return .plain(.systemChain) }
    let isPresenter = (self as? UIViewController)?.presenter === next
    return .touch(isPresenter ? .forwardedToPresenter(next.id) : .forwarded(to: next.id))
  }

  private func linkRoute(of touches: Set<UITouch>) {
    let next = nextInChain
    for touch in touches {
      let repeated = next.flatMap { $0 === self || touch.delivery.route[ObjectIdentifier($0)] != nil ? $0 : nil }
      let isTooLong = touch.delivery.route.count > Self.longestChain
      if let repeated { world.tracer.overrule(.touch(.chainCycle(repeated.responderChain.map(\.id)))) }
      if isTooLong { world.tracer.overrule(.touch(.chainTooLong)) }
      touch.delivery.route[ObjectIdentifier(self)] = DeliveryRecord.Link(
        next: repeated == nil && !isTooLong ? next : nil)
    }
  }
}
