import Foundation
import TouchCanvas
import TouchDiagnosis
import TouchExhibits
import TouchGraphics
import TouchTrace

/// The words above an exhibit: a question, an answer, or what the engine says of the call or the gesture on show.
@MainActor struct Caption {
  enum Tone { case question, answer, step, success, failure }

  /// The most columns of a first sentence that is set apart as a headline.
  private static let longestLead = 40

  /// Small, above the rest.
  var context: String?
  var lead: String?
  var body: String?
  var tone: Tone
  var rule: Rule?
  var grade: Grade?

  /// Nil if nothing has happened yet.
  static func account(of session: Session, in language: Language) -> Caption? {
    if let step = session.narration {
      return Caption(
        lead: step.headline[language], body: step.detail?[language], tone: .step, rule: step.rule,
        grade: step.rule?.grade)
    }
    return session.digest.verdict.map { verdict in
      Caption(
        lead: verdict.headline[language], body: verdict.cause?[language],
        tone: verdict.tone == .failure ? .failure : verdict.tone == .success ? .success : .answer, rule: verdict.rule,
        grade: verdict.rule?.grade)
    }
  }

  static func answer(_ text: String) -> Caption {
    let end =
      [text.firstRange(of: ". "), text.firstRange(of: "。")].compactMap { $0?.upperBound }.min() ?? text.endIndex
    let columns = text[..<end].unicodeScalars.reduce(0) { $0 + ($1.isWide ? 2 : 1) }
    guard columns <= longestLead else { return Caption(body: text, tone: .answer) }
    return Caption(lead: String(text[..<end]), body: end == text.endIndex ? nil : String(text[end...]), tone: .answer)
  }

  /// Cuts its card off the top of an area.
  /// - Parameter leastHeight: So that the exhibit under it stays put from step to step.
  func show(on canvas: Canvas, from area: inout CGRect, leastHeight: CGFloat = 0) {
    let theme = canvas.theme
    let color =
      tone == .failure ? theme.red : tone == .success ? theme.green : tone == .answer ? theme.blue : theme.amber
    let width = area.width - 2 * Canvas.cardPadding.width
    let isLesson = tone == .question || (tone == .answer && rule == nil)
    let paragraphs = { (sizes: (lead: CGFloat, body: CGFloat)) in
      [
        (context, Font.slideNote, theme.muted),
        (lead, Font(.bold, sizes.lead), tone == .question || tone == .step ? theme.text : color),
        (body, Font(.regular, sizes.body), tone == .step ? theme.muted : theme.text),
      ].compactMap { text, font, color in text.map { (text: $0, font: font, color: color) } }
    }
    let height = { (sizes: (lead: CGFloat, body: CGFloat)) in
      paragraphs(sizes).reduce(2 * Canvas.cardPadding.height) {
        $0 + CGFloat(canvas.wrapped($1.text, $1.font, width: width).count) * $1.font.lineHeight
      }
    }
    let sizes: [(lead: CGFloat, body: CGFloat)] = (isLesson ? [(26, 22)] : []) + [(24, 20), (22, 18), (20, 18)]
    let chosen = sizes.first { height($0) <= (leastHeight > 0 ? leastHeight : area.height * 0.27) } ?? (20, 18)
    let frame = area.cut(.top, min(max(height(chosen), leastHeight), area.height), gap: 10)
    canvas.card("caption", frame) { inside in
      canvas.fill(
        .rect(CGRect(x: frame.minX, y: frame.minY + 12, width: 5, height: frame.height - 24), radius: 2), color)
      inside.cut(.top, max(frame.height - height(chosen), 0) / 2)
      for part in paragraphs(chosen) { canvas.paragraph(part.text, in: &inside, part.font, part.color, gap: 0) }
    }
  }

  /// Its rule and how sure that is, at the right end of a row.
  func showGrounds(on canvas: Canvas, from row: inout CGRect) {
    if let grade { canvas.pill(grade.name[canvas.language], canvas.theme.color(of: grade), from: .right, of: &row) }
    if let rule { canvas.text(rule.rawValue, from: .right, of: &row, .slideCode, canvas.theme.muted, gap: 16) }
  }
}
