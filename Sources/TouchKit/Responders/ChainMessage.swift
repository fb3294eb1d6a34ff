import Foundation
import TouchTrace

/// Anything but a touch that climbs the responder chain.
enum ChainMessage {
  case motion(Member, UIEvent.EventSubtype)
  case presses(Member, Set<UIPress>)
  case remoteControl(UIEvent.EventSubtype)
  case routed(String, userInfo: [String: Any]?)

  var member: Member {
    switch self {
    case .motion(let member, _), .presses(let member, _): member
    case .remoteControl: .remoteControlReceived
    case .routed: .routerEvent
    }
  }

  var input: Payload {
    switch self {
    case .motion, .presses: .none
    case .remoteControl(let subtype): .text(subtype.shortName)
    case .routed(let name, _): .text(name)
    }
  }

  var rule: Rule {
    switch self {
    case .motion: .eventMotion
    case .presses: .eventPress
    case .remoteControl: .eventRemote
    case .routed: .actionRouter
    }
  }
}

/// A responder that is passing a message on right now. Meeting it again means that the chain is a cycle.
struct ChainWalkStop: Hashable {
  let responder: ObjectIdentifier
  let member: Member
  let name: String

  init(_ responder: UIResponder, _ message: ChainMessage) {
    self.responder = ObjectIdentifier(responder)
    member = message.member
    name = message.input.text
  }
}

extension UIResponder {
  /// Calls the message's method through the gateway.
  func send(_ message: ChainMessage, _ event: UIEvent?, because reason: Reason? = nil) {
    world.tracer.call(self, message.member, message.input, whenSuperIsOmitted: .touch(.omittedSuper)) {
      world.tracer.explain(reason)
      overrides.run(message.member) {
        let pressesEvent = event as? UIPressesEvent
        switch message {
        case .motion(.motionBegan, let motion): motionBegan(motion, with: event)
        case .motion(.motionEnded, let motion): motionEnded(motion, with: event)
        case .motion(_, let motion): motionCancelled(motion, with: event)
        case .presses(.pressesBegan, let presses): pressesBegan(presses, with: pressesEvent)
        case .presses(.pressesChanged, let presses): pressesChanged(presses, with: pressesEvent)
        case .presses(.pressesEnded, let presses): pressesEnded(presses, with: pressesEvent)
        case .presses(_, let presses): pressesCancelled(presses, with: pressesEvent)
        case .remoteControl: remoteControlReceived(with: event)
        case .routed(let name, let userInfo): routerEvent(name, userInfo: userInfo)
        }
      }
    }
  }

  /// The base implementation of those methods.
  func passOn(_ message: ChainMessage, _ event: UIEvent?) {
    let tracer = world.tracer
    tracer.base(self, message.member, message.input) {
      if case .routed(let name, _) = message, implementedNames.contains(name) {
        return tracer.explain(.touch(.routed(name: name)))
      }
      guard let next = nextInChain else { return tracer.explain(.touch(.endOfChain)) }
      let stop = ChainWalkStop(self, message)
      world.chainWalks.insert(stop)
      defer { world.chainWalks.remove(stop) }
      guard !world.chainWalks.contains(ChainWalkStop(next, message)) else {
        return tracer.overrule(.touch(.chainCycle(next.responderChain.map(\.id))))
      }
      guard world.chainWalks.count <= Self.longestChain else { return tracer.overrule(.touch(.chainTooLong)) }
      tracer.explain(reasonForForwarding(to: next))
      next.send(message, event)
    }
  }
}
