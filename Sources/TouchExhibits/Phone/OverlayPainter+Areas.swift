import Foundation
import TouchGraphics
import TouchTrace

/// The overlays that show where views take touches.
extension OverlayPainter {
  func drawHitAreas() {
    for placed in placement.views where !placed.isHidden && placed.isInteractive {
      let view = placed.view
      let bounds = placed.drawn.bounds
      let isInvisible = view.backgroundColor?.alpha == 0 || (view.content == .stack && view.backgroundColor == nil)
      if isInvisible, view.caption == nil, view.hitArea == nil, placed.depth > 0 {
        canvas.stroke(.polygon(inWindow(placed.outline)), colors.muted.opacity(0.8), dash: [6, 4])
      }
      let corners: [CGPoint]
      switch view.hitArea {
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
      canvas.stroke(area, colors.purple, width: 2, dash: [0.5, 4.5])
    }
  }

  func drawModelFrames() {
    for placed in placement.animating.prefix(12) {
      let view = placed.view
      let (drawn, model) = (CGRect(around: inWindow(placed.outline)), CGRect(around: inWindow(placed.modelOutline)))
      let swallows = view.tracks.contains(where: \.swallowsTouches)
      let isHitWhereDrawn = view.tracks.isHitWhereDrawn || view.followsPresentation
      let verb = swallows ? canvas.say("swallows touches", "吞掉触摸") : canvas.say("takes touches", "接收触摸")
      let active = swallows ? colors.red : colors.green
      let modelColor = isHitWhereDrawn ? colors.muted : active
      outline(
        view.model.bounds, of: view, by: placed.modelToScreen, modelColor, width: 1.8, dash: [6, 4],
        fill: modelColor.opacity(isHitWhereDrawn ? 0 : 0.12))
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
        isHitWhereDrawn ? modelName : modelName + joiner + verb, modelColor,
        at: CGPoint(x: model.midX, y: model.maxY + 12))
    }
  }

  /// Outlines the view that a call is about.
  func mark(_ placed: PlacedView, as text: String) {
    outline(
      placed.drawn.bounds, of: placed.view, by: placed.toScreen, Color(0xE09A00), width: 3.5,
      fill: Color(0xFFC53D, alpha: placed.depth > 1 ? 0.22 : 0.08))
    if let box = visibleBox(of: placed.outline) {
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
    canvas.icon(.plus, at: screenPoint.applying(stage.toWindow), radius: 7, colors.blue)
  }
}
