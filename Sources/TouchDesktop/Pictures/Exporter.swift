import Foundation
import TouchCanvas
import TouchClassroom
import TouchExhibits
import TouchScenes
import TouchTrace

/// Makes a handout or a picture, a page at a time, for the command line and for the window.
@MainActor package final class Exporter: ExportJob {
  private let export: Export
  private let format: PictureFormat
  private let language: Language
  private let typesetter: Typesetter
  private lazy var writer = PDFWriter(typesetter: typesetter)
  /// Nil until the first slice of work.
  private var pages: [PrintedPage]?
  private var pagesDone = 0

  /// - Parameter typesetter: It is set up for the export, so it must not be the window's.
  package init(
    _ export: Export, as format: PictureFormat = .pdf, language: Language, typesetter: Typesetter = Typesetter()
  ) {
    (self.export, self.format, self.language, self.typesetter) = (export, format, language, typesetter)
    typesetter.isForPDF = format == .pdf
  }

  package var progress: Double { Double(pagesDone) / Double(max(pages?.count ?? 1, 1)) }

  package func work(while hasTime: () -> Bool) throws(SceneError) -> [UInt8]? {
    if pages == nil { pages = try makePages() }
    let pages = pages ?? []
    if case .exhibit = export { return format.bytes(of: picture(of: pages[0]), with: typesetter) }
    while pagesDone < pages.count {
      writer.add(picture(of: pages[pagesDone]), bookmark: pages[pagesDone].bookmark)
      pagesDone += 1
      if !hasTime() { return nil }
    }
    return writer.finish()
  }

  package func makePages() throws(SceneError) -> [PrintedPage] {
    switch export {
    case .slides(let course): return SlideDeck.pages(of: course, language: language, measurer: typesetter)
    case .worksheet(let course): return pages(of: Worksheet(course, language: language))
    case .quiz(let practice, let count):
      return pages(of: try Worksheet(quiz: practice, count: count, language: language))
    case .exhibit(let kind, let exhibits):
      return [ExhibitPage(kind, of: exhibits).printed(scale: format == .png ? 1.5 : 1)]
    }
  }

  package func picture(of page: PrintedPage) -> DrawList {
    typesetter.scale = page.scale
    let canvas = Canvas(
      theme: page.isOnPaper ? .paper : .light, language: language, widgets: Widgets(measurer: typesetter),
      window: CGRect(origin: .zero, size: page.size))
    page.draw(canvas)
    defer { canvas.widgets.reset() }
    return canvas.finish(
      size: CGSize(width: page.size.width * page.scale, height: page.size.height * page.scale), scale: page.scale)
  }

  private func pages(of sheet: Worksheet) -> [PrintedPage] {
    typesetter.scale = Worksheet.scale
    return sheet.pages(measurer: typesetter)
  }
}
