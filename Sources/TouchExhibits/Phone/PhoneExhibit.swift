import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// The phone, and what its overlays show of the gesture.
@MainActor package struct PhoneExhibit {
  package var overlays = Settings().overlays
  package var hitMap: HitMapPicture?
  /// With what is being done to it, in Inspect mode.
  package var selection: (id: ObjectID, hasHandles: Bool, reframing: Reframing?)?
  /// Where the gesture buttons would act.
  package var crosshair: CGPoint?
  /// Leaves out what a class could not read from the back of the room.
  package var isSparing = false
  private let session: Session

  package init(_ session: Session) {
    self.session = session
  }

  /// Returns where the screen was drawn.
  package func show(on canvas: Canvas, in area: CGRect, target: any PointerTarget) -> StageGeometry {
    let snapshot = session.snapshot
    let stage = StageGeometry(screen: snapshot.screen, fitting: area.inset(10, 10))
    let (placement, screen) = (Placement(snapshot, at: session.time), Shape.rect(stage.frame.integral))
    // Three regions, so that a change in one does not look like a change in all that lies between.
    canvas.region("stage", area) {
      canvas.group(clip: screen) {
        canvas.group(stage.toWindow) {
          let least = canvas.leastFontSize
          canvas.leastFontSize = min(least / stage.scale, 200)
          PhonePainter(canvas: canvas, snapshot: snapshot, placement: placement, time: session.time).draw()
          canvas.leastFontSize = least
        }
      }
    }
    canvas.region("hit map", stage.frame) {
      if let picture = hitMap { canvas.add(.mosaic(picture.mosaic(on: stage))) }
    }
    canvas.region("overlays", area) {
      canvas.group(clip: screen) {
        drawOverlays(with: OverlayPainter(canvas: canvas, stage: stage, placement: placement), snapshot)
      }
      // The bezel is painted over the corners, since a rounded clip would slow down all that is drawn inside it.
      let ring = { (outset: CGFloat) in
        Shape.rect(stage.frame.insetBy(dx: -outset, dy: -outset), radius: stage.cornerRadius + outset)
      }
      canvas.stroke(ring(16), canvas.theme.background, width: 16)
      canvas.stroke(ring(4.5), Color(0x08090C), width: 9)
      canvas.stroke(ring(9), canvas.theme.line)
      canvas.hotspot(stage.frame, .target(target), label: "stage")
    }
    return stage
  }

  private func drawOverlays(with painter: OverlayPainter, _ snapshot: WorldSnapshot) {
    let shows = overlays.contains
    let gesture = session.digest.summary
    if shows(.fingers) {
      painter.keptClear = snapshot.fingers.map {
        CGRect(center: $0.location.applying(painter.stage.toWindow), width: 22, height: 22)
      }
    }
    for label in hitMap?.labels ?? [] {
      painter.tag(
        label.owner.id.name, icon: label.owner.isSwallowed ? .cross : nil, label.color,
        at: label.point.applying(painter.stage.toWindow))
    }
    if shows(.hitAreas) { painter.drawHitAreas() }
    if let call = session.selectedCall.map({ session.player.calls[$0] }),
      let placed = holder(of: call, in: painter.placement)
    {
      painter.mark(placed, as: isSparing ? call.memberName : call.name)
    }
    if shows(.modelFrames) { painter.drawModelFrames() }
    if shows(.recognizers) { painter.drawRecognizers(of: gesture, isSparing: isSparing) }
    if shows(.hitPath) { painter.drawHitPath(of: gesture, isNumbered: !isSparing) }
    if let selection, let placed = painter.placement[selection.id] {
      painter.drawSelection(placed, hasHandles: selection.hasHandles, reframing: selection.reframing)
    }

    if shows(.fingers) {
      painter.drawFingers(of: snapshot, at: session.time, isLost: session.digest.verdict?.tone == .failure)
    }
    painter.drawTags()
    if let crosshair,
      !snapshot.fingers.contains(where: { $0.landing == crosshair })
    {
      painter.drawCrosshair(at: crosshair)
    }
  }

  /// The view that a call's object is, or belongs to.
  private func holder(of call: Call, in placement: Placement) -> PlacedView? {
    let id = call.subject.kind == .touch ? call.input.object : call.object
    return placement.views.first { placed in
      let view = placed.view
      return view.id == id || view.controller?.id == id || view.recognizers.contains { $0.id == id }
        || view.tracks.contains { $0.animationID == id }
    }
  }

}
