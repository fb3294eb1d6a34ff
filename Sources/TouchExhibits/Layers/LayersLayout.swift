import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Where each plate and its label go, seen from one angle.
@MainActor struct LayersLayout {
  /// How the stack is turned and spread.
  struct Viewpoint: Equatable {
    /// In radians. At 0 the plates would face the viewer.
    var turn: CGFloat = 0.85
    /// How steeply a plate's top edge falls, for each unit that it recedes.
    var tilt: CGFloat = 0.24
    /// At 1 the stack fills the width. Above that, the plates shrink to make room.
    var spread: CGFloat = 1
  }

  struct Placed {
    let plate: PlateStack.Plate
    let corners: [CGPoint]
    let label: CGRect
    let lines: [Remark]
  }

  static let nameFont = Font(.bold, 18)
  static let font = Font(.medium, 18)
  static let linePitch: CGFloat = 21

  private(set) var placed: [Placed] = []
  /// Where the ray meets each depth, from the back, and last where it starts.
  private(set) var ray: [CGPoint] = []
  private(set) var rayLabel: CGRect?

  /// Nil if some label finds no place.
  init?(
    _ stack: PlateStack, screen: CGSize, point: CGPoint?, from viewpoint: Viewpoint, on canvas: Canvas, in frame: CGRect
  ) {
    var area = frame
    let isTall = { (plate: PlateStack.Plate) in CGRect(around: plate.corners).height > screen.height * 0.9 }
    area.cut(.top, Self.linePitch * (stack.plates.contains { isTall($0) && !$0.remarks.isEmpty } ? 2 : 1) + 8)
    area.cut(.bottom, 6)
    let rayWidth = canvas.width(of: canvas.say("the touch", "触摸"), Self.nameFont) + 8
    area.cut(.right, point == nil ? 20 : rayWidth)
    let (across, fall) = (cos(viewpoint.turn), sin(viewpoint.turn) * viewpoint.tilt)
    let flat = { (point: CGPoint) in CGPoint(x: point.x * across, y: point.y + point.x * fall) }
    let extent = CGRect(
      around: (stack.plates.flatMap(\.corners) + CGRect(origin: .zero, size: screen).corners).map(flat))
    let gaps = CGFloat(stack.depthCount - 1)
    let widest = area.width / (extent.width * (1 + gaps * 0.62))
    let scale = min(area.height / extent.height, widest) / max(viewpoint.spread, 1)
    let pitch =
      gaps == 0
      ? 0
      : min((area.width - extent.width * scale) / gaps, extent.width * scale * 1.25 * max(viewpoint.spread, 1))
        * min(viewpoint.spread, 1)
    let origin = area.middle - CGPoint(x: pitch * gaps / 2, y: 0) - extent.middle * scale
    let project = { (point: CGPoint, depth: Int) in
      origin + flat(point) * scale + CGPoint(x: pitch * CGFloat(depth), y: 0)
    }
    var placer = LabelPlacer(in: frame)
    if let point {
      ray = (0..<stack.depthCount).map { project(point, $0) }
      let y = ray[0].y
      ray.append(CGPoint(x: frame.maxX - 2, y: y))
      placer.keepClear(CGRect(x: ray[0].x - 6, y: y - 6, width: frame.maxX - ray[0].x + 6, height: 12))
      rayLabel = placer.place(
        among: [-31, 8].map { CGRect(x: frame.maxX - rayWidth, y: y + $0, width: rayWidth, height: 23) })
    }
    let outlines = stack.plates.map { plate in plate.corners.map { project($0, plate.depth) } }
    // A label may lie on a large plate, but would hide a small one.
    for box in outlines.map({ CGRect(around: $0) }) where box.height < extent.height * scale * 0.36 {
      placer.keepClear(box.inset(0, box.height * 0.12))
    }
    for (plate, corners) in zip(stack.plates, outlines) {
      let lines = [Remark(text: plate.id.name, color: canvas.theme.text)] + plate.remarks
      let width =
        lines.enumerated().map { canvas.width(of: $1.text.printable, $0 == 0 ? Self.nameFont : Self.font) }.max() ?? 0
      let size = CGSize(width: width + 12, height: CGFloat(lines.count) * Self.linePitch + 3)
      let box = CGRect(around: corners)
      let above = CGRect(origin: CGPoint(x: box.minX - 4, y: box.minY - size.height - 2), size: size)
      let below = CGRect(origin: CGPoint(x: box.minX - 4, y: box.maxY + 2), size: size)
      let beside = CGRect(origin: CGPoint(x: box.maxX + 4, y: box.minY), size: size)
      guard let label = placer.place(among: [above, below, beside]) ?? placer.place(near: above, reach: 6) else {
        return nil
      }
      placed.append(Placed(plate: plate, corners: corners, label: label, lines: lines))
    }
  }

  /// The frontmost plate at a point, or the one whose label is there.
  func view(at point: CGPoint) -> ObjectID? {
    (placed.last { $0.label.contains(point) } ?? placed.last { HitArea.polygon($0.corners).holds(point, bounds: .zero) })?
      .plate.id
  }
}
