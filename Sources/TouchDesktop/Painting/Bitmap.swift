import CCairo
import Foundation
import TouchKit
import TouchWorkbench

/// The pixels of a draw list. The window and the picture files are both copies of one of these.
@MainActor package final class Bitmap {
  package let width: Int
  package let height: Int
  private nonisolated(unsafe) let surface: OpaquePointer?
  private var shown: DrawList?

  package init(size: CGSize) {
    (width, height) = (max(Int(size.width), 1), max(Int(size.height), 1))
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(width), Int32(height))
  }

  deinit {
    cairo_surface_destroy(surface)
  }

  /// Row by row, as 0x00RRGGBB.
  package var pixels: UnsafeMutableBufferPointer<UInt32> {
    let start = UnsafeMutableRawPointer(cairo_image_surface_get_data(surface))?.assumingMemoryBound(to: UInt32.self)
    return UnsafeMutableBufferPointer(start: start, count: start == nil ? 0 : width * height)
  }

  /// Repaints the regions that differ from the last list, and returns their rectangles in pixels.
  @discardableResult
  package func paint(_ list: DrawList, with typesetter: Typesetter) -> [CGRect] {
    let whole = CGRect(x: 0, y: 0, width: width, height: height)
    let inPixels = { (frame: CGRect) in
      frame.applying(CGAffineTransform(scaleX: list.scale, y: list.scale)).integral.intersection(whole)
    }
    var stale = [whole]
    if let shown, shown.scale == list.scale, shown.background == list.background,
      shown.regions.map(\.frame) == list.regions.map(\.frame)
    {
      stale = zip(shown.regions, list.regions).filter { $0 != $1 }.map { inPixels($1.frame) }.filter { !$0.isEmpty }
    }
    shown = list
    for area in stale {
      for (index, region) in list.regions.enumerated() {
        guard let context = cairo_create(surface) else { continue }
        defer { cairo_destroy(context) }
        let painter = Painter(context: context, typesetter: typesetter)
        if index == 0 { painter.paint([.fill(.rects([area]), list.background)]) }
        let visible = inPixels(region.frame).intersection(area)
        guard !visible.isEmpty else { continue }
        cairo_rectangle(context, visible.minX, visible.minY, visible.width, visible.height)
        cairo_clip(context)
        cairo_scale(context, list.scale, list.scale)
        painter.paint(region.operations)
      }
    }
    cairo_surface_flush(surface)
    return stale
  }

  package var png: [UInt8] {
    var bytes: [UInt8] = []
    withUnsafeMutablePointer(to: &bytes) { output in
      _ = cairo_surface_write_to_png_stream(
        surface,
        { output, data, count in
          output?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(start: data, count: Int(count))
          return CAIRO_STATUS_SUCCESS
        }, output)
    }
    return bytes
  }
}
