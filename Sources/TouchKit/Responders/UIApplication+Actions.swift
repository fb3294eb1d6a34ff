import Foundation
import TouchTrace

extension UIApplication {
  /// Far more than an app nests, and far less than the stack holds.
  private static let deepestActionNesting = 24

  /// Calls `sendAction` through the gateway.
  func dispatchAction(_ action: Selector, to target: AnyObject?, from sender: AnyObject?, for event: UIEvent?) {
    world.tracer.call(self, .sendAction, .text(action.name)) {
      sendAction(action, to: target, from: sender, for: event)
    }
  }

  func route(_ action: Selector, to target: AnyObject?, from sender: AnyObject?, for event: UIEvent?) -> Bool {

    guard let handler = target ?? findHandler(of: action, sender: sender) else { return false }
    let className = String(describing: type(of: handler))
    let subject =
      (handler as? any Traceable)?.subject
      ?? Subject(id: ObjectID(Subject.idStem(forClass: className)), className: className, kind: .responder)
    guard admit("\(subject.id).\(action.name)") else { return false }
    defer { actionsUnderWay.removeLast() }
    world.tracer.explain(.plain(.actionRoute))
    return world.tracer.scope(subject, .handler, detail: action.name) {
      let wasPerformed = world.mutesActions || action.perform(on: handler, sender: sender, event: event)
      if !wasPerformed {
        world.tracer.explain(.control(.targetLacksMethod(subject.id)))
        world.fault = .unrecognizedSelector(action.name, target: className)
      }
      return wasPerformed
    }
  }

  private func findHandler(of action: Selector, sender: AnyObject?) -> UIResponder? {
    guard let start = firstResponder ?? (sender as? UIResponder) ?? keyWindow else { return nil }
    let handler = start.responderChain.first { $0.canPerformAction(action, withSender: sender) }
    let reason: ControlReason =
      if let handler {
        .foundInChain(handler: handler.id, from: start.id)
      } else if firstResponder != nil, start !== sender {
        .nobodyHandlesFromFirstResponder(start.id)
      } else {
        .nobodyHandles(from: start.id)
      }
    world.tracer.explain(.control(reason))
    return handler
  }

  /// Breaks an action that keeps sending itself, and refuses all others until the stack has unwound.
  func admit(_ call: String) -> Bool {
    if case .actionCycle = world.fault, !actionsUnderWay.isEmpty { return false }
    guard actionsUnderWay.count >= Self.deepestActionNesting, let last = actionsUnderWay.lastIndex(of: call) else {
      actionsUnderWay.append(call)
      return true
    }
    let cycle = Array(actionsUnderWay[last...])
    world.fault = .actionCycle(cycle)
    world.tracer.overrule(.control(.actionCycle(cycle)))
    return false
  }
}
