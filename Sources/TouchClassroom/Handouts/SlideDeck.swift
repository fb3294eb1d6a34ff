import Foundation
import TouchCanvas
import TouchExhibits
import TouchFiles
import TouchScenes
import TouchTrace

/// A course's slides on paper: a page for each question, and one for each answer.
@MainActor package enum SlideDeck {
  package static func pages(of course: Course, language: Language, measurer: any TextMeasuring) -> [PrintedPage] {
    let preferences = Preferences(Settings(), language: language)
    guard let presenter = Presenter(course, from: nil, isShort: false, preferences: preferences, measurer: measurer)
    else { return [] }
    presenter.layout = .printed
    let page = { (bookmark: String?, prepare: @escaping () -> Void) in
      PrintedPage(size: CGSize(width: 1280, height: 720), scale: 0.75, bookmark: bookmark) { canvas in
        prepare()
        presenter.show(on: canvas) { true }
      }
    }
    var pages = presenter.interlude == .title ? [page(nil) {}] : []
    for (index, lesson) in course.lessons.enumerated() {
      for (number, beat) in lesson.beats.enumerated() {
        pages.append(
          page(number == 0 ? lesson.title[language] : nil) { presenter.present(lesson: index, beat: number) })
        guard beat.answer != nil || beat.script != nil else { continue }
        pages.append(page(nil) { presenter.slide.show(.answer) })
      }
      if course.hasRecap(after: index) { pages.append(page(nil) { presenter.turnPage(by: 1) }) }
    }
    return pages
  }
}
