import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchGraphics

/// The calls of the gesture, or the Swift that the selection stands for.
final class CallsPanel: Panel {
  private let model: WorkbenchModel
  private var showsCode = false
  /// The gesture whose folds and scroll offset are kept.
  private var gesture = (generation: -1, start: 0)

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  var linesToCopy: [String]? {
    let session = model.session
    let calls =
      session.selectedCall.map { [session.player.calls[$0]] }
      ?? model.calls.rows.filter { $0.mark != .removed }.map(\.call)
    return showsCode ? selectionCode : calls.map { $0.text(in: model.language) }
  }

  private var selectionCode: [String] { model.selection.map { SwiftCode(for: $0.path, in: model.scene).lines } ?? [] }

  func work(while _: () -> Bool) {
    guard gesture != model.session.digest.source else { return }
    gesture = model.session.digest.source
    model.callFilter.unfolded = []
    model.widgets.scrolledByHand.remove(CallsExhibit.listID)
    model.widgets.scrollOffsets[CallsExhibit.listID] = 0
  }

  func show(on canvas: Canvas, from rest: inout CGRect) {
    canvas.panel("calls", rest) { inside in
      var area = inside
      let header = area.cut(.top, Canvas.controlHeight, gap: 6)
      if model.showsControls {
        drawButtons(on: canvas, in: header)
      } else {
        canvas.text(canvas.say("Calls", "调用"), in: header, .heading)
      }
      guard !showsCode else { return drawCode(on: canvas, in: area) }
      let calls = model.calls
      if model.showsControls {
        drawFilter(on: canvas, in: area.cut(.top, Canvas.controlHeight, gap: 6))
        if let index = model.session.selectedCall, area.height > 130 {
          calls.showReason(
            ofCall: index, on: canvas,
            in: area.cut(.bottom, area.height > 240 ? 84 : 66, gap: 4)
          ) { [model] in
            model.show(RuleDialog(rule: $0))
          }
        }
      }
      calls.show(on: canvas, in: area) { self.toggleFold($0) }
    }
  }

  private func drawButtons(on canvas: Canvas, in frame: CGRect) {
    let (say, model) = (canvas.say, model)
    var row = frame
    let tabs = [
      Button(say("Calls", "调用"), isOn: !showsCode) { self.showsCode = false },
      Button(say("Code", "代码"), isOn: showsCode) { self.showsCode = true },
    ]
    canvas.buttons(tabs, from: .left, of: &row)
    let hasCalls = model.session.digest.verdict != nil || model.session.selectedCall != nil
    let copy = Button(say("Copy", "复制"), isEnabled: hasCalls || showsCode) { model.copy(self.linesToCopy ?? []) }
    let save = Button(say("Save as test", "存为测试"), isEnabled: hasCalls) { model.files.save(asTest: true) }
    canvas.buttons(showsCode || !model.scene.can.editObjects ? [copy] : [copy, save], from: .right, of: &row)
  }

  private func drawFilter(on canvas: Canvas, in frame: CGRect) {
    let (say, model) = (canvas.say, model)
    var row = frame
    let kinds: [(CallCategory, String)] = [
      (.hitTest, say("Hit test", "命中测试")), (.gestures, say("Gestures", "手势")), (.touches, say("Touches", "触摸")),
    ]
    let buttons = kinds.map { kind, title in
      Button(title, isOn: model.callFilter.categories.contains(kind)) {
        model.callFilter.categories.formSymmetricDifference([kind])
      }
    }
    canvas.buttons(buttons, from: .left, of: &row, gap: 6)
    let field = Field("filter", text: model.callFilter.text, change: { model.callFilter.text = $0 })
    canvas.field(field, placeholder: say("Filter", "筛选"), in: row, label: "filter")
  }

  private func toggleFold(_ key: Int) {
    let session = model.session
    model.widgets.scrolledByHand.insert(CallsExhibit.listID)
    guard model.calls.rows.contains(where: { $0.fold?.key == key && $0.fold?.isOpen == true }) else {
      model.callFilter.unfolded.insert(key)
      return
    }
    model.callFilter.unfolded.remove(key)
    // A fold stays open for as long as the playhead is inside it.
    let closed = CallRows(
      session.player.calls, groups: session.digest.groups(around: session.callCount), filter: model.callFilter,
      selected: nil, difference: nil)
    if let row = closed.rows.first(where: { $0.fold?.key == key }), let selected = session.selectedCall,
      (key..<row.range.upperBound).contains(selected)
    {
      session.seek(toCall: row.range.lowerBound)
    }
  }

  private func drawCode(on canvas: Canvas, in frame: CGRect) {
    var area = frame
    let lines = selectionCode.flatMap { line in
      canvas.wrapped(line, .smallCode, width: frame.width - 44).enumerated().map {
        (text: ($0 == 0 ? "" : "    ") + $1, isComment: line.drop { $0 == " " }.hasPrefix("//"))
      }
    }
    guard !lines.isEmpty else {
      let hint = canvas.say(
        "Select a view, a recognizer or an animation to see the Swift that it stands for on iOS.",
        "选择视图、识别器或动画，查看它在 iOS 上对应的 Swift 代码。")
      return canvas.paragraph(hint, in: &area, .body, canvas.theme.muted)
    }
    canvas.list("code", count: lines.count, rowHeight: 18, in: frame) { index, row in
      canvas.text(
        lines[index].text, in: row, .smallCode, lines[index].isComment ? canvas.theme.muted : canvas.theme.text)
    }
  }
}
