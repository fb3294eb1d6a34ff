import TouchCatalog
import TouchKit
import TouchTrace

/// A scroll view lacks one of the two things that zooming needs.
enum NoZoom: CauseKind {
  static func find(in recording: Recording) -> Cause? {
    guard recording.goal.route == .zoom else { return nil }
    let view = recording.view
    let sentence = Phrase(
      en: "\(view) does not zoom. That takes both a view for zooming and a maximumZoomScale above its minimum.",
      zh: "\(view) 不能缩放。缩放既需要一个可缩放的视图，也需要 maximumZoomScale 大于最小值。")
    return cause(view, .scrollZoom, sentence) { fixes in
      let range = Assignment(view, .named("maximumZoomScale"), .number(3))
      let content = fixes.view?.subviews.first.map { [Assignment(view, .viewForZooming, .string($0.id.path))] } ?? []
      return [Remedy([range]), Remedy(content), Remedy(content + [range])]
    }
  }
}
