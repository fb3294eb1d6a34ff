import Foundation
import TouchExhibits
import TouchFiles
import TouchScenes
import TouchTrace

/// Opens, pastes, reloads and saves the workbench's scene, and keeps its unsaved work.
@MainActor struct FileActions {
  let model: WorkbenchModel

  /// Opens a file or a built-in scene. If it is bad, the scene that is open stays.
  func open(_ name: String, choice: String? = nil) {
    guard model.requireEditableObjects() else { return }
    if SceneFile.isFolder(name), !BuiltInScene.all.contains(where: { $0.name == name }) {
      return FileChooser(.open, folder: URL(filePath: name).standardized.path, model: model).open()
    }
    do {
      let isFile = SceneFile.exists(name) && !SceneFile.isFolder(name)
      replaceDocument(
        with: Document(try SceneFile.load(name, choice: choice), path: isFile ? name : nil, choice: choice))
      if !isFile { model.preferences.settings.lastScene = name }
    } catch {
      model.notice = .badScene(error)
    }
  }

  /// Opens a lesson for a student, whose click on the phone is then an answer.
  func study(_ name: String) {
    open(name)
    model.study.pointAtAnswer()
  }

  func new(from template: SceneTemplate) {
    guard model.requireEditableObjects() else { return }
    do {
      var document = Document(try template.scene(in: model.language))
      document.isNew = true
      replaceDocument(with: document)
      model.mode = .touch
      model.choose(.journey)
      model.reveal(.views)
    } catch {
      model.notice = .badScene(error)
    }
  }

  /// The text is a scene, or the path of one.
  func paste(_ text: String) {

    guard model.requireEditableObjects() else { return }
    let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !trimmed.isEmpty else {
      model.notice = .failure(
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
      model.notice = .badScene(error)
    }
  }

  /// Reloads the file if it has changed on disk, and returns whether it had. Edits made here stay within reach of Undo.
  func reloadIfChanged() -> Bool {
    guard let path = model.document.path, let stamp = FileStamp(path), stamp != model.document.stamp else {
      return false
    }
    model.document.stamp = stamp
    do {
      var reloaded = model.document
      try reloaded.reload(as: SceneFile.load(path, choice: model.document.choice))
      // The draft is let go of, and so stays on disk until the user decides.
      let draft = model.document.draftPath.flatMap(Draft.init)
      reloaded.draftPath = nil
      model.editor.changeDocument { $0 = reloaded }
      let news = Phrase(en: "Reloaded \(model.document.name).", zh: "已重新载入 \(model.document.name)。")
      model.notice = draft.map { .draft($0, after: news) } ?? .info(news)
    } catch {
      model.notice = .badScene(error)
    }
    return true
  }

  func choose(for purpose: FileChooser.Purpose) {
    if case .export = purpose {} else if !model.requireEditableObjects() { return }
    FileChooser(
      purpose, folder: model.document.path.map { URL(filePath: $0).deletingLastPathComponent().path }, model: model
    ).open()
  }

  /// Saves to the scene's own file, or else asks for one.
  func save(asTest: Bool = false) {
    guard let path = model.document.savePath else { return choose(for: asTest ? .saveTest : .save) }
    Saving(model: model, path: path, isTest: asTest).run()
  }

  // MARK: Unsaved work

  func keepDraft() {
    // An attempt at a built-in exercise is no work that anyone would want back.
    let isAttempt = model.study.exercise != nil && model.document.path == nil && !model.document.isAuthored
    guard let folders = model.folders, model.scene.can.editObjects, !isAttempt else { return }
    do { try Draft.update(for: &model.document, in: folders) } catch { model.notice = .failure(error.sentence) }
  }

  func offerDraft() {
    if model.scene.can.editObjects,
      let draft = model.folders.flatMap({ Draft.abandoned(in: $0, except: model.document.draftPath) })
    {
      model.notice = .draft(draft, after: nil)
    }
  }

  func discard(_ draft: Draft) {
    draft.discard()
    model.notice = nil
    offerDraft()
  }

  func restore(_ draft: Draft) {
    do {
      var restored = Document(try Scene(name: draft.path ?? draft.name, text: draft.text), path: draft.path)
      restored.markUnsaved(basedOn: draft.base.map { Array($0.utf8) })
      restored.draftPath = draft.file
      replaceDocument(with: restored)
    } catch {
      model.notice = .badScene(error)
    }
  }

  func replaceDocument(with new: Document) {
    let hadUnsavedWork = model.document.isEdited
    model.document = new
    model.openedFiles += [new.path].compactMap(\.self)
    (model.selection, model.notice, model.callFilter) = (nil, nil, CallFilter())
    model.fingers.lastPoint = nil
    model.widgets.show(nil)
    model.widgets.scrolledByHand = []
    model.study.start()
    model.study.ask(0)
    tellImportNotes()
    if hadUnsavedWork { offerDraft() }
  }

  func tellImportNotes() {
    guard let imported = model.scene.imported else { return }
    let lead = Phrase(
      en: "Imported. Use Inspect and click a view to ask why it does not get a tap.",
      zh: "已导入。切换到“检查”并点击视图，即可询问它为何收不到点按。")
    model.notice = .caution(imported.notes.reduce(lead) { $0.then($1) })
  }

}
