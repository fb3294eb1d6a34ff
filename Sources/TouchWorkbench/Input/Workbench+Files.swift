import Foundation
import TouchFiles
import TouchScenes
import TouchTrace

extension Workbench {
  /// Opens a file or a built-in scene. If it is bad, the scene that is open stays.
  func open(_ name: String, choice: String? = nil) {
    guard !showsCodedScene else { return refuseInCodedScene() }
    if SceneFile.isFolder(name), !BuiltInScene.all.contains(where: { $0.name == name }) {
      return show(.files(FileChooser(.open, folder: URL(filePath: name).standardized.path, name: "")))
    }
    do {
      let isFile = SceneFile.exists(name) && !SceneFile.isFolder(name)
      replaceDocument(
        with: Document(try SceneFile.load(name, choice: choice), path: isFile ? name : nil, choice: choice))
      if !isFile { settings.lastScene = name }
    } catch {
      notice = .badScene(error)
    }
  }

  /// Text goes into the field that is being edited. Otherwise it is a scene, or the path of one.
  func paste(_ text: String) {
    guard interaction.editing == nil else { return type(text) }
    guard !showsCodedScene else { return refuseInCodedScene() }
    let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !trimmed.isEmpty else {
      notice = .failure(
        Phrase(
          en:
            "The clipboard gave no text. A very long text may not come through it: save that as a file, and open the file.",
          zh: "剪贴板没有给出文本。很长的文本可能无法通过剪贴板传递：请把它存为文件再打开。"))
      return
    }
    let path = trimmed.hasPrefix("file://") ? URL(string: trimmed)?.path ?? trimmed : trimmed
    guard !SceneFile.exists(path) else { return open(path) }
    do {
      var pasted = Document(try SceneFile.scene(from: SourceText(name: "pasted", data: Array(text.utf8))))
      pasted.markUnsaved()
      replaceDocument(with: pasted)
      keepDraft()
    } catch {
      notice = .badScene(error)
    }
  }

  /// Reloads the file if it has changed on disk, and returns whether it had. Edits made here stay within reach of Undo.
  package func reloadIfChanged() -> Bool {
    guard let path = document.path, let stamp = FileStamp(path), stamp != document.stamp else { return false }
    document.stamp = stamp
    do {
      var reloaded = document
      try reloaded.reload(as: SceneFile.load(path, choice: document.choice))
      // The draft is let go of, and so stays on disk until the user decides.
      let draft = document.draftPath.flatMap(Draft.init)
      reloaded.draftPath = nil
      changeDocument { $0 = reloaded }
      let news = Phrase(en: "Reloaded \(document.name).", zh: "已重新载入 \(document.name)。")
      notice = draft.map { .draft($0, after: news) } ?? .info(news)
    } catch {
      notice = .badScene(error)
    }
    return true
  }

  // MARK: The chooser

  func chooseFile(for purpose: FileChooser.Purpose) {
    let folder =
      document.path.map { URL(filePath: $0).deletingLastPathComponent().path }
      ?? FileManager.default.currentDirectoryPath
    let stem = URL(filePath: document.name).deletingPathExtension().lastPathComponent
    let free = (1...).lazy.map { stem + ($0 == 1 ? "" : "-\($0)") + ".json5" }.first {
      !SceneFile.exists("\(folder)/\($0)")
    }
    let chooser = FileChooser(purpose, folder: folder, name: purpose == .open ? "" : free ?? "")
    show(.files(chooser))
    interaction.editing = (.fileName, TextEditor(chooser.name))
  }

  func choose(entry name: String) {
    guard case .files(var chooser) = popup else { return }
    if name.hasSuffix("/") {
      chooser.enter(chooser.resolved(name))
      return show(.files(chooser))
    }
    chooser.name = name
    popup = .files(chooser)
    if chooser.purpose == .open { confirmFile() }
  }

  func confirmFile() {
    guard case .files(var chooser) = popup, !chooser.name.isEmpty else { return }
    if SceneFile.isFolder(chooser.path) {
      chooser.enter(chooser.path)
      chooser.name = ""
      return show(.files(chooser))
    }
    let path = chooser.purpose == .open || SceneFile.isScene(chooser.path) ? chooser.path : chooser.path + ".json5"
    if chooser.purpose != .open, SceneFile.exists(path), path != document.path, chooser.conflict != path {
      chooser.conflict = path
      popup = .files(chooser)
      interaction.editing = (.fileName, TextEditor(chooser.name))
      return
    }
    closePopup()
    guard chooser.purpose != .open else { return open(path) }
    save(SaveRequest(path: path, isTest: chooser.purpose == .saveTest, replacesAnyScene: chooser.conflict == path))
  }

  // MARK: Unsaved work

  func keepDraft() {
    guard let folders, !showsCodedScene else { return }
    do { try Draft.update(for: &document, in: folders) } catch { notice = .failure(error.sentence) }
  }

  func offerDraft() {
    if !showsCodedScene, let draft = folders.flatMap({ Draft.abandoned(in: $0, except: document.draftPath) }) {
      notice = .draft(draft, after: nil)
    }
  }

  func restoreDraft() {
    guard case .draft(let draft, _) = notice else { return }
    do {
      var restored = Document(try Scene(name: draft.path ?? draft.name, text: draft.text), path: draft.path)
      restored.markUnsaved(basedOn: draft.base.map { Array($0.utf8) })
      restored.draftPath = draft.file
      replaceDocument(with: restored)
    } catch {
      notice = .badScene(error)
    }
  }

  private func replaceDocument(with new: Document) {
    let hadUnsavedWork = document.isEdited
    document = new
    openedFiles += [new.path].compactMap(\.self)
    let lessonsOffset = interaction.scrollOffsets[.lessons]
    (selection, gesturePoint, notice, callFilter, interaction) = (nil, nil, nil, CallFilter(), Interaction())
    interaction.scrollOffsets[.lessons] = lessonsOffset
    goTo(StudyPlace())
    tellImportNotes()
    if hadUnsavedWork { offerDraft() }
  }

  func tellImportNotes() {
    guard let imported = scene.imported else { return }
    let lead = Phrase(
      en: "Imported. Use Inspect and click a view to ask why it does not get a tap.",
      zh: "已导入。切换到“检查”并点击视图，即可询问它为何收不到点按。")
    notice = .caution(imported.notes.reduce(lead) { $0.then($1) })
  }

}
