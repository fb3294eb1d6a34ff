import TouchDiagnosis
import TouchFiles
import TouchKit
import TouchPlayback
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
      let (loaded, hadEdits) = (try SceneFile.load(path, choice: document.choice), document.isEdited)
      changeDocument {
        $0.change(to: loaded)
        $0.markSaved(to: path)
      }
      let undo = hadEdits ? Phrase(en: "Undo brings back the edits made here.", zh: "撤销可以找回在这里做的修改。") : nil
      notice = .info(Phrase(en: "Reloaded \(document.name).", zh: "已重新载入 \(document.name)。").then(undo))
    } catch {
      notice = .badScene(error)
    }
    return true
  }

  func save(to path: String) {
    write(to: path, saying: Phrase(en: "Saved \(path).", zh: "已保存 \(path)。")) { scene in
      session.player.inputs.isEmpty ? scene : try session.player.sceneWithSession(in: scene)
    }
  }

  func saveTest(to path: String) {
    let name =
      (1...).lazy.map { "test \($0)" }.first { name in !self.scene.scripts.contains { $0.name == name } } ?? "test"
    var seen = Set<String>()
    let names = callRows.filter { $0.mark != .removed && !$0.call.member.isNote }.map(\.call.name).filter {
      seen.insert($0).inserted
    }
    guard !names.isEmpty, let script = session.player.test(named: name, of: session.gesture, watching: names) else {
      notice = .failure(Phrase(en: "There are no calls on show to make a test of.", zh: "当前没有可以存为测试的调用。"))
      return
    }
    let message = Phrase(
      en: "Saved as \"\(name)\". Check it with: touchlab test \(path)", zh: "已存为 \"\(name)\"。检查方法：touchlab test \(path)"
    )
    write(to: path, saying: message) { try $0.withScript(script) }
    // An edit may have broken the scene's older scripts, and the command would then fail for their sake.
    let broken = Phrase.list(
      scene.scripts.filter { (try? ScriptCheck($0, of: scene))?.failures.isEmpty != true }.map { "\"\($0.name)\"" })
    guard case .info = notice, !broken.en.isEmpty else { return }
    notice = .caution(
      message.then(
        Phrase(en: "(Other scripts in the file fail now: \(broken.en).)", zh: "（文件中的其他脚本现在不通过：\(broken.zh)。）")))
  }

  // MARK: The chooser

  func chooseFile(for purpose: FileChooser.Purpose) {
    let folder =
      document.path.map { URL(filePath: $0).deletingLastPathComponent().path }
      ?? FileManager.default.currentDirectoryPath
    let stem = URL(filePath: document.name).deletingPathExtension().lastPathComponent
    let chooser = FileChooser(purpose, folder: folder, name: purpose == .open ? "" : stem + ".json5")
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
      return
    }
    closePopup()
    switch chooser.purpose {
    case .open: open(path)
    case .save: save(to: path)
    case .saveTest: saveTest(to: path)
    }
  }

  // MARK: Unsaved work

  func keepDraft() {
    guard let folders, !showsCodedScene else { return }
    do { try Draft.update(for: &document, in: folders) } catch { notice = .failure(error.sentence) }
  }

  func offerDraft() {
    if !showsCodedScene, let draft = folders.flatMap({ Draft.abandoned(in: $0, except: document.draftPath) }) {
      notice = .draft(draft)
    }
  }

  func restoreDraft() {
    guard case .draft(let draft) = notice else { return }
    do {
      var restored = Document(try Scene(name: draft.path ?? draft.name, text: draft.text), path: draft.path)
      restored.markUnsaved()
      restored.draftPath = draft.file
      replaceDocument(with: restored)
    } catch {
      notice = .badScene(error)
    }
  }

  private func replaceDocument(with new: Document) {
    let hadUnsavedWork = document.isEdited
    document = new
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

  private func write(to path: String, saying message: Phrase, _ extend: (Scene) throws -> Scene) {
    do {
      let saved = try extend(scene)
      try SafeFile.write(saved.source.bytes, to: path)
      // A script changes no view, so the session goes on as it is.
      if saved.source.bytes != scene.source.bytes { document.change(to: saved) }
      document.markSaved(to: path)
      notice = .info(message)
      keepDraft()
    } catch let error as SceneError {
      notice = .badScene(error)
    } catch {
      notice = .failure((error as? SafeFile.WriteError)?.sentence ?? Phrase(verbatim: "\(error)"))
    }
  }
}
