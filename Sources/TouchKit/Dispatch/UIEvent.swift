import Foundation
import TouchTrace

/// A report of input. One object serves all the touch events of a world.
@MainActor open class UIEvent: NSObject {
  public enum EventType: Int, Sendable { case touches, motion, remoteControl, presses }

  public enum EventSubtype: String, CaseIterable, Sendable {
    case none, motionShake
    case remoteControlPlay, remoteControlPause, remoteControlStop, remoteControlTogglePlayPause
    case remoteControlNextTrack, remoteControlPreviousTrack
    case remoteControlBeginSeekingBackward, remoteControlEndSeekingBackward
    case remoteControlBeginSeekingForward, remoteControlEndSeekingForward

    /// As scenes and traces write it: `play` for `remoteControlPlay`.
    package var shortName: String {
      let name = rawValue.trimmingPrefix("remoteControl")
      return name.prefix(1).lowercased() + name.dropFirst()
    }
  }

  public let type: EventType
  public let subtype: EventSubtype
  public internal(set) var timestamp: TimeInterval = 0

  var touches: [UITouch] = []
  /// What an event that is not a touch says to the first responder.
  var message: ChainMessage?

  init(type: EventType, subtype: EventSubtype = .none) {
    self.type = type
    self.subtype = subtype
  }

  /// Every finger that is down or has just lifted, whoever gets it.
  open var allTouches: Set<UITouch>? { touches { _ in true } }

  open func touches(for view: UIView) -> Set<UITouch>? { touches { $0.view === view } }

  open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? {
    touches { $0.recognizers.contains(gesture) }
  }

  func deliver(to firstResponder: UIResponder?, orElse window: UIWindow) {
    guard let message else { return }
    let reason: Reason = firstResponder == nil ? .touch(.startsAtKeyWindow) : .plain(message.rule)
    (firstResponder ?? window).send(message, self, because: reason)
  }

  private func touches(where isIncluded: (UITouch) -> Bool) -> Set<UITouch>? {
    let found = touches.filter(isIncluded)
    return found.isEmpty ? nil : Set(fingers: found)
  }
}

/// One press of a physical button.
@MainActor open class UIPress: NSObject {
  public enum Phase: Int, Sendable { case began, changed, stationary, ended, cancelled }

  public enum PressType: String, CaseIterable, Sendable {
    case upArrow, downArrow, leftArrow, rightArrow, select, menu, playPause, pageUp, pageDown
  }

  public let type: PressType
  public internal(set) var phase = Phase.began

  init(type: PressType) {
    self.type = type
  }
}

/// The event that carries presses.
open class UIPressesEvent: UIEvent {
  public let allPresses: Set<UIPress>

  init(_ press: UIPress) {
    allPresses = [press]
    super.init(type: .presses)
  }
}
