import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// Draws what cannot be seen on a real phone. It works in the window's units, so that lines and text keep their size.
@MainActor final class OverlayPainter {
  /// The phone is light, so its overlays take the light theme's colours.
  let colors = Theme.light
  let canvas: Canvas
  let stage: StageGeometry
  let placement: Placement
  /// The fingers, which no label may cover.
  var keptClear: [CGRect] = []
  private var tags: [(frame: CGRect, text: String, color: Color, icon: Icon?)] = []

  init(canvas: Canvas, stage: StageGeometry, placement: Placement) {
    self.canvas = canvas
    self.stage = stage
    self.placement = placement
  }

  func inWindow(_ points: [CGPoint]) -> [CGPoint] { points.map { $0.applying(stage.toWindow) } }

  /// The box around as much of an outline as is on the screen.
  func visibleBox(of outline: [CGPoint]) -> CGRect? {
    let box = CGRect(around: inWindow(outline)).insetBy(dx: -0.5, dy: -0.5).intersection(stage.frame.inset(0, 8))
    return box.isEmpty ? nil : box
  }

  /// Draws a view's rounded outline, under a mapping to the screen.
  func outline(
    _ bounds: CGRect, of view: ViewSnapshot, by mapping: CGAffineTransform, _ color: Color, width: CGFloat,
    dash: [CGFloat] = [], fill: Color = .clear
  ) {
    let toWindow = mapping.concatenating(stage.toWindow)
    guard toWindow.inverse != nil else { return }
    let unit = 1 / abs(toWindow.determinant).squareRoot()
    let shape = Shape.rect(
      bounds,
      radius: min(max(view.cornerRadius, view.content.control == nil ? 0 : 10), bounds.width / 2, bounds.height / 2))
    canvas.group(toWindow) {
      canvas.fill(shape, fill)
      canvas.stroke(shape, color, width: width * unit, dash: dash.map { $0 * unit })
    }
  }

  /// Puts a label as near to a point as it can go without covering another.
  /// - Parameter alignment: Which part of the label stands at the point.
  /// - Parameter staysLevel: It gives way sideways, since above or below it would seem to be another view's.
  func tag(
    _ text: String, icon: Icon? = nil, _ color: Color, at point: CGPoint, _ alignment: TextAlignment = .center,
    staysLevel: Bool = false
  ) {
    let area = stage.frame.inset(5, 8)
    let width = min(canvas.width(of: text, .tag) + (icon == nil ? 14 : 25), area.width)
    let x = (point.x - width * alignment.rawValue).clamped(area.minX, area.maxX - width)
    let height = (canvas.legible(.tag).size + 6.5).rounded()
    let first = CGRect(
      x: x, y: (point.y - height / 2).clamped(area.minY, area.maxY - height), width: width, height: height)
    let sideways: [CGRect] = stride(from: 0, to: x - area.minX, by: 6).map { first.offsetBy(dx: -$0, dy: 0) }
    let upOrDown: [CGRect] = [1, -1, 2, -2, 3, -3, 4, 5].map { first.offsetBy(dx: 0, dy: $0 * (height + 2)) }
    let places =
      staysLevel ? sideways : upOrDown.filter { area.overshoot(of: $0.origin) < 1 && $0.maxY < area.maxY + 1 }
    guard
      let free = ([first] + places).first(where: { place in
        !(tags.map(\.frame) + keptClear).contains { $0.intersects(place.insetBy(dx: -1, dy: 0)) }
      })
    else { return }
    tags.append((free, text, color, icon))
  }

  /// Labels go last, over every line.
  func drawTags() {
    for (frame, text, color, icon) in tags {
      canvas.fill(.capsule(frame), color)
      var box = frame.inset(6, 0)
      if let icon { canvas.icon(icon, at: box.cut(.right, 11).middle, radius: 3.6, .white) }
      canvas.text(text, in: box, .tag, .white, .center)
    }
  }

  func arrow(from start: CGPoint, to end: CGPoint, _ color: Color, dash: [CGFloat] = []) {
    let length = start.distance(to: end)
    guard length > 10 else { return }
    let along = (end - start) * (1 / length)
    let across = CGPoint(x: -along.y, y: along.x)
    canvas.stroke(.line([start, end - along * 6]), color, width: 1.6, dash: dash)
    canvas.fill(.polygon([end, end - along * 9 + across * 4.5, end - along * 9 - across * 4.5]), color)
  }
}
