import CCairo
import Foundation
import TouchCanvas
import TouchGraphics

/// The pixels of a draw list. The window and the picture files are both copies of one of these.
@MainActor package final class Bitmap {
  package let width: Int
  package let height: Int
  private nonisolated(unsafe) let surface: OpaquePointer?
  private var shown: (list: DrawList, extents: [Extents])?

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

  /// Repaints what differs from the last list, and returns those rectangles in pixels.
  @discardableResult
  package func paint(_ list: DrawList, with typesetter: Typesetter) -> [CGRect] {
    let whole = Extents.Box(minX: 0, minY: 0, maxX: CGFloat(width), maxY: CGFloat(height))
    let toPixels = CGAffineTransform(scaleX: list.scale, y: list.scale)
    let frames = list.regions.map { Extents.Box($0.frame, by: toPixels, margin: -1e-6).intersection(whole) }
    let last = shown.flatMap {
      $0.list.scale == list.scale && $0.list.background == list.background
        && $0.list.regions.map(\.frame) == list.regions.map(\.frame) ? $0.extents : nil
    }
    var stale = last == nil ? [whole] : []
    let extents = list.regions.enumerated().map { index, region in
      if let old = last?[index], old.operations == region.operations { return old }
      let new = Extents(region.operations, scale: list.scale)
      if let old = last?[index] { Self.merge(new.difference(from: old).intersection(frames[index]), into: &stale) }
      return new
    }
    shown = (list, extents)
    for area in stale {
      for index in extents.indices {
        guard let context = cairo_create(surface) else { continue }
        defer { cairo_destroy(context) }
        let painter = Painter(context: context, typesetter: typesetter)
        if index == 0 { painter.paint(Extents([.fill(.rect(area.rect), list.background)], scale: 1), within: area) }
        let visible = frames[index].intersection(area)
        guard !visible.isEmpty else { continue }
        cairo_rectangle(context, visible.minX, visible.minY, visible.rect.width, visible.rect.height)
        cairo_clip(context)
        cairo_scale(context, list.scale, list.scale)
        painter.paint(extents[index], within: visible)
      }
    }
    cairo_surface_flush(surface)
    return stale.map(\.rect)
  }

  /// Joins areas that overlap, so that nothing is painted twice.
  private static func merge(_ area: Extents.Box, into areas: inout [Extents.Box]) {
    guard !area.isEmpty else { return }
    guard let index = areas.firstIndex(where: area.meets) else { return areas.append(area) }
    merge(areas.remove(at: index).union(area), into: &areas)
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
