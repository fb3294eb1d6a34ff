import TouchDiagnosis
import TouchFiles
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
    for file in invocation.operands.flatMap({ SceneFile.expand($0, withImports: true) }) {
      do throws(SceneError) {
        let isOne = invocation.has(.scene) || invocation.has(.set)
        for (choice, scene) in isOne
          ? [(invocation[.scene], try invocation.loadScene(file))] : try SceneFile.loadAll(file)
        {
          let audit = Audit(scene) { ProgressLine.show($0) }
          (screens, targets) = (screens + 1, targets + audit.targetCount)
          findings += audit.findingsJSON(file: file, scene: choice, in: language)
          notes += audit.notesJSON(file: file, scene: choice, in: language)
          if !invocation.has(.json) {
            Console.print(audit.lines(for: file + (choice.map { " [\($0)]" } ?? ""), in: language))
          }
          // What could not be read bears on whether "no findings" is good news.
          if !isOne, choice == nil { invocation.tellNotes(of: scene) }
        }
      } catch {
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
