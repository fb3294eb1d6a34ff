import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchScenes
import TouchTrace

/// One sentence on the last gesture or the selected view, its cause, and a fix to try.
final class VerdictPanel: Panel {
  private let model: WorkbenchModel
  private(set) var advice: Advice?
  /// The advice that is being worked out.
  private var search: AdviceSearch?
  /// The call that the user has asked about, and the run that it is in.
  private var unwanted: (call: Int, generation: Int)?

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var isBusy: Bool { search != nil }

  /// Whether the verdict is about the selection, and not the last gesture.
  private var isAskingWhy: Bool {
    if advice?.question.unwanted != nil { return advice?.why != nil }
    guard model.selectionIsNewest, let advice, advice.question.view == model.selection, let why = advice.why else {
      return false
    }
    return !why.blockers.isEmpty || !advice.isAtLanding
  }

  /// Asks again when the view, the scene or the gesture has changed, but never in mid-gesture.
  func work(while hasTime: () -> Bool) {
    let isSettled =
      model.session.fingersDown.isEmpty && (unwanted != nil || model.session.snapshot.contenders.isEmpty)
      && !model.widgets.isDragging
      && !model.session.isReplaying
      && model.session.progress == nil
    let selected =
      model.selectionIsNewest
      && model.selectedReferent.map { $0.objectClass.isKind(of: .view) || $0.objectClass.isKind(of: .recognizer) }
        == true
      && !Scene.builtInIDs.contains(model.selection?.path ?? "")
      // A screen that nothing has shown yet is no fault.
      && model.selection.flatMap(model.session.player.live.object)?.view.map {
        $0.window != nil || $0.controller == nil
      } != false
    if unwanted?.call != model.session.selectedCall || unwanted?.generation != model.session.generation {
      unwanted = nil
    }
    let blamed = unwanted.map { model.session.player.calls[$0.call].object }
    guard model.showsControls, !model.study.isAsking || model.mode != .predict,
      let view = blamed ?? (selected ? model.selection : model.session.digest.verdict?.victim)
    else {
      (advice, search) = (nil, nil)
      return
    }
    let question = Advice.Question(view: view, unwanted: unwanted?.call, in: model.session)
    guard advice?.question != question else { return }
    if !isSettled || search?.question != question {
      search = isSettled ? AdviceSearch(question, in: model.session) : nil
    }
    advice = search?.work(while: hasTime)
    if advice != nil { search = nil }
  }

  func show(on canvas: Canvas, from rest: inout CGRect) {
    // While a question waits, it is what the student should read.
    if model.showsControls, model.study.isAsking, statement == nil || model.mode == .predict { return }
    let frame = rest.cut(.top, rest.width < 600 ? 156 : 132, gap: Self.gap)
    canvas.panel("verdict", frame) { inside in
      var area = inside.inset(4, 2)
      let theme = canvas.theme
      let headlineFont = Font(.bold, frame.width < 600 ? 16 : 18)
      guard let statement else {
        let (headline, detail) = invitation
        canvas.paragraph(headline[model.language], in: &area, headlineFont, maxLines: 2)
        return canvas.paragraph(detail[model.language], in: &area, .body, theme.muted)
      }
      let color = statement.tone == .success ? theme.green : statement.tone == .failure ? theme.red : theme.blue
      canvas.fill(
        .rect(CGRect(x: frame.minX, y: frame.minY + 14, width: 4, height: frame.height - 28), radius: 2), color)
      var footer = area.cut(.bottom, 26)
      canvas.paragraph(
        statement.headline[model.language], in: &area, headlineFont, statement.tone == .failure ? color : nil,
        maxLines: 2)
      if let cause = statement.cause { canvas.paragraph(cause[model.language], in: &area, .body, theme.muted) }
      if let rule = statement.rule {
        canvas.citation(of: rule, from: .right, of: &footer) { [model] in model.show(RuleDialog(rule: rule)) }
      }
      if model.showsControls, model.session.selectedCall == nil || isAskingWhy {
        drawRemedies(on: canvas, in: footer)
      } else if model.showsControls, let index = model.session.selectedCall,
        model.session.digest.summary.landing != nil, model.session.player.calls[index].isOutcome
      {
        let ask = Button(canvas.say("This should not have come", "这个调用不该出现")) { [model] in
          self.unwanted = (index, model.session.generation)
        }
        canvas.buttons([ask], from: .left, of: &footer)
      }
    }
  }

  /// The answer about the selected view, or else the verdict on the gesture.
  private var statement: (headline: Phrase, cause: Phrase?, rule: Rule?, tone: Verdict.Tone)? {
    if case .draw(let objectClass) = model.mode {
      return (
        Phrase(en: "Drag on the phone to draw a \(objectClass.name).", zh: "在手机上拖动，画出一个 \(objectClass.name)。"),
        Phrase(en: "It goes into the view where the drag begins. Esc cancels.", zh: "它会放进拖动起点所在的视图。按 Esc 取消。"), nil,
        .neutral
      )
    }
    if let share = model.session.progress.map(Sweep.percent) {
      return (Phrase(en: "Replaying the session… \(share)", zh: "正在重放…… \(share)"), nil, nil, .neutral)
    }
    if isAskingWhy, let why = advice?.why {
      let main = why.blockers.first ?? why.warnings.first
      let elsewhere = advice?.isAtLanding == false && model.session.digest.summary.landing != nil && main == nil
      // Only the headline about a tap has the cause in it.
      let cause =
        elsewhere
        ? Phrase(en: "That was tried on a copy. Your own touch landed outside it.", zh: "这是在副本上试的。你刚才的触摸落在它之外。")
        : why.blockers.count == 1 && why.isAboutTap
          ? main?.fix.map { Phrase(en: "Fix: " + $0.swift, zh: "修复：" + $0.swift) } ?? main?.sentence : main?.sentence
      return (
        why.headline, main?.fix?.sideEffect.map { $0.then(cause) } ?? cause, main?.rule,
        !why.blockers.isEmpty ? .failure : why.warnings.isEmpty ? .success : .neutral
      )
    }
    if let step = model.session.narration { return (step.headline, step.detail, step.rule, .neutral) }
    guard let verdict = model.session.digest.verdict else { return nil }
    let sideEffect = advice?.why?.blockers.first?.fix?.takesTapFrom.first.map {
      Phrase(en: "The fix takes the tap from \($0).", zh: "这个修复会让 \($0) 收不到点按。")
    }
    return (verdict.headline, verdict.cause?.then(sideEffect), verdict.rule, verdict.tone)
  }

  private func drawRemedies(on canvas: Canvas, in frame: CGRect) {
    let say = canvas.say
    var row = frame
    let model = model
    // A fix at one click would give an exercise away.
    let advice = model.study.isExercise && !model.study.isAnswered ? nil : advice
    var others: [Button] = []
    if let why = advice?.why, !why.blockers.isEmpty || !why.warnings.isEmpty {
      others.append(
        Button(say("Details", "详情")) { model.show(ReportDialog(report: why.lines(in: model.language), model: model)) })
    }
    if !isAskingWhy, let index = model.session.digest.verdict?.callIndex {
      others.append(Button(say("Go to the call", "跳到该调用")) { model.session.seek(toCall: index) })
    }
    if !isAskingWhy, model.document.isAuthored, model.slides.canMakeSlide {
      others.insert(Button(say("Make this a slide", "做成一页幻灯片")) { model.slides.makeSlide() }, at: 0)
    }
    if let blocker = advice?.why?.blockers.first, let fix = blocker.fix {
      let changed = fix.assignments.last?.object ?? blocker.object.name
      let room = row.width - canvas.width(of: Array(others.prefix(1))) - 4
      let titles = [
        say("Try: ", "试试：") + fix.swift, say("Try the fix on \(changed)", "试试修复 \(changed)"),
        say("Try the fix", "试试修复"),
      ]
      let buttons = titles.map { Button($0, isOn: true) { model.editor.edit(fix.applied) } }
      let fitting =
        buttons.first { canvas.width(of: [$0] + others) <= row.width } ?? buttons.first { canvas.width(of: $0) <= room }
      canvas.buttons([fitting].compactMap(\.self), from: .left, of: &row, gap: 4)
    }
    canvas.buttons(others, from: .left, of: &row)
    if search != nil { canvas.text(say("Looking for a fix…", "正在寻找修复……"), in: row, .small, canvas.theme.muted) }
  }

  /// What stands in the verdict's place before there is one.
  private var invitation: (Phrase, Phrase) {
    if model.document.isNew, model.mode == .touch, model.scene.objects.count == Scene.builtInIDs.count {
      return (
        Phrase(en: "Start with Draw, under the tree of views.", zh: "先用视图树下方的“绘制”。"),
        Phrase(en: "Then touch the phone, and make that a slide.", zh: "然后触摸手机，把它做成一页幻灯片。")
      )
    }
    guard model.mode == .touch else {
      return (
        Phrase(en: "Click a view to select it.", zh: "点击视图来选中它。"),
        Phrase(
          en: "Click again for the one behind. Drag it to move it, or a corner to resize it.",
          zh: "再点一次选中后面的视图。拖动可移动，拖角可调整大小。")
      )
    }
    return (
      Phrase(en: "Tap the phone to see who gets the touch, and why.", zh: "点一下手机，看看谁收到触摸，以及为什么。"),
      model.scene.about ?? Phrase(en: "The mouse is a finger. Press ? for the keys.", zh: "鼠标就是手指。按 ? 查看快捷键。")
    )
  }

}

extension Call {
  /// Whether it is something that an app notices, and so may not have wanted.
  fileprivate var isOutcome: Bool {
    [.action, .handler, .didSelect, .willBeginDragging, .didScroll, .didZoom, .didShow, .didDismiss].contains(member)
      || Member.controlEvents.contains(member) || (Member.touchMethods.contains(member) && subject.kind == .responder)
  }
}
