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
  /// Those of the selection.
  package var constraints: [ConstraintMark] = []
  /// Where the gesture buttons would act.
  package var crosshair: CGPoint?
  /// A view that is being drawn.
  package var outline: CGRect?
  /// Leaves out what a class could not read from the back of the room.
  package var isSparing = false
  /// The fingers of a script that has not been played yet.
  package var planned: [WorldSnapshot.Finger] = []
  /// Leaves out every mark that would answer the question of who gets them.
  package var keepsAnswerBack = false
  /// The first touch of two that are being compared.
  package var earlier: WorldSnapshot.Finger?
  private let session: Session

  package init(_ session: Session) {
    self.session = session
  }

  /// The width at which it fills a height, with its bezel and its legend.
  package static func width(of screen: CGSize, atHeight height: CGFloat, on canvas: Canvas) -> CGFloat {
    (height - Legend(canvas: canvas).height - 22) * screen.width / screen.height + 20
  }

  /// Returns where the screen was drawn.
  @discardableResult
  package func show(on canvas: Canvas, in frame: CGRect, target: (any PointerTarget)?) -> StageGeometry {
    let (snapshot, legend) = (session.snapshot, Legend(canvas: canvas))
    var area = frame
    let strip = area.cut(.bottom, legend.height, gap: 2)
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
    let painter = OverlayPainter(canvas: canvas, stage: stage, placement: placement, over: canvas.regions.last)
    canvas.region("hit map", stage.frame) {
      if let picture = hitMap { canvas.add(.mosaic(picture.mosaic(on: stage))) }
    }
    canvas.region("overlays", area) {
      canvas.group(clip: screen) {
        drawOverlays(with: painter, snapshot)
      }
      // The bezel is painted over the corners, since a rounded clip would slow down all that is drawn inside it.
      let ring = { (outset: CGFloat) in
        Shape.rect(stage.frame.insetBy(dx: -outset, dy: -outset), radius: stage.cornerRadius + outset)
      }
      canvas.stroke(ring(16), canvas.theme.background, width: 16)
      canvas.stroke(ring(4.5), Color(0x08090C), width: 9)
      canvas.stroke(ring(9), canvas.theme.line)
      if let target { canvas.hotspot(stage.frame, .target(target), label: "stage") }
    }
    let place = CGRect(
      x: strip.minX, y: min(strip.minY, stage.frame.maxY + 12), width: strip.width, height: strip.height)
    canvas.region("legend", place) { legend.show(painter.marks, in: place) }
    return stage
  }

  private func drawOverlays(with painter: OverlayPainter, _ snapshot: WorldSnapshot) {
    let shows = overlays.contains
    let gesture = session.digest.summary
    // A finger is in the snapshot only once its hit test is over.
    let asking = gesture.isHitTesting ? session.pointOfHitTest : nil
    let points = snapshot.fingers.map(\.location) + [asking, earlier?.landing].compactMap(\.self)
    if shows(.fingers) { painter.keepClear(fingersAt: points + planned.map(\.landing)) }
    for label in hitMap?.labels ?? [] {
      painter.tag(
        label.owner.id.name, icon: label.owner.isSwallowed ? .cross : nil, label.color,
        at: label.point.applying(painter.stage.toWindow))
    }
    if keepsAnswerBack {
      painter.drawClearViews()
      painter.drawUnseenViews(under: planned.map(\.landing))
    } else if shows(.hitAreas) {
      painter.drawClearViews()
      painter.drawHitAreas(under: points + planned.map(\.landing))
      painter.drawUnseenViews(under: points)
      if isSparing { painter.drawFramesOfTurnedViews() }
      let isCancelled = session.digest.delivery.heard.last?.call.member == .touchesCancelled
      for finger in planned + (isCancelled || session.digest.delivery.withheld != nil ? [] : snapshot.fingers.suffix(1))
      {
        painter.drawMargin(for: finger)
      }
    }
    if let call = session.selectedCall.map({ session.player.calls[$0] }),
      let placed = holder(of: call, in: painter.placement)
    {
      painter.mark(placed, as: isSparing ? nil : call.name)
    }
    if shows(.modelFrames) { painter.drawModelFrames(sayingWhichIsHit: !keepsAnswerBack) }
    if shows(.recognizers) { painter.drawRecognizers(of: gesture, isSparing: isSparing) }
    if shows(.hitPath) { painter.drawHitView(of: gesture) }
    if shows(.hitPath), !isSparing {
      painter.drawClimb(of: gesture)
      painter.drawAskedViews(of: gesture)
    }
    if let selection, let placed = painter.placement[selection.id] {
      painter.drawSelection(placed, hasHandles: selection.hasHandles, reframing: selection.reframing)
    }

    painter.draw(constraints)
    if shows(.fingers) {
      painter.drawFingers(
        of: snapshot, at: session.time, isLost: !isSparing && session.digest.verdict?.tone == .failure)
      if let asking { painter.drawFinger(at: asking, isDown: true) }
    }
    painter.drawPlanned(planned)
    if let earlier, let last = snapshot.fingers.last, last.landing.distance(to: earlier.landing) > 10 {
      painter.drawFinger(at: earlier.landing, isDown: false)
      painter.name(fingerAt: earlier.landing, painter.canvas.say("first touch", "第一次触摸"))
      painter.name(fingerAt: last.landing, painter.canvas.say("second touch", "第二次触摸"))
    }
    painter.drawTags()
    if let outline {
      painter.canvas.stroke(.rect(outline.applying(painter.stage.toWindow)), Theme.light.blue, width: 2, dash: [6, 4])
    }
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
