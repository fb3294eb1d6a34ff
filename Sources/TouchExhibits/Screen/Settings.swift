import Foundation
import TouchCanvas
import TouchCatalog
import TouchFiles
import TouchScenes
import TouchTrace

/// What the window remembers from one run to the next.
package struct Settings: Equatable, Sendable {
  package var theme = Theme.Name.dark
  package var classTheme = Theme.Name.light
  /// Nil until one is chosen in the window.
  package var language: Language?
  package var textSize: CGFloat = 1
  package var windowSize = CGSize(width: 1440, height: 900)
  package var overlays = Set(Overlay.allCases).subtracting([.hitMap])
  /// The built-in scene that was last open.
  package var lastScene: String?

  /// What could not be used of the file. While there is any, the file is left for its author to mend.
  package private(set) var problem: Phrase?

  package init() {}

  /// A file or a value that cannot be read leaves the default.
  package init(folders: UserFolders) {
    let file = folders.settingsFile
    guard SceneFile.exists(file) else { return }
    let outcome = Phrase(en: "No settings are saved until that file is mended or deleted.", zh: "在修正或删除该文件之前，设置不会被保存。")
    do {
      let json = try JSON5Parser.parse(SceneFile.source(file))
      let unused =
        json.entries.map { $0.filter { !$0.value.isNull && !read($0.value, as: $0.key) }.map(\.key) } ?? [json.text]
      let keys = Phrase.list(unused)
      if !unused.isEmpty {
        problem = Phrase(en: "\(file): not understood, and ignored: \(keys.en).", zh: "\(file)：无法理解，已忽略：\(keys.zh)。")
          .then(outcome)
      }
    } catch {
      guard error.problems.first?.fault != .emptyFile else { return }
      problem = error.firstLine.then(outcome)
    }
  }

  /// Returns false if the key or its value is not known.
  private mutating func read(_ json: JSON, as key: String) -> Bool {
    let name = json.string?.lowercased() ?? ""
    let number = json.number.flatMap { $0.isFinite ? CGFloat($0) : nil }
    switch key {
    case "theme": return Theme.Name(rawValue: name).map { theme = $0 } != nil
    case "classTheme": return Theme.Name(rawValue: name).map { classTheme = $0 } != nil
    case "language": return Language(rawValue: name).map { language = $0 } != nil
    case "textSize": return number.map { textSize = $0.clamped(0.5, 3) } != nil
    case "width": return number.map { windowSize.width = $0.clamped(320, 16384) } != nil
    case "height": return number.map { windowSize.height = $0.clamped(240, 16384) } != nil
    case "lastScene": return json.string.map { lastScene = $0 } != nil
    case "overlays":
      guard let named = json.elements?.map({ $0.string.flatMap(Overlay.init) }) else { return false }
      overlays = Set(named.compactMap(\.self))
      return !named.contains(nil)
    default: return false
    }
  }

  /// Settings are a convenience, so a folder that cannot be written is not worth a message.
  package func save(in folders: UserFolders) {
    guard problem == nil else { return }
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
