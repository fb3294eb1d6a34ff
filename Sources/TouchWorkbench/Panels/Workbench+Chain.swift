import Foundation
import TouchGraphics

extension Workbench {
  func drawChain(on canvas: Canvas, in frame: CGRect) {
    canvas.panel("chain", frame) { inside in
      var area = inside
      let (theme, say) = (canvas.theme, canvas.say)
      canvas.text(say("Responder chain", "响应者链"), in: area.cut(.top, Canvas.controlHeight, gap: 4), .heading)
      let chain = Array(responderChain.reversed())
      guard !chain.isEmpty else {
        return canvas.paragraph(
          say("Shows how far a touch climbs from the hit view.", "显示触摸从命中视图向上传了多远。"), in: &area, .small, theme.muted)
      }
      let receivers = digest.summary.receivers
      let reached = Set(receivers.map(\.object))
      let hasReturned = session.selectedCall.map { $0 > receivers.last?.index ?? 0 } ?? true
      let stopper = receivers.last.flatMap { hasReturned && $0.reason != .touch(.endOfChain) ? $0.object : nil }
      let firstResponder = session.snapshot.firstResponder
      let rowHeight = (area.height / CGFloat(chain.count)).rounded(.down).clamped(20, 38)
      canvas.list(.chain, count: chain.count, rowHeight: rowHeight, in: area, revealing: chain.count - 1) {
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
        canvas.text(id, in: row, .label, isReached ? theme.text : theme.muted)
      }
    }
  }

  /// The selected responder's, or else that of the hit view as it was at touch-down.
  var responderChain: [String] {
    if mode == .inspect, let selected = selection.flatMap({ session.playerOnShow?.live.object($0)?.responder }) {
      return selected.responderChain.map(\.id)
    }
    let gesture = digest.summary
    if let finger = session.snapshot.fingers.last(where: {
      $0.number == gesture.finger && $0.chain.first?.id == gesture.hitView
    }) {
      return finger.chain.map(\.id)
    }
    let start = gesture.receivers.first?.object ?? selection ?? session.snapshot.firstResponder
    return start.flatMap { session.playerOnShow?.live.object($0)?.responder?.responderChain.map(\.id) } ?? []
  }
}
