import Foundation
import TouchTrace

extension UIResponder {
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
    if world.keepsLastTouches, let view = self as? UIView, let touch = touches.inFingerOrder.first {
      view.lastTouch = (touch.tapCount, touch.location(in: view))
    }
    // Why the touch arrived as it did matters more than what the responder then did with it.
    world.tracer.call(self, method, touches.fingerNames, whenSuperIsOmitted: reason ?? .touch(.omittedSuper)) {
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
    let key = ObjectIdentifier(self)
    if method == .touchesBegan { linkRoute(of: touches) }
    var remaining = touches.inFingerOrder
    while let first = remaining.first {
      let next = first.delivery.route[key]?.next
      let group = remaining.filter { $0.delivery.route[key]?.next === next }
      remaining.removeAll { $0.delivery.route[key]?.next === next }
      guard let next else {
        world.tracer.explain(.touch(first.delivery.route[key] == nil ? .beganWentNoFurther : .endOfChain))
        continue
      }
      world.tracer.explain(reasonForForwarding(to: next))
      next.send(method, Set(fingers: group), with: event)
    }
  }

  func reasonForForwarding(to next: UIResponder) -> Reason {
    let isPresenter = (self as? UIViewController)?.presenter === next
    return .touch(isPresenter ? .forwardedToPresenter(next.id) : .forwarded(to: next.id))
  }

  private func linkRoute(of touches: Set<UITouch>) {
    let next = nextInChain
    for touch in touches {
      let repeated = next.flatMap { $0 === self || touch.delivery.route[ObjectIdentifier($0)] != nil ? $0 : nil }
      if let repeated { world.tracer.overrule(.touch(.chainCycle(repeated.id))) }
      touch.delivery.route[ObjectIdentifier(self)] = DeliveryRecord.Link(next: repeated == nil ? next : nil)
    }
  }
}
