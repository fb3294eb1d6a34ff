import CCairo
import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Writes draw lists as the pages of a PDF, with text that can be selected.
@MainActor package final class PDFWriter {
  /// Cairo writes into it until the surface is destroyed.
  private final class Output {
    var bytes: [UInt8] = []
  }

  private let output = Output()
  private let surface: OpaquePointer?
  private let typesetter: Typesetter
  private var pageCount: Int32 = 0

  package init(typesetter: Typesetter) {
    self.typesetter = typesetter
    surface = cairo_pdf_surface_create_for_stream(
      { output, data, count in
        guard let output else { return CAIRO_STATUS_WRITE_ERROR }
        Unmanaged<Output>.fromOpaque(output).takeUnretainedValue().bytes += UnsafeBufferPointer(
          start: data, count: Int(count))
        return CAIRO_STATUS_SUCCESS
      }, Unmanaged.passUnretained(output).toOpaque(), 1, 1)
    // With no date, the same pages make the same file.
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "")
  }

  isolated deinit {
    withExtendedLifetime(output) { cairo_surface_destroy(surface) }
  }

  /// A pixel of the list is a point of its page.
  /// - Parameter bookmark: Its line in the document's outline.
  package func add(_ page: DrawList, bookmark: String? = nil) {
    cairo_pdf_surface_set_size(surface, page.size.width, page.size.height)
    guard let context = cairo_create(surface) else { return }
    let toPoints = CGAffineTransform(scaleX: page.scale, y: page.scale)
    let regions = page.regions.flatMap {
      [DrawOperation.push(toPoints, clip: .rect($0.frame), alpha: 1)] + $0.operations + [.pop]
    }
    let whole = CGRect(origin: .zero, size: page.size)
    Painter(context: context, typesetter: typesetter, keepsText: true).paint(
      Extents([.fill(.rect(whole), page.background)] + regions, scale: 1),
      within: Extents.Box(whole, by: .identity, margin: 0))
    cairo_destroy(context)
    pageCount += 1
    if let bookmark {
      cairo_pdf_surface_add_outline(surface, 0, bookmark.printable, "page=\(pageCount)", cairo_pdf_outline_flags_t(0))
    }
    cairo_surface_show_page(surface)
  }

  package func finish() -> [UInt8] {
    cairo_surface_finish(surface)
    return output.bytes
  }
}
