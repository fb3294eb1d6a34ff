import TouchCatalog
import TouchDesktop
import TouchDiagnosis
import TouchFiles
import TouchPlayback
import TouchScenes
import TouchTrace

extension Command {
  static let audit = Command(
    name: "audit", operands: ["PATH…"],
    summary: Phrase(en: "List the controls and recognizers that cannot be reached.", zh: "列出无法触达的控件和识别器。"),
    options: [.json, .scene, .set]
  ) { invocation in
    let language = invocation.language
    var (findings, notes): ([JSON], [JSON]) = ([], [])
    var (screens, targets, hasBadInput) = (0, 0, false)
    for file in invocation.inputs {
      do throws(SceneError) {
        for (choice, scene) in try invocation.loadScreens(file) {
          let place = file + (choice.map { " [\($0)]" } ?? "")
          let audit = Audit(scene) { ProgressLine.show($0) }
          (screens, targets) = (screens + 1, targets + audit.targetCount)
          findings += audit.findingsJSON(file: file, scene: choice, in: language)
          notes += audit.notesJSON(file: file, scene: choice, in: language)
          if !invocation.has(.json) {
            Console.print(audit.lines(for: place, in: language))
          }
          // What could not be read bears on whether "no findings" is good news.
          for note in scene.imported?.notes ?? [] { invocation.tell(note, about: place) }
          if audit.isCutShort { invocation.tell(Player.cutShortNote, about: place) }
        }
      } catch {
        guard !invocation.passesOver(error) else { continue }
        hasBadInput = true
        Console.tell(error.message(in: language))
      }
    }
    guard screens > 0 || hasBadInput else {
      throw UsageError(en: "There is no scene, storyboard, xib or view dump there.", zh: "那里没有场景、storyboard、xib 或视图转储。")
    }
    let summary = Phrase(
      en: "Screens: \(screens). Targets: \(targets). Unreachable: \(findings.count).",
      zh: "界面 \(screens) 个，目标 \(targets) 个，无法触达 \(findings.count) 个。")
    Console.print([
      invocation.has(.json)
        ? JSON.object([("findings", .array(findings)), ("notes", .array(notes))]).strictText : summary[language]
    ])
    return hasBadInput ? .badInput : findings.isEmpty ? .fine : .checkFailed
  }
}

extension Invocation {
  /// Every screen of a file, or the one that `--scene` names, each with the `--set` values that are about it.
  fileprivate func loadScreens(_ file: String) throws(SceneError) -> [(choice: String?, scene: Scene)] {
    guard !has(.scene) else { return [(self[.scene], try loadScene(file, tellingNotes: false))] }
    var screens = try SceneFile.loadAll(file)
    for assignment in assignments {
      let owners = screens.indices.filter { screens[$0].scene.hasObject(of: assignment) }
      // With no owner, the first screen gives the error.
      for index in owners.isEmpty ? [0] : owners { screens[index].scene = try screens[index].scene.setting(assignment) }
      for index in screens.indices where !owners.contains(index) {
        tell(
          Phrase(en: "--set \(assignment) names nothing in this screen.", zh: "--set \(assignment) 所指的对象不在这个界面中。"),
          about: "\(file) [\(screens[index].choice ?? "")]")
      }
    }
    return screens
  }
}
