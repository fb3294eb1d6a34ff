import Foundation
import TouchCatalog
import TouchFiles
import TouchScenes

/// The scene that is open, its file, and its undo history.
package struct Document {
  /// One state of the undo history.
  private struct Version {
    let shown: SourceText
    let own: SourceText
    /// How often the file had been reloaded.
    let reloads: Int
  }

  private static let deepestUndo = 200

  /// What is on show, with any `--set` values.
  package private(set) var scene: Scene
  /// The same without them, which is what Save writes.
  private(set) var ownScene: Scene
  /// The `--set` values.
  private(set) var overrides: [String] = []
  /// Nil for a built-in or pasted scene.
  private(set) var path: String?
  /// Which scene of a storyboard it is.
  let choice: String?
  /// Whether its file is a storyboard, xib or dump, which is never written to.
  private(set) var isImported: Bool
  /// The version of the file that was last looked at, whether or not it could be read.
  var stamp: FileStamp?
  /// The text of the file that the edits were made to. Nil if that is not known.
  var fileBytes: [UInt8]? { reloadsOfScene == reloads ? loadedBytes : nil }
  private var loadedBytes: [UInt8]?
  /// They differ once Undo has gone back to before a reload.
  private var reloads = 0
  private var reloadsOfScene = 0
  /// Saving adds them to every version, so that Undo takes none away.
  private var savedScripts: [JSON] = []
  /// Where its unsaved state is kept, once it has had one.
  var draftPath: String?
  /// Whether it was begun in the window, which then keeps its text in order.
  var isNew = false
  var hasEditedSlides = false
  private var savedBytes: [UInt8]
  private var undone: [Version] = []
  private var done: [Version] = []

  package init(_ scene: Scene, path: String? = nil, choice: String? = nil) {
    self.scene = scene
    self.choice = choice
    self.path = path.map { URL(filePath: $0).standardizedFileURL.path }
    ownScene = scene
    isImported = scene.imported != nil && path.map(SceneFile.isImported) ?? false
    stamp = path.flatMap(FileStamp.init)
    savedBytes = scene.source.bytes
    loadedBytes = scene.source.bytes
  }

  /// Nil too for a storyboard or a dump.
  var savePath: String? { isImported ? nil : path }
  /// The screens of its file that can be chosen, if there is more than one.
  lazy var choices: [String] =
    path.flatMap { isImported ? try? SceneFile.loadAll($0) : nil }?.compactMap(\.choice) ?? []
  var isEdited: Bool { ownScene.source.bytes != savedBytes }
  var canUndo: Bool { !done.isEmpty }
  var canRedo: Bool { !undone.isEmpty }
  var name: String { URL(filePath: path ?? scene.source.name).lastPathComponent }

  /// Whether someone is writing a lesson in it, and not trying one.
  var isAuthored: Bool { isNew || hasEditedSlides }
  /// For the names of files that are made from it. A new one goes by its title.
  var stem: String {
    let words =
      (isNew && path == nil ? scene.title?.en : nil)?.lowercased().split { !$0.isLetter && !$0.isNumber } ?? []
    return words.isEmpty
      ? URL(filePath: name).deletingPathExtension().lastPathComponent : words.prefix(8).joined(separator: "-")
  }
  /// The scene as it was before each edit, the latest first.
  var earlierScenes: some Sequence<Scene> { done.reversed().lazy.compactMap { try? Scene(source: $0.shown) } }

  /// Applies `--set` values to what is on show, and not to what is saved.
  package mutating func override(with assignments: [String]) throws(SceneError) {
    scene = try ownScene.setting(all: assignments)
    overrides = assignments
  }

  /// Makes an edit with and without the `--set` values. Returns whether it changed anything.
  @discardableResult
  mutating func edit(_ change: (Scene) throws -> Scene?) throws -> Bool {
    guard let shown = try change(scene).map({ isNew ? $0.tidied : $0 }), shown.source.bytes != scene.source.bytes else {
      return false
    }
    let own = overrides.isEmpty ? shown : try change(ownScene) ?? ownScene
    pushUndo()
    scene = shown
    ownScene = own
    return true
  }

  /// Adds a script that is about to be saved. That is no edit, and leaves Undo and Redo as they are.
  mutating func add(script: JSON) throws(SceneError) {
    scene = try scene.withScript(script)
    ownScene = overrides.isEmpty ? scene : try ownScene.withScript(script)
    savedScripts = savedScripts.filter { $0["name"]?.string != script["name"]?.string } + [script]
  }

  /// Takes in a new version of its file. Edits stay within reach of Undo.
  mutating func reload(as loaded: Scene) throws(SceneError) {
    let shown = try loaded.setting(all: overrides.filter(loaded.hasObject))
    pushUndo()
    scene = shown
    ownScene = loaded
    savedBytes = loaded.source.bytes
    loadedBytes = loaded.source.bytes
    reloads += 1
    reloadsOfScene = reloads
    savedScripts = []
  }

  mutating func undo() { step(from: \.done, to: \.undone) }
  mutating func redo() { step(from: \.undone, to: \.done) }

  /// The scene is now what the file holds, in these bytes.
  mutating func markSaved(to path: String, as bytes: [UInt8]) {
    self.path = path
    isImported = false
    stamp = FileStamp(path)
    savedBytes = ownScene.source.bytes
    loadedBytes = bytes
    reloadsOfScene = reloads
  }

  /// For pasted or recovered work, which matches no file.
  /// - Parameter fileBytes: The text of the file that it was made from, if that is known.
  mutating func markUnsaved(basedOn fileBytes: [UInt8]? = nil) {
    savedBytes = []
    loadedBytes = fileBytes
  }

  private var version: Version { Version(shown: scene.source, own: ownScene.source, reloads: reloadsOfScene) }

  private mutating func pushUndo() {
    done = done.suffix(Self.deepestUndo - 1) + [version]
    undone = []
  }

  private mutating func step(from: WritableKeyPath<Document, [Version]>, to: WritableKeyPath<Document, [Version]>) {
    guard let old = self[keyPath: from].popLast(), let shown = try? Scene(source: old.shown, origin: scene.origin)
    else {
      return
    }
    self[keyPath: to].append(version)
    let withScripts = { [savedScripts] (scene: Scene) in savedScripts.reduce(scene) { (try? $0.withScript($1)) ?? $0 } }
    scene = withScripts(shown)
    ownScene = overrides.isEmpty ? scene : (try? Scene(source: old.own)).map(withScripts) ?? ownScene
    reloadsOfScene = old.reloads
  }
}
