import TouchFiles
import TouchKit
import TouchScenes
import TouchTrace

/// What the window remembers from one run to the next.
package struct Settings: Equatable, Sendable {
  package var theme = Theme.Name.dark
  var classTheme = Theme.Name.light
  /// Nil until one is chosen in the window.
  package var language: Language?
  package var textSize: CGFloat = 1
  package var windowSize = CGSize(width: 1440, height: 900)
  package var overlays = Set(Overlay.allCases).subtracting([.hitMap])
  /// The built-in scene that was last open.
  package var lastScene: String?

  package init() {}

  /// A file or a value that cannot be read leaves the default.
  package init(folders: UserFolders) {
    guard let source = try? SceneFile.source(folders.settingsFile), let json = try? JSON5Parser.parse(source) else {
      return
    }
    let number = { (json: JSON?, range: ClosedRange<Double>) in
      json?.number.flatMap { range.contains($0) ? CGFloat($0) : nil }
    }
    theme = json["theme"]?.string.flatMap(Theme.Name.init) ?? theme
    classTheme = json["classTheme"]?.string.flatMap(Theme.Name.init) ?? classTheme
    language = json["language"]?.string.flatMap(Language.init(rawValue:))
    textSize = number(json["textSize"], 0.5...3) ?? textSize
    windowSize = CGSize(
      width: number(json["width"], 320...16384) ?? windowSize.width,
      height: number(json["height"], 240...16384) ?? windowSize.height)
    overlays = json["overlays"]?.elements.map { Set($0.compactMap(\.string).compactMap(Overlay.init)) } ?? overlays
    lastScene = json["lastScene"]?.string
  }

  /// Settings are a convenience, so a folder that cannot be written is not worth a message.
  func save(in folders: UserFolders) {
    let json = JSON.object([
      ("theme", .string(theme.rawValue)), ("classTheme", .string(classTheme.rawValue)),
      ("language", .string(language?.rawValue)),
      ("textSize", .number(Double(textSize))),
      ("width", .number(Double(windowSize.width))), ("height", .number(Double(windowSize.height))),
      ("overlays", .strings(Overlay.allCases.filter(overlays.contains).map(\.rawValue))),
      ("lastScene", .string(lastScene)),
    ])
    try? UserFolders.write(json.formatted(width: 60) + "\n", to: folders.settingsFile)
  }
}
