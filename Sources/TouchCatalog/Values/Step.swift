import Foundation
import TouchKit

/// A point on the screen, or the middle of a view as it is drawn at that moment.
package enum Place: Equatable, Sendable {
  case point(CGPoint)
  case view(String)
}

/// What one finger does in a `down`, `move`, `up` or `together` step.
package struct FingerStep: Sendable {
  package enum Action: Sendable {
    case down(Place)
    case move(by: CGPoint, duration: Double)
    case up
  }

  package let finger: Int
  package let action: Action

  package init(_ finger: Int, _ action: Action) {
    self.finger = finger
    self.action = action
  }
}

/// The methods that a `call` step can name.
package enum StepMethod: String, CaseIterable, Sendable {
  case becomeFirstResponder, resignFirstResponder, routerEvent
  case endEditing, removeFromSuperview, addSubview, bringToFront
  case sendToBack, layoutIfNeeded, addGestureRecognizer, removeGestureRecognizer
  case push, pop, present, dismiss
  case sendActions, beginReceivingRemoteControlEvents, beginIgnoringInteractionEvents, endIgnoringInteractionEvents
  case startAnimation, pauseAnimation, stopAnimation, continueAnimation, finishAnimation, removeAllAnimations

  package var receiver: ObjectGroup {
    switch self {
    case .becomeFirstResponder, .resignFirstResponder, .routerEvent: .responder
    case .endEditing, .removeFromSuperview, .addSubview, .bringToFront, .sendToBack, .layoutIfNeeded,
      .addGestureRecognizer, .removeGestureRecognizer, .removeAllAnimations:
      .view
    case .push, .pop: .navigationController
    case .present, .dismiss: .controller
    case .sendActions: .control
    case .beginReceivingRemoteControlEvents, .beginIgnoringInteractionEvents, .endIgnoringInteractionEvents:
      .application
    case .startAnimation, .pauseAnimation, .stopAnimation, .continueAnimation, .finishAnimation: .animation
    }
  }
}

/// One step of a script.
package struct Step: Sendable {
  package enum Action: Sendable {
    case tap(Place, hold: Double = 0.05, count: Int = 1, gap: Double = 0.1, reaches: String? = nil)
    case drag(Place, by: CGPoint, hold: Double = 0, duration: Double = 0.3, rest: Double = 0)
    case pinch(Place, from: Double = 100, to: Double = 200, duration: Double = 0.3)
    case rotate(Place, degrees: Double = 45, span: Double = 100, duration: Double = 0.3)
    case fingers([FingerStep])
    case wait(Double)
    case animationSpeed(Double)
    case interrupt
    case shake
    case remoteControl(String)
    case press(String)
    case set(object: String, Setting)
    case call(object: String, StepMethod, argument: JSON?)
    case after(Double, [Step])
    case device(Device)
    case hit(Place, expected: JSON?)
    case read(object: String, Property, expected: JSON?, within: Double)
    case sweep(view: String, minimum: Double)
  }

  package static let remoteCommands = [
    "play", "pause", "stop", "togglePlayPause", "nextTrack", "previousTrack", "beginSeekingBackward",
    "endSeekingBackward", "beginSeekingForward", "endSeekingForward",
  ]
  package static let pressTypes = [
    "upArrow", "downArrow", "leftArrow", "rightArrow", "select", "menu", "playPause", "pageUp", "pageDown",
  ]

  package let action: Action
  /// Where it stands in its file.
  package let offset: Int?

  /// As it was written, if it was read.
  package var json: JSON?
  /// The object that a `call` brings in, by its place in `Scene.objects`.
  package var newObject: Int?

  package init(_ action: Action, at offset: Int? = nil) {
    self.action = action
    self.offset = offset
  }

  /// Whether it changes the scene, with no finger and in no time.
  package var isEffect: Bool {
    switch action {
    case .set, .call, .after, .device: true
    default: false
    }
  }

  package var isSet: Bool { if case .set = action { true } else { false } }
  package var fingerSteps: [FingerStep] { if case .fingers(let steps) = action { steps } else { [] } }

  /// The number of even moves that a duration is cut into.
  package static func moveCount(duration: Double) -> Int { max(Int((60 * duration + 1e-9).rounded()), 1) }
}
