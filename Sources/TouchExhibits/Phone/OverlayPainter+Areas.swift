import Foundation
import TouchGraphics
import TouchTrace

/// The overlays that show where views take touches.
extension OverlayPainter {
  func drawClearViews() {
    for placed in placement.views where !placed.isHidden && placed.isInteractive && placed.depth > 0 {
      let view = placed.view
      let isInvisible = view.backgroundColor?.alpha == 0 || (view.content == .stack && view.backgroundColor == nil)
      guard isInvisible, view.caption == nil, view.hitArea == nil else { continue }
      border(inWindow(placed.outline), colors.muted.opacity(0.8), width: 1, dash: [6, 4])
      marks.insert(.clear)
    }
  }

  func drawHitAreas(under points: [CGPoint]) {
    for placed in placement.views where !placed.isHidden && placed.isInteractive {
      let view = placed.view
      let bounds = placed.drawn.bounds
      let corners: [CGPoint]
      switch view.hitArea {
      // The corners of a round view take touches though nothing is drawn there.
      case nil
      where view.cornerRadius * 3 > min(bounds.width, bounds.height) && view.tracks.isEmpty
        && points.contains(where: placed.hasEmptyCorner):
        corners = bounds.corners
      case nil, .everywhere, .nowhere: continue
      case .inset(let insets): corners = bounds.inset(by: insets).corners
      case .polygon(let points): corners = points
      case .ellipse:
        corners = (0..<48).map { CGFloat($0) * .pi / 24 }.map {
          bounds.middle + CGPoint(x: cos($0) * bounds.width / 2, y: sin($0) * bounds.height / 2)
        }
      }
      let area = Shape.polygon(inWindow(corners.map { $0.applying(placed.toScreen) }))
      canvas.fill(area, colors.purple.opacity(0.08))
      border(inWindow(corners.map { $0.applying(placed.toScreen) }), colors.purple, width: 2, dash: [0.5, 4.5])
      marks.insert(.hitArea)
    }
  }

  /// Outlines the views that are hidden or at alpha 0: all of them if they are few, and else those under a finger.
  func drawUnseenViews(under points: [CGPoint]) {
    let isUnseen = { (placed: PlacedView) in placed.view.isHidden || placed.drawn.opacity < 0.01 }
    let all = placement.views.filter { isUnseen($0) && $0.parent.map { placement.views[$0].isHidden } == false }
    for placed in all.filter({ all.count <= 4 || points.contains(where: $0.isDrawn) }).suffix(4) {
      guard let box = visibleBox(of: placed.outline) else { continue }
      border(inWindow(placed.outline), colors.muted.opacity(0.8), width: 1.5, dash: [6, 4])
      let state = placed.view.isHidden ? "isHidden" : "alpha " + Double(placed.drawn.opacity).trimmed(3)
      if !tag(
        placed.view.id.name + canvas.say(": ", "：") + state, colors.muted, at: CGPoint(x: box.midX, y: box.minY + 16))
      {
        marks.insert(.clear)
      }
    }
  }

  /// The frame of a turned view, which is only the box around it.
  func drawFramesOfTurnedViews() {
    let turned = placement.views.filter {
      abs($0.view.model.toSuperlayer.b) > 0.01 && $0.view.tracks.isEmpty && $0.view.recognizers.isEmpty && !$0.isHidden
    }
    for placed in turned where turned.count <= 3 {
      let corners = placed.view.model.frame.corners.map { $0.applying(placed.parentToScreen) }
      guard let box = visibleBox(of: corners) else { continue }
      border(inWindow(corners), colors.muted, width: 1.5, dash: [2, 4])
      tag("frame", colors.muted, at: CGPoint(x: box.maxX, y: box.minY - 14), .right)
    }
  }

  func drawModelFrames(sayingWhichIsHit: Bool) {
    for placed in placement.animating.prefix(12) {
      let view = placed.view
      let (drawn, model) = (CGRect(around: inWindow(placed.outline)), CGRect(around: inWindow(placed.modelOutline)))
      let swallows = view.tracks.contains(where: \.swallowsTouches)
      let isHitWhereDrawn = sayingWhichIsHit && (view.tracks.isHitWhereDrawn || view.followsPresentation)
      let isHitAtModel = sayingWhichIsHit && !isHitWhereDrawn
      let (verb, active) = touchRole(
        of: placed, swallows: swallows, at: isHitAtModel ? placed.modelOutline : placed.outline)
      let modelColor = isHitAtModel ? active : colors.muted
      outline(
        view.model.bounds, of: view, by: placed.modelToScreen, modelColor, width: 1.8, dash: [6, 4],
        fill: modelColor.opacity(isHitAtModel ? 0.12 : 0))
      if !drawn.intersects(model) {
        let way = model.middle - drawn.middle
        let inside = { (box: CGRect) in
          min(box.width / 2 / max(abs(way.x), 0.01), box.height / 2 / max(abs(way.y), 0.01))
        }
        canvas.stroke(
          .line([drawn.middle + way * inside(drawn), model.middle - way * inside(model)]), colors.muted, width: 1.5,
          dash: [1, 5])
      }
      let (drawnName, modelName) = (canvas.say("drawn", "绘制位置"), canvas.say("model", "model"))
      let joiner = canvas.say(": ", "：")
      tag(
        isHitWhereDrawn ? drawnName + joiner + verb : drawnName, isHitWhereDrawn ? active : colors.muted,
        at: CGPoint(x: drawn.midX, y: drawn.minY - 11))
      tag(
        isHitAtModel ? modelName + joiner + verb : modelName, modelColor,
        at: CGPoint(x: model.midX, y: model.maxY + 12))
    }
  }

  /// What becomes of a touch at the place where an animating view is hit.
  private func touchRole(of placed: PlacedView, swallows: Bool, at outline: [CGPoint]) -> (String, Color) {
    if placed.view.model.opacity < 0.01 { return (canvas.say("alpha 0, no touches", "alpha 为 0，不接收触摸"), colors.red) }
    if !placed.isInteractive { return (canvas.say("no touches", "不接收触摸"), colors.muted) }
    let parent = placed.parent.map { placement.views[$0] }.flatMap {
      $0.view.hitArea == nil && !$0.view.overridesHitTest && $0.view.tracks.isEmpty ? $0 : nil
    }
    if let parent, !parent.isDrawn(over: CGPoint(centroidOf: outline)), parent.depth > 1 {
      return (canvas.say("outside its parent", "在父视图之外"), colors.red)
    }
    return swallows
      ? (canvas.say("swallows touches", "吞掉触摸"), colors.red) : (canvas.say("takes touches", "接收触摸"), colors.green)
  }

  /// Outlines the view that a call is about.
  func mark(_ placed: PlacedView, as text: String?) {
    outline(
      placed.drawn.bounds, of: placed.view, by: placed.toScreen, Legend.gold, width: 3.5,
      fill: Color(0xFFC53D, alpha: placed.depth > 1 ? 0.22 : 0.08))
    marks.insert(.current)
    if let text, let box = visibleBox(of: placed.outline) {
      tag(text, colors.amber, at: CGPoint(x: box.midX, y: box.minY + (placed.depth > 1 ? -10 : 14)))
    }
  }

  func drawSelection(_ placed: PlacedView, hasHandles: Bool, reframing: Reframing?) {
    var corners = placed.outline
    if let reframing, !reframing.isClick {
      let (origin, corner) = reframing.change(of: placed)
      var moved = placed.drawn
      let old = moved.untransformedFrame
      moved.untransformedFrame = CGRect(
        x: old.minX + origin.x, y: old.minY + origin.y, width: max(old.width + corner.x - origin.x, 0),
        height: max(old.height + corner.y - origin.y, 0))
      corners = moved.bounds.corners.map { $0.applying(moved.toSuperlayer.concatenating(placed.parentToScreen)) }
    }
    canvas.stroke(.polygon(inWindow(corners)), .white, width: 5)
    canvas.stroke(.polygon(inWindow(corners)), colors.blue, width: 2, dash: placed.isHidden ? [4, 4] : [])
    for corner in hasHandles ? inWindow(corners) : [] {
      let handle = Shape.rect(CGRect(center: corner, width: 9, height: 9), radius: 2)
      canvas.fill(handle, .white)
      canvas.stroke(handle, colors.blue, width: 2)
    }
  }

  func drawCrosshair(at screenPoint: CGPoint) {
    guard !coversName(CGRect(center: screenPoint.applying(stage.toWindow), width: 14, height: 14)) else { return }
    canvas.icon(.plus, at: screenPoint.applying(stage.toWindow), radius: 7, colors.blue)
    marks.insert(.crosshair)
  }
}

extension PlacedView {
  /// Whether a point of the screen is inside its bounds and outside its rounded shape.
  fileprivate func hasEmptyCorner(at point: CGPoint) -> Bool {
    guard let local = toScreen.inverse.map(point.applying), drawn.bounds.holds(local) else { return false }
    let radius = min(view.cornerRadius, drawn.bounds.width / 2, drawn.bounds.height / 2)
    let core = drawn.bounds.inset(radius, radius)
    return local.distance(
      to: CGPoint(x: local.x.clamped(core.minX, core.maxX), y: local.y.clamped(core.minY, core.maxY))) > radius
  }
}
