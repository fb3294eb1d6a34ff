import TouchFiles
import TouchKit
import TouchScenes

/// The scene that is open, its file, and its undo history.
package struct Document {
  private static let deepestUndo = 200

  package private(set) var scene: Scene
  /// Nil for a built-in or pasted scene.
  private(set) var path: String?
  /// Which scene of a storyboard it is.
  let choice: String?
  /// The version of the file that was last read or written.
  var stamp: FileStamp?
  /// Where its unsaved state is kept, once it has had one.
  var draftPath: String?
  private var savedBytes: [UInt8]
  private var undone: [SourceText] = []
  private var done: [SourceText] = []

  package init(_ scene: Scene, path: String? = nil, choice: String? = nil) {
    self.scene = scene
    self.choice = choice
    self.path = path.map { URL(filePath: $0).standardizedFileURL.path }
    stamp = path.flatMap(FileStamp.init)
    savedBytes = scene.source.bytes
  }

  /// Nil too for a storyboard or a dump, which is never written to.
  var savePath: String? { path.flatMap { SceneFile.isImported($0) ? nil : $0 } }
  /// The screens of its file that can be chosen, if there is more than one.
  lazy var choices: [String] =
    path.flatMap { SceneFile.isImported($0) ? try? SceneFile.loadAll($0) : nil }?.compactMap(\.choice) ?? []
  var isEdited: Bool { scene.source.bytes != savedBytes }
  var canUndo: Bool { !done.isEmpty }
  var canRedo: Bool { !undone.isEmpty }
  var name: String { URL(filePath: path ?? scene.source.name).lastPathComponent }

  mutating func change(to edited: Scene) {
    done = done.suffix(Self.deepestUndo - 1) + [scene.source]
    (scene, undone) = (edited, [])
  }

  mutating func undo() { step(from: \.done, to: \.undone) }
  mutating func redo() { step(from: \.undone, to: \.done) }

  /// The scene is now what the file holds.
  mutating func markSaved(to path: String) {
    (self.path, stamp, savedBytes) = (path, FileStamp(path), scene.source.bytes)
  }

  /// For recovered work, which matches no file.
  mutating func markUnsaved() {
    savedBytes = []
  }

  private mutating func step(from: WritableKeyPath<Document, [SourceText]>, to: WritableKeyPath<Document, [SourceText]>)
  {
    guard let source = self[keyPath: from].popLast(), let restored = try? Scene(source: source, code: scene.code) else {
      return
    }
    self[keyPath: to].append(scene.source)
    scene = restored
  }
}
