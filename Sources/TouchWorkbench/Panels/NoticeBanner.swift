import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Says what has just been saved, refused or found, above the verdict.
final class NoticeBanner: Panel {
  private let model: WorkbenchModel
  /// How much of the session the user has been told is forgotten.
  private var forgotten = Ticks.zero

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func work(while _: () -> Bool) {
    let session = model.session
    if let problem = session.problem { model.notice = .badScene(session.player.scene.error(problem)) }
    session.problem = nil
    defer { forgotten = session.earliest }
    guard session.earliest > forgotten, model.notice == nil else { return }
    let seconds = session.earliest.seconds.fixed(0)
    model.notice = .caution(
      Phrase(
        en:
          "To save memory, the first \(seconds) s can no longer be looked back at. Saving still keeps the whole session.",
        zh: "为了节省内存，最初的 \(seconds) 秒已无法回看。保存时仍会包含完整的操作记录。"))
  }

  func show(on canvas: Canvas, from area: inout CGRect) {
    guard let notice = model.notice, model.showsControls else { return }
    let (model, language) = (model, model.language)
    let (theme, say) = (canvas.theme, canvas.say)
    var buttons = [Button(say("Close", "关闭"), icon: .cross) { model.notice = nil }]
    var (font, color, message) = (Font.label, theme.red, "")
    switch notice {
    case .info(let sentence): (color, message) = (theme.green, sentence[language])
    case .caution(let sentence): (color, message) = (theme.amber, sentence[language])
    case .failure(let sentence): message = sentence[language]
    case .badScene(let error): (font, message) = (.smallCode, error.message(in: language))
    case .draft(let draft, let news):
      let offer = Phrase(
        en: "There are unsaved changes to \(draft.name), from \(draft.time).",
        zh: "\(draft.name) 有未保存的修改（\(draft.time)）。")
      (color, message) = (theme.amber, (news?.then(offer) ?? offer)[language])
      buttons =
        [
          Button(say("Restore", "恢复")) { model.files.restore(draft) },
          Button(say("Discard", "丢弃")) { model.files.discard(draft) },
        ] + buttons
    }
    canvas.banner("notice", message, font, color, buttons: buttons, from: &area)
  }
}
