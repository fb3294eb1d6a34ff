import Foundation
import TouchCanvas
import TouchGraphics
import TouchTrace

/// Some calls in large type, each with its time and its reason, for a slide or a picture.
@MainActor package struct CallSheet {
  /// A call, or a run of the same one.
  package struct Line {
    package let call: Call
    package let index: Int
    package var count = 1

    package init(_ call: Call, at index: Int) {
      self.call = call
      self.index = index
    }

    package func text(in language: Language, showsResult: Bool = true) -> String {
      call.subject.kind == .script
        ? call.probeSentence[language] : call.line(showsResult: showsResult) + (count > 1 ? " ×\(count)" : "")
    }
  }

  private struct Row {
    let line: Line
    let code: [String]
    let reason: [String]

    var height: CGFloat { CGFloat(code.count + reason.count) * CallSheet.pitch + 5 }
  }

  private nonisolated static let pitch: CGFloat = 23
  private static let timeWidth: CGFloat = 70
  /// More than any sheet has room for.
  private static let mostRows = 40

  private let session: Session
  private let lines: [Line]

  package init(_ lines: [Line], of session: Session) {
    (self.session, self.lines) = (session, lines)
  }

  /// The gesture on show, with whole hit tests and runs of moves folded.
  package init(gestureOf session: Session) {
    let rows = CallsExhibit(session, filter: CallFilter()).rows.filter { $0.mark != .removed }
    self.init(rows.map { Line($0.call, at: $0.range.lowerBound) }, of: session)
  }

  /// The last that has been made.
  private var current: Int { max(lines.partitionPoint { $0.index >= session.callCount } - 1, 0) }

  private func rows(on canvas: Canvas, width: CGFloat, withReasons: Bool) -> [Row] {
    let room = width - Self.timeWidth - 14
    return lines.dropFirst(max(current - Self.mostRows, 0)).prefix(2 * Self.mostRows).map { line in
      let text = line.text(in: canvas.language)
      let reason =
        if case .plain = line.call.reason { nil as String? } else { line.call.reason?.sentence[canvas.language] }
      return Row(
        line: line,
        code: line.call.subject.kind == .script
          ? canvas.wrapped(text, Font(.medium, 18), width: room)
          : canvas.wrappedCode([text], Font(.mono, 18), width: room),
        reason: withReasons ? reason.map { canvas.wrapped($0, Font(.regular, 18), width: room) } ?? [] : [])
    }
  }

  /// The least height at which every line shows.
  package func height(on canvas: Canvas, width: CGFloat) -> CGFloat {
    rows(on: canvas, width: width / canvas.leastZoom, withReasons: false).reduce(0) { $0 + $1.height }
      * canvas.leastZoom
  }

  package func show(on canvas: Canvas, in frame: CGRect) {
    let choices = canvas.zooms.map { ($0, true) } + canvas.zooms.map { ($0, false) }
    let fitting = choices.first { (zoom: CGFloat, withReasons: Bool) in
      rows(on: canvas, width: frame.width / zoom, withReasons: withReasons).map(\.height).reduce(0, +) * zoom <= frame
        .height + 0.5
    }
    let (zoom, withReasons) = fitting ?? (canvas.leastZoom, false)
    canvas.zoomed(frame, by: zoom) {
      draw(rows(on: canvas, width: $0.width, withReasons: withReasons), on: canvas, in: $0)
    }
  }

  private func draw(_ all: [Row], on canvas: Canvas, in frame: CGRect) {
    let theme = canvas.theme
    var rows = all[...]
    let height = { rows.reduce(0) { $0 + $1.height } }
    let currentIndex = lines.dropFirst(current).first?.index ?? 0
    // Too many for the room: those furthest from the playhead go, and a line says how many.
    while height() > frame.height + 0.5 - (rows.count < lines.count ? Self.pitch : 0), rows.count > 1 {
      let before = rows.count { $0.line.index < currentIndex }
      if before > 2 * (rows.count - before - 1) { rows.removeFirst() } else { rows.removeLast() }
    }
    var area = frame
    if rows.count < lines.count, area.height >= 2 * Self.pitch {
      let note = canvas.say("\(rows.count) of \(lines.count) lines", "共 \(lines.count) 行，显示 \(rows.count) 行")
      canvas.label(note, in: area.cut(.bottom, Self.pitch), Font(.regular, 18), theme.muted, .right)
    }
    let extra = ((area.height - height()) / CGFloat(max(rows.count, 1))).clamped(0, 46)
    area = area.with(height: height() + extra * CGFloat(rows.count))
    let start = session.digest.timeline.start ?? .zero
    for (place, row) in rows.enumerated() {
      let (call, box) = (row.line.call, area.cut(.top, row.height + extra))
      if place > 0, extra > 6 {
        canvas.fill(.rect(CGRect(x: box.minX, y: box.minY, width: box.width, height: 1)), theme.raised)
      }
      guard row.line.index < session.callCount else {
        canvas.stroke(.rect(box.inset(Self.timeWidth, 0).with(height: 18), radius: 9), theme.line, dash: [4, 5])
        continue
      }
      if row.line.index == session.selectedCall {
        canvas.fill(.rect(canvas.glide("sheet", to: box.inset(0, 1)), radius: 7), theme.tint(theme.amber))
      }
      var text = box.with(height: row.height - 5).inset(4, 0)
      let time = text.cut(.left, Self.timeWidth).divided(atDistance: Self.pitch, from: .top).slice
      let seconds = (call.time - start).seconds
      canvas.label(
        seconds.trimmed(seconds < 10 ? 2 : seconds < 1000 ? 1 : 0) + " s", in: time, Font(.medium, 18), theme.muted,
        .left)
      let hasReturned = session.hasReturned(row.line.index)
      let code =
        hasReturned
        ? row.code
        : canvas.wrappedCode(
          [row.line.text(in: canvas.language, showsResult: false)], Font(.mono, 18), width: text.width)
      for line in code.prefix(row.code.count) {
        canvas.label(
          line, in: text.cut(.top, Self.pitch), Font(call.subject.kind == .script ? .medium : .mono, 18),
          theme.color(of: call), .left)
      }
      for line in row.reason where hasReturned || call.reason?.isAboutArrival == true {
        canvas.label(line, in: text.cut(.top, Self.pitch), Font(.regular, 18), theme.muted, .left)
      }
    }
  }
}
