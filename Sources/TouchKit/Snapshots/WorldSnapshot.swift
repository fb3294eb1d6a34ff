import Foundation
import TouchTrace

/// All that a picture of a world needs. It holds until the next event, since animations are functions of time.
package struct WorldSnapshot: Sendable {
  package struct Finger: Equatable, Sendable {
    package let number: Int
    package let landing: CGPoint
    package let location: CGPoint
    package let trail: [CGPoint]
    package let isDown: Bool
    /// The hit view and the responders after it, as they were at touch-down.
    package let chain: [Subject]
  }

  /// A recognizer that is undecided.
  package struct Contender: Equatable, Sendable {
    package let id: ObjectID
    package let fingers: [Int]
    package let allowedMovement: CGFloat?
    package let timer: VirtualClock.Timer?
    package let progress: GestureProgress?
  }

  package let device: Device
  package var screen: CGSize { device.size }
  /// Back to front.
  package let windows: [ViewSnapshot]
  package let animationClock: AnimationClock
  /// The fingers of the latest gesture, lifted ones too.
  package let fingers: [Finger]
  package let contenders: [Contender]
  package let firstResponder: ObjectID?
  /// The way that an event with no place would go: from the first responder, or else from the key window.
  package let eventChain: [ObjectID]
  package let showsKeyboard: Bool
}

extension WorldSnapshot {
  /// Parents before their subviews.
  package var allViews: [ViewSnapshot] { windows.flatMap(\.subtree) }

  /// A view and its ancestors, the window first. Empty if there is no such view.
  package func path(to id: ObjectID) -> [ViewSnapshot] {
    var pending = windows.map { (view: $0, depth: 0) }
    var path: [ViewSnapshot] = []
    while let (view, depth) = pending.popLast() {
      path.removeLast(path.count - depth)
      path.append(view)
      if view.id == id { return path }
      pending += view.subviews.map { ($0, depth + 1) }
    }
    return []
  }
}

extension World {
  /// Whether a view has changed since the last snapshot.
  package var needsDisplay: Bool { application.windows.contains { $0.cachedSnapshot == nil } }

  package func snapshot() -> WorldSnapshot {
    let down = dispatcher.fingersDown
    let recent = dispatcher.recentTouches
    let responder = application.firstResponder
    return WorldSnapshot(
      device: device, windows: application.windows.sorted { $0.windowLevel < $1.windowLevel }.map(\.snapshot),
      animationClock: animations.animationClock,
      fingers: recent.map { touch in
        WorldSnapshot.Finger(
          number: touch.finger, landing: touch.landing.location, location: touch.trail.last ?? touch.screenLocation,
          trail: touch.trail,
          isDown: down.contains(touch.finger) && recent.last { $0.finger == touch.finger } === touch,
          chain: touch.chain)
      },
      contenders: dispatcher.arbiter.engaged.filter(\.isUndecided).map {
        WorldSnapshot.Contender(
          id: $0.id, fingers: $0.attempt.touches.map(\.finger), allowedMovement: $0.allowedMovement,
          timer: $0.attempt.timer, progress: $0.progress)
      },
      firstResponder: responder?.id, eventChain: (responder ?? application.keyWindow)?.responderChain.map(\.id) ?? [],
      showsKeyboard: responder?.showsKeyboard == true && responder?.inputView == nil)
  }
}
