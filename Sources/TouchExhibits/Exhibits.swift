import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchGraphics
import TouchScenes
import TouchTrace

/// Draws any exhibit of one session. The workbench, a slide and `render` each have one of these.
@MainActor package final class Exhibits {
  /// The timeline and the sweep are laid out with text of this size.
  private static let chartFontSize = Font.tag.size

  package let session: Session
  /// The calls that a lesson is about. With none, the Calls exhibit lists the whole gesture.
  package var watched: [CallSheet.Line] = []
  package var sweep: (sweep: Sweep, playhead: Ticks?)?
  private let views: TouchedViews
  private let journey: JourneyExhibit
  private let layers: LayersExhibit

  /// - Parameter name: Tells it from another on the same screen.
  package init(_ session: Session, name: String = "") {
    self.session = session
    views = TouchedViews(session)
    journey = JourneyExhibit(session, views: views, name: name)
    layers = LayersExhibit(session, views: views)
  }

  /// Lets the layers be turned, and a plate be clicked.
  package func allowPicking(marking picked: ObjectID?, _ pick: @escaping @MainActor (ObjectID) -> Void) {
    (layers.picked, layers.pick) = (picked, pick)
  }

  package func show(_ exhibit: Beat.Exhibit, on canvas: Canvas, in frame: CGRect) {
    guard frame.width >= 20, frame.height >= 20 else { return }
    var area = frame
    switch exhibit {
    case .journey, .tree, .chain:
      showProbes(on: canvas, under: &area)
      journey.show(exhibit == .tree ? .down : exhibit == .chain ? .up : .both, on: canvas, in: area)
    case .layers:
      showProbes(on: canvas, under: &area)
      layers.show(on: canvas, in: area)
    case .contest:
      let contest = ContestExhibit(session, views: views, on: canvas)
      showWatched(on: canvas, under: &area, leaving: contest.height(forWidth: area.width) + 50)
      contest.show(in: area)
    case .calls:
      (watched.isEmpty ? CallSheet(gestureOf: session) : CallSheet(watched, of: session)).show(on: canvas, in: area)
    case .timeline:
      let timeline = TimelineExhibit(session, seek: nil)
      showWatched(on: canvas, under: &area, leaving: timeline.leastHeight * chartZoom(on: canvas))
      canvas.zoomed(area, by: chartZoom(on: canvas)) { timeline.show(on: canvas, in: $0) }
    case .sweep:
      guard let (sweep, playhead) = sweep else { return }
      canvas.zoomed(area, by: chartZoom(on: canvas)) {
        SweepExhibit(sweep, playhead: playhead).show(on: canvas, in: $0, seek: nil)
      }
    }
  }

  private func chartZoom(on canvas: Canvas) -> CGFloat { max(canvas.leastFontSize / Self.chartFontSize, 1) }

  /// The watched calls go below a picture that does not need all of its room.
  private func showWatched(on canvas: Canvas, under area: inout CGRect, leaving needed: CGFloat) {
    let sheet = CallSheet(watched, of: session)
    let least = sheet.height(on: canvas, width: area.width)
    guard !watched.isEmpty, least + needed + 12 <= area.height else { return }
    let frame = area.cut(.bottom, min(least + (area.height - least - needed - 12) * 0.45, least * 2.2), gap: 6)
    canvas.fill(.rect(area.cut(.bottom, 1, gap: 5)), canvas.theme.line)
    sheet.show(on: canvas, in: frame)
  }

  /// No picture of views shows the values that a script has read, so they stand under it.
  private func showProbes(on canvas: Canvas, under area: inout CGRect) {
    let probes = watched.filter { $0.call.subject.kind == .script && $0.index < session.callCount }.suffix(2)
    for probe in probes.reversed() {
      canvas.text(probe.text(in: canvas.language), in: area.cut(.bottom, 27), Font(.medium, 20), canvas.theme.blue)
    }
  }
}

extension Beat.Exhibit {
  /// Those that a bar offers, each once.
  package static let tabs: [Beat.Exhibit] = [.journey, .contest, .layers, .calls, .timeline]

  package var tab: Beat.Exhibit { self == .tree || self == .chain ? .journey : self }

  package var title: Phrase {
    switch self {
    case .journey, .tree, .chain: Phrase(en: "Journey", zh: "路径")
    case .contest: Phrase(en: "Contest", zh: "竞争")
    case .layers: Phrase(en: "Layers", zh: "分层")
    case .calls: Phrase(en: "Calls", zh: "调用")
    case .timeline: Phrase(en: "Timeline", zh: "时间线")
    case .sweep: Phrase(en: "Sweep", zh: "扫描")
    }
  }
}
