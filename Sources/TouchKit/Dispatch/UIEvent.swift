import Foundation
import TouchTrace

/// A report of input. One object serves all the touch events of a world.
@preconcurrency @MainActor open class UIEvent: NSObject {
  /// The kind of input.
  public enum EventType: Int, Sendable {
    /// Fingers.
    case touches
    /// A shake.
    case motion
    /// A headset or the lock screen.
    case remoteControl
    /// A physical button.
    case presses
    /// A pointer's. It is never sent here.
    case scroll = 10
    case hover = 11
    case transform = 14
  }

  /// Which motion or remote command it is.
  public enum EventSubtype: Int, Sendable {
    /// Neither.
    case none
    /// A shake.
    case motionShake
    /// The remote command of that name.
    case remoteControlPlay = 100
    case remoteControlPause, remoteControlStop, remoteControlTogglePlayPause
    /// The remote command of that name.
    case remoteControlNextTrack, remoteControlPreviousTrack
    /// The remote command of that name.
    case remoteControlBeginSeekingBackward, remoteControlEndSeekingBackward
    /// The remote command of that name.
    case remoteControlBeginSeekingForward, remoteControlEndSeekingForward

    package static let remoteCommands = (100...109).compactMap(Self.init)

    /// As scenes and traces write it: `play` for `remoteControlPlay`.
    package var shortName: String {
      let name = String(describing: self).trimmingPrefix("remoteControl")
      return name.prefix(1).lowercased() + name.dropFirst()
    }
  }

  /// The kind of input.
  public let type: EventType
  /// Which motion or remote command it is.
  public let subtype: EventSubtype
  /// When it was sent, on the phone's clock.
  public internal(set) var timestamp: TimeInterval = 0

  var touches: [UITouch] = []
  /// What an event that is not a touch says to the first responder.
  var message: ChainMessage?

  init(type: EventType, subtype: EventSubtype = .none) {
    self.type = type
    self.subtype = subtype
  }

  /// A touch event with no fingers, to pass to `hitTest`.
  public convenience override init() {
    self.init(type: .touches)
  }

  /// Every finger that is down or has just lifted, whoever gets it.
  open var allTouches: Set<UITouch>? { touches { _ in true } }

  /// The fingers that landed on a view.
  open func touches(for view: UIView) -> Set<UITouch>? { touches { $0.view === view } }

  /// The fingers in a window.
  open func touches(for window: UIWindow) -> Set<UITouch>? { touches { $0.window === window } }

  /// The touch alone, since every move here is an event of its own.
  open func coalescedTouches(for touch: UITouch) -> [UITouch]? { touches.contains(touch) ? [touch] : nil }
  /// Empty, since nothing here is predicted.
  open func predictedTouches(for touch: UITouch) -> [UITouch]? { touches.contains(touch) ? [] : nil }

  /// The fingers that a recognizer has.
  open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? {
    touches { $0.recognizers.holds(gesture) }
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
@preconcurrency @MainActor open class UIPress: NSObject {
  /// What the button has just done.
  public enum Phase: Int, Sendable {
    /// As for a touch.
    case began, changed, stationary, ended, cancelled
  }

  /// Which button it is.
  public enum PressType: Int, Sendable {
    /// The button of that name.
    case upArrow, downArrow, leftArrow, rightArrow, select, menu, playPause
    /// The button of that name.
    case pageUp = 30
    case pageDown

    package init?(name: String) {
      guard let found = (0...31).compactMap(Self.init).first(where: { String(describing: $0) == name }) else {
        return nil
      }
      self = found
    }
  }

  /// Which button it is.
  public let type: PressType
  /// What the button has just done.
  public internal(set) var phase = Phase.began

  init(type: PressType) {
    self.type = type
  }
}

/// The event that carries presses.
open class UIPressesEvent: UIEvent {
  /// The one press that it is about.
  public let allPresses: Set<UIPress>

  init(_ press: UIPress) {
    allPresses = [press]
    super.init(type: .presses)
  }
}
