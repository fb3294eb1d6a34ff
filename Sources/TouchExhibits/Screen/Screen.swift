import Foundation
import TouchCanvas
import TouchScenes

/// What fills the window: the workbench or the presenter. Events go in and drawing comes out, with no window system.
@MainActor package protocol Screen: AnyObject {
  var scene: Scene { get }
  var session: Session { get }
  var widgets: Widgets { get }
  var fingers: FingerInput { get }
  /// For the window's title, if the scene has none.
  var name: String { get }
  var theme: Theme.Name { get }
  /// Whether long work is under way, which needs further frames.
  var isBusy: Bool { get }

  /// Pixels to a unit, in a window of so many pixels.
  func scale(for size: CGSize) -> CGFloat
  /// Takes a key, typed or pasted text, or a dropped file.
  func handle(_ event: WindowEvent)
  /// - Parameter hasTime: Asked between slices of long work.
  func show(on canvas: Canvas, while hasTime: () -> Bool)
  /// Follows a file that has changed on disk, and returns whether one had.
  func reloadIfChanged() -> Bool
}
