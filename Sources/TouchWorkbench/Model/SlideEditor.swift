import Foundation
import TouchCatalog
import TouchDiagnosis
import TouchExhibits
import TouchPlayback
import TouchScenes
import TouchTrace

/// Makes and changes the beats of the open scene's lesson.
@MainActor struct SlideEditor {
  let model: WorkbenchModel

  var canMakeSlide: Bool {
    model.scene.can.editObjects && model.session.fingersDown.isEmpty && model.session.digest.verdict != nil
  }

  /// Adds the gesture on show as a beat, and opens it for its words.
  func makeSlide() {
    guard model.requireEditableObjects() else { return }
    let (session, name) = (model.session, model.scene.freshScriptName(stem: "slide"))
    if canMakeSlide, session.isLive { session.player.settleTouches() }
    let forms = canMakeSlide ? session.player.scripts(named: name, showing: session.gesture) : []
    let splits = [
      SlideChanges(in: model.scene, since: model.document.earlierScenes), SlideChanges(keeping: model.scene),
    ]
    let found = splits.lazy.flatMap { split in forms.lazy.map { (split: split, script: split.opening($0)) } }.first {
      (try? $0.split.scene.withScript($0.script)).map { $0.passes($0.scripts.suffix(1)) } ?? false
    }
    guard let (split, script) = found else {
      model.notice = .caution(
        Phrase(en: "Touch the phone first: a slide is made from the last gesture.", zh: "请先触摸手机：幻灯片由上一个手势生成。"))
      return
    }
    let beat = JSON.object([
      ("ask", .string(model.language.say("Who gets this touch?", "谁会得到这次触摸？"))), ("script", .string(name)),
      ("show", .string(model.exhibit.rawValue)),
    ])
    guard edit({ try split.apply(to: $0).withScript(script).addingBeat(beat) }) else { return }
    let number = model.scene.lesson.count - 1
    play(number)
    if !split.isEmpty {
      model.notice = .info(
        Phrase(
          en: "Slide \(number + 1) starts by making your change, so the earlier slides stay as they were.",
          zh: "第 \(number + 1) 页会先做出你的改动，所以前面的幻灯片保持原样。"))
    }
    model.reveal(.slides)
    SlideDialog(number, model: model).open()
  }

  func play(_ number: Int) {
    let beat = model.scene.lesson[number]
    model.study.ask(number)
    model.restart(playing: beat.script?.steps ?? [])
    model.showExhibit(of: beat)
  }

  /// - Parameter beat: Nil for a text of the scene's own.
  func set(_ key: String, ofBeat beat: Int?, toText text: String) -> Bool {
    edit { try $0.setting(text: text, key: key, ofBeat: beat, in: model.language) }
  }

  func move(_ number: Int, by step: Int) {
    if edit({ try $0.swappingBeat(number, withNeighbour: step) }) { play(number + step) }
  }

  func delete(_ number: Int) { edit { try $0.removingBeat(number) } }

  /// Makes a beat's script expect what the scene does now.
  func recordAgain(_ number: Int) {
    guard let script = model.scene.lesson[number].script,
      let old = model.scene.json["scripts"]?.elements?.first(where: { $0["name"]?.string == script.name })
    else { return }
    edit { scene in
      let player = Player(scene)
      try player.play(script.steps)
      let names = player.calls.telling
      let lines = player.calls.filter { names.contains($0.name) }.map(\.line).withMovesFolded
      return try scene.withScript(
        .object([
          ("name", old["name"]), ("steps", old["steps"]), ("watch", .strings(names)), ("expect", .strings(lines)),
        ]))
    }
    play(number)
  }

  @discardableResult
  func edit(_ change: (Scene) throws -> Scene?) -> Bool {
    (model.document.hasEditedSlides, model.study.isOn) = (true, false)
    if model.mode == .predict { model.mode = .touch }
    return model.editor.edit(change)
  }
}
