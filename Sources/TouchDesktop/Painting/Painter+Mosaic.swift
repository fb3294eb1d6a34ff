import CCairo
import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

extension Painter {
  /// Sets the pixels itself, since a path for each of thousands of areas would take longer than a frame.
  func draw(_ mosaic: Mosaic, within area: Extents.Box) {
    let toDevice = matrix
    let box = Extents.Box(mosaic.frame, by: toDevice, margin: 0).intersection(area)
    guard !box.isEmpty else { return }

    let image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(box.rect.width), Int32(box.rect.height))
    defer { cairo_surface_destroy(image) }
    guard let data = cairo_image_surface_get_data(image) else { return }
    let pixels = UnsafeMutableRawPointer(data).assumingMemoryBound(to: UInt32.self)

    mosaic.fill(pixels, of: box, by: toDevice)
    cairo_surface_mark_dirty(image)
    cairo_save(context)
    cairo_identity_matrix(context)
    cairo_set_source_surface(context, image, box.minX, box.minY)
    cairo_paint(context)
    cairo_restore(context)
  }
}

extension Mosaic {
  fileprivate func fill(_ pixels: UnsafeMutablePointer<UInt32>, of box: Extents.Box, by toDevice: CGAffineTransform) {
    let (left, top, width, height) = (Int(box.minX), Int(box.minY), Int(box.rect.width), Int(box.rect.height))
    let (origin, side) = (origin.applying(toDevice), cellSize * toDevice.a)
    let cell = { (pixel: Int, start: CGFloat, count: Int) in
      Int(((CGFloat(pixel) + 0.5 - start) / side).clamped(0, CGFloat(count - 1)))
    }
    let cellsOfColumns = (0..<width).map { cell(left + $0, origin.x, columns) }
    let thickness = max(Int(toDevice.a.rounded()), 1)
    let period = 8 * thickness
    for y in 0..<height {
      let (row, down) = (cell(top + y, origin.y, cells.count / columns) * columns, (top + y) % period)
      var x = 0
      while x < width {
        let (start, number) = (x, cells[row + cellsOfColumns[x]])
        while x < width, cells[row + cellsOfColumns[x]] == number { x += 1 }
        guard number >= 0 else { continue }
        let (ink, line) = (inks[Int(number)], pixels + y * width)
        let stripe = ink.stripe.premultiplied
        (line + start).update(
          repeating: ink.direction == 0 && down < thickness ? stripe : ink.tint.premultiplied, count: x - start)
        guard ink.direction > 0 else { continue }
        let phase = (left + start + (ink.direction == 1 ? down : ink.direction == 2 ? period - down : 0)) % period
        for first in stride(from: start - phase, to: x, by: period) {
          for place in (first..<first + thickness).clamped(to: start..<x) { line[place] = stripe }
        }
      }
    }
  }
}

extension Color {
  fileprivate var premultiplied: UInt32 {
    let byte = { (part: Double) in UInt32(truncatingIfNeeded: Int(part * self.alpha * 255 + 0.5)) }
    return byte(1) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
  }
}
