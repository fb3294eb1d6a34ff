import Foundation
import TouchCanvas
import TouchClassroom
import TouchExhibits
import TouchScenes
import TouchTrace
import TouchWorkbench

/// Takes pictures of a lesson's slides, with no display.
@MainActor package struct SlideCamera {
  private let screens: Screens
  private let typesetter: Typesetter
  private let layout: Presenter.Layout

  package init(
    _ scene: Scene, size: CGSize, language: Language, theme: Theme.Name = .light, layout: Presenter.Layout,
    typesetter: Typesetter
  ) {
    (self.typesetter, self.layout) = (typesetter, layout)
    screens = Screens(Document(scene), preferences: Preferences(Settings(), language: language), measurer: typesetter)
    screens.size = size
    screens.preferences.settings.classTheme = theme
  }

  /// - Parameter beat: Counted from 0.
  package func picture(
    ofBeat beat: Int, isAnswered: Bool, showing exhibit: Beat.Exhibit? = nil, as format: PictureFormat = .png
  ) -> [UInt8] {
    if screens.presenter == nil { screens.startPresenting() }
    screens.presenter?.layout = layout
    screens.presenter?.present(beat: beat, isAnswered: isAnswered, showing: exhibit)
    typesetter.scale = screens.scale
    return format.bytes(of: screens.frame(), with: typesetter)
  }
}
