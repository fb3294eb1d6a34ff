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
  /// What has been drawn, for the legend.
  var marks: Set<Legend.Mark> = []
  /// The boxes of the text on the phone, which nothing may cover.
  private lazy var names = phone?.visibleText(by: canvas.measurer).map { $0.ink.insetBy(dx: -2, dy: -2) } ?? []
  private let phone: DrawList.Region?
  private var keptClear: [CGRect] = []
  private var tags: [(frame: CGRect, text: String, color: Color, icon: Icon?)] = []

  /// - Parameter phone: The drawing that it goes over.
  init(canvas: Canvas, stage: StageGeometry, placement: Placement, over phone: DrawList.Region?) {
    self.canvas = canvas
    self.stage = stage
    self.placement = placement
    self.phone = phone
  }

  func keepClear(_ frame: CGRect) { keptClear.append(frame) }
  func coversName(_ frame: CGRect) -> Bool { names.contains(where: frame.intersects) }

  /// A circle, or a share of one from twelve o'clock, with a gap wherever it would cross a name.
  func ring(
    _ center: CGPoint, radius: CGFloat, share: CGFloat = 1, _ color: Color, width: CGFloat, dash: [CGFloat] = []
  ) {
    let points = (0...60).map { (CGFloat($0) / 60 * share - 0.25) * 2 * .pi }.map {
      center + CGPoint(x: cos($0), y: sin($0)) * radius
    }
    line(points, around: names.filter(CGRect(around: points).intersects), color, width: width, dash: dash)
  }

  /// A polygon's edges, with the same gaps.
  func border(_ corners: [CGPoint], _ color: Color, width: CGFloat, dash: [CGFloat] = []) {
    let crossed = namesCrossed(byEdgesOf: corners)
    guard !crossed.isEmpty else { return canvas.stroke(.polygon(corners), color, width: width, dash: dash) }
    let points = zip(corners, corners.dropFirst() + corners.prefix(1)).flatMap { start, end in
      let count = Int((start.distance(to: end) / 3).clamped(1, 400))
      return (0...count).map { start + (end - start) * (CGFloat($0) / CGFloat(count)) }
    }
    line(points, around: crossed, color, width: width, dash: dash)
  }

  private func namesCrossed(byEdgesOf corners: [CGPoint]) -> [CGRect] {
    let edges = zip(corners, corners.dropFirst() + corners.prefix(1)).map {
      CGRect(around: [$0, $1]).insetBy(dx: -0.1, dy: -0.1)
    }
    let near = CGRect(around: corners).insetBy(dx: -1, dy: -1)
    return names.filter { near.intersects($0) && edges.contains(where: $0.inset(2, 2).intersects) }
  }

  private func line(_ points: [CGPoint], around boxes: [CGRect], _ color: Color, width: CGFloat, dash: [CGFloat]) {
    for piece in points.split(whereSeparator: { point in boxes.contains { $0.contains(point) } }) where piece.count > 1
    {
      canvas.stroke(.line(Array(piece)), color, width: width, dash: dash)
    }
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
    let corners = bounds.corners.map { $0.applying(toWindow) }
    let isClear = mapping.b != 0 || namesCrossed(byEdgesOf: corners).isEmpty
    canvas.group(toWindow) {
      canvas.fill(shape, fill)
      if isClear { canvas.stroke(shape, color, width: width * unit, dash: dash.map { $0 * unit }) }
    }
    if !isClear { border(corners, color, width: width, dash: dash) }
  }

  /// Puts a label as near to a point as it can go without covering a name or another label.
  /// - Parameter alignment: Which part of the label stands at the point.
  /// - Parameter owner: A box that its middle must stay in, since anywhere else it would seem to be another view's.
  @discardableResult
  func tag(
    _ text: String, icon: Icon? = nil, _ color: Color, at point: CGPoint, _ alignment: TextAlignment = .center,
    inside owner: CGRect? = nil
  ) -> Bool {
    let area = stage.frame.inset(5, 8)
    let height = (canvas.legible(.tag).size + 6.5).rounded()
    let width = max(canvas.width(of: text.printable, .tag) + (icon != nil ? 25 : text.count > 1 ? 14 : 0), height)
    let wanted = CGRect(x: point.x - width * alignment.rawValue, y: point.y - height / 2, width: width, height: height)
    let room = owner?.insetBy(dx: -width / 2, dy: -height / 2).intersection(area) ?? area
    let surroundings = wanted.insetBy(dx: -width - 8 * height, dy: -5 * height)
    var placer = LabelPlacer(in: room, keepingClear: (names + keptClear).filter(surroundings.intersects))
    guard let free = placer.place(near: wanted, reach: 3), surroundings.contains(free) else { return false }
    keepClear(free.insetBy(dx: -1, dy: -1))
    tags.append((free, text, color, icon))
    return true
  }

  /// Labels go last, over every line.
  func drawTags() {
    for (frame, text, color, icon) in tags {
      canvas.fill(.capsule(frame), color)
      var box = frame
      if let icon { canvas.icon(icon, at: box.cut(.right, 17).middle - CGPoint(x: 3, y: 0), radius: 3.6, .white) }
      canvas.label(text, in: box, .tag, .white)
    }
  }

}
