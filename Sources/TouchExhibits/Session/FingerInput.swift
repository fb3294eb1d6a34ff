import Foundation
import TouchCanvas
import TouchKit

/// The mouse and the touch screen as the phone's fingers.
@MainActor package final class FingerInput: PointerTarget {
  private enum Drag {
    case finger(Int)
    /// Two fingers mirrored about a pivot.
    case pair(Int, Int, pivot: CGPoint, last: CGPoint)
  }

  /// How near a right click must be to a resting finger to lift it.
  private static let liftingReach: CGFloat = 26

  package let takesContacts = true
  /// Where the phone was last drawn.
  package var stage: StageGeometry?
  /// Where a finger last landed, on the phone's screen.
  package var lastPoint: CGPoint?
  /// Called before a finger lands on a screen that has none.
  package var willTouch: Action?
  /// Called when a finger has done something.
  package var didTouch: Action?

  private let session: Session
  private var drag: Drag?
  /// The fingers that the right button has put down.
  private var restingFingers: [Int] = []
  /// The phone's finger for each contact of the touch screen.
  private var contactFingers: [Int: Int] = [:]

  package init(_ session: Session) {
    self.session = session
  }

  /// Cancels the fingers that are down.
  package func cancel() {
    session.cancelFingers()
    forget()
  }

  /// For when the session has started again, and has no fingers.
  package func forget() {
    (drag, restingFingers, contactFingers) = (nil, [], [:])
  }

  package func press(_ button: WindowEvent.MouseButton, at windowPoint: CGPoint, _ modifiers: Modifiers) {
    guard let point = stage?.screenPoint(windowPoint) else { return }
    if button == .left { land(at: point, modifiers) } else { toggleRestingFinger(at: point) }
  }

  package func drag(to windowPoint: CGPoint, _ modifiers: Modifiers) {
    guard let point = stage?.screenPoint(windowPoint) else { return }
    switch drag {
    case .finger(let finger): send([FingerChange(finger, .move(to: point))])
    case .pair(let first, let second, let oldPivot, let last):
      let pivot = modifiers.contains(.shift) ? oldPivot + (point - last) : oldPivot
      drag = .pair(first, second, pivot: pivot, last: point)
      send([FingerChange(first, .move(to: point)), FingerChange(second, .move(to: pivot * 2 - point))])
    case nil: break
    }
  }

  package func release() {
    defer { drag = nil }
    switch drag {
    case .finger(let finger): send([FingerChange(finger, .up)])
    case .pair(let first, let second, _, _): send([FingerChange(first, .up), FingerChange(second, .up)])
    case nil: break
    }
  }

  package func turnWheel(by notches: CGFloat, at windowPoint: CGPoint) {
    guard drag == nil, notches != 0, let point = stage?.screenPoint(windowPoint) else { return }
    let travel = CGFloat(signOf: notches, magnitudeOf: 10) + (notches.clamped(-5, 5) * 60).rounded()
    prepareForFinger()
    session.play(.drag(.point(point), by: CGPoint(x: 0, y: travel), duration: 0.1, rest: 0.1))
    didTouch?()
  }

  package func change(_ contacts: [WindowEvent.Contact]) {
    guard let stage else { return }
    var changes: [FingerChange] = []
    for contact in contacts {
      let point = stage.screenPoint(contact.point)
      switch (contact.phase, contactFingers[contact.id]) {
      case (.down, nil):
        prepareForFinger()
        guard let finger = freeFingers.first(where: { finger in !changes.contains { $0.finger == finger } }) else {
          continue
        }
        contactFingers[contact.id] = finger
        lastPoint = point
        changes.append(FingerChange(finger, .down(point)))
      case (.moved, let finger?): changes.append(FingerChange(finger, .move(to: point)))
      case (.up, let finger?):
        contactFingers[contact.id] = nil
        changes.append(FingerChange(finger, .up))
      default: break
      }
    }
    send(changes)
  }

  private func prepareForFinger() {
    if drag == nil, restingFingers.isEmpty, contactFingers.isEmpty { willTouch?() }
    session.prepareForInput()
  }

  private func land(at point: CGPoint, _ modifiers: Modifiers) {
    prepareForFinger()
    lastPoint = point
    let free = freeFingers
    guard modifiers.isDisjoint(with: [.control, .alt]) else {
      guard free.count >= 2 else { return }
      // Mirroring about the middle of the view keeps both fingers on it.
      let world = session.player.world
      let middle = world.tracer.silently { world.hitTest(at: point)?.view.placeOnScreen }?.onInputGrid
      let pivot =
        middle.flatMap {
          $0.distance(to: point) >= 15 && CGRect(origin: .zero, size: world.screen).holds($0 * 2 - point) ? $0 : nil
        }
        ?? point - CGPoint(x: 30, y: 0)
      drag = .pair(free[0], free[1], pivot: pivot, last: point)
      return send([FingerChange(free[0], .down(point)), FingerChange(free[1], .down(pivot * 2 - point))])
    }
    guard let finger = free.first else { return }
    drag = .finger(finger)
    send([FingerChange(finger, .down(point))])
  }

  private func toggleRestingFinger(at point: CGPoint) {
    prepareForFinger()
    let dispatcher = session.player.world.dispatcher
    restingFingers.removeAll { dispatcher.location(ofFinger: $0) == nil }
    if let near = restingFingers.first(where: {
      dispatcher.location(ofFinger: $0)?.distance(to: point) ?? .infinity <= Self.liftingReach
    }) {
      restingFingers.removeAll { $0 == near }
      send([FingerChange(near, .up)])
    } else if let finger = freeFingers.first(where: { $0 != 1 }) {
      restingFingers.append(finger)
      send([FingerChange(finger, .down(point))])
    }
  }

  /// Leaves out moves that go nowhere, and whatever belongs to a finger that has since been cancelled.
  private func send(_ changes: [FingerChange]) {
    let dispatcher = session.player.world.dispatcher
    let real = changes.filter { change in
      switch (change.kind, dispatcher.location(ofFinger: change.finger)) {
      case (.move(let point), let location?): point != location
      case (.down, nil), (.up, _?): true
      default: false
      }
    }
    guard !real.isEmpty else { return }
    didTouch?()
    session.send(.fingers(real))
  }

  private var freeFingers: [Int] { TouchDispatcher.fingerNumbers.filter { !session.fingersDown.contains($0) } }
}

extension CGPoint {
  /// Rounded to 1/64 pt. Sums of such numbers are exact, so a saved session replays exactly.
  package var onInputGrid: CGPoint { CGPoint(x: (x * 64).rounded() / 64, y: (y * 64).rounded() / 64) }
}
