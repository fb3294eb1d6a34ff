import TouchCatalog
import TouchDiagnosis
import TouchFiles
import TouchScenes
import TouchTrace

/// What to save, and where.
struct SaveRequest: Equatable {
  let path: String
  /// Adds the gesture on show as a test, in place of the whole recording.
  let isTest: Bool
  /// The user has agreed to lose whichever scene is in the file.
  var replacesAnyScene = false
}

extension Workbench {
  func save(_ request: SaveRequest) {
    do {
      let (message, script) = try request.isTest ? addingTest(at: request.path) : addingRecording(at: request.path)
      var saved = document
      // A script changes no view, so the session goes on as it is.
      if let script { try saved.add(script: script) }
      let isOwnFile = request.path == document.path
      let bytes = saved.ownScene.bytes(forFile: request.path, keepingComments: isOwnFile)
      try OutputFile(
        request.path, replacing: request.replacesAnyScene ? .anyScene : .version(isOwnFile ? document.fileBytes : nil)
      )
      .write(bytes)
      saved.markSaved(to: request.path, as: bytes)
      if let folders { Draft.discardAll(holding: document.ownScene.source.text, of: request.path, in: folders) }
      document = saved
      let cautions = cautions(after: request, droppedComments: !isOwnFile && bytes != saved.ownScene.source.bytes)
      notice = cautions.isEmpty ? .info(message) : .caution(cautions.reduce(message) { $0.then($1) })
      keepDraft()
    } catch let error as WriteError {
      if error.cause == .changedOnDisk { show(.conflict(request)) } else { notice = .failure(error.sentence) }
    } catch let error as SceneError {
      notice = .badScene(error)
    } catch {
      notice = .failure(Phrase(en: "There are no calls on show to make a test of.", zh: "当前没有可以存为测试的调用。"))
    }
  }

  private struct NoCalls: Error {}

  private func addingRecording(at path: String) -> (Phrase, JSON?) {
    let saved = Phrase(en: "Saved \(path).", zh: "已保存 \(path)。")
    guard !session.player.inputs.isEmpty else { return (saved, nil) }
    let steps = session.player.recordedSteps
    let name = scene.name(forRecording: steps)
    let place = Phrase(en: "What you did is the script \"\(name)\".", zh: "你的操作存为脚本 \"\(name)\"。")
    return (saved.then(place), Scene.recording(steps, named: name))
  }

  private func addingTest(at path: String) throws -> (Phrase, JSON?) {
    let name =
      (1...).lazy.map { "test \($0)" }.first { name in !self.scene.scripts.contains { $0.name == name } } ?? "test"
    var seen = Set<String>()
    let names = callRows.filter { $0.mark != .removed && !$0.call.member.isNote }.map(\.call.name).filter {
      seen.insert($0).inserted
    }
    guard !names.isEmpty, let script = session.player.test(named: name, of: session.gesture, watching: names) else {
      throw NoCalls()
    }
    let command = (["touchlab test", path.shellWord] + document.overrides.map { "--set " + $0.shellWord }).joined(
      separator: " ")
    return (
      Phrase(en: "Saved as \"\(name)\". Check it with: \(command)", zh: "已存为 \"\(name)\"。检查方法：\(command)"),
      script
    )
  }

  private func cautions(after request: SaveRequest, droppedComments: Bool) -> [Phrase] {
    var cautions: [Phrase] = []
    if !document.overrides.isEmpty {
      cautions.append(Phrase(en: "(The --set values are not in the file.)", zh: "（--set 的值没有写入文件。）"))
    }
    if droppedComments, scene.hasComments {
      cautions.append(Phrase(en: "(JSON has no comments, so they are left out.)", zh: "（JSON 不支持注释，注释已略去。）"))
    }
    // An edit may have broken the scene's older scripts, and the test command would then fail for their sake.
    let broken = (request.isTest ? scene.scripts : []).filter {
      (try? ScriptCheck($0, of: scene))?.failures.isEmpty != true
    }
    if !broken.isEmpty {
      let names = Phrase.list(broken.map { "\"\($0.name)\"" })
      cautions.append(
        Phrase(en: "(Other scripts in the file fail now: \(names.en).)", zh: "（文件中的其他脚本现在不通过：\(names.zh)。）"))
    }
    return cautions
  }
}
