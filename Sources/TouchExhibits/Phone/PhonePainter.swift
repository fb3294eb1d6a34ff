import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// Draws the app itself, from the presentation layers. The phone is always light, whatever the window's theme.
@MainActor struct PhonePainter {

  let canvas: Canvas
  let snapshot: WorldSnapshot
  let placement: Placement
  let time: Ticks

  func draw() {
    canvas.fill(.rect(CGRect(origin: .zero, size: snapshot.screen)), .black)
    for window in snapshot.windows { draw(window, over: Color.paper) }
    if snapshot.showsKeyboard { drawKeyboard() }
    drawSystemMarks()
  }

  /// The clock and the home indicator, which show where the safe area is.
  private func drawSystemMarks() {
    let (screen, safe) = (snapshot.screen, snapshot.device.safeArea)
    if safe.top >= 20 {
      let place = CGRect(x: safe.top > 30 ? 30 : screen.width / 2 - 40, y: 0, width: 80, height: safe.top)
      if canvas.leastFontSize <= safe.top / 1.3 { canvas.text("9:41", in: place, Font(.bold, 14), .ink, .center) }
      if safe.top > 30 {
        canvas.fill(.capsule(CGRect(x: screen.width / 2 - 55, y: 11, width: 110, height: safe.top - 24)), .black)
      }
    }
    if safe.bottom >= 20 {
      canvas.fill(.capsule(CGRect(x: screen.width / 2 - 67, y: screen.height - 13, width: 134, height: 5)), .ink)
    }
  }

  /// - Parameter backdrop: Roughly what lies behind it, so that its text can be made readable.
  private func draw(_ view: ViewSnapshot, over backdrop: Color) {
    guard let group = group(of: view) else { return }
    canvas.group(group.transform, clip: view.clipsToBounds ? group.outline : nil, alpha: group.alpha) {
      guard view.decoration == nil else { return drawDecorated(view, in: group.outline, over: backdrop) }
      drawInside(view, over: drawItself(view, in: group.outline, over: backdrop))
    }
  }

  @inline(never) private func drawDecorated(_ view: ViewSnapshot, in shape: Shape, over backdrop: Color) {
    guard let placed = placement[view], let decoration = view.decoration else { return }
    canvas.decorated(by: decoration, bounds: placed.drawn.bounds, radius: placed.paint.cornerRadius) {
      drawInside(view, over: drawItself(view, in: shape, over: backdrop))
    }
  }

  // This and `drawItself` stand apart from `draw`, so that the stack holds little for each level of a deep tree.
  /// Nil if nothing of the view or its subviews shows.
  @inline(never) private func group(of view: ViewSnapshot) -> (
    transform: CGAffineTransform, outline: Shape, alpha: CGFloat
  )? {
    guard let placed = placement[view], !view.isHidden, placed.drawn.opacity > 0, placed.toScreen.inverse != nil else {
      return nil
    }
    let bounds = placed.drawn.bounds
    let isOnScreen = bounds.applying(placed.toScreen).intersects(CGRect(origin: .zero, size: snapshot.screen))
    guard isOnScreen || !(view.clipsToBounds || view.subviews.isEmpty) else { return nil }
    let radius =
      placed.paint.cornerRadius > 0 || view.decoration != nil ? placed.paint.cornerRadius : view.look?.cornerRadius ?? 0
    let alpha =
      CGFloat(placed.drawn.opacity)
      * (view.content.control?.isEnabled == false && view.decoration?.isWhole != true ? 0.4 : 1)
    let outline = (view.decoration ?? LayerDecoration()).outline(
      of: bounds, radius: min(radius, bounds.width / 2, bounds.height / 2))
    return (placed.drawn.toSuperlayer, outline, alpha)
  }

  /// Returns the colour that its subviews are drawn over.
  @inline(never) private func drawItself(_ view: ViewSnapshot, in shape: Shape, over backdrop: Color) -> Color {
    guard let placed = placement[view] else { return backdrop }
    let fill = placed.fill(over: backdrop)
    let surface = fill.over(backdrop)
    canvas.fill(shape, fill)
    canvas.draw(view.decoration?.marks ?? [])
    guard view.decoration?.isWhole != true else { return surface }
    if view.backgroundColor == nil, view.content == .plain, placed.depth != 1 || !view.model.transform.isIdentity,
      view.id != .window, fill.alpha > 0
    {
      canvas.stroke(shape, Color.ink.opacity(0.14))
    }
    ContentPainter(
      canvas: canvas, view: view, bounds: placed.drawn.bounds, outline: shape, surface: surface, time: time
    ).draw()
    if view.caption == nil, view.look == nil, !view.isOfUIKit,
      placed.depth > 1 || (placed.depth == 0 && view.id != .window && view.subject.role != .inputWindow)
    {
      name(placed, on: surface)
    }
    return surface
  }

  /// Subviews and plain layers, by `zPosition` and then by their order in the tree.
  private func drawInside(_ view: ViewSnapshot, over surface: Color) {
    guard !view.plainLayers.isEmpty || view.subviews.contains(where: { $0.zPosition != 0 }) else {
      for subview in view.subviews { draw(subview, over: surface) }
      return
    }
    let layers = view.plainLayers.map { layer in (order: (layer.zPosition, layer.viewsBehind), draw: { draw(layer) }) }
    let views = view.subviews.enumerated().map { index, subview in
      (order: (subview.zPosition, index), draw: { draw(subview, over: surface) })
    }
    for item in (layers + views).sorted(by: { $0.order < $1.order }) { item.draw() }
  }

  private func draw(_ layer: LayerSnapshot) {
    let drawn = layer.tracks.apply(to: layer.model, at: snapshot.animationClock.time(at: time))
    let paint = layer.tracks.apply(to: layer.paint, at: snapshot.animationClock.time(at: time))
    let decoration = layer.decoration ?? LayerDecoration()
    let shape = decoration.outline(of: drawn.bounds, radius: paint.cornerRadius)
    canvas.group(drawn.toSuperlayer, clip: layer.masksToBounds ? shape : nil, alpha: CGFloat(drawn.opacity)) {
      canvas.decorated(by: decoration, bounds: drawn.bounds, radius: paint.cornerRadius) {
        canvas.fill(shape, paint.color ?? .clear)
        canvas.draw(decoration.marks)
        for sublayer in layer.sublayers.sorted(by: { $0.zPosition < $1.zPosition }) { draw(sublayer) }
      }
    }
  }

  /// A view with no text of its own shows its id in a corner.
  private func name(_ placed: PlacedView, on surface: Color) {
    let (view, bounds) = (placed.view, placed.drawn.bounds)
    guard bounds.height >= 16, bounds.width >= 24 else { return }
    switch view.content {
    case .plain where view.subject.role != .contentView, .stack, .image: break
    case .scroll where !view.subviews.contains(where: \.content.isCell): break
    default: return
    }

    let headroom =
      view.subviews.filter { $0.model.frame.minX < bounds.minX + 70 }.map { $0.model.frame.minY - bounds.minY }.min()
      ?? 30
    guard headroom >= 12 else { return }
    let isRound = view.cornerRadius * 3 > min(bounds.width, bounds.height)
    let box =
      isRound
      ? bounds
      : CGRect(x: bounds.minX + 8, y: bounds.minY, width: bounds.width - 10, height: min(bounds.height, headroom, 30))
    canvas.text(
      view.id.shortName, in: box, Font(.medium, min(14, headroom - 2)),
      surface.readableText.opacity(0.8), isRound ? .center : .left)
  }

  private func drawKeyboard() {
    var area = CGRect(x: 0, y: snapshot.screen.height - 260, width: snapshot.screen.width, height: 260)
    canvas.fill(.rect(area), Color(0xD3D6DD))
    area.cut(.top, 8)
    let pitch = area.width / 10
    for letters in ["qwertyuiop", "asdfghjkl", "zxcvbnm"] {
      let row = area.cut(.top, 52)
      for (index, letter) in letters.enumerated() {
        let center = CGPoint(x: row.midX + (CGFloat(index) - CGFloat(letters.count - 1) / 2) * pitch, y: row.midY)
        let key = CGRect(center: center, width: pitch - 6, height: 42)
        canvas.fill(.rect(key, radius: 6), .white)
        canvas.text(String(letter), in: key, Font(.regular, 21), Color.ink, .center)
      }
    }
    let bar = area.cut(.top, 52).inset(pitch * 1.5, 5)
    canvas.fill(.rect(bar, radius: 6), .white)
    canvas.text(
      canvas.say("drawn, not touchable", "仅为示意，不接收触摸"), in: bar, Font(.regular, 15), Theme.light.muted, .center)
  }
}
