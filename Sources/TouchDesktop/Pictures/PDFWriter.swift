import CCairo
import Foundation
import TouchCanvas
import TouchGraphics

/// Writes draw lists as the pages of a PDF, with text that can be selected.
@MainActor package enum PDFWriter {
  /// A pixel of a list is a point of its page.
  package static func document(of pages: [DrawList], with typesetter: Typesetter) -> [UInt8] {
    var bytes: [UInt8] = []
    withUnsafeMutablePointer(to: &bytes) { output in
      let surface = cairo_pdf_surface_create_for_stream(
        { output, data, count in
          output?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(start: data, count: Int(count))
          return CAIRO_STATUS_SUCCESS
        }, output, 1, 1)
      // With no date, the same pages make the same file.
      cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "")
      for page in pages {
        cairo_pdf_surface_set_size(surface, page.size.width, page.size.height)
        paint(page, on: surface, with: typesetter)
        cairo_surface_show_page(surface)
      }
      cairo_surface_finish(surface)
      cairo_surface_destroy(surface)
    }
    return bytes
  }

  private static func paint(_ page: DrawList, on surface: OpaquePointer?, with typesetter: Typesetter) {
    guard let context = cairo_create(surface) else { return }
    defer { cairo_destroy(context) }
    let toPoints = CGAffineTransform(scaleX: page.scale, y: page.scale)
    let regions = page.regions.flatMap {
      [DrawOperation.push(toPoints, clip: .rect($0.frame), alpha: 1)] + $0.operations + [.pop]
    }
    let whole = CGRect(origin: .zero, size: page.size)
    Painter(context: context, typesetter: typesetter, keepsText: true).paint(
      Extents([.fill(.rect(whole), page.background)] + regions, scale: 1),
      within: Extents.Box(whole, by: .identity, margin: 0))
  }
}
