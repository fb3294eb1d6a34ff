import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchGraphics
import TouchTrace

/// What the hit view has heard, what is held back from it, and what came of that, as a run of chips and words.
@MainActor struct DeliveryStrip {
  private struct Piece {
    enum Style { case name, words, chip, heldChip }

    let text: String
    let style: Style
    let color: Color

    var font: Font { style == .name ? Font(.bold, 22) : Font(.medium, 18) }
  }

  private static let rowHeight: CGFloat = 34

  private var pieces: [Piece] = []

  init(_ delivery: Delivery, on canvas: Canvas) {
    let (theme, say) = (canvas.theme, canvas.say)
    guard let view = delivery.view else {
      add(
        words: delivery.landing == nil
          ? say("Nothing has been touched yet.", "还没有触摸。") : say("The touch hit no view.", "触摸没有命中任何视图。"), theme.muted)
      return
    }
    pieces = [Piece(text: view.name, style: .name, color: theme.text)]
    add(words: delivery.heard.isEmpty ? say("has heard nothing.", "什么也没收到。") : say("has heard", "收到了"), theme.muted)
    for entry in delivery.heard {
      pieces.append(
        Piece(
          text: entry.call.memberName, style: .chip,
          color: entry.call.member == .touchesCancelled ? theme.red : theme.blue))
      if case .touch(let reason) = entry.reason, let delay = reason.delay, delay > 0 {
        add(words: say("\(delay.trimmed()) s late", "晚了 \(delay.trimmed()) 秒"), theme.purple)
      }
    }
    if let held = delivery.held {
      pieces.append(
        Piece(
          text: held.call.member == .beganHeld ? "touchesBegan" : "touchesEnded", style: .heldChip, color: theme.purple)
      )
      let holder = if case .touch(let reason) = held.reason { reason.holder } else { nil as ObjectID? }
      add(words: holder.map { say("is held back by \($0)", "被 \($0) 扣住") } ?? say("is held back", "被扣住"), theme.purple)
    } else if let loss = delivery.withheld ?? (delivery.isSwallowed ? delivery.landing : nil), let reason = loss.reason
    {
      add(
        words: (delivery.heard.isEmpty ? "" : say("Another touch: ", "另一次触摸：")) + reason.sentence[canvas.language],
        theme.red)
    }
    if !delivery.heard.isEmpty, !delivery.outcomes.isEmpty { add(words: say("and so", "于是"), theme.muted) }
    for outcome in delivery.outcomes {
      let isLoss = outcome.call.member == .touchCancel || outcome.call.member == .touchUpOutside
      pieces.append(
        Piece(
          text: outcome.object == view ? outcome.call.memberName : outcome.call.name, style: .chip,
          color: isLoss ? theme.red : theme.green))
    }
  }

  private mutating func add(words: String, _ color: Color) {
    pieces += LineBreaking.units(of: words).map { Piece(text: $0, style: .words, color: color) }
  }

  private func width(of piece: Piece, on canvas: Canvas) -> CGFloat {
    canvas.width(of: piece.text.printable, piece.font) + (piece.style == .chip || piece.style == .heldChip ? 24 : 0)
  }

  func leastWidth(on canvas: Canvas) -> CGFloat { pieces.map { width(of: $0, on: canvas) + 4 }.max() ?? 0 }

  /// Words that stand next to each other in a row are joined again.
  private func rows(on canvas: Canvas, width limit: CGFloat) -> [[Piece]] {
    let length = { (row: [Piece]) in row.reduce(-8) { $0 + self.width(of: $1, on: canvas) + 8 } }
    return pieces.reduce(into: [[]]) { rows, piece in
      var longer = rows[rows.count - 1]
      if let last = longer.last, last.style == .words, piece.style == .words, last.color == piece.color {
        longer[longer.count - 1] = Piece(text: last.text + piece.text, style: .words, color: piece.color)
      } else {
        longer.append(piece)
      }
      if rows[rows.count - 1].isEmpty || length(longer) <= limit - 8 {
        rows[rows.count - 1] = longer
      } else {
        rows.append([piece])
      }
    }
  }

  func height(on canvas: Canvas, width: CGFloat) -> CGFloat {
    CGFloat(rows(on: canvas, width: width).count) * Self.rowHeight
  }

  func show(on canvas: Canvas, in frame: CGRect) {
    var area = frame.with(height: height(on: canvas, width: frame.width))
    for row in rows(on: canvas, width: frame.width) {
      var strip = area.cut(.top, Self.rowHeight)
      for piece in row {
        let box = strip.cut(.left, width(of: piece, on: canvas), gap: 8).with(height: 29)
        switch piece.style {
        case .chip: canvas.badge(piece.text, in: box, piece.font, piece.color)
        case .heldChip:
          canvas.stroke(.capsule(box), piece.color, width: 2, dash: [5, 5])
          canvas.label(piece.text, in: box, piece.font, piece.color)
        case .name, .words:
          canvas.label(piece.text.trimmingCharacters(in: .whitespaces), in: box, piece.font, piece.color, .left)
        }
      }
    }
  }
}

extension TouchReason {
  fileprivate var delay: Double? {
    switch self {
    case .beganReleased(let delay), .endedReleased(let delay): delay
    default: nil
    }
  }

  fileprivate var holder: ObjectID? {
    switch self {
    case .beganHeld(let holder), .beganHeldByScrollView(let holder), .beganHeldByBackSwipe(let holder),
      .beganHeldAtEdge(let holder), .endedHeld(let holder):
      holder
    default: nil
    }
  }
}
