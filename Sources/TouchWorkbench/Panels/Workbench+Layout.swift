import Foundation
import TouchGraphics

extension Workbench {
  private static let gap: CGFloat = 12

  func hasSidebar(atWidth width: CGFloat) -> Bool { sidebarIsOpen ?? (width >= 1240) }

  func draw(on canvas: Canvas, in window: CGRect) {
    if let presentation { return draw(presentation, on: canvas, in: window) }
    var area = window
    if showsControls {
      drawTopBar(on: canvas, in: area.cut(.top, 48))
      if hasSidebar(atWidth: window.width) {
        drawSidebar(on: canvas, in: area.cut(.left, window.width >= 1400 ? 290 : 250))
      }
    }
    area = area.inset(Self.gap, Self.gap)
    let aspect = scene.screen.width / scene.screen.height
    let fitted = (area.height - (showsControls ? 62 : 20)) * aspect + 44
    drawStage(
      on: canvas,
      in: area.cut(
        .left, min(max(fitted, 260), area.width - 440, area.width * 0.5).rounded().clamped(210, .infinity),
        gap: Self.gap))

    if let notice, showsControls { draw(notice, on: canvas, from: &area) }
    if notice == nil, showsControls { drawLessonBanner(on: canvas, from: &area) }
    let isRoomy = window.height >= 820
    drawVerdict(on: canvas, in: area.cut(.top, area.width < 600 ? 156 : 132, gap: Self.gap))
    let timelineHeight = (area.height * (isRoomy ? 0.41 : 0.4)).rounded().clamped(130, 320)
    drawTimePanel(on: canvas, in: area.cut(.top, timelineHeight, gap: Self.gap))
    let chain = area.width >= 540 ? area.cut(.right, area.width >= 680 ? 200 : 170, gap: Self.gap) : nil
    drawCalls(on: canvas, in: area)
    if let chain { drawChain(on: canvas, in: chain) }
    if let popup { draw(popup, on: canvas, in: window) }
  }
}
