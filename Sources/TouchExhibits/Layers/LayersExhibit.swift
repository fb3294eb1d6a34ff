import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// The views pulled apart in depth, and the touch as a ray through them. A drag turns it, and the wheel spreads it.
@MainActor final class LayersExhibit: PointerTarget {
  private struct Inputs: Equatable {
    let moment: Moment
    let time: Ticks
    let viewpoint: LayersLayout.Viewpoint
    let frame: CGRect
    let appearance: Canvas.Appearance
    let picked: ObjectID?
  }

  private struct Picture {
    let layout: LayersLayout
    let zoom: CGFloat
    let leftOut: Int
    let isDecided: Bool
  }

  private static let mostPlates = 14
  private static let leastPitch: CGFloat = 78
  /// A press that moves less than this is a click.
  private static let clickSlop: CGFloat = 4

  let takesContacts = false
  /// Told of a click on a plate. Without it, the picture takes no input.
  var pick: (@MainActor (ObjectID) -> Void)?
  var picked: ObjectID?

  private let session: Session
  private let views: TouchedViews
  private var viewpoint = LayersLayout.Viewpoint()
  private var pressed: (at: CGPoint, viewpoint: LayersLayout.Viewpoint, hasMoved: Bool)?
  private var ranking: (moment: Moment, picked: ObjectID?, views: [Int], marks: JourneyMarks, look: Canvas.Appearance)?
  private var last: (inputs: Inputs, picture: Picture?)?

  init(_ session: Session, views: TouchedViews) {
    (self.session, self.views) = (session, views)
  }

  // MARK: Input

  func press(_ button: WindowEvent.MouseButton, at point: CGPoint, _: Modifiers) {
    if button == .left { pressed = (point, viewpoint, false) }
  }

  func drag(to point: CGPoint, _: Modifiers) {
    guard let (start, old, hasMoved) = pressed, hasMoved || start.distance(to: point) > Self.clickSlop else { return }
    pressed?.hasMoved = true
    viewpoint.turn = (old.turn + (point.x - start.x) / 260).clamped(0.15, 1.35)
    viewpoint.tilt = (old.tilt + (point.y - start.y) / 300).clamped(-0.7, 0.7)
  }

  func release() {
    defer { pressed = nil }
    guard let (point, _, hasMoved) = pressed, !hasMoved, let picture = last?.picture,
      let view = picture.layout.view(at: point * (1 / picture.zoom))
    else { return }
    pick?(view)
  }

  func turnWheel(by notches: CGFloat, at _: CGPoint) {
    viewpoint.spread = (viewpoint.spread + notches * 0.1).clamped(0.2, 1.8)
  }
  func change(_: [WindowEvent.Contact]) {}

  // MARK: Drawing

  func show(on canvas: Canvas, in frame: CGRect) {
    let index = views.index
    let instant = session.digest.journey.asks.first?.entry.call.time ?? session.time
    let clock = session.digest.journey.asks.isEmpty ? session.snapshot.animationClock : index.snapshot.animationClock
    let time = session.player.scene.mayAnimate ? clock.time(at: instant) : .zero
    var area = frame
    let footer = area.cut(.bottom, 24 * canvas.leastZoom)
    let inputs = Inputs(
      moment: views.moment, time: time, viewpoint: viewpoint, frame: area, appearance: canvas.appearance, picked: picked
    )
    if last?.inputs != inputs { last = (inputs, makePicture(inputs, on: canvas)) }
    guard let picture = last?.picture else { return }
    canvas.zoomed(area, by: picture.zoom) { _ in draw(picture, on: canvas) }
    canvas.zoomed(footer, by: canvas.leastZoom) { inside in
      var row = inside
      let font = Font(.regular, 18)
      if picture.leftOut > 0 {
        canvas.text(
          canvas.say("+\(picture.leftOut) not shown", "另有 \(picture.leftOut) 个未画出"), from: .right, of: &row, font,
          canvas.theme.muted, gap: 14)
      }
      let hints = [
        canvas.say("Drag to turn · wheel to spread · click a layer to ask why", "拖动旋转 · 滚轮展开 · 点某一层询问原因"),
        canvas.say("Drag, wheel, or click a layer", "可拖动、滚动或点击"),
      ]
      if pick != nil, let hint = hints.first(where: { canvas.width(of: $0, font) <= row.width }) {
        canvas.text(hint, in: row, font, canvas.theme.muted)
      }
    }
    if pick != nil { canvas.hotspot(area, .target(self), label: "layers") }
  }

  /// The views that deserve a plate, the most deserving first.
  private func rank(_ index: ViewIndex, _ marks: JourneyMarks) -> [Int] {
    let screen = CGRect(origin: .zero, size: index.snapshot.screen)
    let isShown = { [session] (view: Int) in session.unfoldsSystemViews || !index.views[view].view.isOfUIKit }
    let named = [picked, marks.hitView, marks.current].compactMap { $0.flatMap { index[$0] } }
    let moving = index.views.indices.lazy.filter { !index.views[$0].view.tracks.isEmpty }.prefix(3)
    let rest = index.views.indices.filter {
      CGRect(around: index.views[$0].outline).intersects(screen) && !index.views[$0].isInCell && isShown($0)
    }
    let main =
      index.windows.prefix(1)
      + (index.frontScreen.map { [$0] } ?? index.windows.prefix(1).flatMap { index.children[$0].prefix(1) })
    let ranked =
      named + moving + views.notable.filter(isShown).prefix(4) + main + views.notable.filter(isShown)
      + rest.prefix(Self.mostPlates)
    return Array(ranked.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }.prefix(Self.mostPlates))
  }

  private func makePicture(_ inputs: Inputs, on canvas: Canvas) -> Picture? {
    let (index, point) = (views.index, views.point)
    if ranking?.moment != inputs.moment || ranking?.picked != picked || ranking?.look != inputs.appearance {
      let marks = JourneyMarks(session, half: .down, on: canvas)
      ranking = (inputs.moment, picked, rank(index, marks), marks, inputs.appearance)
    }
    guard let (_, _, ranked, marks, _) = ranking, !ranked.isEmpty else { return nil }
    // Fewer plates come before smaller text, which is only for an id that is wider than the picture.
    let largest = ranked.count <= 5 ? canvas.zooms[2] : canvas.leastZoom
    for zoom in [largest] + (1...12).map({ canvas.leastZoom * pow(0.7, CGFloat($0)) }) {
      let area = inputs.frame.scaled(by: 1 / zoom)
      for count in (1...ranked.count).reversed() {
        let stack = PlateStack(
          Array(ranked.prefix(count)), of: index, marks: marks, point: point, at: inputs.time, on: canvas)
        guard count == 1 || CGFloat(stack.depthCount + 1) * Self.leastPitch <= area.width,
          let layout = LayersLayout(
            stack, screen: index.snapshot.screen, point: point, from: viewpoint, on: canvas, in: area)
        else { continue }
        return Picture(
          layout: layout, zoom: zoom, leftOut: stack.leftOut, isDecided: session.digest.journey.landing != nil)
      }
    }
    return nil
  }

  private func draw(_ picture: Picture, on canvas: Canvas) {
    let (theme, layout) = (canvas.theme, picture.layout)
    let current = session.selectedCall.map { session.player.calls[$0].object }
    for item in layout.placed {
      let (plate, shape) = (item.plate, Shape.polygon(item.corners))
      let strong = plate.isHit ? theme.green : plate.id == current ? theme.amber : plate.id == picked ? theme.blue : nil
      switch plate.style {
      case .solid: canvas.fill(shape, (plate.fill ?? theme.raised).opacity(0.92))
      case .untouchable: canvas.fill(shape, (plate.fill ?? theme.raised).opacity(0.4))
      case .clear, .model: canvas.fill(shape, (strong ?? theme.purple).opacity(0.09))
      }
      let dash: [CGFloat] = plate.style == .solid ? [] : plate.style == .untouchable ? [1, 5] : [8, 6]
      canvas.stroke(
        shape, strong ?? (plate.style == .model ? theme.purple : theme.muted),
        width: strong != nil ? 3.2 : dash.isEmpty ? 1.2 : 2.2, dash: dash)
    }
    drawRay(of: picture, on: canvas)
    for item in layout.placed {
      let box = CGRect(around: item.corners)
      if !item.label.insetBy(dx: -8, dy: -8).intersects(box) {
        let near = { (rect: CGRect, point: CGPoint) in
          CGPoint(x: point.x.clamped(rect.minX, rect.maxX), y: point.y.clamped(rect.minY, rect.maxY))
        }
        canvas.stroke(.line([near(item.label, box.middle), CGPoint(centroidOf: item.corners)]), theme.muted)
      }
    }
    for item in layout.placed {
      canvas.fill(.rect(item.label, radius: 6), theme.panel.opacity(0.92))
      var area = item.label.inset(6, 1.5)
      for (number, line) in item.lines.enumerated() {
        canvas.label(
          line.text, in: area.cut(.top, LayersLayout.linePitch),
          number == 0 ? LayersLayout.nameFont : LayersLayout.font, line.color, .left)
      }
    }
  }

  /// Solid as far as the view that was hit, and dotted through what lies behind it.
  private func drawRay(of picture: Picture, on canvas: Canvas) {
    let (theme, layout) = (canvas.theme, picture.layout)
    guard let start = layout.ray.last, let back = layout.ray.first else { return }
    let hit = layout.placed.last { $0.plate.isHit }?.plate.depth
    let front = layout.ray[layout.ray.count - 2]
    let stop =
      hit.map { layout.ray[$0] } ?? (picture.isDecided ? back - CGPoint(x: 20, y: 0) : front + CGPoint(x: 14, y: 0))
    let tip = canvas.glide("ray", to: CGRect(origin: stop, size: .zero)).origin
    canvas.stroke(.line([back, tip]), theme.muted, width: 2, dash: [1, 6])
    canvas.arrow(along: [start, CGPoint(x: tip.x + 8, y: start.y)], theme.amber, width: 4)
    for item in layout.placed where item.plate.isUnderFinger || item.plate.isHit {
      let dot = Shape.circle(layout.ray[item.plate.depth], radius: item.plate.isHit ? 8 : 5)
      canvas.fill(dot, item.plate.isHit ? theme.green : theme.muted)
      canvas.stroke(dot, theme.panel, width: 1.5)
    }
    if let place = layout.rayLabel {
      canvas.label(canvas.say("the touch", "触摸"), in: place, LayersLayout.nameFont, theme.amber, .right)
    }
  }
}
