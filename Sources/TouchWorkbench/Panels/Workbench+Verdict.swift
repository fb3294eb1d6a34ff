import Foundation
import TouchDiagnosis
import TouchGraphics
import TouchTrace

extension Workbench {
  func drawVerdict(on canvas: Canvas, in frame: CGRect) {
    canvas.panel("verdict", frame) { inside in
      var area = inside.inset(4, 2)
      let theme = canvas.theme
      let headlineFont = Font(.bold, frame.width < 600 ? 16 : 18)
      guard let statement else {
        let (headline, detail) = invitation
        canvas.paragraph(headline[language], in: &area, headlineFont, maxLines: 2)
        return canvas.paragraph(detail[language], in: &area, .body, theme.muted)
      }
      let color = statement.tone == .success ? theme.green : statement.tone == .failure ? theme.red : theme.blue
      canvas.fill(
        .rect(CGRect(x: frame.minX, y: frame.minY + 14, width: 4, height: frame.height - 28), radius: 2), color)
      var footer = area.cut(.bottom, 26)
      canvas.paragraph(
        statement.headline[language], in: &area, headlineFont, statement.tone == .failure ? color : nil, maxLines: 2)
      if let cause = statement.cause { canvas.paragraph(cause[language], in: &area, .body, theme.muted) }
      if let rule = statement.rule { canvas.citation(of: rule, from: .right, of: &footer) }
      if showsControls { drawRemedies(on: canvas, in: footer) }
    }
  }

  /// The answer about the selected view, or else the verdict on the gesture.
  private var statement: (headline: Phrase, cause: Phrase?, rule: Rule?, tone: Verdict.Tone)? {
    if let share = session.progress.map(Sweep.percent) {
      return (Phrase(en: "Replaying the session… \(share)", zh: "正在重放…… \(share)"), nil, nil, .neutral)
    }
    if isAskingWhy, let why = advice?.why {
      let main = why.blockers.first ?? why.warnings.first
      let cause =
        why.blockers.count == 1 ? main?.fix.map { Phrase(verbatim: $0.swift) } ?? main?.sentence : main?.sentence
      return (
        why.headline, main?.fix?.sideEffect.map { $0.then(cause) } ?? cause, main?.rule,
        !why.blockers.isEmpty ? .failure : why.warnings.isEmpty ? .success : .neutral
      )
    }
    guard let verdict = digest.verdict, !digest.summary.isHitTesting else { return nil }
    let sideEffect = advice?.why?.blockers.first?.fix?.takesTapFrom.first.map {
      Phrase(en: "The fix takes the tap from \($0).", zh: "这个修复会让 \($0) 收不到点按。")
    }
    return (verdict.headline, verdict.cause?.then(sideEffect), verdict.reason?.rule, verdict.tone)
  }

  private func drawRemedies(on canvas: Canvas, in frame: CGRect) {
    let say = canvas.say
    var row = frame
    var others =
      advice?.why.map { $0.blockers.isEmpty && $0.warnings.isEmpty ? [] : [Button(say("Details", "详情"), .showAdvice)] }
      ?? []
    if !isAskingWhy, let index = digest.verdict?.callIndex {
      others.append(Button(say("Go to the call", "跳到该调用"), .selectCall(index)))
    }
    if let fix = advice?.why?.blockers.first?.fix, let change = fix.assignments.last {
      let room = row.width - canvas.width(of: Array(others.prefix(1))) - 4
      let titles =
        [change.text, "\(change.object).\(change.property.key)", change.property.key].map { say("Try: ", "试试：") + $0 }
        + [say("Try the fix", "试试修复")]
      let buttons = titles.map { Button($0, .applyFix(fix), isOn: true) }
      let fitting =
        buttons.first { canvas.width(of: [$0] + others) <= row.width } ?? buttons.first { canvas.width(of: $0) <= room }
      canvas.buttons([fitting].compactMap(\.self), from: .left, of: &row, gap: 4)
    }
    canvas.buttons(others, from: .left, of: &row)
    if inquiry != nil { canvas.text(say("Looking for a fix…", "正在寻找修复……"), in: row, .small, canvas.theme.muted) }
  }

  /// What stands in the verdict's place before there is one.
  private var invitation: (Phrase, Phrase) {
    if let asked = digest.summary.askedViews.last {
      return (
        Phrase(en: "The hit test is asking \(asked.object).", zh: "命中测试正在询问 \(asked.object)。"),
        asked.reason?.sentence ?? Phrase(verbatim: "")
      )
    }
    guard mode == .touch else {
      return (
        Phrase(en: "Click a view to select it.", zh: "点击视图来选中它。"),
        Phrase(
          en: "Click again for the one behind. Drag it to move it, or a corner to resize it.",
          zh: "再点一次选中后面的视图。拖动可移动，拖角可调整大小。")
      )
    }
    return (
      Phrase(en: "Tap the phone to see who gets the touch, and why.", zh: "点一下手机，看看谁收到触摸，以及为什么。"),
      scene.about ?? Phrase(en: "The mouse is a finger. Press ? for the keys.", zh: "鼠标就是手指。按 ? 查看快捷键。")
    )
  }

  func draw(_ notice: Notice, on canvas: Canvas, from area: inout CGRect) {
    let (theme, say) = (canvas.theme, canvas.say)
    var buttons = [Button(say("Close", "关闭"), icon: .cross, .dismissNotice)]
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
      buttons = [Button(say("Restore", "恢复"), .restoreDraft), Button(say("Discard", "丢弃"), .discardDraft)] + buttons
    }
    drawBanner("notice", message, font, color, buttons: buttons, on: canvas, from: &area)
  }

  func drawBanner(
    _ name: String, _ message: String, _ font: Font, _ color: Color, buttons: [Button], on canvas: Canvas,
    from area: inout CGRect
  ) {
    let lines = min(canvas.wrapped(message, font, width: area.width - 40 - canvas.width(of: buttons)).count, 6)
    let textHeight = CGFloat(lines) * font.lineHeight
    let frame = area.cut(.top, max(textHeight, Canvas.controlHeight) + 14, gap: 12)
    canvas.region(name, frame) {
      canvas.fill(.rect(frame, radius: 10), canvas.theme.tint(color))
      var row = frame.inset(14, 0)
      canvas.buttons(buttons, from: .right, of: &row)
      row = row.with(height: textHeight)
      canvas.paragraph(message, in: &row, font, color)
    }
  }
}
