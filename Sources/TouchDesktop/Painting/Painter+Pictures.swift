import CCairo
import Foundation
import TouchGraphics
import TouchTrace

extension Painter {
  private static let mostDecoded = 32
  /// The latest last.
  private static var decoded: [(file: ImageFile, surface: OpaquePointer?)] = []

  func draw(_ gradient: Gradient) {
    let (start, end) = (gradient.start, gradient.end)
    let pattern =
      gradient.radii.map { cairo_pattern_create_radial(start.x, start.y, abs($0[0]), end.x, end.y, abs($0[1])) }
      ?? cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
    defer { cairo_pattern_destroy(pattern) }
    for stop in gradient.stops {
      cairo_pattern_add_color_stop_rgba(
        pattern, stop.place, stop.color.red, stop.color.green, stop.color.blue, stop.color.alpha)
    }
    trace(.rect(gradient.area))
    cairo_set_source(context, pattern)
    cairo_fill(context)
  }

  func draw(_ file: ImageFile, in rect: CGRect, tint: Color?) {
    let fit = CGAffineTransform(scaleX: rect.width / file.pixels.width, y: rect.height / file.pixels.height)
    // Either would put the context in an error state for good.
    guard let surface = Self.surface(of: file), cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS,
      fit.concatenating(matrix).inverse != nil
    else { return }
    cairo_save(context)
    defer { cairo_restore(context) }
    cairo_translate(context, rect.minX, rect.minY)
    cairo_scale(context, fit.a, fit.d)
    guard let tint else {
      cairo_set_source_surface(context, surface, 0, 0)
      return cairo_paint(context)
    }
    setColor(tint)
    cairo_mask_surface(context, surface, 0, 0)
  }

  private static func surface(of file: ImageFile) -> OpaquePointer? {
    if let known = decoded.last(where: { $0.file === file }) { return known.surface }
    var unread = file.bytes[...]
    let surface = withUnsafeMutablePointer(to: &unread) { input in
      cairo_image_surface_create_from_png_stream(
        { input, data, count in
          guard let input = input?.assumingMemoryBound(to: ArraySlice<UInt8>.self), input.pointee.count >= count else {
            return CAIRO_STATUS_READ_ERROR
          }
          _ = UnsafeMutableBufferPointer(start: data, count: Int(count)).update(
            fromContentsOf: input.pointee.prefix(Int(count)))
          input.pointee.removeFirst(Int(count))
          return CAIRO_STATUS_SUCCESS
        }, input)
    }
    if decoded.count == mostDecoded { cairo_surface_destroy(decoded.removeFirst().surface) }
    decoded.append((file, surface))
    return surface
  }
}
