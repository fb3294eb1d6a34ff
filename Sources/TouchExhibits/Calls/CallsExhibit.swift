import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// The calls of the gesture on show, as a list in which a click moves the playhead.
@MainActor package struct CallsExhibit {
  package static var listID: WidgetID { "calls" }

  package let rows: [CallRow]
  private let session: Session

  package init(_ session: Session, filter: CallFilter) {
    self.session = session
    let difference = session.difference.flatMap { $0.start == session.gesture.lowerBound ? $0 : nil }
    rows =
      CallRows(
        session.player.calls, groups: session.digest.groups(around: session.callCount), filter: filter,
        selected: session.selectedCall, difference: difference
      ).rows
  }

  package func show(on canvas: Canvas, in frame: CGRect, toggleFold: @escaping @MainActor (Int) -> Void) {
    let theme = canvas.theme
    let digest = session.digest
    let start = digest.timeline.start ?? .zero
    let (shown, selected, key) = (session.callCount, session.selectedCall, digest.verdict?.callIndex)
    let row = { (call: Int) in rows.lastIndex { $0.range.lowerBound <= call && $0.mark != .removed } }
    // The call that the verdict rests on matters more than the end of the chain.
    let focus =
      selected.flatMap(row) ?? rows.firstIndex { $0.mark != .none }.map {
        min($0 + Int(frame.height / 22) - 2, rows.count - 1)
      }
      ?? key.flatMap(row).map { min($0 + 2, rows.count - 1) } ?? row(shown - 1)
    canvas.list(Self.listID, count: rows.count, rowHeight: 22, in: frame, revealing: focus) { index, frame in
      let item = rows[index]
      let call = item.call
      var row = frame
      if item.mark != .none {
        canvas.fill(.rect(frame, radius: 4), theme.tint(item.mark == .added ? theme.green : theme.red))
      }
      if item.mark != .removed {
        if item.mark == .none, selected == nil, key.map(item.range.contains) == true {
          canvas.fill(.rect(frame, radius: 6), theme.raised)
        }
        canvas.row(
          frame, label: call.line, isChosen: selected.map(item.range.contains) ?? false
        ) { [session] in session.seek(toCall: item.range.lowerBound) }
      }
      let stamp = row.cut(.left, 52).inset(4, 0)
      if item.mark != .none {
        canvas.text(
          item.mark == .added ? canvas.say("+ new", "+ 新增") : canvas.say("− gone", "− 消失"), in: stamp, .tag,
          item.mark == .added ? theme.green : theme.red)
      } else if index == 0 || rows[index - 1].call.time != call.time {
        let seconds = (call.time - start).seconds
        canvas.text(seconds.fixed(seconds < 10 ? 3 : 1), in: stamp, .smallCode, theme.muted)
      }
      let handle = row.cut(.left, 16)
      row.cut(.right, 6)
      if let fold = item.fold {
        canvas.icon(fold.isOpen ? .down : .right, at: handle.middle, radius: 4, theme.muted)
        canvas.hotspot(handle.insetBy(dx: -4, dy: 0), .button { toggleFold(fold.key) }, label: "fold \(call.line)")
        if let remark = fold.remark { canvas.text(remark, from: .right, of: &row, .smallCode, theme.muted) }
      }
      if call.member.isNote { canvas.pill(canvas.say("note", "说明"), theme.muted, from: .right, of: &row) }
      if call.omittedSuper, selected == nil || session.hasReturned(item.range.lowerBound),
        Member.touchMethods.contains(call.member) || !session.player.scene.can.listEverything
      {
        canvas.pill(canvas.say("no super", "未调 super"), theme.amber, from: .right, of: &row)
      }
      row.cut(.left, min(CGFloat(call.depth) * (frame.width < 380 ? 6 : 11), row.width * 0.3))
      let isToCome = item.range.lowerBound >= shown && item.mark != .removed
      let color = isToCome || item.mark == .removed ? theme.muted : theme.color(of: call)
      let showsResult = selected == nil || item.mark == .removed || session.hasReturned(item.range.lowerBound)
      var line = call.line(showsResult: showsResult)
      // If something has to go, it is not the answer.
      if showsResult, let result = call.result, canvas.width(of: line, .code) > row.width,
        canvas.width(of: result, .code) < row.width / 2
      {
        canvas.text("-> " + result, from: .right, of: &row, .code, color, gap: 4)
        line.removeLast(result.count + 4)
      }
      let width = canvas.text(line, in: row, .code, color)
      if item.mark == .removed {
        canvas.fill(.rect(CGRect(x: row.minX, y: row.midY, width: width, height: 1)), theme.muted)
      }
    }
  }

  package func showReason(
    ofCall index: Int, on canvas: Canvas, in frame: CGRect, openRule: @escaping @MainActor (Rule) -> Void
  ) {
    let (theme, call) = (canvas.theme, session.player.calls[index])
    let isKnown = session.hasReturned(index) || call.reason?.isAboutArrival == true
    canvas.fill(.rect(CGRect(x: frame.minX, y: frame.minY, width: frame.width, height: 1)), theme.line)
    var area = frame
    area.cut(.top, 5)
    var footer = area.cut(.bottom, 22)
    if isKnown, let rule = call.reason?.rule { canvas.citation(of: rule, from: .right, of: &footer) { openRule(rule) } }
    canvas.text(call.subject.className, in: footer, .smallCode, theme.muted)
    let sentence =
      !isKnown
      ? canvas.say("This call has not returned yet.", "这次调用还没有返回。")
      : call.reason?.sentence[canvas.language] ?? canvas.say("Nothing was decided in this call.", "这次调用没有做任何决定。")
    canvas.paragraph(sentence, in: &area, Font(.regular, 13), call.reason == nil || !isKnown ? theme.muted : theme.text)
  }

}
