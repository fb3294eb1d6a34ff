import Foundation
import TouchCanvas
import TouchGraphics

/// How far the touch climbed the responder chain. It gives way when there is little room.
final class ChainPanel: Panel {
  private let model: WorkbenchModel

  init(_ model: WorkbenchModel) {
    self.model = model
  }

  func show(on canvas: Canvas, from rest: inout CGRect) {
    guard rest.width >= 540 else { return }
    let frame = rest.cut(.right, rest.width >= 680 ? 200 : 170, gap: Self.gap)
    canvas.panel("chain", frame) { inside in
      var area = inside
      let (theme, say) = (canvas.theme, canvas.say)
      canvas.text(say("Responder chain", "响应者链"), in: area.cut(.top, Canvas.controlHeight, gap: 4), .heading)
      let chain = Array(
        model.session.responderChain(from: model.mode == .inspect ? model.selection : nil, orElse: model.selection)
          .reversed())
      guard !chain.isEmpty else {
        return canvas.paragraph(
          say("Shows how far a touch climbs from the hit view.", "显示触摸从命中视图向上传了多远。"), in: &area, .small, theme.muted)
      }
      let receivers = model.session.digest.summary.receivers
      let reached = Set(receivers.map(\.object))
      let hasReturned = model.session.selectedCall.map { $0 > receivers.last?.index ?? 0 } ?? true
      let stopper = receivers.last.flatMap { hasReturned && $0.reason != .touch(.endOfChain) ? $0.object : nil }
      let firstResponder = model.session.snapshot.firstResponder
      let rowHeight = (area.height / CGFloat(chain.count)).rounded(.down).clamped(20, 38)
      canvas.list("chain", count: chain.count, rowHeight: rowHeight, in: area, revealing: chain.count - 1) {
        index, frame in
        let id = chain[index]
        var row = frame
        let dot = row.cut(.left, 14, gap: 8).middle
        let isReached = reached.contains(id)
        if index + 1 < chain.count {
          let link = CGRect(x: dot.x - 1, y: dot.y + 6, width: 2, height: rowHeight - 12)
          canvas.fill(.rect(link), isReached && reached.contains(chain[index + 1]) ? theme.blue : theme.line)
        }
        if isReached {
          canvas.fill(.circle(dot, radius: 6), theme.blue)
        } else {
          canvas.stroke(.circle(dot, radius: 5.2), theme.muted, width: 1.6)
        }
        if id == stopper { canvas.pill(say("stops", "止于此"), theme.amber, from: .right, of: &row) }
        if id == firstResponder { canvas.pill(say("first", "第一"), theme.purple, from: .right, of: &row) }
        canvas.text(id.name, in: row, .label, isReached ? theme.text : theme.muted)
      }
    }
  }
}
