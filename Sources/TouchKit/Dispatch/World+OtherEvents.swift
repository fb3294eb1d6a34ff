import Foundation
import TouchTrace

extension World {
  package func shake(isCancelled: Bool = false) {
    dispatcher.startGestureIfIdle()
    let event = UIEvent(type: .motion, subtype: .motionShake)
    send(event, saying: .motion(.motionBegan, .motionShake))
    send(event, saying: .motion(isCancelled ? .motionCancelled : .motionEnded, .motionShake))
  }

  package func press(_ type: UIPress.PressType, phases: [UIPress.Phase] = [.began, .ended]) {
    dispatcher.startGestureIfIdle()
    let press = UIPress(type: type)
    let event = UIPressesEvent(press)
    for phase in phases {
      press.phase = phase
      let method: Member =
        switch phase {
        case .began: .pressesBegan
        case .changed, .stationary: .pressesChanged
        case .ended: .pressesEnded
        case .cancelled: .pressesCancelled
        }
      send(event, saying: .presses(method, [press]))
    }
  }

  package func remoteControl(_ command: UIEvent.EventSubtype) {
    dispatcher.startGestureIfIdle()
    guard application.receivesRemoteControlEvents else {
      return turn {
        tracer.line(
          application.subject, .ignored, .text(command.shortName), because: .touch(.remoteControlNotRequested))
      }
    }
    send(UIEvent(type: .remoteControl, subtype: command), saying: .remoteControl(command))
  }

  /// Calls the application's `sendEvent` through the gateway.
  func sendToApplication(_ event: UIEvent) {
    event.timestamp = clock.now.seconds
    tracer.call(application, .sendEvent, whenSuperIsOmitted: .touch(.eventNotPassedOn)) { application.sendEvent(event) }
  }

  private func send(_ event: UIEvent, saying message: ChainMessage) {
    event.message = message
    turn { sendToApplication(event) }
    event.message = nil
  }
}
