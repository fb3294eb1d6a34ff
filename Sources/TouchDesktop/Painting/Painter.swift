import CCairo
import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Carries out drawing operations on a Cairo context.
@MainActor struct Painter {
  /// Cairo's fixed-point coordinates wrap round not far beyond this.
  private static let largestCoordinate: CGFloat = 1e6
  /// In pixels. A wider line or a larger letter shows only as one flat colour, and Cairo can take minutes over it.
  private static let largestDetail: CGFloat = 20_000
  /// Half the height of a capital, as a share of the font size.
  static let halfCapHeight: CGFloat = 0.36

  let context: OpaquePointer
  let typesetter: Typesetter
  /// Draws text as glyphs and not as pixels, for a file in which it must stay text.
  var keepsText = false

  /// Passes over whatever lies outside the area.
  func paint(_ extents: Extents, within area: Extents.Box) {
    var alphas: [CGFloat] = []
    var index = 0
    while index < extents.boxes.count {
      defer { index += 1 }
      guard extents.boxes[index].meets(area) else {
        index = extents.ends[index]
        continue
      }
      switch extents.operations[index] {
      case .fill(let shape, let color):
        trace(shape)
        setColor(color)
        cairo_fill(context)
      case .stroke(let shape, let color, let width, let dash):
        stroke(shape, color, LineStyle(width: width, cap: .round, join: .round, dash: dash))
      case .line(let shape, let color, let style): stroke(shape, color, style)
      case .gradient(let gradient): draw(gradient)
      case .image(let file, let rect, let tint): draw(file, in: rect, tint: tint)
      case .mosaic(let mosaic): draw(mosaic, within: area)
      case .text(let run): draw(run)
      case .push(let transform, let clip, let alpha):
        alphas.append(alpha)
        push(transform, clip: clip, alpha: alpha)
      case .pop:
        if let alpha = alphas.popLast(), alpha < 1 {
          cairo_pop_group_to_source(context)
          cairo_paint_with_alpha(context, alpha)
        }
        cairo_restore(context)
      }
    }
  }

  func setColor(_ color: Color) {
    cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
  }

  var matrix: CGAffineTransform {
    var matrix = cairo_matrix_t()
    cairo_get_matrix(context, &matrix)
    return CGAffineTransform(a: matrix.xx, b: matrix.yx, c: matrix.xy, d: matrix.yy, tx: matrix.x0, ty: matrix.y0)
  }

  /// The most pixels that a unit covers, in any direction.
  private var magnification: CGFloat {
    let matrix = matrix
    return max(hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d))
  }

  private func push(_ transform: CGAffineTransform, clip: Shape?, alpha: CGFloat) {
    cairo_save(context)
    // A matrix that Cairo cannot invert would put the context in an error state for good.
    if transform.concatenating(matrix).inverse != nil, transform.inverse != nil {
      var next = cairo_matrix_t(
        xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx, y0: transform.ty)
      cairo_transform(context, &next)
    } else {
      trace(.rect(.zero))
      cairo_clip(context)
    }
    if let clip {
      trace(clip)
      cairo_clip(context)
    }
    if alpha < 1 { cairo_push_group(context) }
  }

  private func stroke(_ shape: Shape, _ color: Color, _ style: LineStyle) {
    let (width, dash) = (style.width, style.dash)
    guard width * magnification < Self.largestDetail else { return }
    trace(shape)
    setColor(color)
    var (left, top, right, bottom) = (0.0, 0.0, 0.0, 0.0)
    cairo_path_extents(context, &left, &top, &right, &bottom)
    // Millions of dashes would take seconds, and could not be told from a line.
    let lengths = (right - left + bottom - top) / dash.reduce(0, +) < 20_000 ? dash.map(Double.init) : []
    cairo_set_dash(context, lengths, Int32(lengths.count), style.phase)
    cairo_set_line_width(context, width)
    cairo_set_line_cap(
      context, [CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE][Int(style.cap.rawValue)])
    cairo_set_line_join(
      context, [CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL][Int(style.join.rawValue)])
    cairo_stroke(context)
  }

  func trace(_ shape: Shape) {
    cairo_new_path(context)
    cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
    switch shape {
    case .path(let outline, let isEvenOdd):
      if isEvenOdd { cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD) }
      for figure in outline.figures {
        cairo_new_sub_path(context)
        for point in figure.points { cairo_line_to(context, limited(point.x), limited(point.y)) }
        if figure.isClosed { cairo_close_path(context) }
      }
    case .rect(let rect, let radius): trace(rect, radius: min(radius, rect.width / 2, rect.height / 2))
    case .circle(let center, let radius) where radius * magnification > Self.largestDetail:
      trace(CGRect(origin: center, size: .zero).insetBy(dx: -radius, dy: -radius), radius: radius)
    case .circle(let center, let radius): cairo_arc(context, limited(center.x), limited(center.y), radius, 0, 2 * .pi)
    case .line(let points), .polygon(let points):
      for point in points { cairo_line_to(context, limited(point.x), limited(point.y)) }
      if case .polygon = shape { cairo_close_path(context) }
    case .arc(let center, let radius, let share):
      cairo_arc(context, center.x, center.y, radius, -.pi / 2, (share * 2 - 0.5) * .pi)
    }
  }

  private func limited(_ value: CGFloat) -> CGFloat { value.clamped(-Self.largestCoordinate, Self.largestCoordinate) }

  /// Of a very large rectangle, only the part that is anywhere near the picture.
  private func trace(_ rect: CGRect, radius: CGFloat) {
    let scale = magnification
    guard max(rect.width, rect.height) * scale > Self.largestDetail else { return traceRounded(rect, radius: radius) }
    let surroundings = CGRect(x: -50_000, y: -50_000, width: 100_000, height: 100_000)
    let reach = surroundings.applying(matrix.inverted())
    guard rect.overshoot(of: reach.origin) > 0 || rect.overshoot(of: CGPoint(x: reach.maxX, y: reach.maxY)) > 0 else {
      // It covers the picture, which at such a scale may be too small to have a size in the rectangle's own units.
      cairo_save(context)
      cairo_identity_matrix(context)
      traceRounded(surroundings, radius: 0)
      return cairo_restore(context)
    }
    guard rect.intersects(reach) else { return }
    traceRounded(rect.intersection(reach), radius: radius * scale < Self.largestDetail ? radius : 0)
  }

  private func traceRounded(_ rect: CGRect, radius: CGFloat) {
    guard radius > 0 else { return cairo_rectangle(context, rect.minX, rect.minY, rect.width, rect.height) }
    let (left, top, right, bottom) = (rect.minX + radius, rect.minY + radius, rect.maxX - radius, rect.maxY - radius)
    for (quarter, (x, y)) in [(right, bottom), (left, bottom), (left, top), (right, top)].enumerated() {
      cairo_arc(context, x, y, radius, Double(quarter) * .pi / 2, Double(quarter + 1) * .pi / 2)
    }
    cairo_close_path(context)
  }

  private func draw(_ run: TextRun) {
    let toDevice = matrix
    let wanted = run.font.size * abs(toDevice.determinant).squareRoot()
    let pixelSize = min(wanted, Typesetter.largestPixelSize)
    guard pixelSize >= 2, run.font.size * magnification < Self.largestDetail else { return }
    let unit = run.font.size / pixelSize
    if let shaped = keepsText
      ? ShapedLine(run.text, face: run.font.face, pixelSize: pixelSize, isExact: true)
      : typesetter.shapedLine(for: run.text, face: run.font.face, pixelSize: pixelSize)
    {
      cairo_save(context)
      defer { cairo_restore(context) }
      cairo_translate(
        context, run.box.minX + (run.box.width - shaped.width * unit) * run.alignment.rawValue,
        run.box.midY + run.font.size * Self.halfCapHeight)
      cairo_scale(context, unit, unit)
      setColor(run.color)
      return shaped.draw(on: context)
    }
    guard let mask = typesetter.mask(for: run.text, face: run.font.face, pixelSize: pixelSize) else { return }
    let baseline = CGPoint(
      x: run.box.minX + (run.box.width - CGFloat(mask.width) * unit) * run.alignment.rawValue,
      y: run.box.midY + run.font.size * Self.halfCapHeight)
    setColor(run.color)
    cairo_save(context)
    defer { cairo_restore(context) }
    if toDevice.b == 0, toDevice.c == 0, toDevice.a > 0, abs(toDevice.a - toDevice.d) < 1e-6, wanted == pixelSize {
      // Upright text goes on whole pixels, which is sharper and faster.
      let start = baseline.applying(toDevice)
      cairo_identity_matrix(context)
      cairo_mask_surface(
        context, mask.surface, limited(start.x).rounded(), limited(start.y).rounded() - Double(mask.ascent))
    } else {
      cairo_translate(context, baseline.x, baseline.y)
      cairo_scale(context, unit, unit)
      cairo_mask_surface(context, mask.surface, 0, -Double(mask.ascent))
    }
  }
}
