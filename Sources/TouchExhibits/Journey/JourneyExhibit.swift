import Foundation
import TouchCanvas
import TouchKit
import TouchTrace

/// The views as a tree, with the hit test going down it and the event climbing back.
@MainActor final class JourneyExhibit {
  /// All that the picture depends on.
  private struct Inputs: Equatable {
    let moment: Moment
    let half: JourneyMarks.Half
    let frame: CGRect
    let appearance: Canvas.Appearance
  }

  private struct Picture {
    let marks: JourneyMarks
    let tree: JourneyTree
    let layout: JourneyLayout
    let zoom: CGFloat
    let area: CGRect
    let code: (code: HitTestCode, frame: CGRect, isBrief: Bool)?
    /// Whether it had to shrink its text, or leave out every view but those on the way.
    let isCramped: Bool
  }

  private static let leastTreeWidth: CGFloat = 330
  private static let briefPitch: CGFloat = 23

  private let session: Session
  private let views: TouchedViews
  private let name: String
  /// Kept, since the frames of a drag all show the same journey, and a large tree takes long to fold.
  private var last: (inputs: Inputs, picture: Picture?)?

  init(_ session: Session, views: TouchedViews, name: String) {
    (self.session, self.views, self.name) = (session, views, name)
  }

  func show(_ half: JourneyMarks.Half, on canvas: Canvas, in frame: CGRect) {
    let inputs = Inputs(moment: views.moment, half: half, frame: frame, appearance: canvas.appearance)
    if last?.inputs != inputs {
      var picture = makePicture(half, mayHaveCodeBeside: true, on: canvas, in: frame)
      // The view that explains a miss matters more than the code.
      if picture?.code?.isBrief == false, picture?.isCramped == true {
        picture = makePicture(half, mayHaveCodeBeside: false, on: canvas, in: frame)
      }
      last = (inputs, picture)
    }
    guard let picture = last?.picture else { return }
    canvas.zoomed(picture.area, by: picture.zoom) {
      _ = JourneyPainter(picture.tree, picture.layout, picture.marks, name: name, on: canvas, in: $0)
    }
    guard let (code, place, isBrief) = picture.code else { return }
    canvas.zoomed(place, by: canvas.leastZoom) { inside in
      var area = inside
      guard isBrief else {
        canvas.fill(.rect(area.cut(.left, 1, gap: 15)), canvas.theme.line)
        return code.show(on: canvas, in: area, name: name)
      }
      canvas.fill(.rect(area, radius: 8), canvas.theme.tint(canvas.theme.amber))
      area = area.inset(10, 4)
      for line in code.brief(on: canvas, width: inside.width - 24) where area.height >= Self.briefPitch - 1 {
        canvas.label(
          line.text, in: area.cut(.top, Self.briefPitch), Font(.mono, 18),
          line.isCode ? canvas.theme.text : canvas.theme.amber, .left)
      }
    }
  }

  private func makePicture(_ half: JourneyMarks.Half, mayHaveCodeBeside: Bool, on canvas: Canvas, in frame: CGRect)
    -> Picture?
  {
    let (index, least) = (views.index, canvas.leastZoom)
    let marks = JourneyMarks(session, half: half, on: canvas)
    var area = frame
    var pane: (code: HitTestCode, frame: CGRect, isBrief: Bool)?
    if marks.showsDown, !marks.showsUp, let code = HitTestCode(session, index, language: canvas.language) {
      if mayHaveCodeBeside, frame.width / least >= HitTestCode.width + Self.leastTreeWidth, frame.height / least >= 240
      {
        pane = (code, area.cut(.right, (HitTestCode.width * least).rounded(), gap: 8), false)
      } else if case let height = CGFloat(code.brief(on: canvas, width: frame.width / least - 24).count)
        * Self.briefPitch + 8,
        frame.height / least - height >= 290
      {
        pane = (code, area.cut(.bottom, height * least, gap: 6), true)
      }
    }
    let rowPitch = JourneyLayout.boxHeight + JourneyLayout.leastRowGap
    let mostRows = Int((area.height / least + JourneyLayout.leastRowGap - 4) / rowPitch)
    let notable = marks.showsDown ? views.notable : []
    var best: (tree: JourneyTree, layout: JourneyLayout, fit: CGFloat)?
    search: for rows in [mostRows, mostRows - 1] {
      for detail in JourneyTree.Detail.levels {
        guard
          let tree = JourneyTree(
            index, marks, notable: notable, detail: detail, mostRows: rows, unfolds: session.unfoldsSystemViews,
            on: canvas)
        else {
          continue
        }
        for (putsRemarksBelow, isNarrow) in [(true, false), (false, false), (true, true), (false, true)] {
          let layout = JourneyLayout(tree, putsRemarksBelow: putsRemarksBelow, isNarrow: isNarrow, on: canvas)
          let fit = min(area.width / (layout.size.width + 10), area.height / (layout.size.height + 4))
          if fit > best?.fit ?? 0 { best = (tree, layout, fit) }
          if fit >= least { break search }
        }
      }
    }
    guard let tree = best?.tree, var layout = best?.layout, var fit = best?.fit, !layout.items.isEmpty else {
      return nil
    }
    // Beside code the size is the code's, so that it stays the same from step to step.
    fit = pane == nil ? canvas.zoom(atMost: fit * 0.93 >= least ? fit * 0.93 : fit) : min(fit, least)
    layout.fill(area.scaled(by: 1 / fit).inset(5, 2))
    return Picture(
      marks: marks, tree: tree, layout: layout, zoom: fit, area: area, code: pane,
      isCramped: fit < least || tree.detail.notable == 0)
  }
}
