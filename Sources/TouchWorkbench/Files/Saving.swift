import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchScenes
import TouchTrace

/// One save of the workbench's scene, with what was done added to it as a script.
@MainActor struct Saving {
  let model: WorkbenchModel
  let path: String
  /// Adds the gesture on show as a test, in place of the whole recording.
  let isTest: Bool
  /// The user has agreed to lose whichever scene is in the file.
  var replacesAnyScene = false

  func run() {
    do {
      let (message, script) = try isTest ? test() : recording()
      var saved = model.document
      // A script changes no view, so the session goes on as it is.
      if let script { try saved.add(script: script) }
      let isOwnFile = path == model.document.path
      let bytes = saved.ownScene.bytes(forFile: path, keepingComments: isOwnFile)
      try OutputFile(
        path, replacing: replacesAnyScene ? .anyScene : .version(isOwnFile ? model.document.fileBytes : nil)
      )
      .write(bytes)
      saved.markSaved(to: path, as: bytes)
      if let folders = model.folders {
        Draft.discardAll(holding: model.document.ownScene.source.text, of: path, in: folders)
      }
      model.document = saved
      let cautions = cautions(droppedComments: !isOwnFile && bytes != saved.ownScene.source.bytes)
      model.notice = cautions.isEmpty ? .info(message) : .caution(cautions.reduce(message) { $0.then($1) })
      model.files.keepDraft()
    } catch let error as WriteError {
      if error.cause == .changedOnDisk {
        model.show(ConflictDialog(saving: self))
      } else {
        model.notice = .failure(error.sentence)
      }
    } catch let error as SceneError {
      model.notice = .badScene(error)
    } catch {
      model.notice = .failure(Phrase(en: "There are no calls on show to make a test of.", zh: "当前没有可以存为测试的调用。"))
    }
  }

  private struct NoCalls: Error {}

  private func recording() -> (Phrase, JSON?) {
    let saved = Phrase(en: "Saved \(path).", zh: "已保存 \(path)。")
    // A lesson has its gestures in its slides, and what else was tried on the way would only clutter it.
    guard !model.session.player.inputs.isEmpty, !model.document.isAuthored || model.scene.lesson.isEmpty else {
      return (saved, nil)
    }
    let steps = model.session.player.recordedSteps
    let name = model.scene.name(forRecording: steps)
    let place = Phrase(en: "What you did is the script \"\(name)\".", zh: "你的操作存为脚本 \"\(name)\"。")
    return (saved.then(place), Scene.recording(steps, named: name))
  }

  private func test() throws -> (Phrase, JSON?) {
    let name = model.scene.freshScriptName(stem: "test")
    var seen = Set<String>()
    let names = model.calls.rows.filter { $0.mark != .removed && !$0.call.member.isNote }.map(\.call.name).filter {
      seen.insert($0).inserted
    }
    guard !names.isEmpty,
      let script = model.session.player.test(named: name, of: model.session.gesture, watching: names)
    else {
      throw NoCalls()
    }
    let command = (["touchlab test", path.shellWord] + model.document.overrides.map { "--set " + $0.shellWord }).joined(
      separator: " ")
    return (
      Phrase(en: "Saved as \"\(name)\". Check it with: \(command)", zh: "已存为 \"\(name)\"。检查方法：\(command)"),
      script
    )
  }

  private func cautions(droppedComments: Bool) -> [Phrase] {
    var cautions: [Phrase] = []
    if !model.document.overrides.isEmpty {
      cautions.append(Phrase(en: "(The --set values are not in the file.)", zh: "（--set 的值没有写入文件。）"))
    }
    if droppedComments, model.scene.hasComments {
      cautions.append(Phrase(en: "(JSON has no comments, so they are left out.)", zh: "（JSON 不支持注释，注释已略去。）"))
    }
    // An edit may have broken the scene's older scripts, and the test command would then fail for their sake.
    let broken = (isTest || model.document.isAuthored ? model.scene.scripts : []).filter {
      (try? ScriptCheck($0, of: model.scene))?.failures.isEmpty != true
    }
    if !broken.isEmpty {
      let names = Phrase.list(broken.map { "\"\($0.name)\"" })
      cautions.append(
        Phrase(en: "(Other scripts in the file fail now: \(names.en).)", zh: "（文件中的其他脚本现在不通过：\(names.zh)。）"))
    }
    return cautions
  }
}
