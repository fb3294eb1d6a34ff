import Foundation
import TouchScenes
import TouchTrace
import TouchWorkbench

/// Takes pictures of a lesson's slides, with no display.
@MainActor package struct SlideCamera {
  private let workbench: Workbench
  private let typesetter: Typesetter

  package init(
    _ scene: Scene, size: CGSize, language: Language, theme: Theme.Name = .light, showsOnlyPhone: Bool,
    typesetter: Typesetter
  ) {
    self.typesetter = typesetter
    workbench = Workbench(Document(scene), settings: Settings(), language: language, measurer: typesetter)
    workbench.size = size
    workbench.showsControls = !showsOnlyPhone
    workbench.settings.classTheme = theme
  }

  /// - Parameter beat: Counted from 0.
  package func png(ofBeat beat: Int, isAnswered: Bool) -> [UInt8] {
    workbench.present(beat: beat, isAnswered: isAnswered)
    typesetter.scale = workbench.scale
    let bitmap = Bitmap(size: workbench.size)
    bitmap.paint(workbench.frame(), with: typesetter)
    return bitmap.png
  }
}
