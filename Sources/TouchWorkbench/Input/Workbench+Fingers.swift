import Foundation
import TouchKit

/// The mouse and the touch screen as the phone's fingers.
extension Workbench {
  /// How near a right click must be to a resting finger to lift it.
  private static let liftingReach: CGFloat = 26

  func touchStage(at point: CGPoint, _ modifiers: Modifiers) {
    session.prepareForInput()
    gesturePoint = point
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
      pointer.drag = .pair(free[0], free[1], pivot: pivot, last: point)
      return sendFingers([FingerChange(free[0], .down(point)), FingerChange(free[1], .down(pivot * 2 - point))])
    }
    guard let finger = free.first else { return }
    pointer.drag = .finger(finger)
    sendFingers([FingerChange(finger, .down(point))])
  }

  func dragOnStage(to point: CGPoint, _ modifiers: Modifiers) {
    switch pointer.drag {
    case .finger(let finger): sendFingers([FingerChange(finger, .move(to: point))])
    case .pair(let first, let second, let oldPivot, let last):
      let pivot = modifiers.contains(.shift) ? oldPivot + (point - last) : oldPivot
      pointer.drag = .pair(first, second, pivot: pivot, last: point)
      sendFingers([FingerChange(first, .move(to: point)), FingerChange(second, .move(to: pivot * 2 - point))])
    case .reframe(var reframing):
      reframing.end = point
      pointer.drag = .reframe(reframing)
    default: break
    }
  }

  func toggleRestingFinger(at point: CGPoint) {
    session.prepareForInput()
    let dispatcher = session.player.world.dispatcher
    pointer.restingFingers.removeAll { dispatcher.location(ofFinger: $0) == nil }
    if let near = pointer.restingFingers.first(where: {
      dispatcher.location(ofFinger: $0)?.distance(to: point) ?? .infinity <= Self.liftingReach
    }) {
      pointer.restingFingers.removeAll { $0 == near }
      sendFingers([FingerChange(near, .up)])
    } else if let finger = freeFingers.first(where: { $0 != 1 }) {
      pointer.restingFingers.append(finger)
      sendFingers([FingerChange(finger, .down(point))])
    }
  }

  /// A contact on the phone is a finger. One elsewhere works the panels.
  func handle(_ contacts: [WindowEvent.Contact]) {
    var changes: [FingerChange] = []
    for contact in contacts {
      switch (contact.phase, pointer.contacts[contact.id]) {
      case (.down, nil):
        if mode == .touch, let stage = stage(at: contact.point) {
          session.prepareForInput()
          guard let finger = freeFingers.first(where: { finger in !changes.contains { $0.finger == finger } }) else {
            continue
          }
          pointer.contacts[contact.id] = finger
          gesturePoint = stage.screenPoint(contact.point)
          changes.append(FingerChange(finger, .down(stage.screenPoint(contact.point))))
        } else if pointer.pointingContact == nil {
          pressPointer(at: contact.point, [])
          pointer.pointingContact = contact.id
        }
      case (.moved, let finger?):
        if let stageGeometry {
          changes.append(FingerChange(finger, .move(to: stageGeometry.screenPoint(contact.point))))
        }
      case (.up, let finger?):
        pointer.contacts[contact.id] = nil
        changes.append(FingerChange(finger, .up))
      case (.moved, nil) where pointer.pointingContact == contact.id: movePointer(to: contact.point, [])
      case (.up, nil) where pointer.pointingContact == contact.id:
        pointer.pointingContact = nil
        releasePointer()
      default: break
      }
    }
    sendFingers(changes)
  }

  /// Leaves out moves that go nowhere, and whatever belongs to a finger that has since been cancelled.
  func sendFingers(_ changes: [FingerChange]) {
    let dispatcher = session.player.world.dispatcher
    let real = changes.filter { change in
      switch (change.kind, dispatcher.location(ofFinger: change.finger)) {
      case (.move(let point), let location?): point != location
      case (.down, nil), (.up, _?): true
      default: false
      }
    }
    guard !real.isEmpty else { return }
    switch notice {
    case .info, .caution: notice = nil
    default: break
    }
    selectionIsNewest = false
    session.send(.fingers(real))
  }

  private var freeFingers: [Int] { TouchDispatcher.fingerNumbers.filter { !session.fingersDown.contains($0) } }
}

extension CGPoint {
  /// Rounded to 1/64 pt. Sums of such numbers are exact, so a saved session replays exactly.
  var onInputGrid: CGPoint { CGPoint(x: (x * 64).rounded() / 64, y: (y * 64).rounded() / 64) }
}
