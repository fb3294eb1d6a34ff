import Foundation
import TouchGraphics

/// The state of a screen's buttons, fields, lists and popups. It sends input to the hotspots of the last frame.
@MainActor package final class Widgets {
  private enum Drag {
    case track(@MainActor (CGPoint) -> Void)
    case target(any PointerTarget)
    case text(origin: CGFloat)
    /// With where it was pressed, until it has moved far enough to be no click.
    case handle(Hotspot.Kind, start: CGPoint?)
  }

  package let measurer: any TextMeasuring
  package var hotspots: [Hotspot] = []
  /// The frame of the hotspot under the pointer.
  package private(set) var hovered: CGRect?
  /// The hotspot that Tab has reached.
  package var focus: Int?
  package var editing: (field: Field, editor: TextEditor)?
  package private(set) var popup: Popup?
  package var glides = Glides()
  package var requests: [HostRequest] = []
  package var scrollOffsets: [WidgetID: CGFloat] = [:]
  /// Lists that stay where the user put them, and do not follow the selection.
  package var scrolledByHand: Set<WidgetID> = []

  private var drag: Drag?
  private var contactTargets: [Int: any PointerTarget] = [:]
  /// The contact that is standing in for the mouse.
  private var pointingContact: Int?

  package init(measurer: any TextMeasuring) {
    self.measurer = measurer
  }

  package var isDragging: Bool { drag != nil }

  /// Nil closes the one that is open.
  package func show(_ new: Popup?) {
    popup = new
    (focus, hovered, editing) = (nil, nil, nil)
    scrollOffsets[Popup.listID] = 0
  }

  /// Lets go of all that the last frame's actions hold on to.
  package func reset() {
    show(nil)
    (hotspots, drag, contactTargets) = ([], nil, [:])
  }

  package func scroll(_ id: WidgetID, by distance: CGFloat) {
    scrollOffsets[id, default: 0] += distance
    scrolledByHand.insert(id)
    hovered = nil
  }

  /// Does what a click or Enter does.
  package func activate(_ hotspot: Hotspot) {
    switch hotspot.kind {
    case .button(let action), .handle(let action, _, _): action()
    case .shield(closes: true): show(nil)
    case .field(let field, _): editing = (field, TextEditor(field.text))
    default: break
    }
  }

  /// Takes an event of the mouse or the touch screen.
  /// - Parameter scale: Pixels to a unit.
  package func handlePointer(_ event: WindowEvent, scale: CGFloat) {
    let local = { (pixel: CGPoint) in pixel * (1 / scale) }
    switch event {
    case .mouseDown(.left, let pixel, let modifiers): press(at: local(pixel), modifiers)
    case .mouseDown(.right, let pixel, let modifiers):
      target(at: local(pixel))?.press(.right, at: local(pixel), modifiers)
    case .mouseMoved(let pixel, let modifiers): move(to: local(pixel), modifiers)
    case .mouseUp(.left, _): release()
    case .wheel(let notches, let pixel): turnWheel(by: notches, at: local(pixel))
    case .contacts(let contacts): change(contacts.map { WindowEvent.Contact(id: $0.id, $0.phase, at: local($0.point)) })
    default: break
    }
  }

  private func hotspot(at point: CGPoint) -> Hotspot? { hotspots.last { $0.frame.contains(point) } }

  private func target(at point: CGPoint) -> (any PointerTarget)? {
    if case .target(let target) = hotspot(at: point)?.kind { target } else { nil }
  }

  private func press(at point: CGPoint, _ modifiers: Modifiers) {
    release()
    focus = nil
    let hotspot = hotspot(at: point)
    if case .field(let field, let origin) = hotspot?.kind, editing?.field.id == field.id {
      drag = .text(origin: origin)
      return placeCaret(atX: point.x - origin, extending: modifiers.contains(.shift))
    }
    guard commitField(), let hotspot else { return }
    switch hotspot.kind {
    case .target(let target):
      drag = .target(target)
      target.press(.left, at: point, modifiers)
    case .track(let follow):
      drag = .track(follow)
      follow(point)
    case .handle: drag = .handle(hotspot.kind, start: point)
    default: activate(hotspot)
    }
  }

  private func move(to point: CGPoint, _ modifiers: Modifiers) {
    switch drag {
    case nil: hovered = hotspot(at: point).flatMap { $0.takesFocus ? $0.frame : nil }
    case .text(let origin): placeCaret(atX: point.x - origin, extending: true)
    case .track(let follow): follow(point)
    case .target(let target): target.drag(to: point, modifiers)
    case .handle(let kind, let start):
      guard case .handle(_, let follow, _) = kind, start?.distance(to: point) ?? .infinity > 6 else { return }
      drag = .handle(kind, start: nil)
      follow(point)
    }
  }

  private func release() {
    let ended = drag
    drag = nil
    if case .target(let target) = ended { target.release() }
    if case .handle(.handle(let click, _, let drop), let start) = ended { if start == nil { drop() } else { click() } }
  }

  private func turnWheel(by notches: CGFloat, at point: CGPoint) {
    for hotspot in hotspots.reversed() where hotspot.frame.contains(point) {
      switch hotspot.kind {
      case .list(let id): return scroll(id, by: -notches * 48)
      case .shield: return
      case .target(let target): return target.turnWheel(by: notches, at: point)
      default: continue
      }
    }
  }

  private func change(_ contacts: [WindowEvent.Contact]) {
    var passed: [(target: any PointerTarget, contact: WindowEvent.Contact)] = []
    for contact in contacts {
      if contact.phase == .down, let target = target(at: contact.point), target.takesContacts {
        contactTargets[contact.id] = target
      }
      if let target = contactTargets[contact.id] {
        passed.append((target, contact))
        if contact.phase == .up { contactTargets[contact.id] = nil }
      } else if contact.phase == .down, pointingContact == nil {
        press(at: contact.point, [])
        pointingContact = contact.id
      } else if contact.phase == .moved, pointingContact == contact.id {
        move(to: contact.point, [])
      } else if contact.phase == .up, pointingContact == contact.id {
        pointingContact = nil
        release()
      }
    }
    while let target = passed.first?.target {
      target.change(passed.filter { $0.target === target }.map(\.contact))
      passed.removeAll { $0.target === target }
    }
  }

  private func placeCaret(atX x: CGFloat, extending: Bool) {
    guard let characters = editing?.editor.characters else { return }
    let offset = { (index: Int) in self.measurer.width(of: String(characters.prefix(index)), in: .code) }
    let index = characters.indices.partitionPoint { (offset($0) + offset($0 + 1)) / 2 > x }
    editing?.editor.moveCaret(to: index, extending: extending)
  }
}
