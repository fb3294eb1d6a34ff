import Foundation
import TouchCanvas
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

/// One exhibit beside the phone, under what the engine says of it: a picture to put in other people's slides.
@MainActor package struct ExhibitPage {
  private let kind: Beat.Exhibit
  private let exhibits: Exhibits

  package init(_ kind: Beat.Exhibit, of exhibits: Exhibits) {
    (self.kind, self.exhibits) = (kind, exhibits)
  }

  /// Pixels to a unit.
  package static func scale(for size: CGSize) -> CGFloat { max(min(size.width / 1024, size.height / 720), 0.05) }

  /// - Parameter isOneOfMany: Keeps the exhibit's place the same whatever the words are.
  package func show(on canvas: Canvas, isOneOfMany: Bool) {
    let session = exhibits.session
    canvas.leastFontSize = Font.leastInClass
    var area = canvas.window.inset(20, 14)
    var phone = PhoneExhibit(session)
    phone.isSparing = true
    phone.show(on: canvas, in: canvas.cutPlaceForPhone(session.snapshot.screen, from: &area), target: nil)
    let caption = kind == .sweep ? nil : Caption.account(of: session, in: canvas.language)
    var heading = area.cut(.top, 36, gap: 8)
    canvas.region("heading", heading) {
      caption?.showGrounds(on: canvas, from: &heading)
      let name = kind.title[canvas.language]
      let titles = [session.player.scene.title.map { $0[canvas.language] + " · " + name }, name].compactMap(\.self)
      canvas.text(firstThatFits: titles, in: heading, Font(.bold, 24), canvas.theme.text)
    }
    caption?.show(on: canvas, from: &area, leastHeight: isOneOfMany ? 102 : 0)
    canvas.card("exhibit", area) { exhibits.show(kind, on: canvas, in: $0) }
  }

  package func printed(scale: CGFloat) -> PrintedPage {
    PrintedPage(size: CGSize(width: 1280, height: 720), scale: scale) { show(on: $0, isOneOfMany: false) }
  }
}
