import Foundation
import TouchKit
import TouchTrace

extension Workbench {
  func drawStage(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    let bar = showsControls && !isPresenting ? area.cut(.bottom, Canvas.controlHeight, gap: 12) : nil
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
      if let picture = analysis.hitMapPicture { canvas.add(.mosaic(picture.mosaic(on: stage))) }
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
      canvas.hotspot(stage.frame, .stage(stage), label: "stage")
    }
    if let bar { canvas.region("gestures", bar) { drawGestureButtons(on: canvas, in: bar) } }
  }

  private func drawOverlays(with painter: OverlayPainter, _ snapshot: WorldSnapshot) {
    let shows = overlays.contains
    let gesture = digest.summary
    if shows(.fingers) {
      painter.keptClear = snapshot.fingers.map {
        CGRect(center: $0.location.applying(painter.stage.toWindow), width: 22, height: 22)
      }
    }
    for label in analysis.hitMapPicture?.labels ?? [] {
      painter.tag(
        label.owner.id, icon: label.owner.isSwallowed ? .cross : nil, label.color,
        at: label.point.applying(painter.stage.toWindow))
    }
    if shows(.hitAreas) { painter.drawHitAreas() }
    if let call = session.selectedCall.map({ session.player.calls[$0] }),
      let placed = holder(of: call, in: painter.placement)
    {
      painter.mark(placed, as: isPresenting ? call.memberName : call.name)
    }
    if shows(.modelFrames) { painter.drawModelFrames() }
    if shows(.recognizers) { painter.drawRecognizers(of: gesture, isSparing: isPresenting) }
    if shows(.hitPath), mode == .touch { painter.drawHitPath(of: gesture, isNumbered: !isPresenting) }
    if let placed = selection.flatMap({ painter.placement[$0] }) {
      let reframing = if case .reframe(let drag) = pointer.drag { drag } else { nil as Reframing? }
      painter.drawSelection(placed, hasHandles: mode == .inspect, reframing: reframing)
    }

    if shows(.fingers) { painter.drawFingers(of: snapshot, at: session.time, isLost: digest.verdict?.tone == .failure) }
    painter.drawTags()
    if let gesturePoint, mode == .touch, !isPresenting,
      !snapshot.fingers.contains(where: { $0.landing == gesturePoint })
    {
      painter.drawCrosshair(at: gesturePoint)
    }
  }

  /// The view that a call's object is, or belongs to.
  private func holder(of call: Call, in placement: Placement) -> PlacedView? {
    let id = call.subject.kind == .touch ? call.arguments.first : call.object
    return placement.views.first { placed in
      let view = placed.view
      return view.id == id || view.controller?.id == id || view.recognizers.contains { $0.id == id }
        || view.tracks.contains { $0.animationID == id }
    }
  }

  private func drawGestureButtons(on canvas: Canvas, in bar: CGRect) {
    let more = Button(canvas.say("More", "更多"), .openMenu(.gestures))
    var buttons = StockGesture.allCases.prefix(6).map { Button($0.title[language], .gesture($0)) }
    while !buttons.isEmpty, canvas.width(of: buttons + [more]) > bar.width { buttons.removeLast() }
    var row = CGRect(center: bar.middle, width: canvas.width(of: buttons + [more]), height: bar.height)
    canvas.buttons(buttons + [more], from: .left, of: &row)
  }
}
