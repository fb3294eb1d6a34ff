import Foundation
import TouchKit
import TouchTrace

/// What the mouse and the touch screen are in the middle of.
struct PointerState {
  enum Drag {
    case finger(Int)
    /// Two fingers mirrored about a pivot.
    case pair(Int, Int, pivot: CGPoint, last: CGPoint)
    case reframe(Reframing)
    case scrub(Scrubber)
    case scrollBar(ListID, overflow: CGFloat, track: CGRect)
    case selectText(origin: CGFloat)
  }

  var drag: Drag?
  /// The fingers that the right button has put down.
  var restingFingers: [Int] = []
  /// The phone's finger for each contact of the touch screen.
  var contacts: [Int: Int] = [:]
  /// A contact that is working the panels, as the mouse would.
  var pointingContact: Int?
}

extension Workbench {
  func handlePointer(_ event: WindowEvent) {
    let local = { (pixel: CGPoint) in pixel * (1 / self.scale) }
    switch event {
    case .mouseDown(.left, let point, let modifiers): pressPointer(at: local(point), modifiers)
    case .mouseDown(.right, let point, _):
      if let stage = stage(at: local(point)), mode == .touch {
        toggleRestingFinger(at: stage.screenPoint(local(point)))
      }
    case .mouseMoved(let point, let modifiers): movePointer(to: local(point), modifiers)
    case .mouseUp(.left, _): releasePointer()
    case .wheel(let notches, let point): turnWheel(by: notches, at: local(point))
    case .contacts(let contacts): handle(contacts.map { WindowEvent.Contact(id: $0.id, $0.phase, at: local($0.point)) })
    default: break
    }
  }

  func hotspot(at point: CGPoint) -> Hotspot? { hotspots.last { $0.frame.contains(point) } }

  /// The stage, if nothing covers it at this point.
  func stage(at point: CGPoint) -> StageGeometry? {
    if case .stage(let geometry) = hotspot(at: point)?.kind { geometry } else { nil }
  }

  var stageGeometry: StageGeometry? {
    hotspots.lazy.compactMap { if case .stage(let geometry) = $0.kind { geometry } else { nil as StageGeometry? } }
      .first
  }

  /// The pixel at which a point of the phone's screen was last drawn.
  package func pixel(at point: CGPoint) -> CGPoint { point.applying(stageGeometry?.toWindow ?? .identity) * scale }

  func pressPointer(at point: CGPoint, _ modifiers: Modifiers) {
    releasePointer()
    interaction.focus = nil
    let target = hotspot(at: point)
    if case .field(let id, _, let origin) = target?.kind, interaction.editing?.id == id {
      pointer.drag = .selectText(origin: origin)
      return placeCaret(atX: point.x - origin, extending: modifiers.contains(.shift))
    }
    guard commitField(), let target else { return }
    switch target.kind {
    case .stage(let geometry):
      if mode == .touch {
        touchStage(at: geometry.screenPoint(point), modifiers)
      } else {
        inspectStage(at: geometry.screenPoint(point), geometry)
      }
    case .scrubber(let scrubber): pointer.drag = .scrub(scrubber)
    case .scrollBar(let id, let overflow, let track): pointer.drag = .scrollBar(id, overflow: overflow, track: track)
    default: activate(target)
    }
    if stage(at: point) == nil, pointer.drag != nil { movePointer(to: point, modifiers) }
  }

  func movePointer(to point: CGPoint, _ modifiers: Modifiers) {
    switch pointer.drag {
    case nil: interaction.hovered = hotspot(at: point).flatMap { $0.takesFocus ? $0.frame : nil }
    case .selectText(let origin): placeCaret(atX: point.x - origin, extending: true)
    case .scrollBar(let id, let overflow, let track):
      scroll(
        id,
        by: overflow * (point.y - track.minY - 12) / max(track.height - 24, 1) - (interaction.scrollOffsets[id] ?? 0))
    case .scrub(let scrubber):
      interaction.scrolledByHand.remove(.calls)
      if scrubber.axis == .worldTime {
        session.seek(to: scrubber.time(atX: point.x))
      } else {
        seekSweep(to: scrubber.time(atX: point.x))
      }
    case .finger, .pair, .reframe: if let stageGeometry { dragOnStage(to: stageGeometry.screenPoint(point), modifiers) }
    }
  }

  func releasePointer() {
    let drag = pointer.drag
    pointer.drag = nil
    switch drag {
    case .finger(let finger): sendFingers([FingerChange(finger, .up)])
    case .pair(let first, let second, _, _): sendFingers([FingerChange(first, .up), FingerChange(second, .up)])
    case .reframe(let reframing): finish(reframing)
    default: break
    }
  }

  func scroll(_ id: ListID, by distance: CGFloat) {
    interaction.scrollOffsets[id, default: 0] += distance
    interaction.scrolledByHand.insert(id)
    interaction.hovered = nil
  }

  private func turnWheel(by notches: CGFloat, at point: CGPoint) {
    for hotspot in hotspots.reversed() where hotspot.frame.contains(point) {
      switch hotspot.kind {
      case .list(let id, _): return scroll(id, by: -notches * 48)
      case .shield: return
      case .stage(let geometry):
        guard mode == .touch, pointer.drag == nil, notches != 0 else { return }
        let travel = CGFloat(signOf: notches, magnitudeOf: 10) + (notches.clamped(-5, 5) * 60).rounded()
        return session.play(
          .drag(.point(geometry.screenPoint(point)), by: CGPoint(x: 0, y: travel), duration: 0.1, rest: 0.1))
      default: continue
      }
    }
  }

  private func placeCaret(atX x: CGFloat, extending: Bool) {
    guard let characters = interaction.editing?.editor.characters else { return }
    let offset = { (index: Int) in self.measurer.width(of: String(characters.prefix(index)), in: .code) }
    let index = characters.indices.partitionPoint { (offset($0) + offset($0 + 1)) / 2 > x }
    interaction.editing?.editor.moveCaret(to: index, extending: extending)
  }

  private func seekSweep(to elapsed: Ticks) {
    guard let current = sweepPlayhead else { return session.seek(to: elapsed) }
    session.seek(toAnimationTime: session.snapshot.animationClock.time(at: session.time) + elapsed - current)
  }

  /// How far the animation that is being swept is into its cycle.
  var sweepPlayhead: Ticks? {
    guard let target = sweepTarget else { return nil }
    let snapshot = session.snapshot
    guard
      let playhead = snapshot.path(to: target.view).flatMap(\.tracks).first(where: {
        $0.animationID == target.animation
      })?.playhead,
      playhead.timing.cycle > 0
    else { return nil }
    let elapsed = playhead.elapsed(at: snapshot.animationClock.time(at: session.time))
    let inCycle =
      elapsed >= playhead.timing.length
      ? playhead.timing.cycle : elapsed.truncatingRemainder(dividingBy: playhead.timing.cycle)
    return Ticks(seconds: inCycle + playhead.timing.delay)
  }
}
