import Foundation
import TouchExhibits
import TouchFiles
import TouchKit
import TouchPlayback
import TouchWorkbench

/// Opens the touchlab window on your own view controller, and returns when it is closed.
///
/// The closure is called again for every replay, so it must make everything afresh. With no display, this says so and
/// ends the program with status 2.
@MainActor public func openWorkbench(
  title: String = "Your code", building controller: @escaping @MainActor () -> UIViewController
) {
  let (folders, typesetter) = (UserFolders(), Typesetter())
  let settings = Settings(folders: folders)
  let language = settings.language ?? .ofLocale
  let scene = CodeSource(isRepeatable: true, make: controller).scene(titled: title)
  let screens = Screens(
    Document(scene), preferences: Preferences(settings, language: language, folders: folders), measurer: typesetter)
  do throws(DesktopWindow.Failure) {
    let window = try DesktopWindow(screens, typesetter: typesetter)
    while window.turn(afterEvent: {}) {}
    window.close()
  } catch {
    _ = OpenFile.write(Array("touchlab: \(error.sentence[language])\n".utf8), to: STDERR_FILENO)
    exit(2)
  }
}
