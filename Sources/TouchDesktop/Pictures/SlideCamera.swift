import Foundation
import TouchCanvas
import TouchExhibits
import TouchScenes
import TouchTrace
import TouchWorkbench

/// Takes pictures of a lesson's slides, with no display.
@MainActor package struct SlideCamera {
  private let screens: Screens
  private let typesetter: Typesetter

  package init(
    _ scene: Scene, size: CGSize, language: Language, theme: Theme.Name = .light, showsOnlyPhone: Bool,
    typesetter: Typesetter
  ) {
    self.typesetter = typesetter
    screens = Screens(Document(scene), preferences: Preferences(Settings(), language: language), measurer: typesetter)
    screens.size = size
    screens.preferences.showsControls = !showsOnlyPhone
    screens.preferences.settings.classTheme = theme
  }

  /// - Parameter beat: Counted from 0.
  package func png(ofBeat beat: Int, isAnswered: Bool) -> [UInt8] {
    if screens.presenter == nil { screens.startPresenting() }
    screens.presenter?.present(beat: beat, isAnswered: isAnswered)
    typesetter.scale = screens.scale
    let bitmap = Bitmap(size: screens.size)
    bitmap.paint(screens.frame(), with: typesetter)
    return bitmap.png
  }
}
